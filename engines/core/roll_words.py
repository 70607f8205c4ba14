"""The names and results of rolls in other languages. What is stored and rolled stays English.

A language's `rolls.yaml`, in a game's folder or in `core/`, translates the words that they use.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from engines.core import config
from engines.core.engine import AnyEngine
from engines.core.spelling import fold


def shown(engine: AnyEngine, text: str, language: str, names: Sequence[str] = ()) -> str:
    """Seats' `names` are left as they are."""
    return _replaced(text, _words(engine.config, engine.name, language), names)


def in_english(engine: AnyEngine, text: str, names: Sequence[str] = ()) -> str:
    for language in config.LANGUAGES:
        words = _words(engine.config, engine.name, language)
        text = _replaced(text, {shown: word for word, shown in words.items()}, names)
    return text


def _replaced(text: str, words: Mapping[str, str], names: Sequence[str]) -> str:
    if not words:
        return text
    table = {fold(word): new for word, new in words.items()}
    kept = {fold(name) for name in names}
    longest_first = sorted({*words, *names}, key=len, reverse=True)
    choices = "|".join(re.sub("[её]", "[её]", re.escape(word)) for word in longest_first)

    def replace(match: re.Match[str]) -> str:
        return match[0] if fold(match[0]) in kept else table.get(fold(match[0]), match[0])

    return re.sub(rf"(?<!\w)(?:{choices})(?!\w)", replace, text, flags=re.IGNORECASE)


@cache
def _words(root: Path, game: str, language: str) -> Mapping[str, str]:
    folders = config.ROOT / "locales" / language / "core", root / "locales" / language / game
    words: dict[str, str] = {}
    for path in (folder / "rolls.yaml" for folder in folders):
        if path.is_file():
            words |= yaml.load(path.read_bytes(), yaml.BaseLoader) or {}
    return words
