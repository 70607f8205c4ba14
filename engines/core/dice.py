"""Named dice. `docs/dice.md` gives the derivation."""

import hashlib
import hmac
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random

from engines.core.phrases import Refusal
from engines.core.seats import Audience
from engines.core.spelling import fold

_SPAN = 2**32


@dataclass(slots=True)
class Roll:
    """One roll of a step. The second roll named `duel C1` has the id `duel C1 #2`."""

    id: str
    die: str
    result: str
    fixed: bool = False
    audience: Audience = None
    alternatives: tuple[str, ...] = ()
    """Results to suggest to a GM who overrides it."""


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def roll_id(name: str, number: int) -> str:
    return name if number == 1 else f"{name} #{number}"


class Dice:
    """The dice of one step.

    `fixed` maps a roll's id to its result as text; `NAME #*` fixes every roll of that name.
    A result that the die cannot give raises a `Refusal` when the roll is needed.
    """

    def __init__(self, secret: str, step: str, fixed: Mapping[str, str] | None = None) -> None:
        self._secret = secret.encode()
        self._step = step
        self._fixed = {
            fold(key).removesuffix(" #1"): result for key, result in (fixed or {}).items()
        }
        self._counts: Counter[str] = Counter()
        self.rolls: list[Roll] = []

    def throw(
        self, name: str, dice: int = 1, sides: int = 6, audience: Audience = None
    ) -> tuple[int, ...]:
        """Numbered dice. Fixed by their total (`7`) or their faces (`3+4`)."""
        key, fixed, words = self._next(name)
        die = f"{dice}d{sides}"
        if fixed is None:
            faces = tuple(_below(sides, words) + 1 for _ in range(dice))
        else:
            faces = _read_faces(fixed, dice, sides) or ()
            if not faces:
                raise Refusal(
                    "roll-impossible-total",
                    roll=key, result=fixed, die=die, low=dice, high=dice * sides,
                )  # fmt: skip
        self.rolls.append(Roll(key, die, "+".join(map(str, faces)), fixed is not None, audience))
        return faces

    def pick(
        self,
        name: str,
        options: Sequence[str],
        weights: Sequence[int] | None = None,
        audience: Audience = None,
        lenient: bool = False,
    ) -> int:
        """The index of one option, by weight. A fixed option stands even if its weight is 0.

        With `lenient`, a fixed result that is no option is ignored.
        """
        key, fixed, words = self._next(name)
        weights = weights or [1] * len(options)
        labels = [fold(option) for option in options] if fixed is not None else []
        if fixed is not None and fold(fixed) in labels:
            index = labels.index(fold(fixed))
        elif fixed is not None and not lenient:
            raise Refusal("roll-impossible-option", roll=key, result=fixed, options=options[:25])
        else:
            fixed, index, drawn = None, 0, _below(sum(weights), words)
            while drawn >= weights[index]:
                drawn -= weights[index]
                index += 1
        die = ":".join(map(str, weights)) if len(set(weights)) > 1 else f"1 of {len(options)}"
        self.rolls.append(
            Roll(key, die, options[index], fixed is not None, audience, tuple(options[:25]))
        )
        return index

    def faces(
        self, name: str, dice: int, faces: Sequence[str], audience: Audience = None
    ) -> tuple[str, ...]:
        """Dice with one-word faces. Fixed by naming a face for each die."""
        key, fixed, words = self._next(name)
        if fixed is None:
            shown = tuple(faces[_below(len(faces), words)] for _ in range(dice))
        else:
            known = {fold(face): face for face in faces}
            named = fold(fixed).replace(",", " ").split()
            if len(named) != dice or not known.keys() >= set(named):
                raise Refusal(
                    "roll-impossible-faces",
                    roll=key, result=fixed, dice=dice, faces=list(known.values()),
                )  # fmt: skip
            shown = tuple(known[face] for face in named)
        die = f"{dice}d{len(faces)}"
        self.rolls.append(Roll(key, die, " ".join(shown), fixed is not None, audience))
        return shown

    def shuffle(
        self,
        name: str,
        labels: Sequence[str],
        presets: Mapping[str, Sequence[int]] | None = None,
        audience: Audience = None,
    ) -> list[int]:
        """The indices of `labels` in a random order.

        Fixed by a preset's name, or by labels with commas between; any left out follow in turn.
        """
        key, fixed, words = self._next(name)
        presets = presets or {}
        order = list(range(len(labels)))
        if fixed is None:
            for last in range(len(order) - 1, 0, -1):
                other = _below(last + 1, words)
                order[last], order[other] = order[other], order[last]
        elif fold(fixed) in presets:
            order = list(presets[fold(fixed)])
        else:
            first = _read_order(fixed, labels)
            if not first:
                options = [*presets, *dict.fromkeys(labels)][:25]
                raise Refusal("roll-impossible-order", roll=key, result=fixed, options=options)
            order = first + [index for index in order if index not in first]
        result = ", ".join(labels[index] for index in order)
        alternatives = tuple(presets or dict.fromkeys(labels))[:25]
        die = f"order of {len(labels)}"
        self.rolls.append(Roll(key, die, result, fixed is not None, audience, alternatives))
        return order

    def whim(self, name: str) -> Random:
        """Randomness for a computer player. It is no roll: its orders are recorded instead."""
        return Random(self._block(f"whim {name}", 0, 0))

    def _next(self, name: str) -> tuple[str, str | None, Iterator[int]]:
        self._counts[name] += 1
        number = self._counts[name]
        key = roll_id(name, number)
        fixed = None
        if self._fixed:
            fixed = self._fixed.get(fold(key), self._fixed.get(fold(f"{name} #*")))
        return key, fixed, self._words(name, number)

    def _words(self, name: str, number: int) -> Iterator[int]:
        for index in count():
            block = self._block(name, number, index)
            for start in range(0, len(block), 4):
                yield int.from_bytes(block[start : start + 4], "big")

    def _block(self, name: str, number: int, index: int) -> bytes:
        message = f"{self._step}|{name}|{number}|{index}".encode()
        return hmac.digest(self._secret, message, "sha256")


def _below(limit: int, words: Iterator[int]) -> int:
    """Words in the last, incomplete run of `limit` values are skipped: they would bias it."""
    fair = _SPAN - _SPAN % limit
    while (word := next(words)) >= fair:
        pass
    return word % limit


def _read_faces(text: str, dice: int, sides: int) -> tuple[int, ...] | None:
    if not re.fullmatch(r"\s*[0-9]{1,6}([\s+,]+[0-9]{1,6})*\s*", text):
        return None
    numbers = [int(number) for number in re.findall("[0-9]+", text)]
    if len(numbers) == 1:
        each, extra = divmod(numbers[0], dice)
        numbers = [each + (die < extra) for die in range(dice)]
    possible = len(numbers) == dice and all(1 <= face <= sides for face in numbers)
    return tuple(numbers) if possible else None


def _pieces(text: str) -> list[str]:
    return [fold(piece).strip("[] ") for piece in text.split(",")]


def _read_order(text: str, labels: Sequence[str]) -> list[int] | None:
    # A label may itself hold commas, so the longest that fits is taken first.
    unused = sorted(range(len(labels)), key=lambda index: -labels[index].count(","))
    rest, order = _pieces(text), []
    while rest:
        for index in unused:
            label = _pieces(labels[index])
            if rest[: len(label)] == label:
                break
        else:
            return None
        unused.remove(index)
        order.append(index)
        del rest[: len(label)]
    return order
