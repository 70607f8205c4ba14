from collections import Counter

import pytest

from bot.reports.text.voice import Voice
from engines.civilization.orders import Move
from engines.core.dice import Dice
from engines.core.seats import PUBLIC, REFEREE
from tests.engines.civilization.positions import CIV, position, resolved, story

WILD = """
turn: 4
map: [P P P]
cells: {A1: {owner: Rome, city: Roma}, C1: {owner: Gaul, city: Lutetia}}
nations: {Rome: {techs: [iron_weapons], units: {1: army A1}}, Gaul: {}}
"""


def test_barbarian_rolls_and_duels_follow_their_odds():
    state, counts, games = position(WILD).state, Counter(), 2000
    for seed in range(games):
        outcome = CIV.resolve(state, {0: [Move((1,), ("B1",))]}, Dice(str(seed), "4"))
        counts.update(event.finding for event in outcome.events if event.kind == "explored")
        counts.update("won" for event in outcome.events if event.kind == "battle" and event.won)
    for finding, in_36 in ("hostile", 10), ("peaceful", 16), ("treasure", 10):
        assert counts[finding] / games == pytest.approx(in_36 / 36, abs=0.035)
    assert counts["won"] / counts["hostile"] == pytest.approx(2 / 3, abs=0.06)


def test_the_story_shows_the_roll_and_the_chance():
    rolls = "rolls: {barbarians B1: 2+1, duel B1: attacker}"
    outcome, _ = resolved(f"{WILD}orders: {{Rome: [move 1 B1]}}\n{rolls}")
    assert "B1: 2d6 = 2+1, hostile barbarians; Rome's army 1 wins, at 67%" in story(outcome, PUBLIC)
    assert "income" not in story(outcome, PUBLIC)
    assert "food +2 (land +4, city upkeep −1, armies −1)" in story(outcome, 0)


def test_a_pitched_battle_is_a_tally_and_its_occupation_is_told_with_it():
    outcome, _ = resolved("""
        turn: 4
        map: [P P P]
        cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}, C1: {owner: Gaul, city: Lutetia}}
        nations:
          Rome: {wealth: 50, food: 9, production: 9, at_war: [Gaul], units: {1: army A1}}
          Gaul: {at_war: [Rome], units: {1: army B1, 2: army B1}}
        orders: {Rome: [build army A1, build army A1, "move 1,2 B1"]}
        rolls: {duel B1: [attacker, defender, attacker]}
    """)
    text = story(outcome, PUBLIC)
    assert "raises armies 2+3 at A1" in text and "which Gaul owns" not in text
    assert "B1: Rome attacks Gaul, wins and occupies the cell; duels at 50%: 1✓✗ 2✓." in text


@pytest.mark.parametrize(
    ("attacker", "defender", "city", "strengths"),
    [
        ("iron_weapons, gunpowder, catapults", "city_walls", "", (4, 1)),
        ("catapults, siegecraft, castles", "city_walls, castles, catapults", ", city: X", (4, 7)),
    ],
)
def test_the_best_strength_counts_and_city_bonuses_add_up(attacker, defender, city, strengths):
    outcome, _ = resolved(f"""
    turn: 4
    map: [P P]
    cells: {{A1: {{owner: Rome}}, B1: {{owner: Gaul{city}}}}}
    nations:
      Rome: {{techs: [{attacker}], units: {{1: army A1}}, at_war: [Gaul]}}
      Gaul: {{techs: [{defender}], units: {{1: army B1}}}}
    orders: {{Rome: [move 1 B1]}}
    """)
    (duel,) = next(event for event in outcome.events if event.kind == "battle").duels
    assert (duel.attacker.strength, duel.defender.strength) == strengths


def test_two_units_of_strength_0_have_even_odds():
    _, rolls = resolved("""
    turn: 4
    map: [P P]
    nations:
      Rome: {culture: 4, units: {1: army A1}, at_war: [Gaul]}
      Gaul: {culture: 2, units: {1: army B1}}
    orders: {Rome: [unrest Gaul 1, unrest Gaul 1, move 1 B1], Gaul: [unrest Rome 1]}
    """)
    assert [roll.die for roll in rolls if roll.id == "duel B1"] == ["1 of 2"]


def test_every_line_of_a_huge_turn_fits_into_a_message():
    rome, gaul = "*" * 32, "~" * 32
    armies = {kind: dict.fromkeys(range(1, 91), f"army {kind}") for kind in ("A1", "A2")}
    cells = [f"{column}{row}" for column in "BCDEFGHI" for row in range(1, 9)]
    orders = [f"found {cell} {'_' * 31}x" for cell in cells]
    orders += ["inspire 1", f"move {','.join(map(str, armies['A1']))} A2"]
    rich = dict.fromkeys(("wealth", "food", "production", "culture"), 999)
    outcome, _ = resolved(
        {
            "turn": 9,
            "map": ["P" * 9] * 8,
            "cells": {cell: {"owner": rome} for cell in cells},
            "nations": {
                rome: rich | {"units": armies["A1"], "at_war": [gaul]},
                gaul: rich | {"units": armies["A2"]},
            },
            "orders": {rome: orders, gaul: ["inspire 1"]},
        }
    )
    say = Voice("ru", CIV, (rome, gaul))
    lines = CIV.story(CIV.view(outcome.state, REFEREE), outcome.events)
    assert not outcome.refused
    assert 1000 < max(len(say(line)) for line in lines) < 2000
