"""Buttons that only show something."""

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.player import show_briefing, show_map, show_panel
from bot.chat.context import InteractionContext
from bot.reports import turn_report


@verb("panel")
@verb("again", lasting=True)
async def open_panel(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx)


@verb("briefing", in_place=False)
async def briefing(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_briefing(ctx)


@verb("map", in_place=False)
async def own_map(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_map(ctx)


@verb("story", lasting=True, in_place=False)
@verb("history", lasting=True)
async def history(ctx: InteractionContext, component: ComponentInput) -> None:
    turn = number(component.argument)
    await ctx.show(lambda t, say: turn_report.history(t, say, t.viewer(ctx.caller), turn))
