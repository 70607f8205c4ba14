"""Buttons that only show something."""

from bot.chat import archive
from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.game import show_history
from bot.chat.commands.player import show_briefing, show_map, show_panel
from bot.chat.context import InteractionContext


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
    await archive.follow_button(ctx)
    await show_history(ctx, number(component.argument))
