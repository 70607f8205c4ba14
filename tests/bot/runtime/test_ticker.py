import asyncio
import time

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
