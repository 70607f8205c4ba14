"""One class defines an order: its text form, its slash subcommand, autocomplete and help."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engines.core.events import kebab
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Seat


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A value for one field of an order, with its price or effect."""

    value: Any
    note: "Arg | None" = None


@dataclass(frozen=True, slots=True)
class Offer:
    """What an order proposes to another seat, and the order with which that seat agrees."""

    to: Seat
    terms: Phrase
    answer: "Order"


@dataclass(frozen=True, eq=False)
class Order:
    """Subclass it as a frozen dataclass, with each field annotated by its `Param`:

        @dataclass(frozen=True)
        class Found(Order):
            syntax = "found {cell} {name}"
            cell: Annotated[Cell, CellName()]
            name: Annotated[str | None, Name()] = None

    A field with a default may be left out. Classes with the same `slash` are forms of one
    subcommand, which has the options of them all. The subcommand is described by the message
    `command-SLASH`, and an option by `option-SLASH-FIELD` or else `option-FIELD`.
    """

    syntax: ClassVar[str]
    slash: ClassVar[str]
    """By default the leading keywords, as in `build-army`. `group name` makes a subgroup."""
    top_command: ClassVar[str | None] = None
    """The command that has its subcommand, if not the game's own: one holds only 25."""
    standing: ClassVar[bool] = False
    """A standing order is never resolved. It stays in its list, for `Engine.follow` to act on."""
    hostile: ClassVar[bool] = False
    """It starts a war or breaks a treaty, so it is never suggested."""

    def __init_subclass__(cls) -> None:
        if "syntax" in vars(cls) and "slash" not in vars(cls):
            cls.slash = "-".join(re.split(r"\s*\{", cls.syntax)[0].split())

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: Any, earlier: Sequence["Order"]
    ) -> Iterable[Suggestion]:
        """Values of `field` that this seat can really order after `earlier`, the best first.

        `given` holds the other fields that are filled in already.
        """
        return ()

    @classmethod
    def help(cls, rules: Any) -> Phrase:
        """What it needs and does. Override it to pass the ruleset's numbers."""
        return Phrase(f"help-{kebab(cls.__name__)}")

    def replaces(self, earlier: "Order") -> bool:
        """Whether it leaves an earlier order nothing to do, so that a list need not keep both."""
        return self.standing and self == earlier

    def offer(self, view: Any) -> Offer | None:
        return None


def subcommands(forms: Iterable[type[Order]], default: str) -> dict[str, str]:
    """Each subcommand, with its top-level command. Forms that share a `slash` share that too."""
    found: dict[str, str] = {}
    for form in forms:
        found[form.slash] = form.top_command or found.get(form.slash, default)
    return found


def narrow(
    legal: Iterable[tuple[Order, "Arg | None"]], field: str, given: Mapping[str, Any]
) -> list[Suggestion]:
    """Suggestions from whole legal orders and their notes, for orders with few possibilities."""
    found: dict[Any, Suggestion] = {}
    for order, note in legal:
        value = getattr(order, field)
        if value is not None and all(getattr(order, key) == given[key] for key in given):
            found.setdefault(value, Suggestion(value, note))
    return list(found.values())
