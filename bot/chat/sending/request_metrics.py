"""Counting what happens to the bot's requests to Discord."""

import re

import aiohttp
import discord

from bot.runtime.metrics import Metrics

_ACKNOWLEDGEMENT = re.compile(r"/interactions/([0-9]+)/[^/]+/callback$")


def count_requests(trace: aiohttp.TraceConfig, metrics: Metrics) -> None:
    async def answered(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status >= 400:
            metrics.discord_errors.labels(request.response.status).inc()
        elif match := _ACKNOWLEDGEMENT.search(request.url.path):
            waited = discord.utils.utcnow() - discord.utils.snowflake_time(int(match[1]))
            metrics.acknowledged.observe(max(waited.total_seconds(), 0))

    async def failed(*_: object) -> None:
        metrics.discord_errors.labels("network").inc()

    trace.on_request_end.append(answered)
    trace.on_request_exception.append(failed)
