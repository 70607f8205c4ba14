"""Starting while Discord is having a bad moment."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

import discord

from bot.chat.sending import faults
from bot.store.database import cause_of

log = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_WAIT, LONGEST_WAIT = 0.5, 60
TRIES_UNANSWERED = 3
"""An address at which nothing answers is more likely wrong than busy."""


class GatewayDown(ConnectionError):
    """The REST API answers, so the address is right."""


async def until_it_works(step: Callable[[], Awaitable[T]]) -> T:
    tries = count(1)
    while True:
        try:
            return await step()
        except faults.NETWORK_FAULTS as error:
            tried = next(tries)
            answered = isinstance(error, discord.DiscordException | GatewayDown)
            if not faults.is_passing(error) or (not answered and tried >= TRIES_UNANSWERED):
                raise
            wait = min(FIRST_WAIT * 2 ** min(tried - 1, 12), LONGEST_WAIT)
            wait = max(wait, faults.retry_after(error).total_seconds())
            if answered:
                log.warning("cannot start yet, so waiting %.1f s: %s", wait, cause_of(error))
        await asyncio.sleep(wait)
