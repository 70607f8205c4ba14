import pytest

from engines.civilization import orders
from engines.core.phrases import Refusal
from engines.core.referee import check_list
from tests.engines.civilization.positions import CIV, position, voice

STATE = position("""
turn: 4
fog: private
map: [P F S P P, P P S P P]
cells: {A1: {owner: Rome, city: Roma}, E1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {wealth: 2, production: 3, food: 1, culture: 2, science: 2, units: {1: army B1}}
  Gaul: {units: {1: army E1}}
""").state
VIEW = CIV.view(STATE, 0)


def line(text, language="en"):
    last = check_list(CIV, VIEW, text.split(";")).lines[-1]
    return voice(STATE, language)(last.refusal.phrase if last.refusal else last.note)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "build army A1",
            "An army costs 3 wealth and you will have 2. convert 2 production wealth gives 1 more.",
        ),
        ("convert 2 production wealth; build army a1", "3 wealth, 1 production, 1 food → army 2"),
        ("found B1", "You only occupy B1. Put assimilate B1 first."),
        ("raze E1", "E1 is out of sight. Move a unit next to it first."),
        ("raze D2", "D2 is out of sight. Move a unit next to it first."),
        ("unrest Gaul 1", "Gaul has no unit 1 in sight."),
        ("unrest Gaul 2", "Gaul has no unit 2 in sight."),
        ("research art", "art needs 3 ancient technologies first, and you will know 0."),
        ("research crafts", "2 science: +1 production per city"),
        ("move 1 А2", "B1 → A1, 1 short of its goal"),
        ("move 1 F1", "F1 is off the map, which runs from A1 to E2."),
        ("move 1" + " A1" * 61, "That list is too long: the most is 60."),
    ],
)
def test_each_line_says_its_price_or_what_is_missing(text, said):
    assert line(text) == said


def test_a_refusal_gives_its_remedy_in_russian():
    assert line("создать армию А1", "ru") == (
        "Армия стоит 3 богатства, а у вас будет 2. обменять 2 производство богатство даст ещё 1."
    )


def suggested(form, field, earlier=(), **given):
    return [suggestion.value for suggestion in form.suggest(field, given, VIEW, earlier)]


def test_only_what_can_be_done_after_the_list_is_suggested():
    assert suggested(orders.BuildArmy, "cell") == []
    assert suggested(orders.BuildArmy, "cell", [orders.Convert(2, "culture", "wealth")]) == ["A1"]
    assert suggested(orders.Research, "tech") == CIV.rules.of_era("ancient")
    assert suggested(orders.Convert, "target", source="wealth") == ["culture"]
    assert suggested(orders.Move, "to", units=(1,)) == [("A1",), ("B2",)]
    assert suggested(orders.UnrestUnit, "unit") == []


def test_an_offer_is_answered_on_matching_terms():
    offer = orders.Treaty(1, "trade", "give").offer(VIEW)
    assert (offer.to, offer.answer) == (1, orders.Treaty(0, "trade", "take"))
    assert voice(STATE)(offer.terms) == "trade from which only Gaul earns"


@pytest.mark.parametrize("name", ["C4", "z26", "С4"])
def test_a_nation_cannot_be_named_like_a_cell(name):
    with pytest.raises(Refusal, match="name-like-cell"):
        CIV.check_name(name)


def test_turns_are_dated():
    assert [voice(STATE)(CIV.title(turn)) for turn in (1, 7, 20, 21)] == [
        "Turn 1 · 5000 BC – 4000 BC",
        "Turn 7 · 500 BC – AD 0",
        "Turn 20 · AD 1975 – AD 2000",
        "Turn 21",
    ]
