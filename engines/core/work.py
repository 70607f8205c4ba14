"""Counting work, so that a request which would cost too much can be refused.

Work is counted rather than timed, so the same request always gets the same answer. Only what a
person asks for is limited: a stored step is resolved and replayed whatever it costs.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from engines.core.phrases import Refusal

T = TypeVar("T")

_PLENTY = 2**60
_left: ContextVar[int | None] = ContextVar("work left", default=None)


class _Exhausted(Exception):
    """No `Refusal`, so that an engine does not take it for the fault of one order."""


def spend(units: int) -> None:
    """Call it before or in a loop whose length a person chooses. A unit is about a microsecond."""
    left = _left.get()
    if left is not None:
        if units > left:
            raise _Exhausted
        _left.set(left - units)


def measured(task: Callable[[], T]) -> tuple[T, int]:
    """Its result and the units that it spent, for a cache to spend again with each use."""
    left = _left.get()
    start = _PLENTY if left is None else left
    _left.set(start)
    try:
        return task(), start - (_left.get() or 0)
    finally:
        if left is None:
            _left.set(None)


@contextmanager
def limited(units: int, refusal: Refusal) -> Iterator[None]:
    token = _left.set(units)
    try:
        yield
    except _Exhausted:
        raise refusal from None
    finally:
        _left.reset(token)
