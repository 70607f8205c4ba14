"""Where blocking work runs, so that the event loop never waits."""

import asyncio
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Workshop:
    def __init__(self) -> None:
        self._bench = asyncio.Semaphore(2)

    async def promptly(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For short work, and whatever a person is waiting for."""
        return await asyncio.to_thread(work, *args, **kwargs)

    async def in_turn(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For resolving and drawing. A burst of these must leave threads free for people."""
        async with self._bench:
            return await asyncio.to_thread(work, *args, **kwargs)
