"""Names in place of the mentions that ping nobody, as none in an embed does.

A client that has not cached the person shows such a mention as a raw id.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.sending.faults import NETWORK_FAULTS
from bot.reports.message import TEXT_LIMIT, Message, length
from bot.reports.text.markup import DISCORD
from bot.runtime.rate_limits import RateLimit
from engines.core.phrases import Refusal

NAMES_REMEMBERED = 20_000
LOOKUP_SECONDS = 5
LOOKUPS_PER_MINUTE = 120
"""They count towards Discord's limit on requests, which reports need more."""
SPARE_ROOM = 90
"""By how much the embeds of a message that is already split may grow."""
UNKNOWN = "👤"
_AT = "@\u200b"
"""With a zero-width space, so that a name such as `everyone` stays text."""
_MENTION = re.compile(r"(?<!\\)<@!?([0-9]+)>")


class Names:
    """What people are called in each server: as of their last command, or else as Discord says."""

    def __init__(self, client: discord.Client) -> None:
        self._client, self._lookups = client, RateLimit(LOOKUPS_PER_MINUTE)
        self._known: OrderedDict[tuple[int | None, int], str] = OrderedDict()

    def note(self, guild_id: int | None, user_id: int, name: str) -> None:
        self._known[guild_id, user_id] = name
        self._known.move_to_end((guild_id, user_id))
        if len(self._known) > NAMES_REMEMBERED:
            self._known.popitem(last=False)

    async def fill_in(self, message: Message, guild_id: int | None, ask: bool = True) -> Message:
        """Unless it may `ask` Discord, it uses only the names that it knows."""
        embeds = f"{message.card}\n{message.foot}"
        in_embeds, in_text = _mentioned(embeds), _mentioned(message.text) - {*message.ping}
        if not (users := list(in_embeds | in_text)):
            return message
        known = {user: self._known.get((guild_id, user), "") for user in users}
        names = await self.of(users, guild_id) if ask else known
        unpinged = {user: names[user] for user in in_text}
        text_is_full = length(_named(message.text, unpinged)) > TEXT_LIMIT
        embeds_are_full = length(_named(embeds, names)) - length(embeds) > SPARE_ROOM
        return replace(
            message,
            text=_named(message.text, unpinged, text_is_full),
            card=_named(message.card, names, embeds_are_full),
            foot=_named(message.foot, names, embeds_are_full),
        )

    async def of(self, users: Sequence[int], guild_id: int | None) -> dict[int, str]:
        """A name that cannot be found is empty."""
        found = await asyncio.gather(*(self._name(guild_id, user) for user in users))
        return dict(zip(users, found, strict=True))

    async def _name(self, guild_id: int | None, user_id: int) -> str:
        if (guild_id, user_id) not in self._known:
            with suppress(Refusal, *NETWORK_FAULTS):
                self._lookups.count(0, discord.utils.utcnow())
                async with asyncio.timeout(LOOKUP_SECONDS):
                    self.note(guild_id, user_id, await self._ask(guild_id, user_id))
        return self._known.get((guild_id, user_id), "")

    async def _ask(self, guild_id: int | None, user_id: int) -> str:
        if guild := self._client.get_guild(guild_id or 0):
            with suppress(discord.NotFound):  # They have left the server.
                return (await guild.fetch_member(user_id)).display_name
        with suppress(discord.NotFound):
            return (await self._client.fetch_user(user_id)).display_name
        return ""


def _mentioned(text: str) -> set[int]:
    return {int(user) for user in _MENTION.findall(text)}


def _named(text: str, names: Mapping[int, str], clipped: bool = False) -> str:
    """If `clipped`, no name takes more room than its mention did."""

    def shown(mention: re.Match[str]) -> str:
        name = names.get(int(mention[1]))
        if name is None:
            return mention[0]
        while clipped and name and length(_AT + DISCORD.escape(name)) > len(mention[0]):
            name = name[:-1]
        return _AT + DISCORD.escape(name) if name else UNKNOWN

    return _MENTION.sub(shown, text)
