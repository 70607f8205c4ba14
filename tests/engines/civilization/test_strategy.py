from collections import Counter
from itertools import islice
from math import comb
from random import Random
from zlib import crc32

import pytest

from engines.civilization.advice.chances import win_chance
from engines.civilization.model.events import Battle, StatusEarned
from engines.civilization.orders import Research, Start
from engines.civilization.strategy.player import PERSONS_PACE
from engines.civilization.strategy.shared.draft import MAX_ORDERS
from engines.civilization.strategy.shared.force import GOOD_ODDS, attackers_needed
from engines.core.dice import Dice
from engines.core.referee import check_list, resolve_step, write_list
from engines.core.selfplay import play
from tests.benchmarks.games.civilization_strength import contest
from tests.engines.civilization.positions import CIV, position, with_rules

STANDARD = CIV.rules.model_dump()
FREE = {thing: {} for thing in STANDARD["prices"]}
MIXED = {thing: {"science": 1, "culture": 1, "wealth": 1} for thing in STANDARD["prices"]}
ONE_TECHNOLOGY = {
    "technologies": {"runes": {"era": "modern", "city_science": 1}},
    "start": STANDARD["start"] | {"technology": "runes"},
    "polises": {kind: polis | {"knows": []} for kind, polis in STANDARD["polises"].items()},
}
SETUPS = {
    "shared fog": {},
    "private fog": {"fog": "private"},
    "no fog": {"fog": "off", "size": 6},
    "continents": {"world": "continents", "fog": "private"},
    "all is free": {"prices": FREE, "turns": 6},
    "mixed prices": {"prices": MIXED},
    "no exchange": {"conversions": {}, "inspiration": 0, "army_strength": 0},
    "long marches": {"army_range": 12, "turns": 8},
    "one technology": ONE_TECHNOLOGY,
}


def orders_of(text, seat=0, level="hard"):
    state = position(text).state
    view = CIV.view(state, seat)
    return write_list(CIV, view.progress.names, CIV.computer(view, Random(0), level))


def after(text, **human):
    """Rome is the computer."""
    state = position(text).state
    names = CIV.progress(state).names
    lists = {0: orders_of(text)} | {names.index(name): human[name] for name in human}
    return resolve_step(CIV, state, lists, Dice("strategy", "1"))


def test_it_beats_three_easy_players_and_uses_the_whole_game():
    games = [contest(CIV, number, "test") for number in range(4)]
    assert sum(game.won for game in games) >= 3
    assert set().union(*(game.researched for game in games)) == set(CIV.rules.technologies)
    assert set().union(*(game.happened for game in games)) >= {
        "war on a nation",
        "fleet built",
        "trade with a polis",
        "alliance with a polis",
    }


@pytest.mark.parametrize("setup", SETUPS)
def test_no_order_is_refused_under_any_fog_or_house_rules(setup):
    engine = with_rules(**{"turns": 9} | SETUPS[setup])
    lengths = []
    for step in play(engine, ["normal", "hard", "easy"], setup):
        assert not any(step.outcome.refused.values())
        lengths += [len(step.orders[seat]) for seat in (0, 1) if seat in step.orders]
    assert 3 < max(lengths) <= MAX_ORDERS


def test_a_large_empire_fills_its_list_and_still_moves():
    rich = STANDARD["start"] | {"wealth": 1000}
    engine = with_rules(size=26, prices=FREE, army_range=4, start=rich)
    *_, step = islice(play(engine, ["hard", "normal"], "large"), 9)
    assert PERSONS_PACE - 10 <= len(step.orders[1]) <= PERSONS_PACE
    kinds = Counter(type(order).__name__ for order in step.orders[0])
    assert MAX_ORDERS - 10 <= kinds.total() <= MAX_ORDERS
    assert min(kinds["Assimilate"], kinds["Found"], kinds["Move"]) >= 15


def test_a_list_depends_on_the_view_alone_and_reads_back_as_written():
    for step in islice(play(CIV, ["normal"] * 4, "again"), 10):
        view = CIV.view(step.outcome.state, 0)
        orders = CIV.computer(view, Random(1), "normal")
        assert CIV.computer(view, Random(1), "normal") == orders
        texts = write_list(CIV, view.progress.names, orders)
        assert check_list(CIV, view, texts).orders == orders


def test_technologies_are_judged_by_effect_and_not_by_name():
    technologies = STANDARD["technologies"] | {"pillage": {"era": "ancient", "city_science": 20}}
    engine = with_rules(technologies=technologies)
    _, first = islice(play(engine, ["normal"] * 4, "names"), 2)
    assert list(first.orders.values()) == [[Start("pillage")]] * 4


def test_the_starting_technology_varies_among_the_useful():
    view = CIV.view(CIV.begin(["Rome", "Gaul"], Dice("start", "0")).state, 0)
    starts = {CIV.computer(view, Random(seed), "normal")[0].tech for seed in range(200)}
    assert {"philosophy", "horseback_riding", "currency"} <= starts
    assert not starts & {"pillage", "monarchy", "fishing", "catapults"}


def test_in_the_last_turn_it_learns_what_scores_most():
    text = """
        turn: 20
        map: [P P]
        cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul, city: Lutetia}}
        nations:
          Rome: {science: 8, techs: [currency, crafts, religion, banking, art, castles]}
          Gaul: {}
    """
    orders = CIV.computer(CIV.view(position(text).state, 0), Random(0), "normal")
    assert [order for order in orders if isinstance(order, Research)] == [Research("space_program")]


