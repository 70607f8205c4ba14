"""APScheduler wakes the runtime, but only while players can reach the bot."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from sqlalchemy.exc import OperationalError

from bot.games.upkeep import SHORTEST_OUTAGE
from bot.runtime.runtime import Runtime
from bot.store.damage import is_damage
from bot.store.database import cause_of

log = logging.getLogger(__name__)

TICK_SECONDS = 1
HEARTBEAT = timedelta(seconds=10)
"""How often the database is told that the bot is alive. A tick with nothing due only reads."""
STOP_SECONDS = 8


class Ticker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        shards = runtime.service.shards
        own = shards.ids or (range(shards.count) if shards.count > 1 else ())
        self._disconnected: set[int | None] = {None, *own}
        self._last_tick: datetime | None = None
        self._last_heartbeat = datetime.min.replace(tzinfo=UTC)
        self._recovering = asyncio.Lock()
        self._watch: asyncio.TimerHandle | None = None
        self._work: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        if not self._scheduler.running:
            self._scheduler.add_job(
                self._start_tick,
                "interval",
                seconds=TICK_SECONDS,
                misfire_grace_time=None,
                coalesce=True,
            )
            self._scheduler.start()
            self._follow_clock()

    def _follow_clock(self) -> None:
        """APScheduler goes by the wall clock, and would sleep for as long as that was set back."""
        for job in self._scheduler.get_jobs():
            if job.next_run_time > datetime.now(UTC) + timedelta(seconds=2 * TICK_SECONDS):
                job.reschedule("interval", seconds=TICK_SECONDS)
        self._watch = asyncio.get_running_loop().call_later(5 * TICK_SECONDS, self._follow_clock)

    def connected(self, shard: int | None) -> None:
        self._disconnected.discard(shard)

    def lost(self, shard: int | None) -> None:
        self._disconnected.add(shard)

    def finish_before_stopping(self, task: asyncio.Task[None] | None) -> None:
        if task:
            self._work.add(task)
            task.add_done_callback(self._work.discard)

    async def _start_tick(self) -> None:
        """A tick is a task of its own, so that a slow channel delays no later deadline."""
        if not self._disconnected:
            self.finish_before_stopping(asyncio.create_task(self._tick()))

    async def _tick(self) -> None:
        try:
            if self._recovering.locked():
                return
            async with self._recovering:
                # A lost connection, a sleeping host and a lost database all show as a gap.
                now = self._runtime.now()
                if self._last_tick is None or now - self._last_tick >= SHORTEST_OUTAGE:
                    await self._runtime.recover()
                if beats := abs(now - self._last_heartbeat) >= HEARTBEAT:
                    await self._runtime.heartbeat()
                    self._last_heartbeat = now
                self._last_tick = self._runtime.now()
            await self._wait_for_burst()
            await self._runtime.do_what_is_due()
            if beats:
                await self._runtime.get_ready_for_bursts()
        except Exception as error:
            if is_damage(error):
                log.error("the database is damaged (see `turnkeeper doctor`): %s", cause_of(error))
            elif isinstance(error, OperationalError):
                log.error("the database is away, so the clock waits: %s", cause_of(error))
            else:
                log.exception("the tick failed, and will be tried again")

    async def _wait_for_burst(self) -> None:
        """If it falls before the next tick: a late start would delay every one of its reports."""
        left = self._runtime.time_to_burst()
        if left and 0 < left.total_seconds() < TICK_SECONDS:
            await asyncio.sleep(left.total_seconds())

    async def stop(self) -> None:
        """Let commands and messages in flight finish. What is still owed waits in the database."""
        if self._runtime.sender.stopping:
            return
        if self._watch:
            self._watch.cancel()
        if self._scheduler.running:
            self._scheduler.pause()  # Or a tick may begin, only to be cancelled with an error.
            self._scheduler.shutdown(wait=False)
        self._runtime.sender.stopping = True
        if self._work:
            await asyncio.wait(self._work, timeout=STOP_SECONDS)
