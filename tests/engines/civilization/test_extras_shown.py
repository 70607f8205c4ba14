"""What house rules add reaches edits, menus, the briefing and help, in each language."""

import pytest

from engines.core import config
from engines.core.dice import Dice
from engines.core.phrases import Refusal
from engines.core.referee import resolve_step
from tests.engines.civilization import positions
from tests.engines.civilization.extras import CIV, position, said, step, story

CLASSIC = positions.CIV


def wealth(text, engine=CLASSIC):
    return [stocks.wealth for stocks in engine.edit(position(engine=engine), text).state.stocks]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set all wealth -2", [18, 18, 0]),
        ("задать всем богатство +1", [21, 21, 1]),
        ("set Rome, Inca wealth 7", [7, 20, 7]),
        ("set rome gaul rome wealth -33%", [14, 14, 0]),
        ("set Gaul,Inca wealth +50%", [20, 30, 0]),
        ("set Rome wealth 25%", [5, 20, 0]),
        ("rename Inca All; set all wealth 3", [20, 20, 3]),
    ],
)
def test_an_edit_takes_several_nations_and_percentages(text, expected):
    assert wealth(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set Rome, Gual wealth 1", "Did you mean Gaul?"),
        ("set all welth 1", "Did you mean wealth?"),
        ("status all plague 2 city_welth -1", "Did you mean city_wealth?"),
        ("status Rome plague 2 city_wealth 1", "effects with signs"),
        ("remove all status plague", "No nation has the status"),
        ("set A1 wonder pyramids", "no wonders"),
        ("set Rome bonus 5%", "plain number"),
    ],
)
def test_a_faulty_edit_names_its_cause(text, expected):
    state = position(engine=CLASSIC)
    with pytest.raises(Refusal) as refusal:
        CLASSIC.edit(state, text)
    assert expected in positions.voice(state)(refusal.value.phrase)


def test_the_gm_makes_up_a_status_and_gives_points_under_the_classic_rules():
    start = position(engine=CLASSIC)
    text = "status all famine 1 city_wealth -1, сила армий +2; set Rome points +5; add all war Inca"
    edited = CLASSIC.edit(start, text)
    assert CLASSIC.read_position(CLASSIC.write_position(edited)).state == edited.state
    told = positions.story(edited, None)
    assert "Gaul has the status famine through turn 6: −1 wealth per city, +2 army" in told
    assert edited.state.nations[2].at_war == (0, 1)
    assert CLASSIC.view(edited.state, 1).scores[0] == CLASSIC.view(start, 1).scores[0] + 5
    struck = resolve_step(CLASSIC, edited.state, {}, Dice("", "")).state
    assert struck.stocks[0].wealth == 20 + 1  # What unspent production becomes, and no income.
    past = resolve_step(CLASSIC, struck, {}, Dice("", "")).state
    assert past.stocks[0].wealth == 22 and not past.nations[0].effects
    cured = CLASSIC.edit(edited.state, "remove Rome, Gaul status famine").state
    assert [len(nation.effects) for nation in cured.nations] == [0, 0, 2]


def test_the_gm_moves_a_wonder_and_sets_work_and_omens():
    text = "set A1 wonder pyramids; remove A1 wonder; set C1 wonder Пирамиды; set all omen plague"
    state = CIV.edit(position(), f"{text}; remove Gaul omen; set Rome building oracle A1 1").state
    assert [nation.wonders for nation in state.nations] == [(), ("pyramids",), ()]
    assert state.omen == ("plague", (0, 2))
    assert "Rome completes oracle" in story(step(state))
    with pytest.raises(Refusal, match="position-wonder-twice"):
        CIV.edit(state, "set A1 wonder pyramids")
    assert "set all" in CIV.suggest_edits(CIV.view(state, None), "set a")


def test_a_wonder_is_begun_and_continued_by_touch():
    view, orders = CIV.view(position(), 0), []

    def choices(path):
        return [choice for row in CIV.menu(view, orders, path).rows for choice in row.choices]

    assert "wonders" in [choice.path for choice in choices("")]
    (pyramids,) = choices("wonders")
    orders += choices(pyramids.path)[0].orders
    orders += next(c.orders for c in choices("") if c.orders and c.orders[-1].slash == "build")
    forecast = CIV.forecast(view, orders)
    assert forecast.refusals == [None, None]
    assert "stage 2 of 3" in said(position(), forecast.notes)
    assert "more of The Pyramids" in said(position(), CIV.warnings(view, orders[:1]))


@pytest.mark.parametrize("language", config.LANGUAGES)
def test_the_briefing_and_help_tell_of_everything(language):
    state = position(
        "omen: {event: plague}",
        """nations:
             Rome: {countdowns: {conquest: 6}, statuses: {sick: 5}}
             Gaul: {building: {pyramids: {cell: C1, stages: 2}}}""",
    )
    view = CIV.view(state, 0)
    briefing = said(state, CIV.briefing(view, []), language)
    pages = {topic.word: said(state, topic.lines, language) for topic in CIV.topics(view)}
    plague, pyramids, about = {
        "en": ("Plague", "The Pyramids", "Marks in clay."),
        "ru": ("Чума", "Пирамиды", "Клинопись."),
    }[language]
    assert all(text in briefing for text in (plague, pyramids, "2/3", "1/2", "Хворь", "−5"))
    assert about in pages["writing"] and pyramids in pages["wonders"]
    assert plague in pages["world events"] and "8" in pages["world events"]
    assert "Gaul" in pages["goals"] and "+2" in pages["battle"] and "−5" in pages["statuses"]
    assert said(state, [fact.value for fact in CIV.facts(view)], language).count(plague) == 3