def neighbours(rome="", gaul=""):
    return f"""
        turn: 5
        map: [P P]
        cells: {{A1: {{owner: Rome, city: Roma}}, B1: {{owner: Gaul, city: Lutetia}}}}
        nations: {{Rome: {{{rome}}}, Gaul: {{{gaul}}}}}
    """


def armies(count, cell):
    return "units: {" + ", ".join(f"{number + 1}: army {cell}" for number in range(count)) + "}"


def test_a_player_who_orders_trade_gets_it():
    rome, gaul = after(neighbours(), Gaul=["treaty Rome trade"]).state.nations
    assert (rome.trade, gaul.trade) == ((1,), (0,))


@pytest.mark.parametrize(("legions", "at_war"), [(1, ()), (6, (1,))])
def test_it_takes_peace_unless_it_is_winning(legions, at_war):
    text = neighbours(f"at_war: [Gaul], {armies(legions, 'A1')}", armies(3, "B1"))
    assert after(text, Gaul=["treaty Rome peace"]).state.nations[0].at_war == at_war


@pytest.mark.parametrize(
    ("legions", "walls", "attackers"), [(2, "", []), (8, "", [4]), (8, "castles", [])]
)
def test_it_attacks_only_at_good_odds_and_with_no_more_than_it_needs(legions, walls, attackers):
    gaul = f"techs: [{walls}], {armies(2, 'B1')}"
    events = after(neighbours(f"at_war: [Gaul], {armies(legions, 'A1')}", gaul)).events
    assert [len(event.attackers) for event in events if isinstance(event, Battle)] == attackers


@pytest.mark.parametrize("duel", [0.35, 0.5, 0.7, 0.9])
@pytest.mark.parametrize("defenders", [1, 2, 7])
def test_the_force_is_the_least_with_good_odds(duel, defenders):
    def wins(attackers):
        duels = attackers + defenders - 1
        return sum(
            comb(duels, won) * duel**won * (1 - duel) ** (duels - won)
            for won in range(defenders, duels + 1)
        )

    needed = attackers_needed(duel, defenders)
    assert wins(needed - 1) < GOOD_ODDS <= wins(needed)
    attack, defence = [round(100 * duel)] * needed, [round(100 * (1 - duel))] * defenders
    assert win_chance(attack, defence) == pytest.approx(wins(needed))


def test_it_guards_a_city_that_an_enemy_can_reach():
    rome = "at_war: [Gaul], wealth: 3, production: 1, food: 1"
    orders = orders_of(neighbours(rome, armies(1, "B1")))
    assert "build army A1" in orders
    assert not [order for order in orders if order.startswith("move")]


def test_it_cancels_a_treaty_a_turn_before_it_attacks():
    cities = {f"{column}1": {"owner": "Rome", "city": column} for column in "ABCDE"}
    data = {
        "turn": 9,
        "map": ["P P P P P P"],
        "cells": cities | {"F1": {"owner": "Gaul", "city": "Lutetia"}},
        "nations": {"Rome": {"units": {1: "army E1"}, "trade": ["Gaul"]}, "Gaul": {}},
    }
    warned = after(data).state
    assert warned.nations[0].trade == warned.nations[0].at_war == ()
    orders = CIV.computer(CIV.view(warned, 0), Random(0), "hard")
    outcome = CIV.resolve(warned, {0: orders}, Dice("strategy", "2"))
    assert outcome.state.tiles["F1"].holder == 0
    assert not [event for event in outcome.events if isinstance(event, StatusEarned)]


@pytest.mark.parametrize(("level", "attacks"), [("normal", False), ("hard", True)])
def test_only_the_hard_level_falls_on_a_small_nation(level, attacks):
    cities = {f"{column}1": {"owner": "Rome", "city": column} for column in "ABCDE"}
    data = {
        "turn": 9,
        "map": ["P P P P P P"],
        "cells": cities | {"F1": {"owner": "Gaul", "city": "Lutetia"}},
        "nations": {"Rome": {"units": {1: "army E1"}}, "Gaul": {}},
    }
    assert ("war Gaul" in orders_of(data, level=level)) == attacks


def test_it_courts_the_polises_that_make_treaties_and_takes_one_that_does_not():
    rome = after("""
        turn: 5
        map: [P P P, P P P]
        cells:
          A1: {owner: Rome, city: Roma}
          A2: {polis: farming}
          B1: {polis: military}
          B2: {polis: trade}
          C2: {owner: Gaul, city: Lutetia}
        nations: {Rome: {wealth: 2, units: {1: army A1}}, Gaul: {}}
    """).state
    assert (rome.nations[0].allies, rome.nations[0].trade) == (("B1",), ("B1", "B2"))
    assert rome.tiles["A2"].holder == 0


def test_the_classic_lists_are_those_that_were_released():
    steps = islice(play(CIV, ["hard", "normal", "easy", "hard"], "released"), 13)
    lists = [
        [order.syntax for order in orders] for step in steps for orders in step.orders.values()
    ]
    assert (sum(map(len, lists)), crc32(repr(lists).encode())) == (1002, 4083603657)
