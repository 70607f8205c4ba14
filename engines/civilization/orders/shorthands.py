"""Ways of saying orders that need the position: `move the fleet north`, `buy 2 science`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Protocol

from engines.civilization.model.grid import XY, Cell, cell_at
from engines.civilization.model.state import Unit
from engines.civilization.model.terms import RESOURCES, UNIT_KINDS
from engines.civilization.model.view import CivView
from engines.civilization.orders import Claim, Convert, Disband, InspireUnit, Move, Research
from engines.civilization.orders.params import UNIT, CellName, TechField
from engines.civilization.orders.standing import March
from engines.civilization.orders.unit_lists import MAX_UNITS
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import unit_at
from engines.core.orders import Order
from engines.core.params import Context, Number, Param, Several, Word
from engines.core.phrases import Refusal, Term
from engines.core.reading.hints import Meanings, Quantity, Shorthand

_MAX_STOPS = 20
_DIRECTIONS = {
    f"{up} {across}".strip(): (dx, dy)
    for up, dy in (("north", -1), ("south", 1), ("", 0))
    for across, dx in (("west", -1), ("east", 1), ("", 0))
    if up or across
}


class Situation(Protocol):
    """What a shorthand asks of the hints: the nation, after the orders that come before it."""

    view: CivView

    @property
    def ledger(self) -> Ledger: ...

    def just_raised(self) -> list[int]: ...


class Step(Param[tuple[int, int]]):
    """`north`, `north 2`, `north 2 cells` or `2 cells north`, as columns and rows."""

    max_words = 4

    def read(self, text: str, context: Context) -> tuple[int, int] | None:
        words = text.casefold().split()
        numbers = [word for word in words if word.isdecimal()]
        rest = " ".join(word for word in words if word not in (*numbers, "cell"))
        # In `move 1 2 north` both numbers are units.
        odd = len(numbers) > 1 or ("cell" in words and not numbers)
        if rest not in _DIRECTIONS or odd or (words[0] in numbers and "cell" not in words):
            return None
        (dx, dy), far = _DIRECTIONS[rest], int(numbers[0]) if numbers else 1
        return (dx * far, dy * far) if far else None

    def complaint(self, text: str, context: Context) -> Refusal:
        return Word(_DIRECTIONS).complaint(text, context)


@dataclass(frozen=True)
class ForUnits(Shorthand):
    """Units are named by their numbers, by their kind, or by where they stand."""

    which: Annotated[str | None, Word(["all", "it"])] = None
    kind: Annotated[str | None, Word([*UNIT_KINDS, "unit"])] = None
    units: Annotated[tuple[int, ...] | None, Several(UNIT, MAX_UNITS, ",")] = None
    origin: Annotated[Cell | None, CellName()] = None

    def is_whole(self, quantity: Quantity) -> bool:
        if self.units:
            return not (self.which or quantity.number)
        return bool(self.which or self.kind or self.origin)

    def choose(
        self, hints: Situation, quantity: Quantity, origin: Cell | None
    ) -> tuple[list[tuple[int, ...]], bool]:
        """The groups of units that may be meant, and whether that is sure."""
        own = hints.ledger.units
        if self.units:
            self._check_named([own[number] for number in self.units if number in own], origin)
            return [self.units], True
        pool = hints.just_raised() if self.which == "it" else own
        found = tuple(
            number
            for number in pool
            if self.kind in (None, "unit", own[number].kind) and origin in (None, own[number].cell)
        )
        count = quantity.number
        if len(found) < (count or 1):
            raise Refusal("typed-no-such-units", found=len(found))
        stacked = len({own[number].cell for number in found}) == 1
        if self.which or len(found) == (count or 1) or (quantity.plural and stacked and not count):
            return [found], count in (None, len(found))
        if count and count > 1:
            return [found[:count]], False
        singles: list[tuple[int, ...]] = [(number,) for number in found]
        return (singles if self.kind and not quantity.plural else [found, *singles]), False

    def _check_named(self, units: Sequence[Unit], origin: Cell | None) -> None:
        for unit in units:
            if origin not in (None, unit.cell):
                raise Refusal("typed-other-unit", unit=unit_at(unit))
        if units and self.kind in UNIT_KINDS and all(unit.kind != self.kind for unit in units):
            raise Refusal("typed-other-unit", unit=unit_at(units[0]))


@dataclass(frozen=True)
class Travel(ForUnits):
    syntax = "move {which} {kind} {units} {first} {origin} {via} {to} {steps}"
    stands_for: ClassVar[Sequence[type[Order]]] = (Move,)
    gives: ClassVar[type[Move | March]] = Move
    first: Annotated[Cell | None, CellName()] = None
    """A cell with no preposition: where the units are, or else where they go."""
    via: Annotated[tuple[Cell, ...] | None, Several(CellName(), _MAX_STOPS)] = None
    to: Annotated[tuple[Cell, ...] | None, Several(CellName(), _MAX_STOPS)] = None
    steps: Annotated[tuple[tuple[int, int], ...] | None, Several(Step(), _MAX_STOPS)] = None

    def _ends(self) -> tuple[Cell | None, tuple[Cell, ...]]:
        """Where the units stand, if that is said, and the cells that they go through."""
        first, via, to = (self.first,) if self.first else (), self.via or (), self.to or ()
        if first and (to or self.steps) and not (self.origin or (self.units and to)):
            return self.first, via + to
        return self.origin, first + via + to if to else via + first

    def is_whole(self, quantity: Quantity) -> bool:
        origin, stops = self._ends()
        if bool(stops) == bool(self.steps) or stops == self.via:
            return False
        return super().is_whole(quantity) or bool(origin and not self.units)

    def meanings(self, hints: Situation, quantity: Quantity) -> Meanings:
        origin, stops = self._ends()
        groups, sure = self.choose(hints, quantity, origin)
        return Meanings([self._orders(hints, group, stops) for group in groups], sure)

    def _orders(
        self, hints: Situation, group: tuple[int, ...], stops: tuple[Cell, ...]
    ) -> list[Order]:
        ledger = hints.ledger
        if stops:
            starts = {ledger.units[n].cell if n in ledger.units else None for n in group}
            return [self.gives(group, stops[starts == {stops[0]} and len(stops) > 1 :])]
        stacks: dict[Cell, tuple[int, ...]] = {}
        for unit in map(ledger.unit, group):
            stacks[unit.cell] = (*stacks.get(unit.cell, ()), unit.number)
        return [self.gives(units, self._walk(hints, cell)) for cell, units in stacks.items()]

    def _walk(self, hints: Situation, start: Cell) -> tuple[Cell, ...]:
        (x, y), grid, stops = XY[start], hints.view.grid, []
        for dx, dy in self.steps or ():
            x, y = x + dx, y + dy
            if not (0 <= x < grid.width and 0 <= y < grid.height):
                raise Refusal("typed-off-map", cell=start)
            stops.append(cell_at(x, y))
        return tuple(stops)


@dataclass(frozen=True)
class Journey(Travel):
    syntax = Travel.syntax.replace("move", "march")
    stands_for = (March,)
    gives = March


@dataclass(frozen=True)
class DisbandUnits(ForUnits):
    syntax = "disband {which} {kind} {units} {origin}"
    gives: ClassVar[type[Disband | InspireUnit]] = Disband

    def is_whole(self, quantity: Quantity) -> bool:
        """Bare numbers are read by the order itself, and `inspire C4` is meant for the city."""
        return bool(self.kind or self.which) and super().is_whole(quantity)

    def meanings(self, hints: Situation, quantity: Quantity) -> Meanings:
        groups, sure = self.choose(hints, quantity, self.origin)
        return Meanings([[self.gives(number) for number in group] for group in groups], sure)


@dataclass(frozen=True)
class InspireUnits(DisbandUnits):
    syntax = DisbandUnits.syntax.replace("disband", "inspire")
    gives = InspireUnit


@dataclass(frozen=True)
class Exchange(Shorthand):
    """A conversion that says how much is to be gained."""

    syntax = "convert {amount} {source} {gain} {target}"
    gain: Annotated[int, Number(1)]
    target: Annotated[str, Word(RESOURCES)]
    amount: Annotated[int | None, Number(1)] = None
    source: Annotated[str | None, Word(RESOURCES)] = None

    def is_whole(self, quantity: Quantity) -> bool:
        return bool(self.source or not self.amount)

    def meanings(self, hints: Situation, quantity: Quantity) -> Meanings:
        found = [
            Convert(rate * self.gain, source, self.target)
            for source, rates in hints.view.rules.conversions.items()
            if (rate := rates.get(self.target)) and self.source in (None, source)
        ]
        if not found:
            raise Refusal("typed-no-conversion", target=Term(self.target))
        return Meanings([[order] for order in found], self.amount in (None, found[0].amount))


@dataclass(frozen=True)
class Purchase(Exchange):
    syntax = "buy {gain} {target} {amount} {source}"


@dataclass(frozen=True)
class ClaimWealth(Shorthand):
    syntax = "claim {amount} {prize}"
    amount: Annotated[int, Number(1)]
    prize: Annotated[str, Word(["wealth"])]

    def meanings(self, hints: Situation, quantity: Quantity) -> Meanings:
        return Meanings([[Claim(self.prize)]], self.amount == hints.view.rules.treasure_wealth)


@dataclass(frozen=True)
class Investment(Shorthand):
    """Research that is said by its price: `spend 2 science on philosophy`."""

    syntax = "spend {amount} {resource} {tech}"
    amount: Annotated[int, Number(1)]
    resource: Annotated[str, Word(["science"])]
    tech: TechField

    def meanings(self, hints: Situation, quantity: Quantity) -> Meanings:
        order = Research(self.tech)
        return Meanings([[order]], hints.ledger.price(order) == {self.resource: self.amount})
