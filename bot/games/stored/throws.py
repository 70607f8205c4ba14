"""Dice as people write them, such as `3d6+2`, and chances, such as `2d6>=8`."""

import re
from dataclasses import dataclass
from math import comb

from engines.core.dice import Dice
from engines.core.phrases import MAX_QUOTE, Refusal

MOST_DICE = 100
MOST_SIDES = 1000

_SAME = str.maketrans({"к": "d", "д": "d", "−": "-", "–": "-", "≥": ">=", "≤": "<="})
_THROW = re.compile(r"([0-9]{0,6}) ?d ?([0-9]{1,6}|%)(?: ?([+-]) ?([0-9]{1,6}))?")
_CHANCE = re.compile(r"(.*?) ?(>=|<=|>|<|==?) ?(-?[0-9]{1,7})")


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(_SAME).split())


@dataclass(frozen=True)
class Throw:
    dice: int
    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> "Throw":
        match = _THROW.fullmatch(_plain(text))
        if not match:
            raise Refusal("throw-unreadable", text=text[:MAX_QUOTE])
        dice, sides = int(match[1] or 1), 100 if match[2] == "%" else int(match[2])
        if not (1 <= dice <= MOST_DICE and 2 <= sides <= MOST_SIDES):
            raise Refusal("throw-too-large", dice=MOST_DICE, sides=MOST_SIDES)
        return cls(dice, sides, int(match[3] + match[4]) if match[3] else 0)

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"

    def total(self, faces: tuple[int, ...]) -> int:
        return sum(faces) + self.bonus

    def ways_up_to(self, total: int) -> int:
        """How many of its outcomes come to `total` or less."""
        room = total - self.bonus
        return sum(
            comb(self.dice, over) * comb(room - over * self.sides, self.dice) * (1, -1)[over % 2]
            for over in range(self.dice + 1)
            if room >= over * self.sides
        )


def public_roll(secret: str, salt: str, number: int, throw: Throw) -> tuple[int, ...]:
    """No step has this label, so such a roll neither foretells nor shifts the game's own.

    The number goes on through a rollback, so no roll is ever made twice.
    """
    return Dice(secret, f"{salt}|roll.{number}").throw("roll", throw.dice, throw.sides)


@dataclass(frozen=True)
class Chance:
    throw: Throw
    sign: str
    target: int

    @classmethod
    def read(cls, text: str) -> "Chance":
        """A percentage is a hundred-sided die."""
        match = _CHANCE.fullmatch(re.sub(r"^([0-9]+) ?%$", r"1d100<=\1", _plain(text[:100])))
        if not match or not _THROW.fullmatch(match[1]):
            raise Refusal("chance-unreadable", text=text[:MAX_QUOTE])
        chance = cls(Throw.read(match[1]), match[2].replace("==", "="), int(match[3]))
        if chance.ways in (0, chance.throw.sides**chance.throw.dice):
            raise Refusal("chance-is-certain", chance=str(chance), always=chance.ways > 0)
        return chance

    def __str__(self) -> str:
        return f"{self.throw}{self.sign}{self.target}"

    @property
    def winning(self) -> range:
        """The totals that succeed."""
        throw, target = self.throw, self.target
        low, high = throw.dice + throw.bonus, throw.dice * throw.sides + throw.bonus
        first = {">=": target, ">": target + 1, "=": target}.get(self.sign, low)
        last = {"<=": target, "<": target - 1, "=": target}.get(self.sign, high)
        return range(max(first, low), min(last, high) + 1)

    @property
    def ways(self) -> int:
        totals, up_to = self.winning, self.throw.ways_up_to
        return up_to(totals[-1]) - up_to(totals[0] - 1) if totals else 0

    @property
    def probability(self) -> float:
        return float(self.ways / self.throw.sides**self.throw.dice)
