"""Rate limits: ours on each person, and Discord's on us."""

import asyncio
from collections import Counter
from datetime import datetime

import aiohttp

from bot.games.limits import COMMANDS_PER_MINUTE
from engines.core.phrases import Refusal

REQUESTS_PER_SECOND = 48
"""Discord allows 50. The rest is room for requests that the network bunches up."""


class CommandLimit:
    def __init__(self) -> None:
        self._minute: datetime | None = None
        self._counts: Counter[int] = Counter()

    def count(self, user_id: int, now: datetime) -> None:
        minute = now.replace(second=0, microsecond=0)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        if self._counts[user_id] > COMMANDS_PER_MINUTE:
            raise Refusal("too-many-commands", limit=COMMANDS_PER_MINUTE)


def pacing(share: float) -> aiohttp.TraceConfig:
    """Spaces out every request but the answers to interactions, discord.py's retries included.

    Discord's limit is on the bot, so a process with a `share` of the shards has that share of it.
    """
    gate, last = asyncio.Lock(), 0.0

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        nonlocal last
        if "/interactions/" in request.url.path or "/webhooks/" in request.url.path:
            return
        loop = asyncio.get_running_loop()
        async with gate:
            await asyncio.sleep(last + 1 / (REQUESTS_PER_SECOND * share) - loop.time())
            last = loop.time()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait)
    return trace
