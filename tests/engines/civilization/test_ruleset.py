import pytest

from engines.core.dice import Dice
from engines.core.house_rules import load_setup
from engines.core.phrases import Refusal
from engines.core.referee import resolve_step
from tests.engines.civilization.positions import CIV, position, voice

STATE = position("""
turn: 4
map: [P P]
cells: {A1: {owner: Rome, city: Roma}, B1: {owner: Gaul}}
nations: {Rome: {science: 2}, Gaul: {}}
""").state


def test_the_standard_rules_have_41_technologies():
    assert [len(CIV.rules.of_era(era)) for era in CIV.rules.eras] == [14, 12, 15]


def test_a_house_rule_adds_a_technology_made_of_effects():
    text = b"technologies: {Pottery Wheel: {era: Ancient, city_wealth: '3', land_food: 1}}"
    engine = load_setup(type(CIV), text).engine
    outcome = resolve_step(engine, STATE, {0: ["research pottery wheel"]}, Dice("", ""))
    assert (outcome.state.stocks[0].wealth, outcome.state.stocks[0].food) == (4, 2)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("technologies: {pottery: {era: antient}}", "Did you mean ancient"),
        ("technologies: {wealth: {era: ancient}}", "cannot be a technology's name"),
        ("start: {technology: curency}", "Did you mean currency"),
        ("polises: {trade: {knows: [castle]}}", "Did you mean castles"),
        ("tables: {terrain: {7: forrest}}", "Did you mean forest"),
        ("dates: [5, 4]", "later than"),
        ("size: 27", "26"),
        ("prices: {army: {wealth: -1}}", "prices.army.wealth"),
    ],
)
def test_a_fault_in_house_rules_is_named(text, said):
    with pytest.raises(Refusal) as caught:
        load_setup(type(CIV), text.encode())
    assert said in voice(STATE)(caught.value.phrase)
