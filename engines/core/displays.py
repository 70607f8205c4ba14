"""What an engine hands to the bot to show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.seats import Seat

MAX_ALT = 1024
MAX_CHOICE_TEXT = 100


@dataclass(frozen=True, slots=True)
class Forecast:
    """What a list of orders would do."""

    refusals: Sequence[Refusal | None]
    """One for each order: `None` if it holds."""
    notes: Sequence["Arg | None"] = ()
    """One for each order, or none at all: its price or effect."""
    lines: Sequence[Phrase] = ()
    """The stocks, what will be left, and the like."""


@dataclass(frozen=True, slots=True)
class Standing:
    seat: Seat
    score: int
    detail: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    alt: str


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as fit, so the most telling should come first."""
    text = ""
    for sentence in sentences:
        if len(text) + len(sentence) <= MAX_ALT:
            text += sentence + " "
    return text.rstrip()


@dataclass(frozen=True, slots=True)
class Choice:
    """A button, or an entry of a select. It gives `orders`, or else opens the menu at `path`.

    After giving orders the menu at `path` is shown. A path has at most 50 characters.
    """

    label: Arg
    orders: Sequence[Order] = ()
    path: str = ""
    note: "Arg | None" = None


@dataclass(frozen=True, slots=True)
class Row:
    """Up to five choices without notes are buttons. Others make a select, paged as needed."""

    label: Phrase
    choices: Sequence[Choice]
    combine: Callable[[Sequence[Choice]], Choice] | None = field(default=None, compare=False)
    """With it, several choices can be picked at once. It makes one choice of them."""


@dataclass(frozen=True, slots=True)
class Menu:
    """At most three rows. The bot adds the way back to the top, whose path is empty."""

    rows: Sequence[Row]
    prompt: Phrase | None = None
    finished: bool = False
    """Its prompt says that only Ready is left, so it is not shown beside a warning."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A page of `/help`. It is found by its `word` in any language, its title or its text."""

    word: str
    title: Arg
    lines: Sequence[Phrase]


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that is true of a position. Two lists of them make a before-and-after list."""

    label: Phrase
    value: Arg
