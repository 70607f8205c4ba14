from dataclasses import fields

import pytest

from engines.civilization.orders.follow import STANDING
from engines.core.phrases import Typed
from engines.core.referee import check_list
from tests.engines.civilization.positions import CIV
from tests.engines.civilization.seated import Seated

ARMY = "{wealth: 50, units: {1: army A1}}"
EXAMPLES = [
    "march 1 C1 C3",
    "queue iron_weapons, banking",
    "auto assimilate",
    "auto assimilate B1",
    "if enemy near A1 then build army A1",
    "if wealth at least 10 then found B1 New Rome",
    "if war with Gaul then move 1 B1 B2",
    "if holding B1 then give Gaul 2 wealth",
]


def keep_following(rome, *standing, turns):
    """Where army 1 stands after each turn, and the list that is left."""
    places, texts = [], rome.follow(*standing)
    for _ in range(turns):
        rome.play(*texts)
        places.append(rome.view.own_units[1].cell)
        texts = rome.follow(*(t for t in texts if is_standing(rome, t)))
    return places, texts


def is_standing(rome, text):
    return CIV.grammar.read(text, CIV.context(rome.view.progress.names)).standing


@pytest.mark.parametrize("text", EXAMPLES)
def test_an_order_is_read_back_from_either_language(text):
    rome = Seated(ARMY)
    russian = rome.say(Typed(text), "ru")
    assert russian.split()[0] != text.split()[0]
    assert rome.write(rome.read(russian)) == rome.write(rome.read(text)) == [text]
    assert rome.tell(CIV.forecast(rome.view, rome.read(text)).notes)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("march 2 C1", "no-such-unit"),
        ("march 1 Z9", "cell-off-map"),
        ("march 1 B2", "no-route"),
        ("queue crafts", "tech-known"),
        ("auto assimilate A1", "cell-yours-already"),
        ("auto assimilate B2", "auto-assimilate-sea"),
        ("if enemy near Z9 then build army A1", "cell-off-map"),
        ("if war with Rome then build army A1", "party-is-you"),
        ("if enemy near A1 then dance", "then-not-an-order"),
        ("if enemy near A1 then march 1 C1", "then-not-an-order"),
        ("if holding A1 then " * 15 + "found A1", "then-not-an-order"),
    ],
)
def test_a_senseless_order_is_refused(text, key):
    sea = ["P P P P P P", "P S P P P P", "P P P P P P"]
    rome = Seated("{techs: [crafts], units: {1: army A1}}", map=sea)
    [line] = check_list(CIV, rome.view, [text]).lines
    assert line.refusal.key == key
    assert rome.tell([line.refusal.phrase])


def test_an_unseen_cell_gives_nothing_away():
    for row in "P P P S P P", "P P P P P P":
        rome = Seated(ARMY, fog="private", map=[row, "P P P P P P", "P P P P P P"])
        assert rome.follow("auto assimilate D1", "march 1 D1")[-1] == "move 1 D1"
    assert rome.follow("move 2 B1", "auto assimilate", "march 1 D1")[-1] == "move 1 D1"


@pytest.mark.parametrize("form", STANDING)
def test_every_field_has_suggestions(form):
    rome = Seated(ARMY, cells="{B1: {owner: Rome}}")
    rome.play("move 1 A2")
    for field in fields(form):
        assert list(form.suggest(field.name, {}, rome.view, [])), field.name
    assert rome.tell([form.help(CIV.rules)])


def test_a_march_goes_on_until_it_arrives():
    assert keep_following(Seated(ARMY), "march 1 D1", turns=3) == (["B1", "C1", "D1"], [])


def test_a_march_can_go_out_and_back():
    rome = Seated("{wealth: 50, techs: [horseback_riding], units: {1: army A1}}")
    assert rome.tell(CIV.forecast(rome.view, rome.read("march 1 D1 A1")).notes) == (
        "about 4 turns on the road"
    )
    assert keep_following(rome, "march 1 D1 A1", turns=4) == (["C1", "D1", "B1", "A1"], [])


@pytest.mark.parametrize("cell", ["{owner: Gaul}", "{barbarians: 1}", "{polis: farming}"])
def test_a_march_goes_round_what_is_in_its_way(cell):
    rome = Seated(ARMY, cells=f"{{B1: {cell}}}")
    assert keep_following(rome, "march 1 C1", turns=4) == (["A2", "B2", "C2", "C1"], [])


