"""A game's own command, such as `/civ`, made from its order classes."""

from collections.abc import Sequence
from functools import partial

from bot.chat.commands.player import show_receipt
from bot.chat.context import InteractionContext
from bot.chat.tree.slash import Command, Option, Parameter
from bot.games.open_game import OpenGame
from bot.games.orders import order_lists
from bot.reports.player import suggestions
from bot.reports.player.suggestions import Pair
from bot.reports.text.voice import Voice
from engines.core.engine import AnyEngine
from engines.core.grammar import parts
from engines.core.orders import subcommands


def commands_of(engine: AnyEngine) -> list[Command]:
    return [
        Command(
            (command, *slash.split()),
            partial(_give, engine.command, slash),
            _parameters(engine, slash),
            engine,
        )
        for slash, command in subcommands(engine.orders, engine.command).items()
    ]


def _parameters(engine: AnyEngine, slash: str) -> list[Parameter]:
    """The fields of all its forms. Only one that every form needs is required."""
    forms = [
        {part.field: not part.optional for part in parts(form) if part.field}
        for form in engine.orders
        if form.slash == slash
    ]
    return [
        Parameter(
            field,
            str,
            all(form.get(field) for form in forms),
            Option(partial(_complete, engine.command, slash, field), is_parsed=True),
        )
        for field in dict.fromkeys(field for form in forms for field in form)
    ]


async def _give(command: str, slash: str, ctx: InteractionContext, /, **options: str) -> None:
    await show_receipt(ctx, await ctx.change(order_lists.give_by_options, command, slash, options))


async def _complete(
    command: str, slash: str, field: str, ctx: InteractionContext, typed: str
) -> Sequence[Pair]:
    filled = {name: str(v) for name, v in ctx.interaction.namespace if v and name != field}

    def suggest(game: OpenGame, say: Voice) -> Sequence[Pair]:
        if game.engine.command != command:
            return []
        pairs = suggestions.order_option(game, say, ctx.caller, slash, field, filled)
        return suggestions.best(pairs, typed)

    return await ctx.read(suggest)
