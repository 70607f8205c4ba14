"""Building several armies or fleets with one order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.orders.base import CivOrder, Cost
from engines.civilization.orders.build import BuildArmy, BuildFleet
from engines.civilization.orders.params import CellField
from engines.civilization.orders.unit_lists import MAX_UNITS, ranges
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import most_units
from engines.civilization.text.wording import amounts
from engines.core.params import Number
from engines.core.phrases import Arg, Phrase, Refusal

MAX_RAISED = 200
"""In a turn: as many as a list of single orders can raise."""
ROUND_COUNTS = (*range(2, 11), 12, 15, 20, 25, 30, 40, 50, 60, 80, MAX_UNITS)


@dataclass(frozen=True)
class BuildSeveral(CivOrder):
    """All of them are built, or none."""

    single: ClassVar[type[BuildArmy | BuildFleet]]
    count: Annotated[int, Number(1, MAX_UNITS)]
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        price = self.single(self.cell).check(ledger)
        raised = ledger.purse["next_unit"] - ledger.view.stocks[ledger.seat].next_unit
        if raised + self.count > MAX_RAISED:
            raise Refusal("too-many-raised", limit=MAX_RAISED)
        most = most_units(ledger.board, ledger.seat)
        if most is not None and (room := most - len(ledger.units)) < self.count:
            raise Refusal("room-for-fewer", most=most, room=room)
        return {resource: cost * self.count for resource, cost in price.items()}

    def apply(self, ledger: Ledger) -> None:
        for _ in range(self.count):
            self.single(self.cell).apply(ledger)

    def purchase(self) -> Phrase:
        return Phrase("purchase-several", units=counted(self.count, self.single.buys))

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        first = ledger.purse["next_unit"]
        numbers = ranges(range(first, first + self.count))
        return Phrase(
            "note-exchange", price=amounts(price), gain=Phrase("numbered", numbers=numbers)
        )

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        cells = [order.cell for order in cls.single.candidates(ledger) if ledger.allows(order)]
        return (cls(count, cell) for cell in cells for count in ROUND_COUNTS)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-build-several", limit=MAX_UNITS, most=MAX_RAISED)


@dataclass(frozen=True)
class BuildArmies(BuildSeveral):
    syntax = "build {count} armies {cell}"
    slash = "build-army"
    single = BuildArmy


@dataclass(frozen=True)
class BuildFleets(BuildSeveral):
    syntax = "build {count} fleets {cell}"
    slash = "build-fleet"
    single = BuildFleet


def raising(count: int, kind: str, cell: Cell) -> CivOrder:
    form = BuildArmies if kind == "army" else BuildFleets
    return form(count, cell) if count > 1 else form.single(cell)


def counted(count: int, kind: str) -> Phrase:
    """As in `5 armies`."""
    return Phrase("unit-count", count=count, kind=kind)
