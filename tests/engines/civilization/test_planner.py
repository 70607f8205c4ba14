"""The computer under rules that limit growth."""

from itertools import islice
from random import Random

import pytest
import yaml

from engines.civilization import ENGINE
from engines.civilization.orders import Cancel, Nuke, Raze, Revolt, UnrestCity, UnrestUnit, War
from engines.core.dice import Dice
from engines.core.house_rules import load_setup
from engines.core.referee import check_list, write_list
from engines.core.selfplay import play
from tests.benchmarks.games.one_trick_players import TRICKS

BALANCED = ENGINE.preset("balanced")
FREE = {thing: dict.fromkeys(price, 0) for thing, price in BALANCED.rules.prices}
WONDERS = "C1: {wonder: moon_landing}, D3: {wonder: eiffel_tower}"
SETUPS = {
    "private fog": {"preset": "short", "fog": "private", "world": "continents"},
    "all is free": {"preset": "short", "turns": 4, "prices": FREE, "army_range": 12},
    "no exchange": {
        "preset": "short",
        "turns": 5,
        "conversions": {"wealth": None, "culture": None},
        "inspiration": 0,
        "army_strength": 0,
        "eras": {era: {"science": 0, "points": 0} for era in BALANCED.rules.eras},
    },
    "no units": {"preset": "short", "turns": 3, "unit_limit": {"base": 0, "per_city": 0}},
    "classic with a wonder": {"turns": 6, "wonders": {"tower": {"price": {"wealth": 1}}}},
}


def house(rules):
    return load_setup(ENGINE, yaml.safe_dump(rules).encode()).engine


def view_of(rome, gaul="", egypt="", turn=14, cells="", engine=BALANCED):
    """Rome holds columns A and B, Gaul C and D, and Egypt E and F."""
    data = yaml.safe_load(f"""
        turn: {turn}
        fog: "off"
        map: [P P P P P P, P P P P P P, P P P P P P]
        nations: {{Rome: {{{rome}}}, Gaul: {{{gaul}}}, Egypt: {{{egypt}}}}}
    """)
    owners = dict(zip("ABCDEF", ["Rome", "Rome", "Gaul", "Gaul", "Egypt", "Egypt"], strict=True))
    data["cells"] = {f"{x}{y}": {"owner": owners[x]} for x in owners for y in (1, 2, 3)}
    cities = {cell: {"city": cell} for cell in ("A1", "A3", "C1", "D3", "F1", "F3")}
    for cell, keys in (*cities.items(), *yaml.safe_load(f"{{{cells}}}").items()):
        data["cells"][cell] |= keys
    return engine.view(engine.read_position(data).state, 0)


def orders_of(*nations, level="hard", engine=BALANCED, **keys):
    view = view_of(*nations, engine=engine, **keys)
    return write_list(engine, view.progress.names, engine.computer(view, Random(0), level))


@pytest.mark.parametrize("setup", SETUPS)
def test_no_level_has_an_order_refused_under_house_rules(setup):
    steps = list(play(house(SETUPS[setup]), ["normal", "hard", "easy"], setup))
    assert not any(refused for step in steps for refused in step.outcome.refused.values())
    assert all(nation.techs for nation in steps[-1].outcome.state.nations)


@pytest.mark.parametrize("preset", ["balanced", "short"])
def test_a_game_passes_through_every_era_and_builds_wonders(preset):
    engine = ENGINE.preset(preset)
    *_, last = play(engine, ["hard", "normal", "easy"], "eras")
    state, rules = last.outcome.state, engine.rules
    (winner,) = state.winners
    known = state.nations[winner].techs
    assert winner != 2
    assert {rules.technologies[tech].era for tech in known} == set(rules.eras)
    assert len(known) < len(rules.technologies)
    assert any(tile.wonder for tile in state.tiles.values())


