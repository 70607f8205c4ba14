"""Changing one's list, and saying that it is ready."""

from typing import Any

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.player import show_panel, show_readiness, show_receipt
from bot.chat.context import InteractionContext
from bot.chat.tree.text_box import Form, show_form
from bot.games import limits
from bot.games.open_game import OpenGame
from bot.games.orders import list_edits, order_lists, suggested_orders
from bot.reports import parts
from bot.reports.player import panel
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase, Refusal, Typed


@verb("ready")
async def ready(ctx: InteractionContext, component: ComponentInput) -> None:
    lines = await ctx.change(order_lists.set_ready, True)
    # The panel has the warnings already.
    await (show_panel(ctx, lines[0]) if ctx.is_private else show_readiness(ctx, lines))


@verb("not-ready")
async def not_ready(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, *await ctx.change(order_lists.set_ready, False))


@verb("remove")
async def remove(ctx: InteractionContext, component: ComponentInput) -> None:
    if component.page is None:
        await show_panel(
            ctx, await ctx.change(list_edits.remove, component.values or [component.argument])
        )
    else:
        await show_panel(ctx, page=component.page)


@verb("clear")
async def clear(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(list_edits.clear))


@verb("undo")
async def undo(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(list_edits.take_back, component.argument))


@verb("mend")
async def mend(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(list_edits.mend, component.argument))


@verb("suggest")
async def suggest(ctx: InteractionContext, component: ComponentInput) -> None:
    reasons = await ctx.change(suggested_orders.add)
    added = Phrase("orders-suggested", count=sum(map(len, reasons.values())))
    await show_panel(ctx, added, suggested=reasons)


@verb("arrange")
async def arrange(ctx: InteractionContext, component: ComponentInput) -> None:
    def render(game: OpenGame, say: Voice) -> Any:
        seat = game.own_seat(ctx.caller)
        chosen = component.value and component.page is None
        place = list_edits.places_of(seat, component.value)[0] if chosen else None
        return panel.arranging(game, say, seat, place, component.page)

    await ctx.show(render)


@verb("move")
async def move(ctx: InteractionContext, component: ComponentInput) -> None:
    _, place, item = component.argument.split(":", 2)
    to = number(place)
    await ctx.change(list_edits.move, item, to)
    await ctx.show(lambda t, say: panel.arranging(t, say, t.own_seat(ctx.caller), to))


@verb("edit", opens_box=True)
async def edit(ctx: InteractionContext, component: ComponentInput) -> None:
    def form(game: OpenGame, say: Voice) -> Form:
        seat = order_lists.open_seat(game, ctx.caller)
        text = "\n".join(say.plain(Typed(order)) for order in seat.orders)
        if len(text) > limits.ORDER_TEXT:
            raise Refusal("list-too-long-to-edit")
        tag = parts.tag(game, "rewrite", order_lists.mark(*seat.orders))
        title, label = say.plain(Phrase("edit-title")), say.plain(Phrase("edit-label"))
        return Form(title, label, tag, text, field="orders")

    await show_form(ctx, await ctx.read(form))


@verb("rewrite", lasting=True)
async def rewrite(ctx: InteractionContext, component: ComponentInput) -> None:
    try:
        receipt, notes = await ctx.change(list_edits.rewrite, component.value, component.argument)
    except Refusal as refusal:
        typed = [Typed(line) for line in component.value.splitlines() if line.strip()]
        raise Refusal("not-saved", why=refusal.phrase, typed=typed) from None
    await show_receipt(ctx, receipt, notes=notes)
