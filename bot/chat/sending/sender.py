"""Sending an outbox item to Discord, so that it arrives once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

import discord
from discord.http import Route

from bot.chat.sending import faults
from bot.chat.sending.faults import NETWORK_FAULTS
from bot.chat.sending.mentions import Names
from bot.chat.sending.messages import fingerprint, to_edit, to_send
from bot.games.delivery_errors import DeliveryError
from bot.games.service import GameService
from bot.reports.message import Message
from bot.reports.outbox.notices import RenderedNotice
from bot.runtime import deliveries
from bot.runtime.deliveries import Delivery
from bot.runtime.executors import Executors
from bot.runtime.sender import Sender
from bot.store.tables import OutboxItem

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 45
SHORT_TIMEOUT = 10
"""For a probe, and for an edit, which a new message can replace."""
CLOCK_SKEW = timedelta(minutes=10)
SEARCHED = 500
"""Messages, from each end, for one that may have arrived."""

Destination = discord.PartialMessageable


class DiscordSender(Sender):
    def __init__(
        self,
        client: discord.Client,
        service: GameService,
        executors: Executors,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(service, executors, now)
        self._client, self.names = client, Names(client)

    async def probe(self) -> bool:
        if self.is_barred:
            return False
        try:
            async with self._time_limit(SHORT_TIMEOUT):
                await self._client.http.request(Route("GET", "/users/@me"))
        except NETWORK_FAULTS as error:
            return not faults.is_passing(error)
        return True

    async def send(self, delivery: Delivery) -> bool:
        item = delivery.item
        try:
            return await self._send_all(delivery)
        except NETWORK_FAULTS as error:
            kind = await self._diagnose(delivery, error)
            log.warning(
                "game %s outbox item %s: not delivered (%s): %r",
                item.game_id,
                item.id,
                kind,
                error,
            )
            return await self._executors.bookkeeping(
                deliveries.fail, self._service, item, kind, self._now(), faults.retry_after(error)
            )

    async def _diagnose(self, delivery: Delivery, error: BaseException) -> DeliveryError:
        item, kind = delivery.item, faults.classify(error)
        if kind == DeliveryError.GONE and delivery.dm_channel:
            await self._note_dm_channel(item.recipient, None)
            return DeliveryError.UNREACHABLE
        shut_out = faults.code_of(error) in (faults.MISSING_ACCESS, faults.UNKNOWN_CHANNEL)
        if shut_out and not item.recipient and await self._has_left(item.guild_id):
            return DeliveryError.REMOVED
        return kind

    async def _has_left(self, guild_id: int) -> bool:
        """The cache also lacks a server that has not been heard from yet, so Discord is asked."""
        try:
            if self._client.get_guild(guild_id) is None:
                async with self._time_limit(SHORT_TIMEOUT):
                    await self._client.http.get_guild(guild_id, with_counts=False)
        except NETWORK_FAULTS as error:
            return faults.code_of(error) in (faults.UNKNOWN_GUILD, faults.MISSING_ACCESS)
        return False

    async def _send_all(self, delivery: Delivery) -> bool:
        item, rendered = delivery.item, delivery.rendered
        messages, sent = rendered.messages, list(item.sent)
        if rendered.handling == "mark":
            marked = [await self._mark(rendered, message_id) for message_id in rendered.earlier]
            messages = [] if all(marked) else messages
        elif rendered.handling == "trim":
            await self._trim(rendered)
            messages = []
        if len(sent) >= len(messages):
            await self._record(delivery, None, last=True)
            await self._tidy(rendered, sent)
            return True
        channel = await self._destination(delivery)
        for part in range(len(sent), len(messages)):
            message = await self.names.fill_in(messages[part], item.guild_id)
            if not await self._claim(item, part, message):
                return False
            edited = await self._edit(channel, rendered, sent, message)
            sent.append(edited or await self._post(channel, delivery, part, message))
            await self._record(delivery, sent[-1], last=part == len(messages) - 1)
        await self._tidy(rendered, sent)
        return True

    async def _destination(self, delivery: Delivery) -> Destination:
        user, channel_id = delivery.item.recipient, delivery.dm_channel
        if not user or delivery.rendered.elsewhere:
            channel_id = user or delivery.channel_id
        elif channel_id is None:
            async with self._time_limit(REQUEST_TIMEOUT):
                channel_id = int((await self._client.http.start_private_message(user))["id"])
            await self._note_dm_channel(user, channel_id)
        return self._client.get_partial_messageable(channel_id)

    async def _note_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        await self._executors.bookkeeping(
            deliveries.note_dm_channel, self._service, user_id, channel_id
        )

    async def _claim(self, item: OutboxItem, part: int, message: Message) -> bool:
        after = discord.utils.time_snowflake(discord.utils.utcnow() - CLOCK_SKEW)
        return await self._executors.recording(
            deliveries.claim, self._service, item.id, part, fingerprint(message), after, self._now()
        )

    async def _record(self, delivery: Delivery, message_id: int | None, last: bool) -> None:
        await self._executors.recording(
            deliveries.record, self._service, delivery.place, message_id, last, self._now()
        )

    async def _edit(
        self, channel: Destination, rendered: RenderedNotice, sent: list[int], message: Message
    ) -> int | None:
        """Gives the id of the message that it edited. After one is posted anew, so are the rest."""
        earlier, part = rendered.earlier, len(sent)
        if rendered.handling != "edit" or part >= len(earlier) or tuple(sent) != earlier[:part]:
            return None
        try:
            async with self._time_limit(SHORT_TIMEOUT):
                await channel.get_partial_message(earlier[part]).edit(**to_edit(message))
        except NETWORK_FAULTS as error:
            # Only a new message replaces a deleted one, or reopens a closed thread.
            gone = isinstance(error, discord.NotFound) or faults.code_of(error) == faults.ARCHIVED
            if gone or self._is_edit_throttled(error):
                return None
            raise
        return earlier[part]

    def _is_edit_throttled(self, error: BaseException) -> bool:
        """discord.py sleeps through a short limit, which then shows as a timeout."""
        slowed = faults.is_throttled(error) or isinstance(error, TimeoutError)
        return slowed and not self.is_barred

    async def _post(
        self, channel: Destination, delivery: Delivery, part: int, message: Message
    ) -> int:
        async with self._time_limit(REQUEST_TIMEOUT):
            tried_before = delivery.item.sending and part == len(delivery.item.sent)
            if tried_before and (arrived := await self._find_arrived(delivery, channel)):
                return arrived
            return (await channel.send(nonce=delivery.nonce(part), **to_send(message))).id

    async def _find_arrived(self, delivery: Delivery, channel: Destination) -> int | None:
        """An earlier try may have arrived unrecorded, and Discord forgets a nonce in minutes."""
        item = delivery.item
        known = max(item.sent, default=0) if item.recipient else delivery.last_message_id
        after = discord.Object(max(item.sending_after, known))
        # If many follow `after`, as when the host's clock is slow, it may be among the latest.
        for oldest_first in True, False:
            seen = 0
            async for message in channel.history(
                after=after, limit=SEARCHED, oldest_first=oldest_first
            ):
                if message.author == self._client.user and fingerprint(message) in item.sending:
                    return message.id
                seen += 1
            if seen < SEARCHED:
                break
        return None

    async def _mark(self, rendered: RenderedNotice, message_id: int) -> bool:
        """False if the old message still stands, so that a new one has to say it."""
        channel = self._client.get_partial_messageable(rendered.earlier_channel)
        try:
            async with self._time_limit(SHORT_TIMEOUT):
                message = channel.get_partial_message(message_id)
                await message.edit(content=rendered.messages[0].text, view=None)
        except NETWORK_FAULTS as error:
            if self._is_edit_throttled(error):
                return False
            if faults.is_passing(error):
                raise
        return True

    async def _trim(self, rendered: RenderedNotice) -> None:
        """Controls that are left standing only refuse, so a failure holds nothing up."""
        channel = self._client.get_partial_messageable(rendered.earlier_channel)
        view = to_edit(rendered.messages[-1])["view"]
        for message_id in rendered.earlier[-1:]:
            with suppress(*NETWORK_FAULTS):
                async with self._time_limit(SHORT_TIMEOUT):
                    await channel.get_partial_message(message_id).edit(view=view)

    async def _tidy(self, rendered: RenderedNotice, sent: list[int]) -> None:
        """Delete what the item has replaced. If that fails, it is only left standing."""
        replaced = rendered.earlier if rendered.handling in ("delete", "edit") else ()
        channel = self._client.get_partial_messageable(rendered.earlier_channel)
        for message_id in (each for each in replaced if each not in sent):
            with suppress(*NETWORK_FAULTS):
                async with self._time_limit(REQUEST_TIMEOUT):
                    await channel.get_partial_message(message_id).delete()

    @asynccontextmanager
    async def _time_limit(self, seconds: float) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(seconds):
                yield
        except TimeoutError:
            # In a global rate limit discord.py 2.7 bars all requests, and if the one that is
            # waiting it out is cancelled, it never lifts the bar.
            if bar_lifted := self._client.http._global_over:
                bar_lifted.set()
            raise
