from collections import Counter
from itertools import combinations

import pytest

from engines.civilization.model.grid import distance
from engines.civilization.rules.routes import Router
from engines.core.dice import Dice
from engines.core.seats import PUBLIC, may_see
from tests.engines.civilization.positions import CIV, with_rules


def begin(engine, nations, seed=0):
    dice = Dice(str(seed), "0")
    return engine.begin([f"Nation {n}" for n in range(nations)], dice), dice.rolls


def check_capitals(state, gap):
    capitals = [cell for cell, tile in state.tiles.items() if tile.owner is not None]
    assert sorted(state.tiles[cell].owner for cell in capitals) == list(range(len(state.nations)))
    router = Router(state.grid, state.tiles)
    for cell in capitals:
        tile = state.tiles[cell]
        assert (tile.terrain, tile.rare, bool(tile.city)) == ("plains", None, True)
        assert not any(state.tiles[near].polis for near in state.grid.around[cell])
        assert router.route(capitals[0], [cell], "army", ships=False) is not None
    assert min(distance(*pair) for pair in combinations(capitals, 2)) >= gap


@pytest.mark.parametrize(("nations", "side"), [*enumerate([8, 10, 10, 12, 12, 14, 14], 2)])
def test_capitals_are_well_apart_on_a_map_of_the_right_size(nations, side):
    for seed in range(5):
        state = begin(CIV, nations, seed)[0].state
        assert (state.width, state.height) == (side, side)
        assert {stocks.wealth for stocks in state.stocks} == {5}
        check_capitals(state, gap=4)


@pytest.mark.parametrize("terrain", ["sea", "polis", "mountains", "plains"])
@pytest.mark.parametrize("size", [6, 9])
def test_any_table_leaves_room_for_every_nation(terrain, size):
    tables = CIV.rules.tables.model_dump() | {"terrain": dict.fromkeys(range(2, 13), terrain)}
    engine = with_rules(size=size, tables=tables)
    for nations in 2, 5, 8:
        check_capitals(begin(engine, nations)[0].state, gap=2)


def test_terrain_follows_the_table():
    engine = with_rules(size=26)
    tiles = [t for seed in range(24) for t in begin(engine, 2, seed)[0].state.tiles.values()]
    counts = Counter(tile.polis or tile.terrain for tile in tiles)
    ways = {"desert": 0.5, "tundra": 0.5, "forest": 9, "plains": 20, "mountains": 3, "sea": 2}
    ways |= {"farming": 6 / 36, "military": 20 / 36, "trade": 10 / 36}
    for kind, in_36 in ways.items():
        expected = len(tiles) * in_36 / 36
        assert counts[kind] == pytest.approx(expected, abs=4 * expected**0.5)
    rares = [tile.rare for tile in tiles if not tile.sea]
    assert 1 - rares.count(None) / len(rares) == pytest.approx(6 / 36, abs=0.012)
    assert set(rares) == {None, *CIV.rules.rares.kinds}


@pytest.mark.parametrize(("fog", "cells"), [("shared", range(8, 19)), ("private", [0])])
def test_the_making_of_the_world_is_secret_under_fog(fog, cells):
    engine = with_rules(fog=fog)
    outcome, rolls = begin(engine, 2)
    assert rolls and not any(may_see(viewer, r.audience) for r in rolls for viewer in (PUBLIC, 0))
    assert len(engine.view(outcome.state, PUBLIC).tiles) in cells
