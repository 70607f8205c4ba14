"""Joining a game, by a command or by a button."""

from bot.chat.context import InteractionContext
from bot.games.play import lobby
from bot.reports import status


async def join(ctx: InteractionContext, name: str | None = None, leader: str | None = None) -> None:
    answer = await ctx.change(lobby.join, name, leader)
    await ctx.show(lambda game, say: status.joined(game, say, ctx.caller, answer))
    await start_if_full(ctx)


async def start_if_full(ctx: InteractionContext) -> None:
    """Discord chose this interaction's id after the dice were sealed, so it serves as the salt."""
    if await ctx.read(lambda game, _: lobby.starts_by_itself(game)):
        await ctx.change(lambda game, _: lobby.start_if_full(game, str(ctx.interaction.id)))
