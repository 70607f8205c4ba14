"""Sending an outbox item to Discord, so that it arrives once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

import aiohttp
import discord

from bot.chat.messages import fingerprint, to_edit, to_send
from bot.games.outbox import DeliveryError
from bot.games.service import GameService
from bot.reports.message import Message
from bot.reports.notices import RenderedNotice
from bot.runtime import deliveries
from bot.runtime.deliveries import Delivery
from bot.runtime.executors import Executors
from bot.runtime.sender import Sender
from bot.store.tables import OutboxItem

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 45
CLOCK_SKEW = timedelta(minutes=10)
_NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_UNKNOWN_CHANNEL, _ARCHIVED, _LOCKED = 10003, 50083, 160005

Destination = discord.PartialMessageable | discord.DMChannel


class DiscordSender(Sender):
    def __init__(
        self,
        client: discord.Client,
        service: GameService,
        executors: Executors,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(service, executors, now)
        self._client = client

    async def send(self, delivery: Delivery) -> bool:
        item = delivery.item
        try:
            return await self._send_all(delivery)
        except _NETWORK_FAULTS as error:
            kind = _classify(error)
            log.warning(
                "game %s outbox item %s: not delivered (%s): %r",
                item.game_id,
                item.id,
                kind,
                error,
            )
            await self._executors.bookkeeping(
                deliveries.fail, self._service, item, kind, self._now()
            )
            return False

    async def _send_all(self, delivery: Delivery) -> bool:
        item, rendered = delivery.item, delivery.rendered
        if rendered.handling == "mark":
            for message_id in rendered.earlier:
                await self._mark(rendered, message_id)
        messages = [] if rendered.handling == "mark" else rendered.messages
        if len(item.sent) >= len(messages):
            await self._record(delivery, None, last=True)
            return True
        for part in range(len(item.sent), len(messages)):
            if not await self._claim(item, part, messages[part]):
                return False
            async with self._time_limit():
                message_id = await self._send(delivery, part, messages[part])
            await self._record(delivery, message_id, last=part == len(messages) - 1)
        await self._tidy(rendered)
        return True

    async def _claim(self, item: OutboxItem, part: int, message: Message) -> bool:
        after = discord.utils.time_snowflake(discord.utils.utcnow() - CLOCK_SKEW)
        return await self._executors.bookkeeping(
            deliveries.claim, self._service, item, part, fingerprint(message), after, self._now()
        )

    async def _record(self, delivery: Delivery, message_id: int | None, last: bool) -> None:
        await self._executors.bookkeeping(
            deliveries.record, self._service, delivery, message_id, last, self._now()
        )

    async def _send(self, delivery: Delivery, part: int, message: Message) -> int:
        item, rendered = delivery.item, delivery.rendered
        channel: Destination = self._client.get_partial_messageable(delivery.channel_id)
        if rendered.elsewhere:
            channel = self._client.get_partial_messageable(item.recipient)
        elif item.recipient:
            channel = await self._client.create_dm(discord.Object(item.recipient))
        if rendered.handling == "edit" and part < len(rendered.earlier):
            try:
                await channel.get_partial_message(rendered.earlier[part]).edit(**to_edit(message))
            except discord.HTTPException as error:
                # Someone deleted it, or its thread has closed, which only a new message undoes.
                if not isinstance(error, discord.NotFound) and error.code != _ARCHIVED:
                    raise
            else:
                return rendered.earlier[part]
        tried_before = item.sending and part == len(item.sent)
        if tried_before and (arrived := await self._find_arrived(delivery, channel)):
            return arrived
        return (await channel.send(nonce=delivery.nonce(part), **to_send(message))).id

    async def _find_arrived(self, delivery: Delivery, channel: Destination) -> int | None:
        """An earlier try may have arrived unrecorded, and Discord forgets a nonce in minutes."""
        item = delivery.item
        known = max(item.sent, default=0) if item.recipient else delivery.last_message_id
        after = discord.Object(max(item.sending_after, known))
        async for message in channel.history(after=after, limit=500, oldest_first=True):
            if message.author == self._client.user and fingerprint(message) in item.sending:
                return message.id
        return None

    async def _mark(self, rendered: RenderedNotice, message_id: int) -> None:
        channel = self._client.get_partial_messageable(rendered.earlier_channel)
        try:
            async with self._time_limit():
                message = channel.get_partial_message(message_id)
                await message.edit(content=rendered.messages[0].text, view=None)
        except discord.HTTPException as error:
            if _classify(error) == DeliveryError.UNREACHABLE:
                raise

    async def _tidy(self, rendered: RenderedNotice) -> None:
        """Delete what the item has replaced. If that fails, it is only left standing."""
        stale = {"delete": rendered.earlier, "edit": rendered.earlier[len(rendered.messages) :]}
        for message_id in stale.get(rendered.handling, ()):
            channel = self._client.get_partial_messageable(rendered.earlier_channel)
            with suppress(*_NETWORK_FAULTS):
                async with self._time_limit():
                    await channel.get_partial_message(message_id).delete()

    @asynccontextmanager
    async def _time_limit(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                yield
        except TimeoutError:
            # In a global rate limit discord.py 2.7 bars all requests, and if the one that is
            # waiting it out is cancelled, it never lifts the bar.
            if bar_lifted := self._client.http._global_over:
                bar_lifted.set()
            raise


def _classify(error: BaseException) -> DeliveryError:
    if not isinstance(error, discord.HTTPException) or error.status in (408, 429):
        return DeliveryError.UNREACHABLE
    if error.code in (_ARCHIVED, _LOCKED):
        return DeliveryError.LOCKED
    if error.code == _UNKNOWN_CHANNEL or error.status == 404:
        return DeliveryError.GONE
    if error.status in (401, 403):
        return DeliveryError.FORBIDDEN
    return DeliveryError.UNREACHABLE if error.status >= 500 else DeliveryError.REJECTED
