"""Reaching a game other than the channel's own, for those who may see its channel."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.chat.context import InteractionContext
from bot.chat.sending.faults import NETWORK_FAULTS
from bot.chat.tree.slash import Option
from bot.games.club import archive
from bot.reports.player.suggestions import Pair, best
from bot.reports.status import game_title
from bot.store.tables import Game
from engines.core.phrases import Refusal


async def visible(ctx: InteractionContext, games: list[Game]) -> list[Game]:
    own = await ctx.query(archive.took_part, ctx.caller, games)
    return [game for game in games if game.id in own or ctx.may_see_channel(game.channel_id)]


async def find(ctx: InteractionContext, text: str) -> Game:
    """A game that the caller may not see is refused like one that does not exist."""
    games = await ctx.query(archive.named, ctx.caller, text)
    found = await visible(ctx, games)
    if not found and len(games) == 1 and await _sees_archived_thread(ctx, games[0].channel_id):
        found = games
    return archive.only(found, text)


async def _sees_archived_thread(ctx: InteractionContext, channel_id: int) -> bool:
    """Discord archives a finished game's thread, which then leaves the cache."""
    guild = ctx.interaction.guild
    if guild is None or guild.get_channel_or_thread(channel_id):
        return False
    try:
        thread = await guild.fetch_channel(channel_id)
    except (*NETWORK_FAULTS, discord.InvalidData):
        return False
    is_public = isinstance(thread, discord.Thread) and not thread.is_private()
    return is_public and ctx.may_see_channel(getattr(thread, "parent_id", 0))


async def turn_to(ctx: InteractionContext, text: str | None) -> None:
    """From here on, the interaction reads the game that is named, if one is."""
    if text is not None:
        game = await find(ctx, text)
        ctx.caller = replace(ctx.caller, guild_id=None, game_id=game.id)


async def follow_button(ctx: InteractionContext) -> None:
    """For buttons that only read, which outlast their game's hold on the channel."""
    if ctx.caller.guild_id is not None:
        try:
            await turn_to(ctx, str(ctx.caller.game_id))
        except Refusal:
            raise Refusal("button-of-another-game") from None


async def _suggestions(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    say = await ctx.load_voice()
    games = await visible(ctx, await ctx.query(archive.latest, ctx.caller))
    labels = ((f"{game_title(game, say.language)} #{game.id}", str(game.id)) for game in games)
    return await ctx.runtime.executors.commands(best, labels, typed)


ANY_GAME = Option(_suggestions)
