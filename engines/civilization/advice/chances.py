"""The exact odds of a battle.

A duel is won with probability a/(a+d) and leaves the winner unharmed. That is just what would
happen if each unit could fight for a random, exponentially distributed time with its strength as
the mean. So a side wins if its times add up to more, in whatever order it stands, and a side's
losses depend on its own line-up alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod, sqrt
from statistics import NormalDist

from engines.civilization.model.events import Fighter
from engines.civilization.rules.battle import chance

MAX_WORK = 500_000
MOST_PAIRS = 100_000
"""Of an attacker and a defender. A larger battle's chance is only estimated."""

Spread = list[float]
"""For each foe, the probability that it is in front when a side's last unit so far falls."""


@dataclass(frozen=True, slots=True)
class Losses:
    """As expected, drowned armies included."""

    attackers: float
    defenders: float


def win_chance(attack: Sequence[int], defence: Sequence[int]) -> float:
    """For two lines of strengths. With nobody to attack there is no battle to win."""
    if len(attack) * len(defence) > MOST_PAIRS:
        return _estimate(attack, defence)
    spread = _fresh(defence)
    for strength in attack:
        spread = _fall(strength, defence, spread)
    return 1 - sum(spread) if attack else 0.0


def _estimate(attack: Sequence[int], defence: Sequence[int]) -> float:
    """The sum of hundreds of such times is nearly normal."""
    spread = sqrt(sum(strength**2 for strength in (*attack, *defence)))
    if not spread:  # Units of no strength toss a coin, as equals do.
        return _estimate([1] * len(attack), [1] * len(defence))
    return NormalDist().cdf((sum(attack) - sum(defence)) / spread)


def line_of(side: Sequence[Fighter], kind: str) -> list[int]:
    return [fighter.strength for fighter in side if fighter.kind == kind]


def expected_losses(
    waves: Sequence[Sequence[Fighter]], defence: Sequence[Fighter], kind: str
) -> Losses | None:
    """`waves` attack one after another, and units of `kind` duel. `None` if it is too intricate."""
    lines, foes = [line_of(wave, kind) for wave in waves], line_of(defence, kind)
    attack = [strength for line in lines for strength in line]
    if sum(_work(line, foes) for line in lines) + _work(foes, attack) > MAX_WORK:
        return None
    spread, lost = _fresh(foes), 0.0
    for wave, line in zip(waves, lines, strict=True):
        fallen, spread = _shuffled(line, foes, spread)
        lost += fallen + (len(wave) - len(line)) * sum(spread)
    destroyed, _ = _shuffled(foes, attack, _fresh(attack))
    return Losses(lost, destroyed + (len(defence) - len(foes)) * win_chance(attack, foes))


def _fresh(foes: Sequence[int]) -> Spread:
    return [float(place == 0) for place in range(len(foes))]


def _fall(strength: int, foes: Sequence[int], spread: Spread) -> Spread:
    """One more unit fights until it falls. What the spread loses is its chance to win."""
    after, alive = [], 0.0
    for foe, arriving in zip(foes, spread, strict=True):
        alive += arriving
        after.append(alive * chance(foe, strength))
        alive -= after[-1]
    return after


def _shuffled(line: Sequence[int], foes: Sequence[int], spread: Spread) -> tuple[float, Spread]:
    """How many of a line in random order are expected to fall, and the spread once all have."""
    layer, fallen = {tuple(sorted(line)): spread}, 0.0
    for _ in line:
        following: dict[tuple[int, ...], Spread] = {}
        for left, before in layer.items():
            for strength, count in Counter(left).items():
                place, share = left.index(strength), count / len(left)
                total = following.setdefault(left[:place] + left[place + 1 :], [0.0] * len(foes))
                for front, probability in enumerate(_fall(strength, foes, before)):
                    total[front] += share * probability
        layer = following
        fallen += sum(map(sum, layer.values()))
    return fallen, layer[()]


def _work(line: Sequence[int], foes: Sequence[int]) -> int:
    counts = Counter(line).values()
    return prod(count + 1 for count in counts) * len(counts) * (len(foes) + 1)
