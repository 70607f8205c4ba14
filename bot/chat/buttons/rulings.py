"""Petitions, the GM's terms, and scheduled events."""

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.rulings import show_desk, show_petition
from bot.chat.context import InteractionContext
from bot.games.gm import rulings, scheduled
from bot.games.press import petitions
from bot.reports.press import desk


@verb("petition", in_place=False, lasting=True)
async def open_petition(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_petition(ctx, number(component.argument))


@verb("withdraw", lasting=True)
async def withdraw(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(await ctx.change(petitions.withdraw, number(component.argument)))


@verb("accept-terms", lasting=True)
async def accept_terms(ctx: InteractionContext, component: ComponentInput) -> None:
    new_secret = ctx.runtime.service.new_secret
    await ctx.tell(*await ctx.change(rulings.accept, number(component.argument), new_secret))


@verb("desk", in_place=False, lasting=True)
async def more_petitions(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_desk(ctx, number(component.argument))


@verb("unschedule", lasting=True)
async def cancel_event(ctx: InteractionContext, component: ComponentInput) -> None:
    done = await ctx.change(scheduled.cancel, number(component.value))
    await ctx.show(lambda game, say: desk.scheduled_events(game, say, done))
