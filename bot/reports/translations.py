"""The Fluent messages of each language, with their arguments filled in."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax import ast

import config
from engines.core.engine import AnyEngine

SHARED_FOLDERS = ("core", "bot")

# Fluent drops a whole message if an argument passes 2,500 characters, as a list of orders can.
resolver.MAX_PART_LENGTH = 10**7


class Message:
    def __init__(self, bundle: FluentBundle, key: str) -> None:
        self._bundle, self._pattern = bundle, bundle.get_message(key).value
        self._template = _template(self._pattern)

    def filled(self, args: Mapping[str, str | float]) -> tuple[str, list[Exception]]:
        """Most messages only put text into blanks, which Python does much faster than Fluent."""
        if self._template:
            text, blanks = self._template
            values = [args.get(blank) for blank in blanks]
            if set(map(type, values)) <= {str}:
                return text.format(*values), []
        return _by_fluent(self._bundle, self._pattern, **args)


@cache
def message(language: str, game: type[AnyEngine] | None, key: str) -> Message | None:
    """In the default language, if `language` lacks it."""
    for each in language, config.DEFAULT_LANGUAGE:
        if (bundle := _bundle(each, game)).has_message(key):
            return Message(bundle, key)
    return None


def _template(pattern: Any) -> tuple[str, list[str]] | None:
    """For `str.format`, with the names of its blanks. None if the message has more in it."""
    text, blanks = "", []
    for element in pattern.elements if isinstance(pattern, ast.Pattern) else [pattern]:
        match element:
            case ast.TextElement():
                text += element.value.replace("{", "{{").replace("}", "}}")
            case ast.Placeable(expression=ast.VariableReference() as variable):
                text += "{}"
                blanks.append(variable.id.name)
            case _:
                return None
    return text, blanks


@lru_cache(maxsize=1024)
def _by_fluent(
    bundle: FluentBundle, pattern: Any, /, **args: str | float
) -> tuple[str, list[Exception]]:
    """Fluent is slow with numbers, and the same few, as in `3 wealth`, fill every list."""
    text, errors = bundle.format_pattern(pattern, args)
    return str(text), errors


@cache
def _bundle(language: str, game: type[AnyEngine] | None) -> FluentBundle:
    folders = [game.config / "locales" / language / game.name] if game else []
    folders += [config.ROOT / "locales" / language / name for name in SHARED_FOLDERS]
    bundle = FluentBundle([language], use_isolating=False)
    for folder in folders:
        for resource in _resources(folder):
            bundle.add_resource(resource)  # The first definition stands, so a game can reword.
    return bundle


@cache
def _resources(folder: Path) -> list[Any]:
    return [FluentResource(path.read_text("utf-8")) for path in sorted(folder.glob("*.ftl"))]
