import pytest
import yaml

from engines.core.dice import Dice
from engines.core.referee import check_list, resolve_step
from tests.engines.civilization.positions import CIV, voice, with_rules

PACED = with_rules(
    city_spacing=2,
    city_price_rise={"wealth": 3, "food": 1},
    unit_limit={"base": 1, "per_city": 1},
    research_discount=50,
)
STATE = PACED.read_position(
    yaml.safe_load("""
    turn: 5
    map: [P P P P P P P, P P P P P P P]
    cells:
      A1: {owner: Rome, city: Roma}
      B1: {owner: Rome}
      C1: {owner: Rome}
      E1: {owner: Rome}
      F2: {owner: Rome}
      G1: {owner: Gaul, city: Lutetia}
      G2: {owner: Egypt, city: Thebes}
    nations:
      Rome:
        {wealth: 30, production: 9, food: 9, science: 9, units: {1: army A1},
         techs: [currency, crafts, religion]}
      Gaul: {techs: [banking, art]}
      Egypt: {techs: [banking]}
    """)
).state
VIEW = PACED.view(STATE, 0)


def test_cities_stand_apart_and_get_dearer_and_raise_the_limit_on_units():
    texts = ["found B1", "build army A1", "build army A1", "found C1", "found E1", "build army A1"]
    texts.append("found F2")
    outcome = resolve_step(PACED, STATE, {0: texts}, Dice("pacing", "5"))
    refused = {place: refusal.key for place, refusal in outcome.refused[0].items()}
    assert refused == {0: "found-too-near", 2: "unit-limit-reached", 6: "found-too-near"}
    forecast = PACED.forecast(VIEW, check_list(PACED, VIEW, texts).orders)
    assert [voice(STATE).lines([forecast.notes[place]]) for place in (1, 2)] == [
        "5 wealth, 1 production, 1 food",
        "8 wealth, 1 production, 2 food",
    ]


@pytest.mark.parametrize(("tech", "price"), [("banking", 2), ("art", 3), ("printing", 4)])
def test_a_technology_is_cheaper_for_each_rival_who_knows_it(tech, price):
    after = resolve_step(PACED, STATE, {0: [f"research {tech}"]}, Dice("pacing", "5")).state
    income = 3 if tech == "printing" else 1
    assert after.stocks[0].science == 9 - price + income


def test_the_menu_and_the_briefing_give_the_prices_that_are_paid():
    say = voice(STATE)
    choices = [choice for row in PACED.menu(VIEW, [], "").rows for choice in row.choices]
    (both,) = [choice for choice in choices if len(choice.orders) == 2]
    assert say.lines([both.note]) == "13 wealth, 2 production, 3 food"
    briefing = say.lines(PACED.briefing(VIEW, []))
    assert "Units: 1, of a limit of 2." in briefing
    assert "Your next city costs 5 wealth" in briefing


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["at least 2 steps", "dearer by 3 wealth", "1 in all, plus 1", "(for you: 2 sci"]),
        ("ru", ["не ближе 2 шагов", "Надбавка", "1 и ещё 1 за", "на 50%"]),
    ],
)
def test_help_tells_each_rule_only_where_it_holds(language, words):
    for engine, told in (PACED, True), (CIV, False):
        lines = [line for topic in engine.topics(engine.view(STATE, 0)) for line in topic.lines]
        text = voice(STATE, language).lines(lines)
        assert [word in text for word in words] == [told] * len(words)
