"""Delivery: each letter once, and a lane's letters in order."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.chat.messages import fingerprint, to_edit, to_send
from bot.games.outbox import Lane, Trouble
from bot.games.service import Keeper
from bot.reports.message import Post
from bot.reports.notices import Parcel
from bot.runtime import deliveries
from bot.runtime.deliveries import Errand
from bot.runtime.executors import Workshop
from bot.store.tables import Letter

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 45
CLOCK_SKEW = timedelta(minutes=10)
_NETWORK_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_UNKNOWN_CHANNEL, _ARCHIVED, _LOCKED = 10003, 50083, 160005

Destination = discord.PartialMessageable | discord.DMChannel


class Courier:
    def __init__(
        self,
        client: discord.Client,
        keeper: Keeper,
        workshop: Workshop,
        now: Callable[[], datetime],
    ) -> None:
        self._client, self._keeper, self._workshop, self._now = client, keeper, workshop, now
        self._lanes: WeakValueDictionary[Lane, asyncio.Lock] = WeakValueDictionary()
        self.stopping = False

    async def due(self, game_id: int | None = None) -> list[Lane]:
        return await self._workshop.aside(deliveries.due, self._keeper, self._now(), game_id)

    def is_busy(self, lane: Lane) -> bool:
        return lane in self._lanes

    async def deliver_game(self, game_id: int) -> None:
        """Delivering can owe new letters, as when a closed DM falls back to the channel."""
        for _ in range(3):
            lanes = await self.due(game_id)
            if not lanes or not any(await asyncio.gather(*map(self.deliver, lanes))):
                return

    def hold(self, lane: Lane) -> asyncio.Lock:
        """Whoever prepares an errand holds its lane until it is carried."""
        return self._lanes.setdefault(lane, asyncio.Lock())

    async def deliver(self, lane: Lane) -> bool:
        """Send what is due in a lane. Gives whether there was anything."""
        async with self.hold(lane):
            worked = False
            while not self.stopping and (
                errand := await self._workshop.in_turn(
                    deliveries.prepare, self._keeper, lane, self._now()
                )
            ):
                worked = True
                if not await self.carry(errand):
                    break
            return worked

    async def carry(self, errand: Errand) -> bool:
        letter = errand.letter
        try:
            return await self._send_all(errand)
        except _NETWORK_FAULTS as error:
            trouble = _trouble(error)
            log.warning(
                "game %s letter %s: not delivered (%s): %r",
                letter.game_id,
                letter.id,
                trouble,
                error,
            )
            await self._workshop.aside(deliveries.fail, self._keeper, letter, trouble, self._now())
            return False

    async def _send_all(self, errand: Errand) -> bool:
        letter, parcel = errand.letter, errand.parcel
        if parcel.handling == "mark":
            for message_id in parcel.earlier:
                await self._mark(parcel, message_id)
        posts = [] if parcel.handling == "mark" else parcel.posts
        if len(letter.sent) >= len(posts):
            await self._record(errand, None, last=True)
            return True
        for part in range(len(letter.sent), len(posts)):
            if not await self._claim(letter, part, posts[part]):
                return False
            async with self._time_limit():
                message_id = await self._send(errand, part, posts[part])
            await self._record(errand, message_id, last=part == len(posts) - 1)
        await self._tidy(parcel)
        return True

    async def _claim(self, letter: Letter, part: int, post: Post) -> bool:
        after = discord.utils.time_snowflake(discord.utils.utcnow() - CLOCK_SKEW)
        return await self._workshop.aside(
            deliveries.claim, self._keeper, letter, part, fingerprint(post), after, self._now()
        )

    async def _record(self, errand: Errand, message_id: int | None, last: bool) -> None:
        await self._workshop.aside(
            deliveries.record, self._keeper, errand, message_id, last, self._now()
        )

    async def _send(self, errand: Errand, part: int, post: Post) -> int:
        letter, parcel = errand.letter, errand.parcel
        channel: Destination = self._client.get_partial_messageable(errand.channel_id)
        if parcel.elsewhere:
            channel = self._client.get_partial_messageable(letter.recipient)
        elif letter.recipient:
            channel = await self._client.create_dm(discord.Object(letter.recipient))
        if parcel.handling == "edit" and part < len(parcel.earlier):
            try:
                await channel.get_partial_message(parcel.earlier[part]).edit(**to_edit(post))
            except discord.HTTPException as error:
                # Someone deleted it, or its thread has closed, which only a new message undoes.
                if not isinstance(error, discord.NotFound) and error.code != _ARCHIVED:
                    raise
            else:
                return parcel.earlier[part]
        tried_before = letter.sending and part == len(letter.sent)
        if tried_before and (arrived := await self._find_arrived(errand, channel)):
            return arrived
        return (await channel.send(nonce=errand.nonce(part), **to_send(post))).id

    async def _find_arrived(self, errand: Errand, channel: Destination) -> int | None:
        """An earlier try may have arrived unrecorded, and Discord forgets a nonce in minutes."""
        letter = errand.letter
        known = max(letter.sent, default=0) if letter.recipient else errand.last_message_id
        after = discord.Object(max(letter.sending_after, known))
        async for message in channel.history(after=after, limit=500, oldest_first=True):
            if message.author == self._client.user and fingerprint(message) in letter.sending:
                return message.id
        return None

    async def _mark(self, parcel: Parcel, message_id: int) -> None:
        channel = self._client.get_partial_messageable(parcel.earlier_channel)
        try:
            async with self._time_limit():
                message = channel.get_partial_message(message_id)
                await message.edit(content=parcel.posts[0].text, view=None)
        except discord.HTTPException as error:
            if _trouble(error) == Trouble.UNREACHABLE:
                raise

    async def _tidy(self, parcel: Parcel) -> None:
        """Delete what the letter has replaced. If that fails, it is only left standing."""
        stale = {"delete": parcel.earlier, "edit": parcel.earlier[len(parcel.posts) :]}
        for message_id in stale.get(parcel.handling, ()):
            channel = self._client.get_partial_messageable(parcel.earlier_channel)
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


def _trouble(error: BaseException) -> Trouble:
    if not isinstance(error, discord.HTTPException) or error.status in (408, 429):
        return Trouble.UNREACHABLE
    if error.code in (_ARCHIVED, _LOCKED):
        return Trouble.LOCKED
    if error.code == _UNKNOWN_CHANNEL or error.status == 404:
        return Trouble.GONE
    if error.status in (401, 403):
        return Trouble.FORBIDDEN
    return Trouble.UNREACHABLE if error.status >= 500 else Trouble.REJECTED
