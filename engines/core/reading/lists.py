"""Several values of one field: `1, 2 and 5-7`, `C3 → C2`."""

from collections.abc import Iterator
from typing import Any

from engines.core.params import Number, Param, Several
from engines.core.reading.sentence import MAX_COUNT, Sentence, Value
from engines.core.reading.vocabulary import COUNTED

_AND, _THEN, _SPACE = "and", "then", "space"


def lists(sentence: Sentence, param: Param[Any], at: int) -> Iterator[Value]:
    """Every list that starts here, as a tuple. One kind of sign joins all its items."""
    item = getattr(param, "item", param)
    limit = param.limit if isinstance(param, Several) else MAX_COUNT
    is_route = isinstance(param, Several) and param.joiner == " "
    numeric = isinstance(item, Number) or sentence.cardinal(at) is not None
    pending = [(each, "") for each in _items(sentence, item, at)]
    while pending:
        found, joined_by = pending.pop()
        sentence.scope.spend()
        if len(found.value) > limit:
            continue
        # `1 and 2 to C2 and B3` is no route, and `disband 4 2` may be a slip.
        odd = _AND if is_route else _SPACE if numeric and param is item else None
        yield found._replace(sure=found.sure and joined_by != odd)
        for sign, start in _joins(sentence, found.end):
            if joined_by in ("", sign) and (sign != _THEN or not (numeric or param is item)):
                pending += [
                    (_extended(found, more), sign) for more in _items(sentence, item, start)
                ]


def _extended(found: Value, more: Value) -> Value:
    cost, sure = found.cost + more.cost + 1, found.sure and more.sure
    return Value(found.value + more.value, more.end, cost, sure, found.nominative)


def _items(sentence: Sentence, item: Param[Any], at: int) -> Iterator[Value]:
    """One value, or a range of numbers."""
    for first in sentence.values(item, at):
        yield first._replace(value=(first.value,))
        if sentence.cardinal(at) != first.value or first.end != at + 1:
            continue
        dash = [at + 2] if sentence.key(at + 1) in ("-", "...") else []
        for start in dash + sentence.ends(at + 1, "#through"):
            last = sentence.cardinal(start)
            if last and 0 < last - first.value < MAX_COUNT and sentence.values(item, start):
                yield Value(tuple(range(first.value, last + 1)), start + 1)


def _joins(sentence: Sentence, at: int) -> Iterator[tuple[str, int]]:
    """Each sign that may join the next item, with the place of that item."""
    at += sentence.key(at) == '"'
    comma = at + (sentence.key(at) == ",")
    signs = [(_SPACE, at), *((_AND, end) for end in sentence.ends(comma, "#and"))]
    signs += [(_AND, comma)] if comma > at else []
    signs += [(_THEN, end) for end in sentence.ends(comma, "#then") + sentence.ends(at, "#to")]
    signs += [(_THEN, at + 1)] if sentence.key(at) == "-" else []
    for sign, start in signs:
        repeated = sentence.ends(start, COUNTED) if sign == _AND else []
        repeated += sentence.ends(start, "#to") if sign == _THEN else []
        for end in start, *repeated:
            yield sign, end + (sentence.key(end) in ('"', "#", "@"))
