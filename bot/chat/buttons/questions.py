"""The answer to a question about a typed order or time. The button's id holds the answer."""

from bot.chat.buttons.router import ComponentInput, number, verb
from bot.chat.commands.player import show_receipt
from bot.chat.context import InteractionContext
from bot.games.gm import actions
from bot.games.open_game import Caller, OpenGame
from bot.games.orders import order_lists
from bot.games.policies.base import Receipt
from bot.reports.player import panel


@verb("meant")
@verb("meant-too", in_place=False)  # The message still has other questions on it.
async def meant(ctx: InteractionContext, component: ComponentInput) -> None:
    seat, _, orders = component.argument.partition(":")

    def as_gm(game: OpenGame, caller: Caller) -> Receipt:
        return actions.order(game, caller, game.seats[number(seat)].name, orders)

    if seat:
        await ctx.tell(*panel.receipt_lines(await ctx.change(as_gm)))
    else:
        await show_receipt(ctx, await ctx.change(order_lists.give_chosen, orders.split(";")))


@verb("meant-time")
async def meant_time(ctx: InteractionContext, component: ComponentInput) -> None:
    await ctx.tell(*await ctx.change(actions.set_deadline, component.argument))
