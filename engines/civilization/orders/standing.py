"""Orders that stay in a list from turn to turn. `follow.py` acts on them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Any, Self

from engines.civilization.model.grid import Cell, distance
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Party, Unit
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.move import Move
from engines.civilization.orders.params import CellName
from engines.civilization.orders.science import Research, check_unknown
from engines.civilization.orders.unit_lists import AllIn, UnitNumbers
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import MoveForecast
from engines.civilization.text.wording import amounts, describe_cell, effects, party_name
from engines.core.orders import Order, Suggestion
from engines.core.params import Several, Word
from engines.core.phrases import Arg, Phrase, Refusal, Term

MAX_HALTS = 20
MAX_QUEUE = 20


def research_price(ledger: Ledger, tech: str) -> Cost | None:
    """Affordable or not. `None` if the technology is known, or its era is closed."""
    try:
        return Research(tech).check(ledger)
    except Refusal:
        return None


@dataclass(frozen=True)
class March(CivOrder):
    """Units halt for the turn at each cell named, so where they stand tells what is left."""

    syntax = "march {units} {to}"
    slash = "standing march"
    standing = True
    noted_last = True
    units: Annotated[tuple[int, ...], UnitNumbers()]
    to: Annotated[tuple[Cell, ...], Several(CellName(), MAX_HALTS)]

    def check(self, ledger: Ledger) -> Cost:
        return Move(self.units, self.to).check(ledger)

    def replaces(self, earlier: Order) -> bool:
        return isinstance(earlier, March) and set(earlier.units) <= set(self.units)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        move_forecast = MoveForecast(ledger)
        if bar := self.bar(move_forecast):
            name = party_name(bar[1], ledger.view.progress.names)
            return Phrase("note-march-barred", cell=bar[0], name=name)
        turns = max(
            sum(move_forecast.turns(unit, leg) for leg in self._legs(move_forecast, unit))
            for unit in self._leaders(ledger)
        )
        return Phrase("note-march", turns=turns)

    def bar(self, move_forecast: MoveForecast) -> tuple[Cell, Party] | None:
        """The first cell that its units cannot enter and cannot go round, and whose it is."""
        for unit in self._leaders(move_forecast.ledger):
            for cell in chain.from_iterable(self._legs(move_forecast, unit)):
                known = cell in move_forecast.board.tiles
                if known and (party := move_forecast.obstacle(cell)) is not None:
                    return cell, party
        return None

    def _leaders(self, ledger: Ledger) -> Iterable[Unit]:
        """One of each kind in each cell."""
        return {(unit.cell, unit.kind): unit for unit in map(ledger.unit, self.units)}.values()

    def _legs(self, move_forecast: MoveForecast, unit: Unit) -> Iterator[tuple[Cell, ...]]:
        ledger = move_forecast.ledger
        for halt in self.to:
            yield move_forecast.ways(unit).get(halt) or self._direct(ledger, unit, halt)
            unit = unit._replace(cell=halt)

    @staticmethod
    def _direct(ledger: Ledger, unit: Unit, halt: Cell) -> tuple[Cell, ...]:
        ships = ledger.abilities.fleet_range > 0
        return ledger.router.route(unit.cell, [halt], unit.kind, ships) or ()

    @classmethod
    def suggest_after(
        cls, ledger: Ledger, field: str, given: Mapping[str, Any]
    ) -> Iterable[Suggestion]:
        if field == "units":
            suggested = Move.suggest_after(ledger, field, given)
            return (each for each in suggested if not isinstance(each.value, AllIn))
        numbers = given.get("units") or tuple(ledger.units)[:1]
        if not numbers or any(number not in ledger.units for number in numbers):
            return ()
        start = ledger.units[numbers[0]].cell
        cells = sorted(ledger.board.tiles, key=lambda cell: distance(start, cell))
        return (
            Suggestion((cell,), describe_cell(ledger.view, cell))
            for cell in cells
            if cell != start and ledger.allows(cls(numbers, (cell,)))
        )


@dataclass(frozen=True)
class Queue(CivOrder):
    syntax = "queue {techs}"
    slash = "standing queue"
    standing = True
    techs: Annotated[
        tuple[str, ...], Several(Word(lambda rules: rules.technologies), MAX_QUEUE, ", ")
    ]

    def check(self, ledger: Ledger) -> Cost:
        if not self.wanted(ledger):
            check_unknown(ledger, self.techs[0])
        return FREE

    def wanted(self, ledger: Ledger) -> tuple[str, ...]:
        return tuple(tech for tech in dict.fromkeys(self.techs) if tech not in ledger.nation.techs)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        for tech in self.techs:
            if (cost := research_price(ledger, tech)) is not None:
                return Phrase("note-queue", tech=Term(tech), price=amounts(cost))
        return Phrase("note-queue-closed")

    @classmethod
    def suggest_after(
        cls, ledger: Ledger, field: str, given: Mapping[str, Any]
    ) -> Iterable[Suggestion]:
        unknown = [tech for tech in ledger.rules.technologies if tech not in ledger.nation.techs]
        unknown.sort(key=lambda tech: research_price(ledger, tech) is None)
        return [Suggestion((tech,), effects(ledger.rules, tech)) for tech in unknown]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-queue", limit=MAX_QUEUE)


@dataclass(frozen=True)
class AutoAssimilate(CivOrder):
    syntax = "auto assimilate {cell}"
    slash = "standing assimilate"
    standing = True
    cell: Annotated[Cell | None, CellName()] = None

    def check(self, ledger: Ledger) -> Cost:
        if self.cell:
            ledger.on_map(self.cell)
            tile = ledger.board.tiles.get(self.cell)
            if tile and tile.sea:
                raise Refusal("auto-assimilate-sea", cell=self.cell)
            if tile and tile.owner == ledger.seat:
                raise Refusal("cell-yours-already", cell=self.cell)
        return FREE

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        tile, prices = ledger.board.tiles.get(self.cell or ""), ledger.rules.prices
        cost = prices.assimilate_polis if tile and tile.polis else prices.assimilate
        return Phrase("note-auto-assimilate", price=amounts(cost))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(), *map(cls, ledger.board.held(ledger.seat))]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-auto-assimilate", price=amounts(rules.prices.assimilate))


def marching(orders: Iterable[Order]) -> dict[int, Cell]:
    """Where each unit on a march is bound."""
    return {n: order.to[-1] for order in orders if isinstance(order, March) for n in order.units}


def queued(orders: Iterable[Order]) -> list[str]:
    """The technologies that wait to be researched, in their order."""
    return [tech for order in orders if isinstance(order, Queue) for tech in order.techs]
