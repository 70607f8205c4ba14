"""Where blocking work runs, so that the event loop never waits."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from bot.runtime.pools import CostlyJobs, Pool

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

BURST = 100
"""So many games at once repay the seconds that it takes to start other processes."""


class Executors:
    """Each kind of work has its own pool, so that a flood of one holds up no other."""

    def __init__(self) -> None:
        costly = CostlyJobs()
        self.autocomplete = Pool(12, costly)
        """For autocomplete, which cannot be acknowledged first."""
        self.commands = Pool(12, costly)
        """For commands and buttons."""
        self.bookkeeping = Pool(6)
        """For the clock, and for delivery's bookkeeping."""
        self.start_workers: Callable[[], Executor | None] = lambda: None
        """Gives processes to work in during a burst. Without them, threads do everything."""
        self._heavy = Pool(2, costly)
        self._workers: Executor | None = None
        self._bursts, self._expecting = 0, False

    async def heavy(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For resolving and drawing."""
        return await self._in_worker_or(self._heavy, partial(work, *args, **kwargs))

    async def recording(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For noting what is sent. In a burst, a busy thread would hold SQLite's lock too long."""
        return await self._in_worker_or(self.bookkeeping, partial(work, *args, **kwargs))

    async def _in_worker_or(self, pool: Pool, work: Callable[[], T]) -> T:
        """`work` must pickle, and be safe to do again if its process dies."""
        if workers := self._workers:
            try:
                return await asyncio.wrap_future(workers.submit(work))
            except (BrokenExecutor, OSError):
                if self._workers is workers:
                    log.warning("a worker process has failed, so this one does its work")
                    self._workers = None
        return await pool(work)

    @contextmanager
    def busy_with(self, games: int) -> Iterator[None]:
        """One process cannot use two cores, but an idle bot should not pay for several."""
        burst = games >= BURST
        self._bursts += burst
        self._start_or_stop_workers(starting=burst)
        try:
            yield
        finally:
            self._bursts -= burst
            self._start_or_stop_workers(starting=False)

    def keep_workers(self, wanted: bool) -> None:
        """Ahead of a burst, so that they are running when it comes."""
        starting, self._expecting = wanted and not self._expecting, wanted
        self._start_or_stop_workers(starting)

    def _start_or_stop_workers(self, starting: bool) -> None:
        if starting and not self._workers:
            self._workers = self._try_starting_workers()
        elif self._workers and not (self._bursts or self._expecting):
            self._workers.shutdown(wait=False)
            self._workers = None

    def _try_starting_workers(self) -> Executor | None:
        try:
            return self.start_workers()
        except (OSError, NotImplementedError) as error:
            log.warning("cannot start worker processes, so this one does their work: %s", error)
            return None
