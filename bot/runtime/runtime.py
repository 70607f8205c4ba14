"""The bot's work apart from its front end: the clock, the outbox and the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime

from bot.games.limits import COMMANDS_PER_MINUTE
from bot.games.service import GameService
from bot.runtime import deliveries
from bot.runtime.executors import Executors
from bot.runtime.pools import on_behalf_of
from bot.runtime.rate_limits import RateLimit
from bot.runtime.sender import Sender
from bot.store.schema import migrate

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 32


class Runtime:
    def __init__(
        self,
        service: GameService,
        executors: Executors,
        sender: Sender,
        now: Callable[[], datetime],
    ) -> None:
        self.service, self.executors, self.sender, self.now = service, executors, sender, now
        self.command_limit = RateLimit(COMMANDS_PER_MINUTE)
        self.autocomplete_limit = RateLimit(COMMANDS_PER_MINUTE)
        self._advanced = 0
        self._in_progress: set[int] = set()

    async def open(self) -> None:
        await self.executors.bookkeeping(migrate, self.service.database)
        await self.recover()

    async def recover(self) -> None:
        await self.executors.bookkeeping(self.service.recover, self.now())

    async def tick(self) -> None:
        """Computers make their moves in batches, each of which leaves the game due again."""
        await self.heartbeat()
        while await self.do_what_is_due():
            pass

    async def heartbeat(self) -> None:
        await self.executors.bookkeeping(self.service.heartbeat, self.now())

    async def do_what_is_due(self) -> bool:
        """Calls may overlap: a game that an earlier one is still busy with is left to it.

        Gives whether any game has moved on.
        """
        advanced = self._advanced
        due = await self.executors.bookkeeping(self.service.due, self.now())
        await self._for_each(due, self._advance)
        queues = await self.sender.due()
        owed = (game for game, recipient in queues if not self.sender.is_busy((game, recipient)))
        await self._for_each(dict.fromkeys(owed), self.sender.deliver_game)
        return self._advanced > advanced

    async def _advance(self, game_id: int) -> None:
        """Resolve, and send the first item. Any others go with the rest of what is owed."""
        async with self.sender.hold((game_id, 0)):
            delivery = await self.executors.heavy(
                deliveries.advance, self.service, game_id, self.now()
            )
            if delivery:
                self._advanced += 1
                await self.sender.send(delivery)

    async def _for_each(self, games: Iterable[int], work: Callable[[int], Awaitable[None]]) -> None:
        mine = [game for game in games if game not in self._in_progress]
        self._in_progress.update(mine)
        waiting = iter(mine)

        async def worker() -> None:
            for game in waiting:
                try:
                    if not self.sender.stopping:
                        with on_behalf_of(game):
                            await work(game)
                except Exception:
                    log.exception("game %s: left for the next tick", game)
                finally:
                    self._in_progress.discard(game)

        try:
            with self.executors.busy_with(len(mine)):
                await asyncio.gather(*(worker() for _ in mine[:GAMES_AT_ONCE]))
        finally:
            self._in_progress.difference_update(waiting)
