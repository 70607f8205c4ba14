"""What a game may add to the reading of its orders, from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from engines.core.orders import Order


class Quantity(NamedTuple):
    """What a clause says of how many: `2 armies` has a number, and `armies` is only plural."""

    number: int | None = None
    plural: bool = False


@dataclass(frozen=True)
class Meanings:
    """The lists of orders that some words may stand for."""

    lists: Sequence[Sequence[Order]]
    sure: bool = True
    """If not, the player is asked even when there is only one."""


class Shorthand(Order):
    """A way of saying orders that needs the position, such as a move to the north.

    It is defined like an order, but is never stored. Its phrasings are in `typing.yaml`.
    """

    stands_for: ClassVar[Sequence[type[Order]]] = ()
    """The orders that are read leniently only through it."""

    def is_whole(self, quantity: Quantity) -> bool:
        """Whether enough of its optional fields are given."""
        return True

    def meanings(self, hints: Any, quantity: Quantity) -> Meanings:
        """Raises `Refusal` if the position allows none."""
        raise NotImplementedError


class Hints:
    """This one adds nothing."""

    shorthands: ClassVar[Sequence[type[Shorthand]]] = ()

    def names(self) -> Mapping[str, Sequence[str]]:
        """Names of things on the table, each with the strict texts that it may stand for."""
        return {}

    def respell(self, text: str) -> tuple[str, bool] | None:
        """The strict text of a value that is written oddly, and whether that is sure."""
        return None

    def meanings(self, order: Order) -> Meanings:
        """What an order that was read leniently stands for, if not for itself."""
        return Meanings([[order]])

    def after(self, orders: Sequence[Order]) -> Self:
        """The hints for what follows these orders in a list."""
        return self
