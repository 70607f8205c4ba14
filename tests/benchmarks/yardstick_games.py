"""Times seeded games of random legal orders. It runs in the yardstick's own environment."""

import json
import sys
from random import Random

from diplomacy import Game
from resvg_py import svg_to_bytes

from tests.benchmarks.stopwatch import Stopwatch

MOVEMENTS, MIDDLE = 20, 10


def random_orders(game, rng):
    legal = {place: sorted(orders) for place, orders in game.get_all_possible_orders().items()}
    return {
        power: [rng.choice(legal[place]) for place in sorted(places) if legal[place]]
        for power, places in sorted(game.get_orderable_locations().items())
    }


def resolve(game, lists):
    for power in lists:
        game.set_orders(power, lists[power])
    assert not game.error, game.error
    game.process()


def time_storing_and_drawing(game, watch):
    with watch("save"):
        text = json.dumps(game.to_dict())
    with watch("load"):
        Game.from_dict(json.loads(text))
    with watch("map"):
        svg_to_bytes(svg_string=game.render(), width=1024)


def time_game(rng, watch):
    """Retreats and builds are played, but only movement is timed."""
    game = Game()
    for movement in range(MOVEMENTS):
        if movement == MIDDLE:
            time_storing_and_drawing(game, watch)
        lists = random_orders(game, rng)
        with watch("resolve"), watch("order", per=sum(map(len, lists.values()))):
            resolve(game, lists)
        while game.phase_type != "M":
            if game.is_game_done:
                return
            resolve(game, random_orders(game, rng))


if __name__ == "__main__":
    stopwatch = Stopwatch()
    for seed, _ in enumerate(sys.stdin):
        time_game(Random(seed), stopwatch)
        print(json.dumps(stopwatch.medians()), flush=True)
