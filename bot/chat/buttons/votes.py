"""Voting."""

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.context import InteractionContext
from bot.games.press import votes


@verb("vote-yes", in_place=False, lasting=True)
async def vote_for(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(votes.cast, number(component.argument), True))


@verb("vote-no", in_place=False, lasting=True)
async def vote_against(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(votes.cast, number(component.argument), False))
