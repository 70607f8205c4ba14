from itertools import product
from operator import eq, ge, gt, le, lt

import pytest

from bot.games.stored.throws import Chance, Throw
from engines.core.phrases import Refusal


@pytest.mark.parametrize(("sign", "holds"), {">=": ge, ">": gt, "<=": le, "<": lt, "=": eq}.items())
def test_a_chance_counts_exactly_the_outcomes_that_succeed(sign, holds):
    totals = [sum(faces) - 2 for faces in product(range(1, 5), repeat=3)]
    for target in range(2, 10):
        chance = Chance.read(f"3d4-2{sign}{target}")
        assert chance.ways == sum(holds(total, target) for total in totals)
        assert all((total in chance.winning) == holds(total, target) for total in totals)


def test_dice_are_read_as_people_write_them():
    assert [str(Throw.read(text)) for text in ("D20", "3к6 + 2", "d%", "2d6−1")] == [
        *("1d20", "3d6+2", "1d100", "2d6-1")
    ]
    assert Chance.read("40 %").probability == 0.4
    assert Chance.read("100d1000 ≥ 50050").probability == pytest.approx(0.5, abs=0.001)


@pytest.mark.parametrize("text", ["", "0d6>1", "101d6>200", "1d1>0", "2d6", "2d6>12", "100%"])
def test_a_chance_that_is_none_is_refused(text):
    with pytest.raises(Refusal):
        Chance.read(text)
