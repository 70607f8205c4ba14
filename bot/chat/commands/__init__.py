"""Every slash command. A handler calls one use case and shows the result."""

from bot.chat.commands import game, gm, orders, player
from bot.chat.slash import Command
from engines.core.catalogue import installed


def all_commands() -> list[Command]:
    declared = [make() for module in (game, player, gm) for make in module.COMMANDS]
    for engine in installed().values():
        declared += orders.commands_of(engine.standard())
    return declared
