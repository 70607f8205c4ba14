"""Where blocking work runs, so that the event loop never waits."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

RUSH = 100
"""So many games at once repay the seconds that it takes to start other processes."""


class Bench:
    """Some threads, with a queue of their own."""

    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads)

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._pool, job)


class Workshop:
    """Each kind of work has its own bench, so that a flood of one holds up no other."""

    def __init__(self) -> None:
        self.at_once = Bench(2)
        """For autocomplete, which cannot be acknowledged first."""
        self.promptly = Bench(4)
        """For commands and buttons."""
        self.aside = Bench(3)
        """For the clock, and for delivery's bookkeeping."""
        self.hire: Callable[[], Executor | None] = lambda: None
        """Gives processes to work in during a rush. Without them, threads do everything."""
        self._heavy = Bench(2)
        self._crew: Executor | None = None

    async def in_turn(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For resolving and drawing.

        It may run in another process, so it must pickle, and be safe to do again if that dies.
        """
        if crew := self._crew:
            try:
                return await asyncio.wrap_future(crew.submit(partial(work, *args, **kwargs)))
            except (BrokenExecutor, OSError):
                if self._crew is crew:
                    log.warning("a worker process has failed, so this one does its work")
                    self._crew = None
        return await self._heavy(work, *args, **kwargs)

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
