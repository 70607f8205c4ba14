"""Every slash command. A handler calls one use case and shows the result."""

from bot.chat.commands import game, gm, orders, player
from bot.chat.slash import Command, declared_in
from engines.core.catalogue import installed


def all_commands() -> list[Command]:
    declared = [*declared_in(game), *declared_in(player), *declared_in(gm)]
    for engine in installed().values():
        declared += orders.commands_of(engine.standard())
    return declared
