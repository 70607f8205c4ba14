"""Whatever a person may legally ask for has a bounded cost."""

import json

from bot.games import limits
from bot.games.play import turns
from engines.civilization.model.board import Board
from tests import costly_games


async def test_a_list_past_the_bound_is_refused_and_the_rest_is_kept(world):
    await world.begin(position=costly_games.long_routes())
    assert "✅" in await world.alice("order", text=costly_games.long_move(0))
    for first in range(1, 61, 10):
        kept = world.seat("Rome").orders
        orders = [costly_games.long_move(number) for number in range(first, first + 10)]
        if "too much work" in await world.alice("order", text=";".join(orders)):
            break
    else:
        raise AssertionError("sixty such orders were accepted")
    assert kept and world.seat("Rome").orders == kept
    await world.finish_turn()
    assert world.game().turn == 3


async def test_a_move_counts_against_the_bound_before_its_condition_is_met(world):
    await world.begin(position=costly_games.maze())
    orders = [f"if science at least 1 then move 1-{100 - n} A1 B25 C1 D25" for n in range(40)]
    assert "✅" in await world.alice("order", text=";".join(orders[:5]))
    assert "too much work" in await world.alice("order", text=";".join(orders[5:]))


async def test_a_very_large_battle_is_estimated(world):
    await world.begin(position=costly_games.great_armies(400))
    answer = await world.alice("odds", target="C1")
    assert "400 against 400 is too large" in answer and "about 50%" in answer


async def test_a_whole_stacks_move_is_foreseen_cell_by_cell(world, monkeypatch):
    await world.begin(position=costly_games.great_armies(400))
    cells, present = [], Board.present
    monkeypatch.setattr(Board, "present", lambda at, cell: cells.append(cell) or present(at, cell))
    assert "✅" in await world.alice("order", text="move all B1 to C1")
    assert "400 against 400" in await world.alice("odds")
    assert 0 < cells.count("B1") + cells.count("C1") < 400


async def test_autocomplete_has_a_rate_limit_of_its_own(battle):
    assert await battle.alice.complete("civ build-army", "cell")
    for _ in range(limits.COMMANDS_PER_MINUTE - 1):
        battle.client.runtime.autocomplete_limit.count(battle.alice.id, battle.now)
    assert not await battle.alice.complete("civ build-army", "cell")
    assert await battle.bob.complete("civ move", "units")
    assert "✅" in await battle.alice("civ build-army", cell="A1")


async def test_computers_move_in_batches_and_an_endless_game_is_paused(world, monkeypatch):
    monkeypatch.setattr(turns, "MOST_STEPS_AT_ONCE", 5)
    monkeypatch.setattr(turns, "MOST_STEPS_AN_HOUR", 14)
    rules = "rules.json", json.dumps(costly_games.ENDLESS_SIEGE).encode()
    await world.begin("age-of-war", computers=2, players={}, rules=rules)
    assert world.game().steps == 6
    await world.tick()
    assert (world.game().steps, world.game().pause) == (16, "endless")
    assert world.posts("may make it endless")
    assert "do not seem to reach an end" in await world.gm("game status")
    await world.gm("gm resume")
    assert world.game().steps == 21
