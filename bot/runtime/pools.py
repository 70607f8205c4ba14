"""Threads that are shared fairly among games and people."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from contextvars import ContextVar
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from engines.core.work import giving_way_by

P = ParamSpec("P")
T = TypeVar("T")

COSTLY_SECONDS = 0.1
"""Of processor time for a game's jobs, averaged. A late turn's command takes a third of that."""
_RISE, _FALL = 0.25, 0.03
"""The weight of the latest job. A few cheap ones must not clear a costly game's record."""
SHARE_SECONDS = 0.06
"""Of processor time that a job has before it gives way. A costly game's has none."""
_OWNERS_REMEMBERED = 10_000

_owners: ContextVar[tuple[Hashable, ...]] = ContextVar("owners", default=())


@contextmanager
def on_behalf_of(*owners: Hashable) -> Iterator[None]:
    """Whose the jobs given inside it are. Name a person before a game, so that none deadlock."""
    token = _owners.set(owners)
    try:
        yield
    finally:
        _owners.reset(token)


class CostlyJobs:
    """Python runs one thread at a time, so each costly job that runs slows all the others.

    Games whose jobs have been costly take turns, whatever the pool.
    """

    def __init__(self) -> None:
        self._costs: OrderedDict[Hashable, float] = OrderedDict()
        self.turn = asyncio.Lock()

    def note(self, owner: Hashable, seconds: float) -> None:
        average = self._costs.pop(owner, 0)
        self._costs[owner] = average + (_RISE if seconds > average else _FALL) * (seconds - average)
        if len(self._costs) > _OWNERS_REMEMBERED:
            self._costs.popitem(last=False)

    def is_costly(self, owner: Hashable) -> bool:
        return self._costs.get(owner, 0) > COSTLY_SECONDS


class _Background:
    """Once a job has had its share, it runs in slices, and waits while other threads are busy."""

    SLICE, NAP, MOST_NAPS = 0.003, 0.001, 100

    def __init__(self, share: float) -> None:
        self._share_ends, self._next = time.thread_time() + share, time.monotonic() + share

    def __call__(self) -> None:
        if time.monotonic() < self._next:
            return
        if time.thread_time() > self._share_ends:
            for _ in range(self.MOST_NAPS):
                before = time.process_time()
                time.sleep(self.NAP)
                if time.process_time() - before < self.NAP / 4:
                    break
        self._next = time.monotonic() + self.SLICE


class Pool:
    """Each owner has one of its threads at a time."""

    def __init__(self, threads: int, costly: CostlyJobs | None = None) -> None:
        self._threads, self._costly = ThreadPoolExecutor(threads), costly
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        owners, seconds, share = _owners.get(), 0.0, SHARE_SECONDS

        def job() -> T:
            nonlocal seconds
            start = time.thread_time()
            try:
                with giving_way_by(_Background(share)):
                    return work(*args, **kwargs)
            finally:
                seconds = time.thread_time() - start

        async with AsyncExitStack() as held:
            for owner in owners:
                await held.enter_async_context(self._locks.setdefault(owner, asyncio.Lock()))
            if owners and (costly := self._costly):
                if costly.is_costly(owners[-1]):
                    await held.enter_async_context(costly.turn)
                    share = 0
                held.callback(lambda: costly.note(owners[-1], seconds))
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
