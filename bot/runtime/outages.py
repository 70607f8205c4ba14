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
        self._probe_failed = False
        self._began: datetime | None = None
        self._answer_failed: datetime | None = None
        self._last_fine: datetime | None = None
        self._probed: datetime | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def since(self) -> datetime | None:
        """While no request gets through: when one last did."""
        return self._began if self._probe_failed else None

    def note_fine(self, when: datetime) -> None:
        self._last_fine = when

    def note_answer(self, when: datetime, arrived: bool) -> None:
        """Answers to commands can fail while all else works, and cannot be probed."""
        if arrived:
            self._answer_failed, self._last_fine = None, when
        else:
            self._answer_failed, self._began = when, self._began or when

    def forget_probe(self) -> None:
        self._probed = None

    async def clock_may_run(self, games_are_due: bool) -> bool:
        async with self._one_at_a_time:
            now = self._now()
            if self._began and self._began > now:  # The clock was set back.
                self._began = now
            in_doubt = self._probe_failed or (self._began and not self._answer_failed)
            if games_are_due or in_doubt:
                if not await self._is_reachable(now):
                    self._began = self._began or self._last_fine or now
                    return False
                if not await self._settle(now):
                    return False
            self._last_fine = now
            return True

    async def _is_reachable(self, now: datetime) -> bool:
        if self._probed is None or abs(now - self._probed) >= PROBE_LASTS:
            had_failed, self._probe_failed = self._probe_failed, not await self._probe()
            self._probed = self._now()
            if self._probe_failed and not had_failed:
                log.warning("requests are failing, so the clock waits")
            elif had_failed and not self._probe_failed:
                log.info("requests work again")
        return not self._probe_failed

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
