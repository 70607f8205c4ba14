import pytest

from engines.age_of_war import Rules
from engines.core.phrases import Refusal
from tests.engines.age_of_war.tables import CASTLES, ENGINE, house, kinds, position, said, step


def test_the_standard_table():
    rules = ENGINE.rules
    points = {
        clan: (rules.clans[clan], sorted(rules.castles[castle].points for castle in castles))
        for clan, castles in rules.clan_castles.items()
    }
    assert points == {
        "Shimazu": (3, [3]),
        "Chosokabe": (4, [1, 2]),
        "Mori": (5, [2, 2]),
        "Uesugi": (8, [3, 4]),
        "Tokugawa": (8, [1, 2, 3]),
        "Oda": (10, [1, 1, 2, 3]),
    }


def test_the_order_of_stored_keys_does_not_matter():
    data = ENGINE.rules.model_dump(mode="json")
    data |= {key: dict(reversed(data[key].items())) for key in ("castles", "clans")}
    assert Rules.model_validate(data).castle_names == CASTLES


def test_house_rules_as_people_write_them():
    engine = house("""
        Dice: "8"
        castles:
          Edo: null
          Odani: {Lines: ca / 5}
          Osaka Keep: {clan: ODA, points: "5", lines: [d]}
    """)
    assert "Edo" not in engine.rules.castles
    assert engine.rules.lines("Odani", stolen=True) == ("AC", "5", "D")
    state = position("D D A A C C 1 1", engine=engine)
    outcome = step(state, "fill osaka keep", engine=engine)
    assert kinds(outcome) == ["line-filled", "castle-taken"]
    assert len(outcome.state.roll) == 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dice: 10", "dice"),
        ("dice: 5", "Kumamoto could never be taken"),
        ("faces: [D, A, X]", "“X” is not a face"),
        ("faces: [D, A, C, 1, 2, 3, 4]", "at most 6"),
        ("faces: [D, A, 3, 2]", "needs a face"),
        ("steal_lines: [Q]", "“Q” is not a battle line"),
        ("castles: {Edo: {lines: [0]}}", "“0” is not a battle line"),
        ("castles: {Edo: {lines: []}}", "castles.Edo.lines"),
        ("castles: {Edo: {lines: [D, D, D, D, D, D]}}", "castles.Edo.lines"),
        ("castles: {Edo: {clan: Odda}}", "Did you mean Oda"),
        ("castles: {Dad: {clan: Oda, points: 1, lines: D}}", "will not do as a name"),
        ("castles: {'A, B': {clan: Oda, points: 1, lines: D}}", "will not do as a name"),
    ],
)
def test_faults_name_their_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        house(text)
    assert cause in said([caught.value.phrase])[0]
    assert said([caught.value.phrase], "ru") != said([caught.value.phrase])
