"""Working through the outbox: each item once, and the items of a queue in order."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from bot.games.outbox import Queue
from bot.games.service import GameService
from bot.runtime import deliveries
from bot.runtime.deliveries import Delivery
from bot.runtime.executors import Executors


class Sender(ABC):
    """A front end subclasses it with its own way to `send`."""

    def __init__(
        self, service: GameService, executors: Executors, now: Callable[[], datetime]
    ) -> None:
        self._service, self._executors, self._now = service, executors, now
        self._queues: WeakValueDictionary[Queue, asyncio.Lock] = WeakValueDictionary()
        self._bar: tuple[datetime, datetime] | None = None
        self.stopping = False

    @abstractmethod
    async def send(self, delivery: Delivery) -> bool:
        """Send one item, and record how that went. Gives whether its queue may go on."""

    async def probe(self) -> bool:
        """Whether requests get through at all."""
        return True

    def bar_for(self, wait: timedelta) -> None:
        """The front end has told the whole bot to send nothing for so long."""
        self._bar = self._now(), self._now() + wait

    @property
    def is_barred(self) -> bool:
        return self._bar is not None and self._bar[0] <= self._now() < self._bar[1]

    async def due(self, game_id: int | None = None) -> list[Queue]:
        if self.is_barred:
            return []
        return await self._executors.bookkeeping(
            deliveries.due, self._service, self._now(), game_id
        )

    def is_busy(self, queue: Queue) -> bool:
        return queue in self._queues

    async def deliver_game(self, game_id: int) -> None:
        """Delivering can add items, as when a closed DM falls back to the channel."""
        for _ in range(3):
            queues = await self.due(game_id)
            if not queues or not any(await asyncio.gather(*map(self.deliver, queues))):
                return

    def hold(self, queue: Queue) -> asyncio.Lock:
        """Held from preparing a delivery until it is sent, so that a queue keeps its order."""
        return self._queues.setdefault(queue, asyncio.Lock())

    async def deliver(self, queue: Queue) -> bool:
        """Send what is due in a queue. Gives whether there was anything."""
        async with self.hold(queue):
            worked = False
            while not (self.stopping or self.is_barred) and (
                delivery := await self._executors.heavy(
                    deliveries.prepare, self._service, queue, self._now()
                )
            ):
                worked = True
                if not await self.send(delivery):
                    break
            return worked
