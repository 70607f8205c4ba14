import asyncio
import threading

import pytest

from bot.runtime import pools
from bot.runtime.pools import Pool, on_behalf_of


async def give(pool, owners, work):
    with on_behalf_of(*owners):
        return await pool(work)


@pytest.mark.parametrize(
    "owners",
    [lambda n: (n, "one game"), lambda n: ("one person", n), lambda n: (n, ("costly game", n))],
)
async def test_a_flood_of_jobs_holds_one_thread(monkeypatch, owners):
    pool, release, started = Pool(2), threading.Event(), []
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
