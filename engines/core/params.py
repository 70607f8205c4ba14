"""The kinds of field that an order's text can have."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.seats import Seat
from engines.core.spelling import MAX_NAME, Lexicon, clean_name, fold, nearest

T = TypeVar("T")
MAX_NUMBER = 1_000_000
_QUOTES = "\"'«»“”„"


@dataclass(frozen=True, slots=True)
class Context:
    """All that reading or writing an order may use. It is public, so parsing leaks nothing."""

    rules: Any
    names: Sequence[str]
    lexicon: Lexicon
    language: str | None = None
    """The language to write in. `None` is the stored form."""


class Param(ABC, Generic[T]):
    max_words = 1

    @abstractmethod
    def read(self, text: str, context: Context) -> T | None:
        """The value that the whole of `text` names, if any."""

    def write(self, value: T, context: Context) -> str:
        return str(value)

    @abstractmethod
    def complaint(self, text: str, context: Context) -> Refusal:
        """Why `read` found nothing in `text`."""

    def require(self, text: str, context: Context) -> T:
        """The value that `text` names. Raises the complaint if there is none."""
        value = self.read(text, context)
        if value is None:
            raise self.complaint(text, context)
        return value


def unknown(text: str, candidates: Iterable[str], shown: Iterable[str]) -> Refusal:
    """The refusal of a word: with the nearest of `candidates`, or else with the `shown` ones."""
    if match := nearest(text, candidates):
        return Refusal("word-misspelt", text=text[:MAX_QUOTE], nearest=Code(match))
    return Refusal(
        "word-unknown", text=text[:MAX_QUOTE], options=[Code(word) for word in shown][:45]
    )


class Number(Param[int]):
    def __init__(self, low: int = 0, high: int = MAX_NUMBER) -> None:
        self.low, self.high = low, high

    def read(self, text: str, context: Context) -> int | None:
        if text.isdecimal() and len(text) < 10 and self.low <= int(text) <= self.high:
            return int(text)
        return None

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("number-expected", text=text[:MAX_QUOTE], low=self.low, high=self.high)


class Word(Param[str]):
    """One of some words, which may depend on the ruleset, in any language of the lexicon."""

    max_words = 5

    def __init__(self, words: Iterable[str] | Callable[[Any], Iterable[str]]) -> None:
        self._source = words if callable(words) else tuple(words)
        self._last: tuple[Any, dict[str, str]] | None = None

    def words(self, rules: Any) -> dict[str, str]:
        """Each word, by its folded form."""
        last = self._last
        if last is None or last[0] is not rules:
            words = self._source(rules) if callable(self._source) else self._source
            last = self._last = rules, {fold(word): word for word in words}
        return last[1]

    def read(self, text: str, context: Context) -> str | None:
        words = self.words(context.rules)
        for meaning in context.lexicon.meanings(text):
            if meaning in words:
                return words[meaning]
        return None

    def write(self, value: str, context: Context) -> str:
        return context.lexicon.show(value, context.language) if context.language else value

    def complaint(self, text: str, context: Context) -> Refusal:
        words = self.words(context.rules).values()
        spellings = (s for word in words for s in context.lexicon.spellings(word))
        return unknown(text, spellings, (self.write(word, context) for word in words))


@lru_cache(maxsize=256)
def _folded(names: tuple[str, ...]) -> list[str]:
    return [fold(name) for name in names]


class SeatName(Param[Seat]):
    max_words = MAX_NAME // 2

    def read(self, text: str, context: Context) -> Seat | None:
        names = _folded(tuple(context.names))
        for typed in fold(text), fold(text.strip(_QUOTES)):
            if typed in names:
                return names.index(typed)
        return None

    def write(self, value: Seat, context: Context) -> str:
        return context.names[value]

    def complaint(self, text: str, context: Context) -> Refusal:
        return unknown(text, context.names, context.names)


class Name(Param[str]):
    """A name of the player's own choosing."""

    max_words = 100

    def read(self, text: str, context: Context) -> str | None:
        try:
            return clean_name(_unquoted(text))
        except Refusal:
            return None

    def complaint(self, text: str, context: Context) -> Refusal:
        try:
            clean_name(_unquoted(text))
        except Refusal as refusal:
            return refusal
        return Refusal("name-empty")


def _unquoted(text: str) -> str:
    """A quote at one end only, as in `'s-Hertogenbosch`, is part of the name."""
    while len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text


class Several(Param[tuple[T, ...]]):
    """One or more values, with commas or spaces between them."""

    def __init__(self, item: Param[T], limit: int, joiner: str = " ") -> None:
        self.item, self.limit, self.joiner = item, limit, joiner
        self.max_words = 2 * limit * item.max_words

    def read(self, text: str, context: Context) -> tuple[T, ...] | None:
        values, rest = self._scan(text, context)
        return tuple(values) if values and not rest and len(values) <= self.limit else None

    def write(self, value: tuple[T, ...], context: Context) -> str:
        return self.joiner.join(self.item.write(item, context) for item in value)

    def complaint(self, text: str, context: Context) -> Refusal:
        values, rest = self._scan(text, context)
        if len(values) > self.limit:
            return Refusal("too-many-items", limit=self.limit)
        return self.item.complaint(rest[0] if rest else text, context)

    def _scan(self, text: str, context: Context) -> tuple[list[T], list[str]]:
        words, values = text.replace(",", " ").split(), []
        if self.item.max_words == 1:
            for word in words:
                if (value := self.item.read(word, context)) is None:
                    break
                values.append(value)
            return values, words[len(values) :]
        while words:
            for size in range(min(self.item.max_words, len(words)), 0, -1):
                value = self.item.read(" ".join(words[:size]), context)
                if value is not None:
                    break
            else:
                break
            values.append(value)
            del words[:size]
        return values, words
