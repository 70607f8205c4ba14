"""Sending units along a route."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from engines.civilization.model.board import stacked
from engines.civilization.model.grid import XY, Cell, distance
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Unit
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import CellName
from engines.civilization.orders.unit_lists import MAX_UNITS, AllIn, Units
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.routes import Route, within_reach
from engines.civilization.text.wording import describe_cell, unit_at
from engines.core import work
from engines.core.orders import Order, Suggestion
from engines.core.params import Several
from engines.core.phrases import Arg, Phrase, Refusal

MOST_LISTED = 12
MAX_STOPS = 60
MOST_NOTES = 4


def reachable(ledger: Ledger, unit: Unit) -> list[Cell]:
    """The cells that a move would take a unit to in this turn, by terrain alone; nearest first."""
    abilities, grid = ledger.abilities, ledger.view.grid
    reach, (x, y) = max(abilities.army_range, abilities.fleet_range), XY[unit.cell]
    near = [
        cell
        for row in range(max(y - reach, 0), min(y + reach + 1, grid.height))
        for cell in grid.cells[row * grid.width :][
            max(x - reach, 0) : min(x + reach + 1, grid.width)
        ]
        if 0 < distance(unit.cell, cell) <= reach
    ]
    found = []
    for cell in sorted(near, key=lambda cell: distance(unit.cell, cell)):
        route = ledger.router.route(unit.cell, [cell], unit.kind, abilities.fleet_range > 0)
        if route and within_reach(route, unit.kind, abilities, ledger.board.tiles) == route:
            found.append(cell)
    return found


@dataclass(frozen=True)
class Move(CivOrder):
    syntax = "move {units} {to}"
    units: Annotated[tuple[int, ...] | AllIn, Units()]
    to: Annotated[tuple[Cell, ...], Several(CellName(), MAX_STOPS)]

    def check(self, ledger: Ledger) -> Cost:
        for cell in self.to:
            ledger.on_map(cell)
        self.routes(ledger)
        return FREE

    def apply(self, ledger: Ledger) -> None:
        ledger.plans.routes.update(self.routes(ledger))

    def replaces(self, earlier: Order) -> bool:
        if not isinstance(earlier, Move):
            return False
        if isinstance(self.units, AllIn) or isinstance(earlier.units, AllIn):
            return self.units == earlier.units
        return earlier.units[0] in self.units and set(earlier.units) <= set(self.units)

    def numbers(self, ledger: Ledger) -> tuple[int, ...]:
        if not isinstance(self.units, AllIn):
            return self.units
        cell = self.units.cell
        ledger.on_map(cell)
        if found := tuple(n for n, unit in ledger.units.items() if unit.cell == cell):
            return found
        raise Refusal("no-units-there", cell=cell)

    def routes(self, ledger: Ledger) -> dict[int, Route]:
        ships, routes = ledger.abilities.fleet_range > 0, {}
        numbers = dict.fromkeys(self.numbers(ledger))
        work.spend(len(numbers) * (2 + len(self.to) // 20))
        for number in numbers:
            unit = ledger.unit(number)
            route = ledger.router.route(unit.cell, self.to, unit.kind, ships)
            if route is None:
                raise Refusal("no-route", kind=unit.kind, unit=unit_at(unit), cells=self.to)
            routes[number] = route
        return routes

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        """How far each unit gets in this turn. Units that go the same way are told once."""
        notes, told = [], set()
        for number, route in self.routes(ledger).items():
            unit = ledger.units[number]
            if (unit.cell, unit.kind) in told:
                continue
            told.add((unit.cell, unit.kind))
            walked = within_reach(route, unit.kind, ledger.abilities, ledger.board.tiles)
            path = " → ".join((unit.cell, *walked))
            note = Phrase("note-route", path=path, left=len(route) - len(walked))
            if note not in notes:
                notes.append(note)
            if len(notes) == MOST_NOTES:
                break
        return notes

    @classmethod
    def suggest_after(
        cls, ledger: Ledger, field: str, given: Mapping[str, Any]
    ) -> Iterable[Suggestion]:
        if field == "units":
            return cls._suggest_units(ledger, given.get("to"))
        try:
            numbers = cls(given.get("units") or tuple(ledger.units), ()).numbers(ledger)
        except Refusal:
            return ()
        units = {ledger.units[n].cell: ledger.units[n] for n in numbers if n in ledger.units}
        cells = dict.fromkeys(cell for unit in units.values() for cell in reachable(ledger, unit))
        return [
            Suggestion((cell,), describe_cell(ledger.view, cell))
            for cell in cells
            if "units" not in given or ledger.allows(cls(given["units"], (cell,)))
        ]

    @classmethod
    def _suggest_units(cls, ledger: Ledger, to: tuple[Cell, ...] | None) -> list[Suggestion]:
        """Each unit, those without a move first, and then each stack."""
        units = sorted(ledger.units.values(), key=lambda unit: unit.number in ledger.plans.routes)
        units = [unit for unit in units if ledger.allows(cls((unit.number,), to or (unit.cell,)))]
        found = [Suggestion((unit.number,), unit_at(unit)) for unit in units]
        for cell, stack in stacked(sorted(units)).items():
            if len(stack) > 1:
                numbers = tuple(unit.number for unit in stack)
                whole = len(stack) == sum(unit.cell == cell for unit in ledger.units.values())
                named = AllIn(cell) if whole and len(stack) > MOST_LISTED else numbers[:MOST_LISTED]
                count = len(stack if isinstance(named, AllIn) else named)
                found.append(Suggestion(named, Phrase("note-units-at", count=count, cell=cell)))
        return found

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-move", range=rules.army_range, units=MAX_UNITS, stops=MAX_STOPS)
