"""Counting work, so that a request which would cost too much can be refused.

Work is counted rather than timed, so the same request always gets the same answer. Only what a
person asks for is limited: a stored step is resolved and replayed whatever it costs.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engines.core.phrases import Refusal

_left: ContextVar[int | None] = ContextVar("work left", default=None)
_giving_way: ContextVar[Callable[[], None] | None] = ContextVar("giving way", default=None)


class _Exhausted(Exception):
    """No `Refusal`, so that an engine does not take it for the fault of one order."""


def spend(units: int) -> None:
    """Call it before or in a loop whose length a person chooses. A unit is about a microsecond."""
    give_way()
    left = _left.get()
    if left is not None:
        if units > left:
            raise _Exhausted
        _left.set(left - units)


def is_limited() -> bool:
    return _left.get() is not None


@contextmanager
def limited(units: int, refusal: Refusal) -> Iterator[None]:
    token = _left.set(units)
    try:
        yield
    except _Exhausted:
        raise refusal from None
    finally:
        _left.reset(token)


def give_way() -> None:
    """A place in a long computation where it may wait for other games. It changes no result."""
    if wait := _giving_way.get():
        wait()


@contextmanager
def giving_way_by(wait: Callable[[], None]) -> Iterator[None]:
    token = _giving_way.set(wait)
    try:
        yield
    finally:
        _giving_way.reset(token)
