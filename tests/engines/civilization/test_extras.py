"""Wonders, statuses with effects, world events, goals, terrain, prerequisites and drawn maps."""

from random import Random

import pytest

from bot.reports.text.voice import Voice
from engines.civilization import ENGINE
from engines.civilization.model.board import Board
from engines.civilization.model.extras import Bonuses
from engines.civilization.model.ruleset import EFFECTS
from engines.core.dice import Dice
from engines.core.house_rules import load_setup
from engines.core.phrases import Refusal
from engines.core.referee import resolve_step
from tests.engines.civilization.extras import CIV, position, said, step, story


def refusals(outcome, seat=0):
    return [refusal.key for refusal in outcome.refused.get(seat, {}).values()]


def test_a_wonder_is_raced_for_in_the_open_and_the_loser_is_refunded():
    first = step(
        position("fog: private"),
        Rome="build wonder pyramids A1",
        Gaul="построить чудо Пирамиды C1 2; build wonder The Pyramids",
    )
    assert refusals(first, 1) == ["wonder-pace"]
    assert "Gaul works on The Pyramids at C1: stage 2 of 3" in story(first)
    state = CIV.edit(first.state, "set Rome production 2; set Gaul production 1").state
    second = step(state, Rome="build wonder pyramids 2", Gaul="build wonder pyramids")
    rome, gaul, _ = second.state.nations
    assert (rome.wonders, rome.works, gaul.wonders, gaul.works) == (("pyramids",), (), (), ())
    idle = step(state)
    assert second.state.stocks[1].wealth == state.stocks[1].wealth - 4 + 12 + 1
    assert second.state.stocks[1].production == idle.state.stocks[1].production + 3
    assert second.state.stocks[0].wealth == state.stocks[0].wealth - 8 + 3
    assert CIV.view(second.state, 2).scores[0] == CIV.view(idle.state, 2).scores[0] + 5
    assert "завершает чудо «Пирамиды»" in story(second, "ru")
    assert refusals(step(second.state, Gaul="build wonder pyramids C1"), 1) == ["wonder-exists"]


@pytest.mark.parametrize(
    ("change", "orders", "refusal"),
    [
        ("{}", "build wonder pyramids", "wonder-where"),
        ("{}", "build wonder pyramids C1", "no-city-held"),
        ("{}", "build wonder oracle A1", "wonder-era"),
        ("{}", "build wonder pyramids A1 4", "wonder-stages-left"),
        ("turn: 20", "build wonder pyramids A1", "wonder-too-late"),
        ("cells: {A1: {wonder: oracle}}", "build wonder pyramids A1", "wonder-one-a-city"),
        ("{}", "research writing", "needs-tech"),
        ("nations: {Rome: {treasures: 1}}", "claim writing", "needs-tech"),
        ("turn: 1", "start writing", "needs-tech"),
    ],
)
def test_an_order_is_refused_for_its_reason(change, orders, refusal):
    assert refusals(step(position(change), Rome=orders)) == [refusal]


def test_a_wonder_goes_with_its_city_and_work_in_a_lost_city_is_refunded():
    state = position(
        "cells: {C1: {wonder: pyramids}, D1: {city: true}}",
        """nations:
             Rome: {at_war: Gaul, techs: pillage, units: {1: army B1, 2: army D2}}
             Gaul: {building: {oracle: {cell: D1}}}""",
    )
    taken = step(state, Rome="move 1 C1; move 2 D1")
    assert [nation.wonders for nation in taken.state.nations] == [("pyramids",), (), ()]
    assert Board.whole(CIV.rules, taken.state).abilities(0).army_strength == 2
    assert "The Pyramids passes from Gaul to Rome" in story(taken)
    assert "Gaul loses the site of oracle, and gets back 1 culture" in story(taken)
    left = step(taken.state, {"barbarians B1": "7"}, Rome="move 1 B1")
    assert left.state.nations[1].wonders == ("pyramids",)
    razed = step(taken.state, Rome="raze C1")
    assert razed.state.tiles["C1"].wonder is None and not razed.state.nations[0].wonders
    assert "is destroyed" in story(razed)


def test_a_world_event_is_announced_a_turn_ahead_and_its_status_lasts_its_turns():
    warned = step(position(), {"world event": "3"})
    assert "Plague will come to every nation" in story(warned)
    assert not warned.state.nations[0].statuses
    struck = step(warned.state)
    before, after = warned.state.stocks[0], struck.state.stocks[0]
    assert (after.wealth, after.science) == (before.wealth, before.science - 3 + 1)
    assert Board.whole(CIV.rules, struck.state).abilities(0).army_strength == 0
    assert CIV.view(struck.state, 1).scores[0] == CIV.view(warned.state, 1).scores[0] - 2
    assert "Чума" in story(struck, "ru") and "Хворь" in story(struck, "ru")
    last = step(struck.state).state
    assert last.stocks[0].wealth == before.wealth
    assert step(last).state.stocks[0].wealth == before.wealth + 1


