"""How unequal the nations' starts are, in each kind of world.

Run it as `python -m tests.benchmarks.games.world_fairness [WORLDS]`.
"""

import sys
from statistics import mean

from engines.civilization.engine import Civilization
from engines.civilization.model.terms import WORLDS
from engines.core.dice import Dice


def new_world(kind, nations, seed, **rules):
    engine = Civilization(Civilization.standard().rules.model_copy(update={"world": kind, **rules}))
    names = [f"Nation {seat}" for seat in range(nations)]
    return engine.begin(names, Dice(str(seed), "0")).state


def capitals(state):
    return [cell for cell, tile in state.tiles.items() if tile.owner is not None]


def marches(state, start):
    """The steps to each cell that an army can walk to without entering a polis."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for near in state.grid.neighbours[cell]:
            if near not in steps and not (state.tiles[near].sea or state.tiles[near].polis):
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def start_qualities(state, reach):
    """The food, production and wealth of the land within `reach` steps of each capital.

    A cell counts for the nearest capital, and is split between those equally near.
    """
    rules = Civilization.standard().rules
    walks = [marches(state, capital) for capital in capitals(state)]
    qualities = [0.0] * len(walks)
    for cell in walks[0]:
        tile, least = state.tiles[cell], min(walk[cell] for walk in walks)
        terrain = rules.terrains[tile.terrain]
        worth = terrain.food + terrain.production + (rules.rares.wealth if tile.rare else 0)
        nearest = [place for place, walk in enumerate(walks) if walk[cell] == least <= reach]
        for place in nearest:
            qualities[place] += worth / len(nearest)
    return qualities


def spread(states, reach):
    """The mean gap between the best start and the worst, as a share of the average start."""
    starts = [start_qualities(state, reach) for state in states]
    return mean((max(each) - min(each)) / mean(each) for each in starts)


def main(worlds=200):
    print("nations  world       within 2  all land  sea")
    for nations in range(2, 9):
        for kind in WORLDS:
            states = [new_world(kind, nations, seed) for seed in range(worlds)]
            sea = mean(tile.sea for state in states for tile in state.tiles.values())
            near, whole = spread(states, 2), spread(states, 999)
            print(f"{nations:7}  {kind:10}  {near:8.0%}  {whole:8.0%}  {sea:3.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
