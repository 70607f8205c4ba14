"""Gifts to other nations. They arrive after movement."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.terms import POOLS
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import CellField, NationField, TechField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amount
from engines.core.orders import Order
from engines.core.params import Number, Word
from engines.core.phrases import Refusal, Term

GIVEN = ("wealth", "food", "production")


def _may_lease(ledger: Ledger, pool: str) -> int:
    """The opening pool, less what others gave and what the list has given."""
    stocks = ledger.view.stocks[ledger.seat]
    own: int = getattr(stocks, pool) - getattr(stocks, f"leased_{pool}")
    return max(own - sum(n for _, given, n in ledger.plans.resources if given == pool), 0)


@dataclass(frozen=True)
class GiveResource(CivOrder):
    syntax = "give {nation} {amount} {resource}"
    buys = "gift"
    nation: NationField
    amount: Annotated[int, Number(1)]
    resource: Annotated[str, Word(GIVEN)]

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.nation)
        if self.resource in POOLS and self.amount > (most := _may_lease(ledger, self.resource)):
            raise Refusal("lease-too-large", most=amount(most, self.resource))
        return {self.resource: self.amount}

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.resources.append((self.nation, self.resource, self.amount))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        for nation in ledger.rivals():
            for resource in GIVEN:
                for number in sorted({1, 2, 3, 5, 10, ledger.purse[resource]} - {0}):
                    yield cls(nation, number, resource)


@dataclass(frozen=True)
class GiveTech(CivOrder):
    syntax = "give {nation} {tech}"
    nation: NationField
    tech: TechField

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.nation)
        if self.tech not in ledger.nation.techs:
            raise Refusal("give-unknown-tech", tech=Term(self.tech))
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.techs.append((self.nation, self.tech))

    def replaces(self, earlier: Order) -> bool:
        return self == earlier

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [
            cls(nation, tech)
            for nation in ledger.rivals()
            for tech in ledger.nation.techs
            if tech not in ledger.board.nations[nation].techs
        ]


@dataclass(frozen=True)
class GiveCell(CivOrder):
    syntax = "give {nation} {cell}"
    nation: NationField
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        ledger.owned_and_held(self.cell)
        ledger.party(self.nation)
        if ledger.board.present(self.cell):
            raise Refusal("cell-has-army", cell=self.cell)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.cells.append((self.nation, self.cell))

    def replaces(self, earlier: Order) -> bool:
        return self == earlier

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        held = ledger.board.held(ledger.seat)
        return [cls(nation, cell) for nation in ledger.rivals() for cell in held]
