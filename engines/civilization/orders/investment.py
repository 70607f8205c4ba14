"""Research that is said by its price: `spend 2 science on philosophy`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from engines.civilization.orders import Research
from engines.civilization.orders.params import TechField
from engines.core.params import Number, Word
from engines.core.reading.hints import Meanings, Quantity, Shorthand

if TYPE_CHECKING:
    from engines.civilization.orders.hints import CivHints


@dataclass(frozen=True)
class Investment(Shorthand):
    syntax = "spend {amount} {resource} {tech}"
    amount: Annotated[int, Number(1)]
    resource: Annotated[str, Word(["science"])]
    tech: TechField

    def meanings(self, hints: "CivHints", quantity: Quantity) -> Meanings:
        order = Research(self.tech)
        return Meanings([[order]], hints.ledger.price(order) == {self.resource: self.amount})
