from itertools import combinations
from math import sqrt

import pytest

from engines.civilization.engine import Civilization
from engines.civilization.model.grid import distance
from engines.core.dice import Dice
from tests.benchmarks.games.world_fairness import capitals, marches, new_world, spread


def largest_sea(state):
    left, largest = {cell for cell, tile in state.tiles.items() if tile.sea}, 0
    while left:
        sea = [left.pop()]
        for cell in sea:
            sea += left.intersection(state.grid.neighbours[cell])
            left.difference_update(state.grid.neighbours[cell])
        largest = max(largest, len(sea))
    return largest


def check_capitals(state, nations):
    cells = capitals(state)
    assert sorted(state.tiles[cell].owner for cell in cells) == list(range(nations))
    assert marches(state, cells[0]).keys() >= set(cells)
    for cell in cells:
        assert not any(state.tiles[near].polis for near in state.grid.around[cell])
    apart = max(2, 0.8 * sqrt(len(state.tiles) / nations))
    assert min(distance(*pair) for pair in combinations(cells, 2)) >= apart


@pytest.mark.parametrize("nations", range(2, 9))
def test_every_size_gives_lawful_capitals_and_some_sea(nations):
    for size in range(6, 27):
        state = new_world("continents", nations, size, size=size)
        check_capitals(state, nations)
        assert tuple(state.tiles) == state.grid.cells
        assert 0.15 < sum(tile.sea for tile in state.tiles.values()) / size**2 < 0.6
        assert all(tile.city == cell for cell, tile in state.tiles.items() if tile.polis)


@pytest.mark.parametrize("only", ["sea", "polis", "waste"])
def test_house_rules_with_one_terrain_still_give_a_world(only):
    tables = Civilization.standard().rules.tables
    tables = tables.model_copy(update={"terrain": dict.fromkeys(range(2, 13), only)})
    check_capitals(new_world("continents", 5, 1, tables=tables), 5)


def test_seas_are_real():
    seas = [largest_sea(new_world("continents", 6, seed)) for seed in range(10)]
    assert min(seas) > 2 * max(largest_sea(new_world("dice", 6, seed)) for seed in range(10))


def test_starts_are_far_closer_than_on_the_rolled_map():
    rolled, fair = (
        [new_world(kind, 4, seed) for seed in range(20)] for kind in ("dice", "continents")
    )
    for reach in 2, 999:
        assert spread(fair, reach) < spread(rolled, reach) / 3


def test_the_recorded_rolls_alone_make_the_world():
    engine = Civilization(Civilization.standard().rules.model_copy(update={"world": "continents"}))
    names, dice = ["Rome", "Gaul", "Egypt"], Dice("one", "0")
    first = engine.begin(names, dice).state
    fixed = {roll.id: roll.result for roll in dice.rolls}
    assert engine.begin(names, Dice("another", "0", fixed)).state == first
    assert engine.begin(names, Dice("another", "0")).state != first
    assert all(roll.audience == () for roll in dice.rolls)