def test_a_march_forgets_lost_units_and_yields_to_a_later_one():
    rome = Seated("{units: {1: army A1, 2: army A1, 3: army C1}}")
    assert rome.follow("march 7 D1") == []
    assert rome.follow("march 1,2,3,7 C1 C3", "march 2 A3") == [
        "march 1 C1 C3",
        "march 3 C3",
        "march 2 A3",
        "move 1 C1",
        "move 3 C3",
        "move 2 A3",
    ]


def test_a_unit_built_in_the_list_marches_at_once():
    rome = Seated("{wealth: 3, food: 1, production: 1}")
    assert rome.follow("build army A1", "march 1 C1")[-1] == "move 1 C1"


def test_a_march_with_auto_assimilate_keeps_every_cell():
    rome = Seated(ARMY)
    places, left = keep_following(rome, "auto assimilate", "march 1 D1", turns=7)
    assert places == ["B1", "B1", "C1", "C1", "D1", "D1", "D1"]
    assert left == ["auto assimilate"]
    assert [rome.view.tiles[cell].owner for cell in ("B1", "C1", "D1")] == [0, 0, 0]


def test_a_march_does_not_wait_where_another_army_stays():
    rome = Seated("{units: {1: army B1, 2: army B1}}")
    assert rome.follow("auto assimilate", "march 1 D1")[-1] == "move 1 D1"
    assert rome.follow("move 2 B1", "auto assimilate", "march 1 D1")[-1] == "move 1 D1"


def test_auto_assimilate_keeps_to_its_cell_and_then_ends():
    rome = Seated("{culture: 9, wealth: 9, units: {1: army B1, 2: army A2}}")
    given = rome.follow("auto assimilate A2")
    assert given == ["auto assimilate A2", "assimilate A2"]
    rome.play(*given)
    assert rome.follow("auto assimilate A2") == []


@pytest.mark.parametrize(
    ("science", "researched"),
    [(1, []), (5, ["crafts"]), (6, ["crafts", "banking"]), (8, ["crafts", "banking", "religion"])],
)
def test_a_queue_passes_over_a_closed_era_but_saves_for_an_open_one(science, researched):
    rome = Seated(f"{{science: {science}, techs: [currency, fishing]}}")
    assert rome.follow("queue currency, banking, crafts, religion") == [
        "queue banking, crafts, religion",
        *(f"research {tech}" for tech in researched),
    ]


def test_a_queue_waits_out_the_first_turn():
    assert Seated("{science: 9}", turn=1).follow("queue crafts") == ["queue crafts"]


@pytest.mark.parametrize(
    ("condition", "gaul", "fog", "met"),
    [
        ("enemy near A1", "{at_war: [Rome], units: {1: army C1}}", "off", True),
        ("enemy near A1", "{at_war: [Rome], units: {1: army C1}}", "private", False),
        ("enemy near A1", "{at_war: [Rome], units: {1: army D1}}", "off", False),
        ("enemy near A1", "{at_war: [Rome], techs: [logistics], units: {1: army D1}}", "off", True),
        ("enemy near A1", "{units: {1: army B1}}", "off", False),
        ("wealth at least 4", "{}", "off", True),
        ("wealth at least 5", "{}", "off", False),
        ("war with Gaul", "{at_war: [Rome]}", "off", True),
        ("war with Gaul", "{}", "off", False),
        ("holding A1", "{}", "off", True),
        ("holding F3", "{}", "off", False),
    ],
)
def test_a_condition_is_judged_on_the_players_own_view(condition, gaul, fog, met):
    rome = Seated("{wealth: 4, food: 1, production: 1}", gaul, fog=fog)
    text = f"if {condition} then build army A1"
    assert rome.follow(text) == [text, *["build army A1"] * met]


def test_a_condition_outlasts_a_shortage_but_not_its_purpose():
    rome = Seated("{techs: [crafts]}")
    assert rome.follow("if holding A1 then research fishing") == [
        "if holding A1 then research fishing"
    ]
    assert rome.follow("if holding A1 then research crafts", "if holding A1 then found A1") == []


def test_a_condition_diverts_a_march_and_can_build_on_assimilation():
    rome = Seated("{wealth: 5, culture: 2, food: 1, production: 1, units: {1: army B1}}")
    standing = "march 1 E1", "if holding A1 then move 1 A1", "if holding B1 then found B1"
    assert rome.follow(*standing, "auto assimilate")[4:] == [
        "move 1 A1",
        "assimilate B1",
        "found B1",
    ]
