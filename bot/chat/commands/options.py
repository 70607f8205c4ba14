"""Kinds of option that several commands have."""

from collections.abc import Mapping, Sequence
from functools import partial

import discord

from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Option, Wording, phrased
from bot.games.club.lobby import admission
from bot.games.press import letters
from bot.reports.player.suggestions import Pair, best
from bot.reports.status import language_name
from engines.core import config
from engines.core.catalogue import installed
from engines.core.phrases import Phrase, Refusal


def languages() -> Mapping[str, Wording]:
    """Each is named in its own words, whatever the reader's language."""
    return {code: partial(lambda own, _: language_name(own), code) for code in config.LANGUAGES}


async def _seats(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await ctx.read(lambda game, _: best(((name, name) for name in game.names), typed))


async def _more_seats(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    """Completes the name after the last comma."""
    *earlier, last = (name.strip() for name in typed.split(","))
    names = await ctx.read(lambda game, _: game.names)
    found = best(((name, name) for name in names if name not in earlier), last)
    return best(((text, text) for _, name in found for text in [", ".join([*earlier, name])]), "")


def letter_modes() -> Mapping[str, Wording]:
    return {mode: phrased(f"choice-letters-{mode}") for mode in letters.MODES}


def examples(*usual: str) -> Option:
    """Any text, with some usual ones suggested."""

    async def complete(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
        return best(((text, text) for text in (typed.strip(), *usual)), typed)

    return Option(complete)


def _games() -> Mapping[str, Wording]:
    return {
        name: phrased("game-name", engine=engine.standard()) for name, engine in installed().items()
    }


def _kinds_of_access() -> Mapping[str, Wording]:
    return {k: phrased(f"choice-access-{k}") for k in (admission.OPEN, admission.BY_INVITATION)}


def person(user: discord.User | None) -> int | None:
    if user and user.bot:
        raise Refusal("is-a-bot")
    return user.id if user else None


GAMES = Option(choices=_games)
ACCESS = Option(choices=_kinds_of_access)
LANGUAGE = Option(choices=languages)
SEAT = Option(complete=_seats)
SEATS = Option(complete=_more_seats, is_parsed=True)
LETTERS = Option(choices=letter_modes)
DEADLINE = examples("24h", "2d", "12h", "daily 20:00 Europe/Moscow", "mon,thu 8pm America/New_York")


class Home(discord.app_commands.Transformer):
    """A channel that a game can live in, as Discord names it: it need not be in the cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [
            kinds.text,
            kinds.news,
            kinds.news_thread,
            kinds.public_thread,
            kinds.private_thread,
        ]

    async def transform(self, interaction: discord.Interaction, value: object, /) -> object:
        return value


def check_permissions(permissions: discord.Permissions, in_thread: bool) -> None:
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "embed_links", "attach_files", "read_message_history")
    if missing := [name for name in needed if not getattr(permissions, name)]:
        names = [Phrase(f"permission-{name.replace('_', '-')}") for name in missing]
        raise Refusal("permissions-missing", permissions=names)


async def check_home(channel: object, permissions: discord.Permissions) -> int | None:
    """Refuse a channel that cannot hold a game. For a thread, gives its minutes to archiving."""
    check_permissions(permissions, isinstance(channel, discord.Thread))
    if not isinstance(channel, discord.Thread):
        return None
    if channel.locked:
        raise Refusal("thread-is-locked")
    if channel.is_private():
        try:
            await channel.fetch_member(channel._state.self_id or 0)
        except (discord.Forbidden, discord.NotFound):
            # It needs the bot as a member, whatever its permissions say.
            raise Refusal("thread-is-private") from None
    return channel.auto_archive_duration
