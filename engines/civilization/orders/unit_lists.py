"""Naming several units: by numbers and ranges, or as all that stand in a cell."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from engines.civilization.model.grid import XY, Cell, read_cell
from engines.civilization.orders.params import UNIT
from engines.core.params import Context, Param, Word
from engines.core.phrases import MAX_QUOTE, Refusal

MAX_UNITS = 100
SHORTEST_RANGE = 4
_DASH = re.compile("[-–—]")
_NUMBERS = re.compile(r"[-–—,\d\s]+")


@dataclass(frozen=True)
class AllIn:
    """A nation's units in a cell, at that point of its list."""

    cell: Cell


def ranges(numbers: Iterable[int], joiner: str = ",") -> str:
    """As in `1,2,10-13`. The order is kept."""
    written: list[str] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        written += [f"{run[0]}-{run[-1]}"] if len(run) >= SHORTEST_RANGE else run
    return joiner.join(written)


class UnitNumbers(Param[tuple[int, ...]]):
    max_words = 2 * MAX_UNITS

    def read(self, text: str, context: Context) -> tuple[int, ...] | None:
        if number := UNIT.read(text, context):
            return (number,)
        if not _NUMBERS.fullmatch(text):
            return None
        spans, rest = self._scan(text, context)
        if not spans or rest or sum(map(len, spans)) > MAX_UNITS:
            return None
        return tuple(chain.from_iterable(spans))

    def write(self, value: tuple[int, ...], context: Context) -> str:
        return ranges(value)

    def complaint(self, text: str, context: Context) -> Refusal:
        spans, rest = self._scan(text, context)
        if sum(map(len, spans)) > MAX_UNITS:
            return Refusal("too-many-items", limit=MAX_UNITS)
        word = rest[0] if rest else text
        if _DASH.search(word[1:]):
            return Refusal("range-expected", text=word[:MAX_QUOTE])
        return (
            Refusal("numbers-not-all") if _is_all(word, context) else UNIT.complaint(word, context)
        )

    def _scan(self, text: str, context: Context) -> tuple[list[range], Sequence[str]]:
        words, spans = text.replace(",", " ").split(), []
        for word in words:
            first = last = UNIT.read(word, context)
            if first is None and len(ends := _DASH.split(word, 1)) == 2:
                first, last = (UNIT.read(end, context) for end in ends)
            if not (first and last and first <= last):
                break
            spans.append(range(first, last + 1))
        return spans, words[len(spans) :]


_ALL, _ONTO = Word(["all"]), Word(["onto"])


def _is_all(word: str, context: Context) -> bool:
    return _ALL.read(word, context) is not None


class Units(Param[tuple[int, ...] | AllIn]):
    """Numbers, or `all I4`. It reads the `to` after them as well, which may be left out."""

    max_words = UnitNumbers.max_words
    _numbers = UnitNumbers()

    def read(self, text: str, context: Context) -> tuple[int, ...] | AllIn | None:
        if _NUMBERS.fullmatch(text):
            return self._numbers.read(text, context)
        words = text.split()
        if len(words) > 1 and words[0].isdecimal() and words[-1] in XY:
            return None  # The grammar tries this first, in nearly every move.
        if len(words) > 1 and _ONTO.read(words[-1], context):
            words.pop()
        if len(words) == 2 and _is_all(words[0], context):
            cell = read_cell(words[1])
            return AllIn(cell) if cell else None
        return self._numbers.read(" ".join(words), context)

    def write(self, value: tuple[int, ...] | AllIn, context: Context) -> str:
        if not isinstance(value, AllIn):
            return ranges(value)
        to = _ONTO.write("onto", context) if context.language else "to"
        return f"{_ALL.write('all', context)} {value.cell} {to}"

    def complaint(self, text: str, context: Context) -> Refusal:
        if _is_all(text.partition(" ")[0], context):
            return Refusal("all-needs-cell")
        return self._numbers.complaint(text, context)
