"""Giving orders by touch."""

from bot.chat.buttons.router import ComponentInput, verb
from bot.chat.commands.player import show_panel, show_receipt
from bot.chat.context import InteractionContext
from bot.chat.tree import text_box
from bot.games.orders import offers, order_lists
from bot.reports.player import menus


@verb("pick", quiet_in_public=True)
async def pick(ctx: InteractionContext, component: ComponentInput) -> None:
    _, wanted, path = component.argument.split(":", 2)
    if component.page is not None:
        await show_panel(ctx, path=path, page=component.page)
        return
    choice, texts = await ctx.read(
        lambda t, _: menus.chosen(t, ctx.caller, path, [wanted] if wanted else component.values)
    )
    if not texts:
        await show_panel(ctx, path=choice.path)
        return
    receipt = await ctx.change(order_lists.give_chosen, texts)
    if ctx.is_private or receipt.refused:
        await show_receipt(ctx, receipt, choice.path if receipt.accepted else path)


@verb("show")
async def show_offer(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(offers.show, component.argument))


async def _show_with_words(ctx: InteractionContext, text: str, order_mark: str) -> None:
    await show_panel(ctx, await ctx.change(offers.show, order_mark, text))


text_box.declare("offer", text_box.Box(offers.to_show), _show_with_words)


@verb("show-with-words", opens_box=True)
async def ask_for_words(ctx: InteractionContext, component: ComponentInput) -> None:
    await text_box.open_box(ctx, "offer", {"order_mark": component.argument})


@verb("decline")
async def decline(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_panel(ctx, await ctx.change(offers.decline, component.argument))


@verb("accept")
async def accept(ctx: InteractionContext, component: ComponentInput) -> None:
    await show_receipt(ctx, await ctx.change(offers.accept, component.argument))
