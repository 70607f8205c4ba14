"""The bot's work apart from its front end: the clock, the outbox and the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime, timedelta

from bot.games import upkeep
from bot.games.limits import COMMANDS_PER_MINUTE
from bot.games.privacy import retention
from bot.games.service import GameService
from bot.runtime import deliveries
from bot.runtime.bursts import Bursts
from bot.runtime.club_upkeep import ClubUpkeep
from bot.runtime.executors import Executors
from bot.runtime.outages import Outages
from bot.runtime.pools import on_behalf_of
from bot.runtime.rate_limits import RateLimit
from bot.runtime.sender import Sender
from bot.store.damage import is_damage
from bot.store.database import cause_of
from bot.store.schema import migrate

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 32
SEARCHES_PER_MINUTE = 3
"""To download or erase a person's data, every table is searched."""
HOLIDAY_CHANGES_PER_MINUTE = 10
"""Each is announced in all of a person's games."""
BETWEEN_SWEEPS = timedelta(hours=1)
AFTER_DAMAGE = timedelta(hours=1)
"""How long a game that is on a damaged page is left alone."""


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
        self.search_limit = RateLimit(SEARCHES_PER_MINUTE)
        self.holiday_limit = RateLimit(HOLIDAY_CHANGES_PER_MINUTE)
        self._club = ClubUpkeep(service, executors)
        self.data_policy = retention.DataPolicy()
        self._swept: datetime | None = None
        self.outages = Outages(sender.probe, self._make_up_for_outage, now)
        self._damaged: dict[int, datetime] = {}
        self._bursts = Bursts(service, executors, now)
        self._advanced = 0
        self._in_progress: set[int] = set()

    async def open(self) -> None:
        await self.executors.bookkeeping(migrate, self.service.database)
        await self.recover()
        await self._club.run(self.now())

    async def recover(self) -> None:
        await self.executors.bookkeeping(upkeep.recover, self.service, self.now())
        self.outages.note_fine(self.now())

    async def _make_up_for_outage(self, went_down: datetime, up_to: datetime | None) -> None:
        await self.executors.bookkeeping(
            upkeep.make_up_for_outage, self.service, self.now(), went_down, up_to
        )

    async def tick(self) -> None:
        """Computers make their moves in batches, each of which leaves the game due again."""
        self.outages.forget_probe()
        await self.heartbeat()
        while await self.do_what_is_due():
            pass
        if self.outages.since:
            await self.heartbeat()

    async def heartbeat(self) -> None:
        """In an outage it is dated to the start, so that a restart still makes up for it."""
        if since := self.outages.since:
            await self.executors.bookkeeping(self.service.heartbeat, since)
        else:
            await self.executors.bookkeeping(upkeep.heartbeat, self.service, self.now())

    async def do_what_is_due(self) -> bool:
        """Calls may overlap: a game that an earlier one is still busy with is left to it.

        Gives whether any game has moved on.
        """
        advanced = self._advanced
        due = await self.executors.bookkeeping(self.service.due, self.now())
        if await self.outages.clock_may_run(games_are_due=bool(due)):
            await self._for_each(due, self._advance)
        queues = await self.sender.due()
        owed = (game for game, recipient in queues if not self.sender.is_busy((game, recipient)))
        await self._for_each(dict.fromkeys(owed), self.sender.deliver_game)
        await self._sweep()
        club_is_busy = await self._club.run(self.now())
        return club_is_busy or self._advanced > advanced

    async def _sweep(self) -> None:
        now, policy = self.now(), self.data_policy
        if self._swept is None or abs(now - self._swept) >= BETWEEN_SWEEPS:
            self._swept = now
            if policy.keep_finished is not None or policy.keep_removed is not None:
                await self.executors.commands(retention.sweep, self.service, now, policy)

    async def get_ready_for_bursts(self) -> None:
        await self._bursts.get_ready(lambda: not self.sender.stopping and self.is_idle)

    def time_to_burst(self) -> timedelta | None:
        deadline = self._bursts.next_deadline
        return deadline - self.now() if deadline else None

    @property
    def is_idle(self) -> bool:
        """A few games at a time are due all day long."""
        return len(self._in_progress) < GAMES_AT_ONCE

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
        now = self.now()
        self._damaged = {g: at for g, at in self._damaged.items() if abs(now - at) < AFTER_DAMAGE}
        mine = [g for g in games if g not in self._in_progress and g not in self._damaged]
        self._in_progress.update(mine)
        waiting = iter(mine)

        async def worker() -> None:
            for game in waiting:
                try:
                    if not self.sender.stopping:
                        with on_behalf_of(game):
                            await work(game)
                except Exception as error:
                    self._note_failure(game, error)
                finally:
                    self._in_progress.discard(game)

        try:
            with self.executors.busy_with(len(mine)):
                await asyncio.gather(*(worker() for _ in mine[:GAMES_AT_ONCE]))
        finally:
            self._in_progress.difference_update(waiting)

    def _note_failure(self, game: int, error: Exception) -> None:
        if is_damage(error):
            self._damaged[game] = self.now()
            log.error("game %s: %s (see `turnkeeper doctor`)", game, cause_of(error))
        else:
            log.error("game %s: left for the next tick", game, exc_info=error)
