import pytest

from engines.age_of_war import AgeOfWar
from engines.core.dice import Dice
from engines.core.house_rules import load_setup
from engines.core.phrases import Refusal
from engines.core.referee import resolve_step
from tests.engines.age_of_war.tables import ENGINE, said


def read(text):
    return load_setup(AgeOfWar, text.encode()).position


def test_a_file_written_by_hand_resolves():
    position = read("""
        engine: age-of-war
        Turn: "9"
        players:
          No: gifu, ODANI
          Ben: {Castles: [Kiyosu]}
          Cho:
        attacker: ben
        dice: [a, c, 1, 1, 2]
        target: edo
        filled: ca
        orders: {BEN: fill AC; drop}
        rolls: {roll of 3: [3, D, D], opening roll: D D D D D D D}
    """)
    dice = Dice(position.seed, "1", position.rolls)
    outcome = resolve_step(ENGINE, position.state, position.orders, dice)
    written = ENGINE.write_position(outcome)
    assert written["players"] == {
        "No": {"castles": ["Gifu", "Odani"], "score": 2},
        "Ben": {"castles": ["Kiyosu"], "score": 2, "refused": [2]},
        "Cho": {"castles": [], "score": 0},
    }
    assert (written["turn"], written["dice"], written["filled"]) == (9, "D D 3", ["AC", "AC"])
    assert ENGINE.read_position(written).state == outcome.state


def test_dice_that_are_left_out_come_from_the_seed():
    one, same, other = (read(f"players: {{A: [], B: []}}\nseed: {seed}") for seed in (1, 1, 2))
    assert len(one.state.roll) == 7
    assert one.state.roll == same.state.roll != other.state.roll


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("players: {Aki: []}", "2 to 6 players"),
        ("players: {Aki: [Edo], Ben: [edo]}", "Edo is listed twice"),
        ("players: {Aki: [Gifo], Ben: []}", "Did you mean Gifu"),
        ("players: {Aki: [], 'B;n': []}", "semicolon"),
        ("players: {Aki: [], Ben: []}\nattacker: Akki", "Did you mean Aki"),
        ("players: {Aki: [], Ben: []}\norders: {Cho: drop}", "“Cho”"),
        ("players: {Aki: [], Ben: []}\ndice: D X", "“X”"),
        ("players: {Aki: [], Ben: []}\ntarget: Edo", "both"),
        ("players: {Aki: [], Ben: []}\ntarget: Edo\nfilled: AC", "at most 5"),
        ("players: {Aki: [], Ben: []}\ntarget: Edo\nfilled: Z\ndice: D", "not all"),
    ],
)
def test_faults_name_their_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert cause in said([caught.value.phrase])[0]
    assert said([caught.value.phrase], "ru") != said([caught.value.phrase])
