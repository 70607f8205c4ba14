import pytest

from engines.civilization.advice.picks import idle_units
from engines.civilization.advice.warnings import advice
from engines.civilization.orders import Nuke, Revolt
from engines.civilization.rules.ledger import Ledger
from engines.core.phrases import Phrase, Term
from tests.engines.civilization.positions import CIV, with_rules
from tests.engines.civilization.seated import Seated

HOST = "{1: army A1, 2: army A1, 3: army A1}"
WARNINGS = {
    "no-start": ({"turn": 1}, [], "start philosophy"),
    "hunger": ({"rome": "{wealth: 9, units: {1: army A1, 2: army A1}}"}, [], "disband 2"),
    "debt": (
        {"rome": f"{{culture: 4, techs: [biology], units: {HOST}}}"},
        [],
        "convert 4 culture wealth",
    ),
    "land-left": ({"rome": "{culture: 2, units: {1: army B1}}"}, ["move 1 C1"], "assimilate B1"),
    "barred": (
        {"rome": "{units: {1: army A1}}", "cells": "{B1: {owner: Gaul}}"},
        ["move 1 C1"],
        "move 1 A2",
    ),
    "treasure": ({"rome": "{treasures: 1}"}, [], "claim philosophy"),
    "science": ({"rome": "{science: 3}"}, [], "research philosophy"),
    "idle": ({"rome": "{units: {1: army A1}}", "cells": "{A2: {rare: gold}}"}, [], "move 1 A2"),
    "no-army": ({"rome": "{wealth: 3, food: 1, production: 1}"}, [], "build army A1"),
    "can-found": (
        {
            "rome": "{wealth: 5, food: 1, production: 1, units: {1: army C1}}",
            "cells": "{B1: {owner: Rome}}",
        },
        [],
        "found B1",
    ),
    "can-assimilate": ({"rome": "{culture: 2, units: {1: army B1}}"}, [], "assimilate B1"),
}


def warned(rome, *texts):
    """Each warning, with the list that its mend would leave."""
    found = advice(rome.view, rome.read(*texts))
    rome.tell([each.text for each in found])
    return {e.text.key.removeprefix("warning-"): rome.write(e.mend.orders) for e in found}


@pytest.mark.parametrize("key", WARNINGS)
def test_a_warning_names_an_order_that_mends_it(key):
    setting, texts, mend = WARNINGS[key]
    rome = Seated(**setting)
    assert warned(rome, *texts)[key] == [*texts, mend]
    assert key not in warned(rome, *texts, mend)


@pytest.mark.parametrize("texts", [[], ["move 1 B1"], ["move 1 B1", "move 2 A2"], ["disband 3"]])
@pytest.mark.parametrize("wealth", [1, 2])
def test_a_shortfall_is_foretold_just_when_it_comes(texts, wealth):
    rome = Seated(f"{{wealth: {wealth}, units: {HOST}}}")
    foretold = bool(warned(rome, *texts).keys() & {"hunger", "debt"})
    for key, mended in warned(rome, *texts).items():
        assert key not in warned(rome, *mended)
    rome.play(*texts)
    assert foretold == any(event.kind == "shortfall" for event in rome.events)


def test_hunger_is_mended_by_raising_fewer_and_later_units_keep_their_moves():
    rome = Seated(
        "{wealth: 90, production: 9, food: 9, techs: [sailing]}",
        map=["P P P P P P", "S P P P P P", "S P P P P P"],
    )
    texts = "build 4 armies A1", "build fleet A2", "move 5 A3", "move 3,4 B1"
    mended = warned(rome, *texts)["hunger"]
    assert mended == ["build 3 armies A1", "build fleet A2", "move 4 A3", "move 3 B1"]


def test_a_march_says_where_a_border_will_stop_it():
    wall = "{D1: {owner: Gaul}, D2: {owner: Gaul}, D3: {owner: Gaul}}"
    rome = Seated("{units: {1: army A1}}", cells=wall)

    def note(*texts):
        return rome.say(CIV.forecast(rome.view, rome.read(*texts)).notes[0])

    assert note("march 1 F1") == "⚠️ will be stopped short of D1 by Gaul"
    assert note("march 1 F1", "war Gaul") == "about 5 turns on the road"
    assert warned(rome, "march 1 F1", "move 1 F1")["march-barred"] == []


def test_trade_that_earns_nothing_says_why():
    camps = "{D1: {barbarians: 1}, D2: {barbarians: 1}, D3: {barbarians: 1}}"
    [note] = CIV.forecast((rome := Seated(cells=camps)).view, rome.read("treaty Gaul trade")).notes
    assert "cut every route" in rome.say(note)
    for cells, cut in (camps, True), ("{}", False):
        rome = Seated("{trade: [Gaul]}", cells=cells)
        assert ("cut every route" in rome.tell(CIV.briefing(rome.view, []))) == cut
        rome.play()
        assert ("Trade earned nothing" in rome.tell(CIV.news(rome.view, rome.events))) == cut


