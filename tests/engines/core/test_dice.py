import hmac
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from bot.reports.text.voice import Voice
from engines.core.dice import Dice, commitment
from engines.core.phrases import Refusal

PAGE = (Path(__file__).parents[3] / "docs" / "dice.md").read_text("utf-8")
CHECKER = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
# The values of chi-squared that fair dice pass 999 times in 1,000, by the number of outcomes.
CRITICAL = {3: 13.82, 6: 20.52, 36: 66.62}


def fits(results, weights):
    counts, share = Counter(results), len(results) / sum(weights.values())
    misfit = sum((counts[key] - share * w) ** 2 / (share * w) for key, w in weights.items())
    return counts.keys() == weights.keys() and misfit < CRITICAL[len(weights)]


@pytest.fixture
def checker():
    names = {}
    exec(CHECKER, names)
    return names


def test_the_documented_vector_is_right(checker):
    rows = re.findall(r"^\| ([^|`]+) \| `([^`]+)` \|$", PAGE, re.MULTILINE)
    vector = {name: value.replace("\\", "") for name, value in rows}
    secret, step, name = vector["Secret"], vector["Step"], vector["Name"]
    assert commitment(secret) == checker["commitment"](secret) == vector["Commitment"]
    block = hmac.digest(secret.encode(), f"{step}|{name}|1|0".encode(), "sha256")
    assert block.hex() == vector["Block 0, for count 1"]
    dice = Dice(secret, step)
    for count in 1, 2:
        assert list(dice.throw(name, 2)) == checker["roll"](secret, step, name, count, 2, 6)
        assert dice.rolls[-1].result == vector[f"2d6, for count {count}"]


def test_the_ten_line_checker_agrees_on_every_kind_of_roll(checker):
    def draws(name, dice, sides):
        return [face - 1 for face in checker["roll"]("s", "1", name, 1, dice, sides)]

    dice, huge = Dice("s", "1"), 3 * 2**30
    assert len(CHECKER.splitlines()) <= 10
    assert [face - 1 for face in dice.throw("Рим", 40, huge)] == draws("Рим", 40, huge)
    assert dice.faces("f", 9, "abc") == tuple("abc"[draw] for draw in draws("f", 9, 3))
    for name in "abcdefgh":
        assert dice.pick(f"p{name}", "xy", [2, 1]) == (draws(f"p{name}", 1, 3)[0] >= 2)
        assert dice.shuffle(f"s{name}", "xy")[1] == draws(f"s{name}", 1, 2)[0]


def test_there_is_no_modulo_bias():
    """Taken mod 3 × 2³⁰ without skipping, half of all words would fall in the lowest third."""
    faces = Dice("s", "1").throw("huge", 3000, 3 * 2**30)
    assert fits([(face - 1) // 2**30 for face in faces], dict.fromkeys(range(3), 1))


@pytest.mark.parametrize(
    "pair",
    [
        lambda dice, n: dice.throw("a", 2),
        lambda dice, n: dice.throw("a") + dice.throw("a"),
        lambda dice, n: dice.throw("a") + dice.throw("b"),
        lambda dice, n: dice.throw("a") + Dice("s", f"{n}0").throw("a"),
        lambda dice, n: dice.throw("a") + Dice("t", str(n)).throw("a"),
    ],
    ids=["dice", "counts", "names", "steps", "secrets"],
)
def test_rolls_are_fair_and_independent(pair):
    pairs = [pair(Dice("s", str(n)), n) for n in range(1, 1801)]
    assert fits(pairs, dict.fromkeys(product(range(1, 7), repeat=2), 1))


def test_picks_follow_their_weights_and_every_shuffle_is_as_likely():
    dice = Dice("s", "1")
    assert fits([dice.pick("p", "abcd", [1, 0, 2, 5]) for _ in range(2000)], {0: 1, 2: 2, 3: 5})
    orders = [tuple(dice.shuffle("s", "abc")) for _ in range(3000)]
    assert fits(
        orders, dict.fromkeys((o for o in product(range(3), repeat=3) if len(set(o)) == 3), 1)
    )


def rolled(fixed):
    dice = Dice("s", "1", fixed)
    for _ in range(2):
        dice.throw("raid C4", 2)
        dice.pick("duel", ["attacker", "defender"], [1, 0])
        dice.faces("hand", 2, ["bow", "horse"])
        dice.shuffle("initiative", ["Rome", "Gaul, Upper", "Gaul"], {"reverse": [2, 1, 0]})
    return {roll.id: roll for roll in dice.rolls}


@pytest.mark.parametrize(
    ("typed", "text", "roll", "result"),
    [
        ("raid C4", "7", "raid C4", "4+3"),
        ("RAID c4 #1", "6 + 1", "raid C4", "6+1"),
        ("raid C4 #2", "12", "raid C4 #2", "6+6"),
        ("duel", "Defender", "duel", "defender"),
        ("hand #2", "HORSE, bow", "hand #2", "horse bow"),
        ("initiative", "gaul, upper, Gaul", "initiative", "Gaul, Upper, Gaul, Rome"),
        ("initiative", "reverse", "initiative", "Gaul, Gaul, Upper, Rome"),
    ],
)
def test_fixing_one_roll_changes_no_other(typed, text, roll, result):
    free, fixed = rolled({}), rolled({typed: text, "never needed": "x"})
    assert (fixed[roll].result, fixed[roll].fixed) == (result, True)
    assert [key for key in free if free[key] != fixed[key]] == [roll]


def test_a_star_fixes_every_roll_of_a_name():
    rolls = rolled({"raid C4 #*": "2", "raid C4 #2": "12"})
    assert (rolls["raid C4"].result, rolls["raid C4 #2"].result) == ("1+1", "6+6")


@pytest.mark.parametrize(
    ("roll", "text", "why"),
    [
        *(("raid C4", text, "gives 2 to 12") for text in ("13", "1", "7+1", "1+1+1", "-7", "")),
        ("duel", "nobody", "attacker, defender"),
        ("hand", "bow", "2 in all"),
        ("hand", "bow sword", "bow, horse"),
        ("initiative", "Rome, Rome", "first to last"),
        ("initiative", "Carthage", "first to last"),
    ],
)
def test_an_impossible_result_is_refused(roll, text, why):
    with pytest.raises(Refusal) as refusal:
        rolled({roll: text})
    assert why in Voice()(refusal.value.phrase)
