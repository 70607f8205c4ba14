"""The top-level commands, without those of any game that Discord would refuse.

Discord takes all of a bot's commands or none, so one such game would stop every other.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.chat.commands import all_commands
from bot.chat.tree import slash
from bot.chat.tree.slash import MOST_ENTRIES
from bot.runtime.runtime import Runtime
from engines.core import catalogue, config

MOST_COMMANDS = 100
MOST_CHARACTERS = 8000
_NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")


def top_level_commands(runtime: Runtime) -> list[slash.TopLevel]:
    def build() -> list[slash.TopLevel]:
        commands = slash.build(runtime, all_commands())
        if any(map(catalogue.is_plug_in, catalogue.installed().values())):
            _check(commands)
        return commands

    with suppress(Exception):  # It is raised again below, and logged with the game at fault.
        return build()
    catalogue.keep_those_that_pass(build)
    return build()


def _check(commands: Sequence[slash.TopLevel]) -> None:
    if len(commands) > MOST_COMMANDS:
        raise ValueError(f"Discord allows {MOST_COMMANDS} top-level commands")
    _check_names("/", commands)
    for command in commands:
        if (size := _size(f"/{command.name}", command)) > MOST_CHARACTERS:
            raise ValueError(
                f"/{command.name} has {size} characters, and Discord allows {MOST_CHARACTERS}"
            )


def _size(path: str, item: Any) -> int:
    """The characters that Discord counts: each field's longest translation."""
    entries = getattr(item, "commands", None) or getattr(item, "parameters", [])
    choices = getattr(item, "choices", [])
    if max(len(entries), len(choices)) > MOST_ENTRIES:
        raise ValueError(f"{path} has more than the {MOST_ENTRIES} entries that Discord allows")
    _check_names(path, entries)
    texts = [
        _names(item),
        _translations(getattr(item, "locale_description", None) or item._locale_description),
        *(_translations(choice._locale_name) for choice in choices),
        *([str(choice.value)] for choice in choices),
    ]
    if not all(0 < len(text) <= 100 for each in texts for text in each):
        raise ValueError(f"{path} has a description or a choice that is empty or too long")
    own = sum(max(map(len, each)) for each in texts)
    return own + sum(_size(f"{path} {entry.name}", entry) for entry in entries)


def _check_names(path: str, entries: Sequence[Any]) -> None:
    for in_one_language in zip(*map(_names, entries), strict=True):
        for name, count in Counter(in_one_language).items():
            if not _NAME.fullmatch(name) or name != name.lower():
                raise ValueError(f"Discord does not allow the name {name!r} in {path}")
            if count > 1:
                raise ValueError(f"the name {name!r} is used twice in {path}")


def _names(item: Any) -> list[str]:
    return _translations(getattr(item, "locale_name", None) or item._locale_name)


def _translations(text: app_commands.locale_str) -> list[str]:
    return [slash.translated(text, language) for language in config.LANGUAGES]
