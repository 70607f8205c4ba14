"""Keeping within Discord's limit on requests."""

import asyncio

import aiohttp

REQUESTS_PER_SECOND = 48
"""Discord allows 50. The rest is room for requests that the network bunches up."""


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
