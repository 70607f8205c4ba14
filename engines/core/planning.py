"""What an engine says about a list of orders while a player writes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase


@dataclass(frozen=True, slots=True)
class Mend:
    """A button that answers a warning."""

    label: Arg
    orders: Sequence[Order]
    """The whole list, as it would then be."""


@dataclass(frozen=True, slots=True)
class Advice:
    text: Phrase
    mend: Mend | None = None
    urgent: bool = True
    """Whether something would be lost. If not, it is a tip, and is left out when room is short."""
    loss: Phrase | None = None
    """The text without its remedy, for when the turn has closed. By default, the text."""


@dataclass(frozen=True, slots=True)
class OrderGroup:
    """Orders that are shown as one line, by their places in the list from 0."""

    label: Arg
    places: Sequence[int]
    note: "Arg | None" = None


@dataclass(frozen=True, slots=True)
class Proposal:
    """Suggested orders that share a reason."""

    reason: Phrase
    orders: Sequence[Order]