def test_a_migration_comes_to_the_border_of_the_leader():
    warned = step(position("nations: {Rome: {bonus: 9}}"), {"world event": "12"})
    assert warned.state.omen == ("migration", (0,))
    tiles = step(warned.state, {"migration Rome": "A2"}).state.tiles
    assert {cell: tile.barbarians for cell, tile in tiles.items() if tile.barbarians} == {"A2": 2}


def test_a_goal_wins_once_it_has_been_held_in_the_open():
    state = position("nations: {Rome: {at_war: Gaul, units: {1: army B1}}, Inca: {bonus: 50}}")
    begun = step(state, Rome="move 1 C1")
    assert "Rome wins by conquest as turn 7 ends" in story(begun)
    held = step(begun.state)
    assert not held.state.over
    assert step(held.state).state.winners == (0,)
    broken = step(held.state, {"barbarians B1": "7"}, Rome="move 1 B1")
    assert not broken.state.over and not broken.state.nations[0].countdowns


def test_terrain_helps_a_defender_in_the_odds_and_in_the_battle():
    state = position(
        "nations: {Rome: {at_war: Gaul, units: {1: army B2}}, Gaul: {units: {1: army C2}}}"
    )
    assert "25%" in said(state, CIV.odds(CIV.view(state, 0), [], "C2"))
    battle = next(e for e in step(state, Rome="move 1 C2").events if e.kind == "battle")
    assert (battle.attackers[0].strength, battle.defenders[0].strength) == (1, 3)


def test_wonders_and_statuses_can_have_every_effect_of_a_technology():
    assert tuple(Bonuses.model_fields) == EFFECTS


def test_a_drawn_map_deals_its_start_cells():
    rules = b"Map: [F P S M, P P P P]\nstarts: [a1, D2, B2]\nfeatures: {D1: [trade, gold]}"
    engine = load_setup(ENGINE, rules).engine
    state = engine.begin(["Rome", "Gaul"], Dice("", "")).state
    assert engine.players == range(2, 4)
    assert ENGINE.from_json(engine.rules.model_dump_json()).rules == engine.rules
    assert {cell for cell, tile in state.tiles.items() if tile.owner is not None} == {"A1", "D2"}
    assert engine.write_position(resolve_step(engine, state, {}, Dice("", "")))["map"] == [
        "F P S M",
        "P P P P",
    ]
    assert (state.tiles["D1"].polis, state.tiles["D1"].rare) == ("trade", "gold")
    assert engine.computer(engine.view(state, 0), Random(0), "hard")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wonders:\n  x: {price: {}, needs: [curency]}", "Line 2, wonders.x.needs[1]: I don't"),
        ("wonders:\n  x: {points: 1}", "Line 2, wonders.x: price is missing"),
        ("technologies:\n  art: {needs: banking}\n  banking: {needs: art}", "need each other"),
        ("technologies:\n  currency:\n    needs: art", "Line 3, technologies.currency.needs"),
        ("technologies:\n  art: {title: Порох}", "Line 2, technologies.art.title: “Порох” is"),
        ("world_events:\n  a: {rolls: 2}\n  b: {rolls: [2]}", "Line 3, world_events.b.rolls"),
        ("world_events:\n  a: {rolls: 2, status: ill}", "Line 2, world_events.a.status"),
        ("goals:\n  a: {turns: 2}", "Line 2, goals.a: A goal needs a condition"),
        ("goals:\n  a: {wonders: 2}", "Line 2, goals.a.wonders: These rules have only 0"),
        ("statuses:\n  traitor: null", "traitor is missing"),
        ("map: [PP, PP]", "Line 1, map: A drawn map needs"),
        ("map:\n- PP\n- P\nstarts: [A1, B1]", "Line 3, map[2]: This row has 1"),
        ("map: [PS]\nstarts: [A1, B1]", "Line 2, starts[2]: B1 is sea"),
        ("map: [PP]\nstarts: [A1, B1]\nfeatures: {B1: trade}", "Line 3, features.B1: B1 can"),
        ("turns: 5\nstarts: [A1, B1]", "Line 2, starts: This needs a drawn"),
    ],
)
def test_a_fault_in_the_rules_names_its_line(text, expected):
    with pytest.raises(Refusal) as refusal:
        load_setup(ENGINE, text.encode())
    assert expected in Voice("en", CIV).plain(refusal.value.phrase)
    assert Voice("ru", CIV)(refusal.value.phrase)
