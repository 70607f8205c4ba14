"""The lobby's controls, and taking a seat."""

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.context import InteractionContext
from bot.games.play import handovers, lobby


@verb("join", lasting=True)
async def join(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(lobby.join, None))


@verb("preset", lasting=True)
async def choose_preset(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(lobby.change_preset, component.value))


@verb("take", lasting=True)
async def take(ctx: InteractionContext, component: ComponentInput) -> None:
    seat = number(component.argument)
    await ctx.tell(await ctx.change(lambda t, c: handovers.take_seat(t, c, t.seats[seat])))
