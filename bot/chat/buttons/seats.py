"""The lobby's controls, and taking a seat."""

from bot.chat import seating
from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.context import InteractionContext
from bot.games.club.people import deputies
from bot.games.play import handovers, lobby


@verb("join", lasting=True)
async def join(ctx: InteractionContext, component: ComponentInput) -> None:
    await seating.join(ctx)


@verb("take-over", lasting=True)
async def take_over(ctx: InteractionContext, component: ComponentInput) -> None:
    await seating.join(ctx, component.argument)


@verb("decline-seat", lasting=True)
async def decline(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(lobby.decline))


@verb("deputy", lasting=True)
async def stand_in(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(deputies.accept, number(component.argument)))


@verb("preset", lasting=True)
async def choose_preset(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(lobby.change_preset, component.value))
    await seating.start_if_full(ctx)


@verb("take", lasting=True)
async def take(ctx: InteractionContext, component: ComponentInput) -> None:
    seat = number(component.argument)
    await ctx.tell(await ctx.change(lambda t, c: handovers.take_seat(t, c, t.seats[seat])))
