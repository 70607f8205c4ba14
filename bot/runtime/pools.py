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

P = ParamSpec("P")
T = TypeVar("T")

COSTLY_SECONDS = 0.1
"""Of processor time for an average job. A late turn's command takes a fraction of that."""
_LATEST_JOB_WEIGHT = 0.25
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


class Pool:
    """Each owner has one thread at a time, and all owners of costly jobs share a single one."""

    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._costly_lock = asyncio.Lock()
        self._costs: OrderedDict[Hashable, float] = OrderedDict()

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        owners, seconds = _owners.get(), 0.0

        def job() -> T:
            nonlocal seconds
            start = time.thread_time()
            try:
                return work(*args, **kwargs)
            finally:
                seconds = time.thread_time() - start

        async with AsyncExitStack() as held:
            for owner in owners:
                await held.enter_async_context(self._locks.setdefault(owner, asyncio.Lock()))
            if owners and self._costs.get(owners[-1], 0) > COSTLY_SECONDS:
                await held.enter_async_context(self._costly_lock)
            try:
                return await asyncio.get_running_loop().run_in_executor(self._threads, job)
            finally:
                if owners:
                    self._note_cost(owners[-1], seconds)

    def _note_cost(self, owner: Hashable, seconds: float) -> None:
        average = self._costs.pop(owner, 0)
        self._costs[owner] = average + _LATEST_JOB_WEIGHT * (seconds - average)
        if len(self._costs) > _OWNERS_REMEMBERED:
            self._costs.popitem(last=False)
