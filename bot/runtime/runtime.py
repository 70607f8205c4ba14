"""The bot's work apart from Discord's connection: the clock, the outbox and the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime

import discord

from bot.chat.sender import Courier
from bot.chat.throttle import CommandLimit
from bot.games.service import Keeper
from bot.runtime import deliveries
from bot.runtime.executors import Workshop
from bot.store.schema import migrate

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 32


class Office:
    def __init__(self, client: discord.Client, keeper: Keeper, now: Callable[[], datetime]) -> None:
        self.keeper, self.now = keeper, now
        self.workshop = Workshop()
        self.courier = Courier(client, keeper, self.workshop, now)
        self.command_limit = CommandLimit()
        self._in_hand: set[int] = set()

    async def open(self) -> None:
        await self.workshop.aside(migrate, self.keeper.database)
        await self.recover()

    async def recover(self) -> None:
        await self.workshop.aside(self.keeper.recover, self.now())

    async def tick(self) -> None:
        await self.pulse()
        await self.do_what_is_due()

    async def pulse(self) -> None:
        await self.workshop.aside(self.keeper.pulse, self.now())

    async def do_what_is_due(self) -> None:
        """Calls may overlap: a game that an earlier one is still busy with is left to it."""
        due = await self.workshop.aside(self.keeper.due, self.now())
        await self._for_each(due, self._advance)
        lanes = await self.courier.due()
        owed = (game for game, recipient in lanes if not self.courier.is_busy((game, recipient)))
        await self._for_each(dict.fromkeys(owed), self.courier.deliver_game)

    async def _advance(self, game_id: int) -> None:
        """Resolve, and post the first letter. Any others go with the rest of what is owed."""
        async with self.courier.hold((game_id, 0)):
            errand = await self.workshop.in_turn(
                deliveries.advance, self.keeper, game_id, self.now()
            )
            if errand:
                await self.courier.carry(errand)

    async def _for_each(self, games: Iterable[int], work: Callable[[int], Awaitable[None]]) -> None:
        mine = [game for game in games if game not in self._in_hand]
        self._in_hand.update(mine)
        waiting = iter(mine)

        async def worker() -> None:
            for game in waiting:
                try:
                    if not self.courier.stopping:
                        await work(game)
                except Exception:
                    log.exception("game %s: left for the next tick", game)
                finally:
                    self._in_hand.discard(game)

        try:
            with self.workshop.busy_with(len(mine)):
                await asyncio.gather(*(worker() for _ in mine[:GAMES_AT_ONCE]))
        finally:
            self._in_hand.difference_update(waiting)