def test_what_is_waiting_on_purpose_is_not_called_waste():
    rome = Seated("{science: 3, techs: [crafts, fishing, currency], units: {1: army B1}}")
    assert warned(rome, "queue printing") == {}
    assert warned(Seated("{at_war: [Gaul], units: {1: army A1}}")) == {}


def test_a_briefing_foretells_the_income_that_is_paid():
    rome = Seated("{wealth: 9, science: 2, trade: [Gaul], units: {1: army A1}}")
    texts = "research currency", "move 1 B1"
    told = rome.tell(CIV.briefing(rome.view, rome.read(*texts)))
    rome.play(*texts)
    paid = rome.tell(CIV.story(rome.view, [e for e in rome.events if e.kind == "income-paid"]))
    items = [line[2:] for line in told.splitlines() if line.startswith("•")]
    assert len(items) == 5
    assert all(item in paid for item in items)
    assert "Gaul — trade" in told


@pytest.mark.parametrize(("fog", "seen"), [("off", True), ("private", False)])
def test_a_briefing_names_only_the_threats_in_sight(fog, seen):
    gaul = "{at_war: [Rome], techs: [iron_weapons], units: {1: army C1, 2: army C1, 3: army F1}}"
    rome = Seated("{statuses: {pillager: 4}}", gaul, fog=fog)
    told = rome.tell(CIV.briefing(rome.view, []))
    assert ("2 armies of strength 2 at C1, near your undefended city A1" in told) == seen
    assert "F1" not in told
    assert "Gaul — at war" in told
    assert "pillager through turn 4: no culture income" in told


def test_a_briefing_calls_a_polis_by_its_name():
    rome = Seated("{at_war: [B1]}", cells="{B1: {polis: trade}}")
    told = rome.tell(CIV.briefing(rome.view, []))
    assert f"the polis of {rome.say(Phrase('city-B1'))} (B1) — at war" in told


def test_news_is_only_what_concerns_the_nation():
    rome = Seated(
        "{science: 2, wealth: 9, units: {1: army A1}}",
        "{science: 2, wealth: 9, units: {1: army C1}}",
        "{B1: {owner: Rome}}",
    )
    rome.play(
        "research crafts", "move 1 A2", gaul=["research fishing", "war Rome", "move 1 B1"], A2=9
    )
    lines = rome.tell(CIV.news(rome.view, rome.events)).splitlines()
    assert len(lines) == 4
    for line, words in zip(
        lines, ["crafts", "war", "Treasure found at A2", "you: B1"], strict=True
    ):
        assert words in line


def test_a_turn_of_many_battles_is_one_line_of_news():
    gaul = "{at_war: [Rome], units: {1: army B1, 2: army A2}}"
    rome = Seated("{wealth: 9, culture: 4, units: {1: army A1, 2: army A1}}", gaul)
    rome.play("unrest Gaul 1", "unrest Gaul 2", "move 1 B1", "move 2 A2")
    assert rome.tell(CIV.news(rome.view, rome.events)) == (
        "⚔️ Won 2 of 2 battles against Gaul: 2 destroyed, 0 of yours fell."
    )


def page(rome, word, engine=CIV):
    return rome.tell(next(topic.lines for topic in engine.topics(rome.view) if topic.word == word))


def test_the_technology_table_shows_where_the_nation_stands():
    table = page(Seated("{science: 3, techs: [crafts, fishing, currency]}"), "technologies")
    assert all(row in table for row in ("✅ crafts", "🔬 religion", "▫️ banking", "🔒 biology"))


def test_help_has_the_games_own_numbers():
    rules = CIV.rules.model_dump()
    house = with_rules(
        prices=rules["prices"] | {"army": {"wealth": 77}},
        tables=rules["tables"] | {"barbarians": dict.fromkeys(range(2, 13), "hostile")},
    )
    assert "77 wealth" in page(Seated(), "economy", house)
    assert "100%: barbarians" in page(Seated(), "barbarians", house)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_page_of_help_fits_a_message(language):
    rome = Seated()
    for view in None, CIV.view(rome.state, None), rome.view:
        topics = CIV.topics(view)
        assert topics[0].word == "rules"
        assert {Term(tech) for tech in CIV.rules.technologies} <= {t.title for t in topics}
        assert all(0 < len(rome.say(topic.lines, language)) < 3000 for topic in topics)


@pytest.mark.parametrize(
    ("texts", "idle"),
    [(["move 1 B1"], [2]), (["move 1 C1"], []), (["move 1 B1", "march 1 D1"], [])],
)
def test_an_army_told_to_stay_frees_another_from_keeping_the_cell(texts, idle):
    rome = Seated("{units: {1: army B1, 2: army B1}}")
    orders = rome.read(*texts)
    assert [unit.number for unit in idle_units(Ledger.after(rome.view, orders), orders)] == idle


@pytest.mark.parametrize("order", [Revolt("B1"), Nuke("F3")])
def test_what_can_strike_a_cell_only_once_is_not_offered_again(order):
    view = Seated("{culture: 20, bombs: 2}", cells="{B1: {owner: Gaul}}").view
    assert [found.value for found in order.suggest("cell", {}, view, [])] == [order.cell]
    assert not order.suggest("cell", {}, view, [order])
