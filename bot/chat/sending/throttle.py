"""Keeping within Discord's limit on requests."""

import asyncio
from collections.abc import Callable
from datetime import timedelta

import aiohttp

from bot.chat.sending.faults import as_wait

REQUESTS_PER_SECOND = 47
"""Discord allows 50. The rest is room for requests that the network bunches up."""
UNSTATED_BAN = timedelta(minutes=1)


def pacing(share: float, stop_for: Callable[[timedelta], None]) -> aiohttp.TraceConfig:
    """Spaces out every request but the answers to interactions, discord.py's retries included.

    Discord's limit is on the bot, so a process with a `share` of the shards has that share of it.
    `stop_for` is called when the whole bot is told to wait, which discord.py's errors do not show.
    """
    gate, gap, slot = asyncio.Lock(), 1 / (REQUESTS_PER_SECOND * share), 0.0

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        nonlocal slot
        if "/interactions/" in request.url.path or "/webhooks/" in request.url.path:
            return
        loop = asyncio.get_running_loop()
        async with gate:
            if slot > loop.time():
                await asyncio.sleep(slot - loop.time())
            # A busy loop wakes late. Up to half a gap of that is made up by the next request.
            slot = max(slot, loop.time() - gap / 2) + gap

    async def heed(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status == 429 and (wait := await _global_wait(request.response)):
            stop_for(wait)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait)
    trace.on_request_end.append(heed)
    return trace


async def _global_wait(response: aiohttp.ClientResponse) -> timedelta | None:
    try:
        body = await response.json(content_type=None)
    except ValueError:
        body = None
    if not isinstance(body, dict):  # Cloudflare has banned the host, and answers with a page.
        return as_wait(response.headers.get("Retry-After")) or UNSTATED_BAN
    return as_wait(body.get("retry_after")) if body.get("global") else None
