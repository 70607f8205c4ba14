"""Spending culture against other nations: unrest and revolt."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.events import UnrestStirred
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Unit
from engines.civilization.orders.base import CivOrder, Cost, scaled
from engines.civilization.orders.params import CellField, NationField, UnitField
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amounts, signed, unit_at
from engines.core.params import Word
from engines.core.phrases import Arg, Phrase, Refusal, Typed
from engines.core.seats import Seat

DISTURBED = ("production", "wealth", "science")


def intrigue_price(ledger: Ledger, price: Cost, target: Seat, cell: Cell) -> Cost:
    """Against a treaty partner it is refused, unless the list has ended every treaty."""
    rules, plans = ledger.rules, ledger.plans
    if target not in plans.wars:
        for treaty in ledger.board.treaties(ledger.seat, target):
            if (target, treaty) not in plans.cancellations:
                name = ledger.name(target)
                raise Refusal("intrigue-partner", name=name, order=Typed(f"cancel {name} {treaty}"))
    percentages = [rules.governments[ledger.nation.government].intrigue]
    if ledger.board.tiles[cell].holder == target:
        nation = ledger.board.nations[target]
        percentages.append(rules.governments[nation.government].intrigue_against)
        percentages += [rules.status(status).intrigue_against for status in nation.statuses]
    return scaled(price, *percentages)


@dataclass(frozen=True)
class UnrestCity(CivOrder):
    syntax = "unrest {cell} {resource}"
    buys = "unrest"
    cell: CellField
    resource: Annotated[str, Word(DISTURBED)]

    def check(self, ledger: Ledger) -> Cost:
        return intrigue_price(ledger, ledger.rules.prices.unrest, self._target(ledger), self.cell)

    def apply(self, ledger: Ledger) -> None:
        target = self._target(ledger)
        ledger.plans.unrest.append(
            UnrestStirred(seat=ledger.seat, target=target, cell=self.cell, resource=self.resource)
        )

    def _target(self, ledger: Ledger) -> Seat:
        tile = ledger.tile(self.cell)
        if not tile.city or tile.holder is None or tile.holder == ledger.seat:
            raise Refusal("unrest-no-city", cell=self.cell)
        return tile.holder

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        cities = [cell for rival in ledger.rivals() for cell in ledger.board.cities(rival)]
        return [cls(cell, resource) for cell in cities for resource in DISTURBED]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-unrest-city", price=amounts(rules.prices.unrest), amount=rules.unrest)


@dataclass(frozen=True)
class UnrestUnit(CivOrder):
    syntax = "unrest {nation} {unit}"
    buys = "unrest"
    nation: NationField
    unit: UnitField

    def check(self, ledger: Ledger) -> Cost:
        cell = self._target(ledger).cell
        return intrigue_price(ledger, ledger.rules.prices.unrest, self.nation, cell)

    def apply(self, ledger: Ledger) -> None:
        cell = self._target(ledger).cell
        ledger.plans.unrest.append(
            UnrestStirred(seat=ledger.seat, target=self.nation, cell=cell, number=self.unit)
        )

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        unit, change = unit_at(self._target(ledger)), signed(-ledger.rules.unrest)
        return Phrase("note-strength", price=amounts(price), unit=unit, change=change)

    def _target(self, ledger: Ledger) -> Unit:
        ledger.party(self.nation)
        unit = ledger.board.roster(self.nation).get(self.unit)
        if unit is None:
            raise Refusal("unit-out-of-sight", name=ledger.name(self.nation), number=self.unit)
        return unit

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(seat, unit) for seat in ledger.rivals() for unit in ledger.board.roster(seat)]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-unrest-unit", price=amounts(rules.prices.unrest), amount=rules.unrest)


@dataclass(frozen=True)
class Revolt(CivOrder):
    syntax = "revolt {cell}"
    buys = "revolt"
    cell: CellField

    def check(self, ledger: Ledger) -> Cost:
        board, prices, owner = ledger.board, ledger.rules.prices, self._target(ledger)
        near = (board.tiles.get(cell) for cell in board.grid.neighbours[self.cell])
        if not any(tile and tile.holder == ledger.seat for tile in near):
            raise Refusal("revolt-too-far", cell=self.cell)
        if board.present(self.cell):
            raise Refusal("cell-has-army", cell=self.cell)
        price = prices.revolt_city if board.tiles[self.cell].city else prices.revolt
        return intrigue_price(ledger, price, owner, self.cell)

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.revolts.append((self.cell, self._target(ledger)))

    def _target(self, ledger: Ledger) -> Seat:
        owner = ledger.tile(self.cell).owner
        if owner is None or owner == ledger.seat:
            raise Refusal("revolt-no-owner", cell=self.cell)
        return owner

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        board = ledger.board
        near = (cell for held in board.held(ledger.seat) for cell in board.grid.neighbours[held])
        planned = {cell for cell, _ in ledger.plans.revolts}
        return [cls(cell) for cell in dict.fromkeys(near) if cell not in planned]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        price, city = amounts(rules.prices.revolt), amounts(rules.prices.revolt_city)
        return Phrase("help-revolt", price=price, city=city)
