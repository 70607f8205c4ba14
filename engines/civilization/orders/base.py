"""What all orders of this game have in common."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from types import MappingProxyType
from typing import Any, ClassVar, Self, TypeAlias

from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amounts
from engines.core.orders import Order, Suggestion
from engines.core.phrases import Arg, Phrase, Refusal

Cost: TypeAlias = Mapping[str, int]
FREE: Cost = MappingProxyType({})


def scaled(price: Cost, *percentages: int) -> Cost:
    """All are multiplied, and then the price is rounded up."""
    whole = 100 ** len(percentages)
    return {resource: -(-cost * prod(percentages) // whole) for resource, cost in price.items()}


@dataclass(frozen=True, eq=False)
class CivOrder(Order):
    """`Ledger.enter` calls `check`, takes the price, and calls `apply`.

    A standing order needs only `check`, and perhaps `note`.
    """

    first_turn: ClassVar[bool] = False
    """Whether turn 1 allows it."""
    noted_last: ClassVar[bool] = False
    """Whether orders further down can change its note, which is then worked out after them."""
    buys: ClassVar[str] = "order"
    """Selects the wording of the message `purchase`."""

    def check(self, ledger: Ledger) -> Cost:
        """Its price, affordable or not. Raises `Refusal`, and changes nothing."""
        return FREE

    def apply(self, ledger: Ledger) -> None:
        """Carry it out, or add it to the plans for a later phase. It is already paid for."""

    def purchase(self) -> Phrase:
        return Phrase("purchase", what=self.buys)

    def note(self, ledger: Ledger, price: Cost) -> "Arg | None":
        """Its price or effect, told before it is entered."""
        return amounts(price) if price else None

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        """Orders of this form that may hold now, the best first."""
        return ()

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: Any, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        if not {field, *given} <= cls.__dataclass_fields__.keys():
            return ()
        return cls.suggest_after(Ledger.shared(view, earlier), field, given)

    @classmethod
    def suggest_after(
        cls, ledger: Ledger, field: str, given: Mapping[str, Any]
    ) -> Iterable[Suggestion]:
        """The ledger is shared with other suggestions, so enter nothing in it."""
        chosen = {key: value for key, value in given.items() if key != field}
        orders = (replace(order, **chosen) for order in cls.candidates(ledger))
        notes: dict[Any, Arg | None] = {}
        for order in dict.fromkeys(orders):
            try:
                price = ledger.price(order)
            except Refusal:
                continue
            value, note = getattr(order, field), order.note(ledger, price)
            # A price that depends on fields yet to be chosen is not shown.
            notes[value] = note if notes.get(value, note) == note else None
        return [Suggestion(value, note) for value, note in notes.items() if value is not None]
