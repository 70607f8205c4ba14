import json

import pytest
import yaml

from engines.core.engine import Outcome
from engines.core.house_rules import load_setup
from engines.core.phrases import Invalid, Refusal
from engines.core.seats import PUBLIC
from tests.engines.civilization.positions import CIV, position, story, voice

BASE = {
    "turn": 4,
    "fog": "shared",
    "map": ["P P S P P P P"],
    "cells": {"A1": {"owner": "Rome", "city": "Rome"}, "B1": {"polis": "military"}},
    "nations": {"Rome": {"wealth": 3, "units": {1: "army A1"}}, "Gaul": {}},
}
STATE = position(BASE).state


def test_a_file_as_people_write_it_means_the_same():
    text = """
    Turn: "4"
    FOG: Shared
    map: [pp s pppp]
    Cells: {a1: {Owner: ROME, city: Rome}, В1: {polis: Military}}
    nations: {Rome: {Wealth: "3", units: {"1": ARMY a1}}, Gaul: }
    """
    assert load_setup(type(CIV), text.encode()).position.state == STATE


def test_a_nation_may_be_called_no():
    text = b"{turn: 2, map: [P], cells: {A1: {owner: No, city: Off}}, nations: {No: {}, 1984: {}}}"
    state = load_setup(type(CIV), text).position.state
    assert (CIV.progress(state).names, state.tiles["A1"].city) == (("No", "1984"), "Off")


@pytest.mark.parametrize("name", ["false", "True", "12345678901", "1e99", "1984", "Ostia"])
def test_any_name_of_a_city_can_be_read_back(name):
    state = CIV.edit(STATE, f"set A1 city {name}").state
    text = json.dumps(CIV.write_position(Outcome(state)))
    assert load_setup(type(CIV), text.encode()).position.state.tiles["A1"].city == name


def rome(text):
    return f"nations: {{Rome: {{{text}}}, Gaul: {{}}}}"


