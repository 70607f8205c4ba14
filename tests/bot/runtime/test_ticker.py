import asyncio
import time
from datetime import UTC, datetime, timedelta

import pytest

from bot import create_bot
from bot.runtime import ticker


@pytest.mark.parametrize("rounds", range(5))
async def test_stopping_just_as_a_beat_falls_due_logs_no_error(monkeypatch, caplog, rounds):
    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.01)
    clock = create_bot("sqlite://").ticker
    clock.start()
    await asyncio.sleep(0.05)
    time.sleep(0.05)  # A beat is now overdue, and takes a few rounds of the loop to begin.
    for _ in range(rounds):
        await asyncio.sleep(0)
    await clock.stop()
    await asyncio.sleep(0.05)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize(("ahead", "waited"), [(0.4, 0.4), (1.5, 0), (-0.4, 0)])
async def test_the_last_tick_before_a_shared_deadline_waits_for_it(
    sqlite_url, monkeypatch, ahead, waited
):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    clock, looked = [start], []
    client = create_bot(sqlite_url, now=lambda: clock[0])
    await client.runtime.open()
    client.runtime._bursts.next_deadline = start + timedelta(seconds=ahead)

    async def sleep(seconds):
        clock[0] += timedelta(seconds=seconds)

    monkeypatch.setattr(ticker.asyncio, "sleep", sleep)
    monkeypatch.setattr(client.runtime.service, "due", lambda now: looked.append(now) or [])
    await client.ticker._tick()
    assert looked == [start + timedelta(seconds=waited)]
