from itertools import permutations, product
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.civilization.advice.chances import expected_losses, win_chance
from engines.civilization.model.events import Fighter
from engines.civilization.rules.battle import chance
from engines.core.dice import Dice
from engines.core.phrases import Refusal
from tests.engines.civilization.positions import CIV
from tests.engines.civilization.seated import Seated

TRIALS = 300
WAR = "at_war: [Rome]"
SEA = ["P S P P P P", "S P P P P P", "P P P P P P"]
LINES = st.lists(st.integers(0, 5), min_size=1, max_size=3)


def fought(attack, defence):
    """Duel by duel: the chance to win, and the losses of each side."""
    if not attack or not defence:
        return float(bool(attack)), 0, 0
    p = chance(attack[0], defence[0])
    won, lost = fought(attack, defence[1:]), fought(attack[1:], defence)
    return (
        p * won[0] + (1 - p) * lost[0],
        p * won[1] + (1 - p) * (lost[1] + 1),
        p * (won[2] + 1) + (1 - p) * lost[2],
    )


def armies(strengths):
    return [Fighter(0, number, "army", strength) for number, strength in enumerate(strengths)]


@given(LINES, st.lists(st.integers(0, 5), max_size=2), LINES)
def test_the_odds_are_those_of_every_line_up_fought_out(first, second, defence):
    line_ups = product(permutations(first), permutations(second), permutations(defence))
    expected = map(fmean, zip(*(fought(a + b, d) for a, b, d in line_ups), strict=True))
    losses = expected_losses([armies(first), armies(second)], armies(defence), "army")
    found = win_chance(first + second, defence), losses.attackers, losses.defenders
    assert found == pytest.approx(tuple(expected))


def test_only_absurdly_varied_armies_are_too_much_to_count():
    assert expected_losses([armies([8] * 97 + [9, 9, 10])], armies([9] * 100), "army")
    assert expected_losses([armies(range(40))], armies([1]), "army") is None


BATTLES = {
    "a walled city, with inspiration and unrest": (
        {
            "rome": "{culture: 8, techs: [catapults], units: {1: army A1, 2: army A1, 3: army A1}}",
            "gaul": f"{{{WAR}, techs: [city_walls], units: {{1: army B1, 2: army B1}}}}",
            "cells": "{B1: {owner: Gaul, city: Alesia}}",
        },
        ["inspire 1", "inspire 1", "inspire 1", "unrest Gaul 2", "move 1,2,3 B1"],
    ),
    "an enemy and its ally": (
        {
            "rome": "{techs: [horseback_riding, iron_weapons], units: {1: army A1, 2: army A2}}",
            "gaul": f"{{{WAR}, allies: [Troy], units: {{1: army B1}}}}",
            "others": {"Troy": {"techs": ["gunpowder"], "units": {1: "army B1"}}},
        },
        ["move 1 B1"],
    ),
    "barbarians, in two waves": (
        {
            "rome": "{culture: 2, techs: [horseback_riding], units: {1: army A1, 2: army A2}}",
            "cells": "{B1: {barbarians: 2}}",
        },
        ["inspire 2", "move 1 B1", "move 2 A1 B1"],
    ),
    "fleets with armies aboard": (
        {
            "rome": "{techs: [navigation], units: {1: fleet A2, 2: army A1, 3: fleet B2}}",
            "gaul": f"{{{WAR}, techs: [sailing], units: {{1: fleet B1, 2: fleet B1, 3: army B1}}}}",
            "map": ["P S P P P P", "S S P P P P", "P P P P P P"],
        },
        ["move 2,3 B1"],
    ),
    "a polis, on declaring war": (
        {
            "rome": "{techs: [gunpowder], units: {1: army A1, 2: army A1}}",
            "cells": "{B1: {polis: military}}",
        },
        ["war B1", "move 1,2 B1"],
    ),
}


@pytest.mark.parametrize("name", BATTLES)
def test_the_odds_agree_with_the_engines_own_battles(name):
    setting, texts = BATTLES[name]
    rome = Seated(**setting)
    orders = rome.read(*texts)
    lines = {line.key: line.args for line in CIV.odds(rome.view, orders, None)}
    assert rome.tell(CIV.odds(rome.view, orders, None))
    trials = []
    for seed in range(TRIALS):
        outcome = CIV.resolve(rome.state, {0: orders}, Dice(name, str(seed)))
        battles = [event for event in outcome.events if event.kind == "battle"]
        fallen = [d.defender if d.attacker_won else d.attacker for b in battles for d in b.duels]
        fallen += [fighter for battle in battles for fighter in battle.drowned]
        lost = sum(fighter.party == 0 for fighter in fallen)
        trials.append((100 * any(battle.won for battle in battles), lost, len(fallen) - lost))
    told = lines["odds-battle"]["chance"].args["value"], *lines["odds-losses"].values()
    for expected, seen in zip(told, zip(*trials, strict=True), strict=True):
        assert fmean(seen) == pytest.approx(expected, abs=3.5 * pstdev(seen) / TRIALS**0.5)


@pytest.mark.parametrize(
    ("target", "told"),
    [
        ("B1", "If you declare war on Gaul:\n⚔️ B1: 75% to win"),
        ("1 в1", "B1: 50% to win"),
        ("1, 2, 3 B1", "B1: 87.5% to win"),
        ("1 A2", "barbarians 27.8%, treasure 27.8%. Risk of losing the whole group: 13.9%"),
        ("A1", "Nobody would fight you at A1"),
        ("1 E1", "E1 (unseen; if it is free land)"),
    ],
)
def test_a_target_can_be_asked_about(target, told):
    rome = Seated(
        "{units: {1: army A1, 2: army A1, 3: army A3}}",
        "{units: {1: army B1, 2: army E1}}",
        fog="private",
    )
    assert told in rome.tell(CIV.odds(rome.view, [], target))


@pytest.mark.parametrize(
    ("target", "key"),
    [
        ("Gaul", "odds-target"),
        (",", "odds-target"),
        ("x B2", "odds-target"),
        ("Z9", "cell-off-map"),
        ("9 B2", "no-such-unit"),
        ("C1", "odds-no-units"),
    ],
)
def test_a_bad_target_is_refused(target, key):
    rome = Seated("{units: {1: army A1}}", map=SEA)
    with pytest.raises(Refusal) as refusal:
        CIV.odds(rome.view, [], target)
    assert refusal.value.key == key
    assert rome.tell([refusal.value.phrase])


def test_without_a_plan_the_attacks_within_reach_are_shown():
    rome = Seated("{units: {1: army A1}}", cells="{B1: {barbarians: 1}, C2: {barbarians: 1}}")
    told = rome.tell(CIV.odds(rome.view, [], None))
    assert "B1: 50% to win" in told
    assert "C2" not in told


def test_a_second_wave_is_not_counted_on_against_an_enemys_ally():
    rome = Seated(**BATTLES["an enemy and its ally"][0])
    told = rome.tell(CIV.odds(rome.view, rome.read("move 1 B1", "move 2 A1 B1"), None))
    assert "B1: 22.2% to win" in told
    assert "not counted" in told


def test_armies_cannot_fight_at_sea():
    afloat = "techs: [sailing], units: {1: army %s}"
    rome = Seated(f"{{{afloat % 'A1'}}}", f"{{{WAR}, {afloat % 'B1'}}}", map=SEA)
    assert "neither side has a fleet" in rome.tell(CIV.odds(rome.view, [], "B1"))


def test_an_onlooker_has_no_odds():
    with pytest.raises(Refusal, match="odds-players-only"):
        CIV.odds(CIV.view(Seated().state, None), [], None)
