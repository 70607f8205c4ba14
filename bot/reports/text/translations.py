"""The Fluent messages of each language, with their arguments filled in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from bot.reports.text.markup import DISCORD, Markup
from engines.core import config
from engines.core.engine import AnyEngine

SHARED_FOLDERS = ("core", "bot")

# Fluent drops a whole message if an argument passes 2,500 characters, as a GM's narration can.
resolver.MAX_PART_LENGTH = 10**7

_SELECTOR = re.compile(r"\$([\w-]+)\s*->")
_VARIANT = re.compile(r"\[\s*([\w-]+)\s*\]")
_NUMBER = re.compile(r"NUMBER\(\s*\$([\w-]+)")
_BLANK = re.compile("\0([^\0]*)\0")


@dataclass(eq=False)
class _Blank(FluentType):
    """A text argument. It selects a wording by its value, but is filled in only after the marks."""

    name: str
    value: str | None

    def __eq__(self, variant: object) -> bool:
        return self.value == variant

    def format(self, locale: object) -> str:
        return f"\0{self.name}\0"


class Translation:
    """One language's messages for one game, or for none."""

    def __init__(self, language: str, game: type[AnyEngine] | None) -> None:
        folders = [game.config / "locales" / language / game.name] if game else []
        folders += [config.ROOT / "locales" / language / name for name in SHARED_FOLDERS]
        self.bundle = FluentBundle([language], use_isolating=False)
        self._selectors: set[str] = set()
        """The variables by which a message selects a wording, or that it formats itself."""
        self._variants: set[str] = set()
        for resource, text in (each for folder in folders for each in _resources(folder)):
            self.bundle.add_resource(resource)  # The first definition stands, so a game can reword.
            self._selectors.update(_SELECTOR.findall(text), _NUMBER.findall(text))
            self._variants.update(_VARIANT.findall(text))

    def filled(
        self, key: str, args: Mapping[str, str | float], markup: Markup = DISCORD
    ) -> tuple[str, list[Exception]]:
        """Fluent is slow, so it words a message once, with blanks for the text that varies."""
        settled = []
        for name, value in args.items():
            selects = name in self._selectors
            if isinstance(value, str):
                is_blank = not (selects and value in self._variants)
            else:  # Every locale writes a small whole number as Python does.
                is_blank = not selects and type(value) is int and 0 <= value < 1000
            settled.append(None if is_blank else value)
        template, errors = _template(self.bundle, markup, key, tuple(args), *settled)
        return template.format_map(args), errors


@cache
def translation(language: str, game: type[AnyEngine] | None) -> Translation:
    return Translation(language, game)


@cache
def translation_of(key: str, language: str, game: type[AnyEngine] | None) -> Translation | None:
    """The default language's, if `language` lacks the message."""
    found = (translation(each, game) for each in (language, config.DEFAULT_LANGUAGE))
    return next((each for each in found if each.bundle.has_message(key)), None)


@lru_cache(maxsize=8192)
def _template(
    bundle: FluentBundle,
    markup: Markup,
    key: str,
    names: tuple[str, ...],
    *values: str | float | None,
) -> tuple[str, list[Exception]]:
    """For `str.format`. Text never holds a zero byte, which marks a blank on its way."""
    args = {
        name: _Blank(name, value) if value is None or isinstance(value, str) else value
        for name, value in zip(names, values, strict=True)
    }
    pattern: Any = bundle.get_message(key).value
    text, errors = bundle.format_pattern(pattern, args)
    return _BLANK.sub(
        r"{\1}", markup.message(str(text)).replace("{", "{{").replace("}", "}}")
    ), errors


@cache
def _resources(folder: Path) -> list[tuple[Any, str]]:
    texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.ftl")))
    return [(FluentResource(text), text) for text in texts]
