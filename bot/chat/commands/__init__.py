"""Every slash command. A handler calls one use case and shows the result."""

from bot.chat.commands import orders
from bot.chat.discovery import import_modules
from bot.chat.tree.slash import Command, declared_in
from engines.core.catalogue import installed


def all_commands() -> list[Command]:
    declared = [command for module in import_modules(__name__) for command in declared_in(module)]
    for engine in installed().values():
        declared += orders.commands_of(engine.standard())
    return declared
