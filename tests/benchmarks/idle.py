"""What games cost while nothing happens in them."""

import asyncio

import psutil

from bot import create_bot
from bot.runtime.ticker import TICK_SECONDS
from tests.benchmarks.burst import resident_mb, running_bots
from tests.benchmarks.stopwatch import Stopwatch


async def memory_mb(database, folder, ticks=6):
    """Of a real `turnkeeper run`, after its start-up recovery and some ticks."""
    async with running_bots(database, folder) as (_, [bot]):
        await asyncio.sleep(ticks * TICK_SECONDS)
        return resident_mb(psutil.Process(bot.child.pid))


async def tick_ms(*databases, ticks=300):
    """For each database. They take turns, so that any drift in the machine's speed is shared."""
    clients, watch = [create_bot(str(database.url)) for database in databases], Stopwatch()
    for _ in range(ticks):
        for client in clients:
            with watch(client):
                await client.tick()
    for client in clients:
        await client.close()
    return list(watch.medians().values())
