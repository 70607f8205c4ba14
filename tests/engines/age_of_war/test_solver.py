from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from engines.age_of_war import chance
from engines.age_of_war.rules.solver import chance_to_fill
from tests.engines.age_of_war.tables import house


@pytest.mark.parametrize(
    ("castle", "centre", "stolen"),
    [("Gifu", 0.9229, 0.7868), ("odani", 0.3383, 0.2375), ("KASUGAYAMA", 0.2700, 0.2088)],
)
def test_check_values(castle, centre, stolen):
    assert round(chance(castle), 4) == centre
    assert round(chance(castle, stolen=True), 4) == stolen


def test_kumamoto_has_no_line_for_stealing():
    assert chance("Kumamoto", stolen=True) == chance("Kumamoto")


def test_other_names_of_a_castle():
    assert chance("Bitchu Matsuyama") == chance("Такахаси") == chance("Takahashi")
    assert chance("Takahashi") != chance("Matsuyama")


def test_an_unknown_castle_is_named():
    with pytest.raises(ValueError, match="'Osaka'"):
        chance("Osaka")


def test_a_house_rule_castle():
    rules = house("castles: {Osaka: {clan: Oda, points: 1, lines: [D]}}").rules
    # Any daimyo in 7 + 6 + … + 1 dice will do.
    assert chance("osaka", rules=rules) == pytest.approx(1 - (5 / 6) ** 28, abs=1e-12)


@cache
def by_brute_force(die, lines, dice):
    """Every ordered roll and every handful of it, in fractions."""
    if not lines or not dice:
        return Fraction(not lines)
    total = 0
    for roll in product(die, repeat=dice):
        options = [by_brute_force(die, lines, dice - 1)]
        for (place, line), size in product(enumerate(lines), range(1, dice + 1)):
            if any(fills(line, handful) for handful in combinations(roll, size)):
                options.append(by_brute_force(die, lines[:place] + lines[place + 1 :], dice - size))
        total += max(options)
    return total / len(die) ** dice


def fills(line, handful):
    if line.isdigit():
        return all(map(str.isdigit, handful)) and sum(map(int, handful)) >= int(line)
    return sorted(handful) == sorted(line)


@pytest.mark.parametrize(
    ("die", "lines"), [("DAC123", ("AC", "4")), ("DAC123", ("D", "D", "2")), ("D1D4", ("DD", "5"))]
)
def test_agrees_with_brute_force(die, lines):
    exact = by_brute_force(die, lines, 4)
    assert 0 < exact < 1
    assert chance_to_fill(tuple(die), lines, 4) == pytest.approx(float(exact), abs=1e-12)
