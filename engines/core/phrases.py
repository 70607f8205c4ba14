"""Something to say, before a language is chosen. `bot.reports.text.voice` puts it into words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeAlias

MAX_QUOTE = 60
"""How many characters of a person's text a refusal repeats."""


@dataclass(frozen=True, slots=True)
class Term:
    """A word of the game, such as `iron_weapons`, shown as the reader's `words.yaml` spells it."""

    word: str


@dataclass(frozen=True, slots=True)
class Code:
    """Text to be typed as it stands."""

    text: str


@dataclass(frozen=True, slots=True)
class Typed:
    """An order's text, shown as code with its keywords in the reader's language."""

    text: str


@dataclass(frozen=True, slots=True)
class Prose:
    """A person's writing, with its bold, italics, paragraphs and quotations. It ends its line."""

    text: str


@dataclass(frozen=True, slots=True)
class Person:
    """A Discord user."""

    id: int


class Phrase:
    """A Fluent message and its arguments.

    A `str` argument is always shown as harmless text, so a player's words can be passed as they
    are. A `bool` arrives as `yes` or `no`, and a sequence is joined with commas.
    """

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: "Arg") -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash((self.key, *sorted(self.args)))

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.args!r})"


Arg: TypeAlias = (
    "str | int | float | Term | Code | Typed | Prose | Person | datetime | timedelta | Phrase"
    " | Sequence[Arg]"
)
Say: TypeAlias = Callable[[Arg], str]


def percent(chance: float) -> Phrase:
    """To a tenth. Rounding never makes a chance look certain or hopeless."""
    shown = min(max(round(100 * chance, 1), 0.1), 99.9) if 0 < chance < 1 else round(100 * chance)
    return Phrase("percent", value=shown)


class Refusal(Exception):
    """Why something that a person asked for cannot be done."""

    def __init__(self, key: str, /, **args: Arg) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **args)

    @property
    def key(self) -> str:
        return self.phrase.key

    def __str__(self) -> str:
        return repr(self.phrase)


class OpenRefusal(Refusal):
    """An edit's refusal that rests on nothing secret. Any other counts as a look at secrets."""


class Invalid(Refusal):
    """A fault in a ruleset or a position, at the keys and list places in `path`."""

    def __init__(self, path: Sequence[str | int], key: str, /, **args: Arg) -> None:
        super().__init__(key, **args)
        self.path = tuple(path)


@contextmanager
def invalid_at(path: Sequence[str | int]) -> Iterator[None]:
    """A refusal raised inside it becomes a fault at this place in the file."""
    try:
        yield
    except Refusal as refusal:
        raise Invalid(path, refusal.key, **refusal.phrase.args) from None
