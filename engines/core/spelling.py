"""Comparing what people type with the words of a game, in any of its languages."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

import yaml
from babel import Locale

from engines.core.phrases import Refusal

MAX_NAME = 32
_SAME = str.maketrans({"_": " ", "-": " ", "ё": "е", "’": "'"})
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that show nothing.


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of a word or name are equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SAME).split())


def one_line(text: str) -> str:
    """`text` without line breaks, control characters or changes of writing direction."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept = (
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """A name as it is stored: one that can be seen, and typed in an order."""
    name = one_line(unicodedata.normalize("NFC", text))
    if not fold(name).strip(_JOINERS + _BLANKS + " "):
        raise Refusal("name-empty")
    if len(name) > limit:
        raise Refusal("name-too-long", limit=limit)
    if ";" in name:
        raise Refusal("name-semicolon")
    return name


def nearest(text: str, candidates: Iterable[str]) -> str | None:
    by_fold = {fold(candidate): candidate for candidate in candidates}
    typed = fold(text[:100])
    close = difflib.get_close_matches(typed, by_fold, n=1, cutoff=0.6)
    close = close or [word for word in by_fold if len(typed) > 2 and word.startswith(typed)]
    return by_fold[close[0]] if close else None


class Lexicon:
    """A game's words. Each language lists the spellings of a word, the one to show first."""

    def __init__(self, languages: Mapping[str, Mapping[str, list[str]]]) -> None:
        self.languages = languages
        self._meanings: dict[str, tuple[str, ...]] = {}
        for words in languages.values():
            for word, spellings in words.items():
                for folded in map(fold, spellings):
                    self._meanings[folded] = (*self.meanings(folded), fold(word))

    def meanings(self, text: str) -> tuple[str, ...]:
        """The folded words that `text` may stand for, itself first."""
        folded = fold(text)
        return self._meanings.get(folded) or (folded,)

    def spellings(self, word: str) -> list[str]:
        return [word, *(s for words in self.languages.values() for s in words.get(word, ()))]

    def show(self, word: str, language: str) -> str:
        spellings = self.languages.get(language, {}).get(word)
        return spellings[0] if spellings else word.replace("_", " ")

    def after_number(self, word: str, number: int, language: str) -> str:
        """A language may list a word's plural forms, as in `many armies`."""
        form = f"{Locale.parse(language, sep='-').plural_form(number)} {word}"
        return self.show(form if form in self.languages.get(language, {}) else word, language)


@cache
def load_lexicon(config: Path, game: str) -> Lexicon:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    languages = {}
    for path in sorted(config.glob(f"locales/*/{game}/words.yaml")):
        words = yaml.load(path.read_bytes(), loader) or {}
        languages[path.parent.parent.name] = {
            word: [spelt] if isinstance(spelt, str) else spelt for word, spelt in words.items()
        }
    return Lexicon(languages)