def test_suggestions_the_caretaker_and_the_one_trick_players_hold_in_a_real_game():
    engine, hostile = (
        ENGINE.preset("short"),
        (War, Cancel, Nuke, Raze, Revolt, UnrestCity, UnrestUnit),
    )
    for step in islice(play(engine, ["hard"] * 3, "help"), 0, 10, 3):
        view = engine.view(step.outcome.state, 0)
        given = list(engine.computer(view, Random(0), "easy"))[-1:]
        groups = engine.suggest_orders(view, Random(0), given)
        added = [order for group in groups for order in group.orders]
        assert not [order for order in added if isinstance(order, hostile)]
        held = check_list(engine, view, write_list(engine, view.progress.names, given + added))
        assert held.orders[len(held.orders) - len(added) :] == added
        care = engine.caretaker(view, Random(0), [])
        assert not any(engine.forecast(view, care).refusals)
    lists = [trick(view, Random(0)) for name, trick in TRICKS.items() if name != "quitter"]
    assert all(lists)
    assert engine.resolve(step.outcome.state, {0: lists[0]}, Dice("help", "10")).state.over


def test_it_races_for_a_wonder_unless_a_rival_will_finish_first():
    engine = house(
        {"unit_limit": {"base": 0}, "wonders": {"tower": {"price": {"wealth": 2}, "points": 5}}}
    )
    rome = "wealth: 4, techs: [currency]"
    assert "build wonder tower A1 2" in orders_of(rome, engine=engine)
    ahead = "building: {tower: {cell: C1, stages: 2}}"
    assert not [o for o in orders_of(rome, ahead, engine=engine) if "wonder" in o]


@pytest.mark.parametrize(
    ("level", "cells", "bombed"),
    [
        ("hard", WONDERS, ["nuke C1", "nuke D3"]),
        ("hard", "", []),
        ("normal", WONDERS, []),
    ],
)
def test_only_hard_bombs_first_and_only_what_is_worth_the_disgrace(level, cells, bombed):
    rome = "wealth: 80, production: 40, techs: [atomic_weapons], at_war: [Gaul]"
    orders = orders_of(rome, "units: {1: army C1, 2: army D3}", cells=cells, level=level, turn=20)
    assert sorted(order for order in orders if order.startswith("nuke")) == bombed


def test_it_turns_on_a_clear_leader_and_trades_with_an_equal():
    rome = "units: {1: army B1, 2: army B2, 3: army B3}"
    assert "war Gaul" in orders_of(rome, cells=WONDERS)
    assert "treaty Gaul trade" in orders_of(rome, "units: {1: army C1, 2: army C2, 3: army D3}")


def test_it_backs_an_assault_with_culture_and_buys_an_open_city():
    rome = "culture: 30, at_war: [Gaul], units: {1: army B1}"
    orders = orders_of(rome, "units: {1: army C1}", cells="C1: {wonder: taj_mahal}")
    assert "move 1 C1" in orders
    assert {"inspire 1", "unrest Gaul 1"} & set(orders)
    assert "revolt C1" in orders_of("culture: 60, at_war: [Gaul]", cells="C1: {wonder: taj_mahal}")


@pytest.mark.parametrize(("foes", "deed"), [(0, "assimilate C1"), (4, "raze C1")])
def test_it_razes_only_a_city_that_it_cannot_keep(foes, deed):
    rome = "culture: 2, techs: [pillage], at_war: [Gaul], units: {1: army C1}"
    units = ", ".join(f"{n + 1}: army D1" for n in range(foes))
    assert deed in orders_of(rome, f"techs: [gunpowder], units: {{{units}}}")


def test_it_learns_a_dull_technology_for_the_one_that_needs_it():
    technologies = {"alchemy": {"era": "ancient", "city_science": 9, "needs": ["pillage"]}}
    engine = house({"preset": "balanced", "technologies": technologies})
    assert "research pillage" in orders_of("science: 6", turn=5, engine=engine)


def test_it_makes_war_at_once_on_a_nation_that_is_about_to_win():
    gaul = "trade: [Rome], countdowns: {conquest: 15}"
    assert "war Gaul" in orders_of("trade: [Gaul]", gaul, level="normal")
