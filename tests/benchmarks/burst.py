"""Many games fall due in one second, under real `turnkeeper run` processes and busy players."""

import asyncio
import io
import time
from collections import Counter
from contextlib import asynccontextmanager, redirect_stdout
from datetime import timedelta
from itertools import count
from math import ceil
from random import Random

import psutil

from tests.benchmarks.population import now, player, set_deadline
from tests.stand_in.games import place
from tests.stand_in.process import Host
from tests.stand_in.server import open_stand_in

INTERACTIONS_PER_SECOND = 20
INTERACTIONS = (
    ("order", {"text": "convert 2 production wealth"}),
    ("civ build-army", {"cell": "", "focused": "cell"}),
    ("orders", {}),
    ("civ move", {"units": "", "focused": "units"}),
    ("game status", {}),
    ("order", {"text": "as", "focused": "text"}),
)
LEAD_SECONDS = 3
"""Players are at work for this long before the deadline."""
STALL_SECONDS = 30


@asynccontextmanager
async def running_bots(database, folder, processes=1):
    """Gives the stand-in and the bots, each with a shard of its own. Their logs are not printed."""
    url = database.url.render_as_string(hide_password=False)
    with redirect_stdout(io.StringIO()):
        async with open_stand_in() as stand_in, Host(stand_in, folder) as host:
            bots = []
            for shard in range(processes):
                options = ["--shards", str(shard), "--shard-count", str(processes)]
                bots.append(await host.run_bot(*options, shards=[shard], DATABASE_URL=url))
            yield stand_in, bots


async def _keep_asking(stand_in, games, asked):
    """At a steady rate, whether or not the bot keeps up, in games chosen from all."""
    rng, start = Random(0), time.monotonic()
    for tick in count():
        await asyncio.sleep(start + tick / INTERACTIONS_PER_SECOND - time.monotonic())
        number, (command, options) = rng.randint(1, games), INTERACTIONS[tick % len(INTERACTIONS)]
        asked.append(await stand_in.send(place(number), player(number, 0), command, **options))


def _ends_a_report(message):
    """The map comes with its last message."""
    return bool(message.body.get("attachments"))


async def _watch(stand_in, bots, due):
    """Until every report has come, or none has for a long while. Gives the peak memory in MB."""
    ends, peak, latest = 0, 0, time.monotonic()

    async def note(message):
        nonlocal ends, latest
        ends, latest = ends + _ends_a_report(message), time.monotonic()

    stand_in.on_post, parents = note, [psutil.Process(bot.child.pid) for bot in bots]
    while ends < due and time.monotonic() < latest + STALL_SECONDS:
        await asyncio.sleep(1)
        family = [each for parent in parents for each in (parent, *parent.children())]
        peak = max(peak, sum(map(resident_mb, family)))
    return peak


def resident_mb(process):
    try:
        return process.memory_info().rss / 2**20
    except psutil.NoSuchProcess:
        return 0


def delivery(channels, deadline):
    """`channels` has the messages of each game that was due."""
    whole = [messages for messages in channels if any(map(_ends_a_report, messages))]
    last = max((message.at for messages in channels for message in messages), default=now())
    copies = Counter((n, message.text) for n, each in enumerate(channels) for message in each)
    return {
        "reports_per_s": len(whole) / (last - deadline).total_seconds(),
        "messages_per_report": copies.total() / len(channels),
        "lost_reports": len(channels) - len(whole),
        "repeated_reports": len({n for (n, _), times in copies.items() if times > 1}),
    }


def acknowledgement(asked):
    """One that was never acknowledged counts as having waited until now."""
    waits = sorted((each.acknowledged_at or time.monotonic()) - each.sent_at for each in asked)
    return {
        "ack_median_ms": waits[len(waits) // 2] * 1000,
        "ack_p99_ms": waits[ceil(len(waits) * 0.99) - 1] * 1000,
        "ack_max_ms": waits[-1] * 1000,
        "unanswered": sum(each.answer is None for each in asked),
    }


async def measure(database, folder, games, due, processes=1, idle_seconds=0):
    """The bots have `idle_seconds` to get ready before the players come."""
    asked = []
    async with running_bots(database, folder, processes) as (stand_in, bots):
        # It is set once the bots run, as a start would put it back to make up for the outage.
        lead = idle_seconds + LEAD_SECONDS
        deadline, begins = now() + timedelta(seconds=lead), time.monotonic() + lead
        await asyncio.to_thread(set_deadline, database, due, deadline)
        await asyncio.sleep(begins - LEAD_SECONDS - time.monotonic())
        players = asyncio.create_task(_keep_asking(stand_in, games, asked))
        await asyncio.sleep(LEAD_SECONDS)
        peak = await _watch(stand_in, bots, due)
        players.cancel()
        await asyncio.sleep(LEAD_SECONDS)  # For the last answers, and for any repeat.
    channels = [stand_in.channels[place(number).channel] for number in range(1, due + 1)]
    return {
        **delivery(channels, deadline),
        **acknowledgement([each for each in asked if each.sent_at >= begins]),
        "peak_requests_per_s": stand_in.busiest_second(),
        "peak_memory_mb": peak,
        "logged_errors": sum(bot.output.count(" ERROR ") for bot in bots),
    }
