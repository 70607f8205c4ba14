"""Where blocking work runs, so that the event loop never waits."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

RUSH = 100
"""So many games at once repay the seconds that it takes to start other processes."""


class Workshop:
    def __init__(self) -> None:
        self.hire: Callable[[], Executor | None] = lambda: None
        """Gives processes to work in during a rush. Without them, threads do everything."""
        self._crew: Executor | None = None
        self._bench = asyncio.Semaphore(2)
        self._desk = asyncio.Semaphore(2)

    async def promptly(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For the clock, and whatever a person is waiting for."""
        return await asyncio.to_thread(work, *args, **kwargs)

    async def aside(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For delivery's bookkeeping, which could fill every thread with waiting for a lock."""
        async with self._desk:
            return await asyncio.to_thread(work, *args, **kwargs)

    async def in_turn(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For resolving and drawing. A burst of these must leave threads free for people.

        It may run in another process, so it must pickle, and be safe to do again if that dies.
        """
        if crew := self._crew:
            try:
                return await asyncio.wrap_future(crew.submit(partial(work, *args, **kwargs)))
            except (BrokenExecutor, OSError):
                if self._crew is crew:
                    log.warning("a worker process has failed, so this one does its work")
                    self._crew = None
        async with self._bench:
            return await asyncio.to_thread(work, *args, **kwargs)

    @contextmanager
    def busy_with(self, games: int) -> Iterator[None]:
        """One process cannot use two cores, but an idle bot should not pay for several."""
        crew = self._hire() if games >= RUSH and not self._crew else None
        self._crew = crew or self._crew
        try:
            yield
        finally:
            if crew:
                self._crew = None if self._crew is crew else self._crew
                crew.shutdown(wait=False)

    def _hire(self) -> Executor | None:
        try:
            return self.hire()
        except (OSError, NotImplementedError) as error:
            log.warning("cannot start worker processes, so this one does their work: %s", error)
            return None
