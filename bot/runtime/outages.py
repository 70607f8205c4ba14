"""Times when commands reach the bot, but its answers and messages do not reach the players."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.games.upkeep import SHORTEST_OUTAGE

log = logging.getLogger(__name__)

PROBE_LASTS = timedelta(seconds=10)
FAILURE_LASTS = timedelta(hours=1)
"""With no word of how answers fare for so long, they are taken to work again."""

MakeUp = Callable[[datetime, datetime | None], Awaitable[None]]
"""Gives time back for an outage that began then: to deadlines up to a moment, or to all near."""


class Outages:
    """No deadline is met during an outage, and after it players get their time back."""

    def __init__(
        self, probe: Callable[[], Awaitable[bool]], make_up: MakeUp, now: Callable[[], datetime]
    ) -> None:
        self._probe, self._make_up, self._now = probe, make_up, now
        self.is_on = False
        """Whether the last probe failed."""
        self._began: datetime | None = None
        self._answer_failed: datetime | None = None
        self._last_fine: datetime | None = None
        self._probed: datetime | None = None
        self._one_at_a_time = asyncio.Lock()

    def suspect(self, when: datetime) -> None:
        """A request failed, and a probe will tell whether all do."""
        self._began = self._began or when

    def note_answer(self, when: datetime, arrived: bool) -> None:
        """Answers to commands can fail while all else works, and cannot be probed."""
        self._answer_failed = None if arrived else when
        if not arrived:
            self.suspect(when)

    def forget_probe(self) -> None:
        self._probed = None

    async def clock_may_run(self, games_are_due: bool) -> bool:
        async with self._one_at_a_time:
            now = self._now()
            if self._began and self._began > now:  # The clock was set back.
                self._began = now
            in_doubt = self.is_on or (self._began and not self._answer_failed)
            if games_are_due or in_doubt:
                if not await self._is_reachable(now):
                    self.suspect(self._last_fine or now)
                    return False
                if not await self._settle(now):
                    return False
            self._last_fine = now
            return True

    async def _is_reachable(self, now: datetime) -> bool:
        if self._probed is None or abs(now - self._probed) >= PROBE_LASTS:
            was_on, self.is_on = self.is_on, not await self._probe()
            self._probed = self._now()
            if self.is_on and not was_on:
                log.warning("requests are failing, so the clock waits")
            elif was_on and not self.is_on:
                log.info("requests work again")
        return not self.is_on

    async def _settle(self, now: datetime) -> bool:
        if self._began is None:
            return True
        if self._answer_failed and now - self._answer_failed < FAILURE_LASTS:
            # It may not be over. Whoever was turned away has a minute to show that it is.
            if now - self._began < SHORTEST_OUTAGE:
                return False
            await self._make_up(self._began, now)
            return True
        await self._make_up(self._began, None)
        self._began = self._answer_failed = None
        return True