@pytest.mark.parametrize(
    ("change", "path", "said"),
    [
        ("turn: 21", "turn", "ends with turn 20"),
        ("map: [P P, P]", "map.1", "has 1 cells"),
        ("map: [P X]", "map.0", "“X”"),
        ("map: []", "map", "1 to 26 rows"),
        ("cells: {H1: {}}", "cells.H1", "off the map"),
        ("cells: {A1: {}, А1: {}}", "cells.А1", "taken already"),
        ("cells: {A1: {owner: Roma}}", "cells.A1.owner", "Did you mean Rome"),
        ("cells: {A1: {rare: golf}}", "cells.A1.rare", "Did you mean gold"),
        ("cells: {C1: {owner: Rome}}", "cells.C1.owner", "is sea"),
        ("cells: {B1: {polis: trade, owner: Rome}}", "cells.B1.owner", "owns its own"),
        ("cells: {B1: {armies: 2}}", "cells.B1.armies", "Only a polis"),
        ("cells: {B1: {city: X, radioactive: true}}", "cells.B1.radioactive", "have a city"),
        ("cells: {B1: {occupier: Gaul}}", "cells.B1.occupier", "cannot occupy"),
        ("nations: {}", "nations", "1 to 8"),
        ("nations: {Rome: {}, ROME: {}}", "nations.ROME", "taken already"),
        ("nations: {Rome: {}, B2: {}}", "nations.B2", "mistaken for a cell"),
        (rome("techs: [irigation]"), "nations.Rome.techs.0", "Did you mean irrigation"),
        (rome("units: {1: fleet A1}"), "nations.Rome.units.1", "which is land"),
        (rome("units: {1: A1}"), "nations.Rome.units.1", "a kind and a cell"),
        (rome("units: {2: army A1}, next_unit: 2"), "nations.Rome.next_unit", "more than 2"),
        (rome("out: true"), "cells.A1.owner", "out of the game"),
        (rome("at_war: [Rome]"), "nations.Rome.at_war", "with itself"),
        (rome("at_war: [A1]"), "nations.Rome.at_war", "no polis"),
        (rome("at_war: [Gaul], trade: [Gaul]"), "nations.Rome.trade", "are at war"),
        ("nations: {Rome: {allies: B1}, Gaul: {allies: B1}}", "nations.Gaul.allies", "Seigneur"),
        ("orders: {Gual: []}", "orders.Gual", "Did you mean Gaul"),
        ("rolls: {dual A1: attacker}", "rolls.dual A1", "Did you mean duel"),
        ("rolls: {initiative: [Rom]}", "rolls.initiative.0", "Did you mean Rome"),
    ],
)
def test_a_fault_names_its_key_and_its_cause(change, path, said):
    with pytest.raises(Invalid) as caught:
        position(BASE | yaml.safe_load(change))
    assert ".".join(map(str, caught.value.path)) == path
    assert said in voice(STATE)(caught.value.phrase)
    assert voice(STATE, "ru")(caught.value.phrase)


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        ("set Rome wealth 10; set rome wealth -4", "nations.Rome.wealth", 6),
        ("set Rome bombs +2", "nations.Rome.bombs", 2),
        ("set Gaul government monarchy", "nations.Gaul.government", "monarchy"),
        (
            "add Rome art; add Rome iron weapons; remove Rome art",
            "nations.Rome.techs",
            ["iron_weapons"],
        ),
        (
            "add Rome pillager; add Rome despot 9",
            "nations.Rome.statuses",
            {"pillager": 6, "despot": 9},
        ),
        ("add Rome despot; remove Rome despot", "nations.Rome.statuses", None),
        ("add Rome fleet C1; remove Rome 1", "nations.Rome.units", {2: "fleet C1"}),
        ("place Rome 1 D1", "cells.D1.holder", "Rome"),
        ("add Rome trade Gaul give", "nations.Gaul.trade", ["Rome"]),
        ("add Rome alliance Gaul; add Gaul war Rome", "nations.Rome.allies", None),
        ("add Rome war Gaul; remove Gaul war Rome", "nations.Rome.at_war", None),
        ("add Rome alliance B1; set B1 owner Gaul", "nations.Rome.allies", None),
        ("rename Rome New Latium; set New Latium food 1", "cells.A1.city", "New Latium"),
        ("задать D1 местность лес", "map", ["P P S F P P P"]),
        ("set D1 polis trade; set D1 armies 3", "cells.D1", {"polis": "trade", "armies": 3}),
        ("set D1 rare tea; set D1 radioactive", "cells.D1", {"rare": "tea", "radioactive": True}),
        ("set D1 owner Gaul; set D1 city Alesia", "cells.D1.city", "Alesia"),
        ("remove B1 polis", "cells.B1", None),
    ],
)
def test_an_edit_changes_the_position_and_says_so(text, path, value):
    outcome = CIV.edit(STATE, text)
    found = CIV.write_position(Outcome(outcome.state))
    for key in path.split("."):
        found = found.get(key)
    assert found == value
    assert story(outcome, PUBLIC) and story(outcome, PUBLIC, "ru")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "edit-unknown"),
        ("set A1 terrain sea", "position-not-at-sea"),
        ("set Z9 radioactive", "cell-off-map"),
        ("add Rome fleet A1", "position-fleet-on-land"),
        ("remove Rome 7", "edit-no-unit"),
        ("remove A1 polis", "no-polis-there"),
        ("remove Z9 polis", "cell-off-map"),
        ("rename Rome gaul", "position-twice"),
        ("add Rome trade D1", "position-no-polis"),
        ("add Rome war Gaul take", "edit-no-terms"),
    ],
)
def test_an_impossible_edit_is_refused(text, key):
    with pytest.raises(Refusal) as caught:
        CIV.edit(STATE, text)
    assert caught.value.key == key
    assert voice(STATE, "ru")(caught.value.phrase)


def test_an_edit_reveals_no_stock_and_no_unseen_cell():
    outcome = CIV.edit(STATE, "set Rome wealth 777; set G1 rare gold")
    assert story(outcome, PUBLIC).splitlines() == [
        "✏️ Rome, wealth: changed in private.",
        "✏️ A part of the map that is not public is changed.",
    ]
    assert "777" in story(outcome, 0) and "777" not in story(outcome, 1)


def test_edits_are_completed_word_by_word():
    view = CIV.view(STATE, PUBLIC)
    assert set(CIV.suggest_edits(view, "")) == {"set", "add", "remove", "rename", "place", "status"}
    assert CIV.suggest_edits(view, "set ro") == ["set Rome"]
    assert CIV.suggest_edits(view, "set a1 terrain f") == ["set A1 terrain forest"]
    assert "add Rome war Gaul" in CIV.suggest_edits(view, "add Rome war ")
