import asyncio
import threading
import time
from itertools import count
from types import SimpleNamespace

import pytest

from bot.runtime import pools
from bot.runtime.pools import CostlyJobs, Pool, on_behalf_of
from engines.core import work


async def give(pool, owners, work):
    with on_behalf_of(*owners):
        return await pool(work)


@pytest.mark.parametrize(
    "owners",
    [lambda n: (n, "one game"), lambda n: ("one person", n), lambda n: (n, ("costly game", n))],
)
async def test_a_flood_of_jobs_holds_one_thread(monkeypatch, owners):
    pool, release, started = Pool(2, CostlyJobs()), threading.Event(), []
    monkeypatch.setattr(pools, "COSTLY_SECONDS", 0)
    for n in range(9):
        await give(pool, [("costly game", n)], lambda: sum(range(1000)))

    def hold():
        started.append(True)
        release.wait(30)

    flood = [asyncio.create_task(give(pool, owners(n), hold)) for n in range(9)]
    try:
        while not started:
            await asyncio.sleep(0.001)
        assert await give(pool, ["a neighbour", "her game"], lambda: len(started)) == 1
    finally:
        release.set()
    await asyncio.gather(*flood)
    assert len(started) == 9


async def test_a_job_past_its_share_gives_way_while_other_threads_are_busy(monkeypatch):
    naps, used = [], iter([0, 1, 1, 2, 2, 2])  # Others work through two naps, but not a third.
    clock = SimpleNamespace(
        monotonic=time.monotonic,
        thread_time=count().__next__,
        process_time=used.__next__,
        sleep=naps.append,
    )
    monkeypatch.setattr(pools, "time", clock)
    monkeypatch.setattr(pools, "SHARE_SECONDS", 0)
    work.spend(1)
    assert not naps
    await Pool(1)(work.spend, 1)
    assert len(naps) == 3
