"""Spending culture on one's own cities and units."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.orders.base import CivOrder, Cost, scaled
from engines.civilization.orders.params import CellField, UnitField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amount, amounts, signed, unit_at
from engines.core.params import Word
from engines.core.phrases import Arg, Phrase

INSPIRED = ("production", "science")


@dataclass(frozen=True)
class InspireCity(CivOrder):
    syntax = "inspire {cell} {resource}"
    buys = "inspire"
    cell: CellField
    resource: Annotated[str, Word(INSPIRED)]

    def check(self, ledger: Ledger) -> Cost:
        ledger.city_held(self.cell)
        government = ledger.rules.governments[ledger.nation.government]
        return scaled(ledger.rules.prices.inspire_city, government.inspire_city)

    def apply(self, ledger: Ledger) -> None:
        ledger.purse[self.resource] += ledger.rules.inspiration

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        gain = amount(ledger.rules.inspiration, self.resource)
        return Phrase("note-exchange", price=amounts(price), gain=gain)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        cities = ledger.board.cities(ledger.seat)
        return [cls(cell, resource) for cell in cities for resource in INSPIRED]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        price = amounts(rules.prices.inspire_city)
        return Phrase("help-inspire-city", price=price, amount=rules.inspiration)


@dataclass(frozen=True)
class InspireUnit(CivOrder):
    syntax = "inspire {unit}"
    buys = "inspire"
    unit: UnitField

    def check(self, ledger: Ledger) -> Cost:
        ledger.unit(self.unit)
        government = ledger.rules.governments[ledger.nation.government]
        return scaled(ledger.rules.prices.inspire_unit, government.inspire_unit)

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.inspiration[self.unit] += ledger.rules.inspiration

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        return Phrase(
            "note-strength",
            price=amounts(price),
            unit=unit_at(ledger.units[self.unit]),
            change=signed(ledger.rules.inspiration),
        )

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return map(cls, ledger.units)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        price = amounts(rules.prices.inspire_unit)
        return Phrase("help-inspire-unit", price=price, amount=rules.inspiration)
