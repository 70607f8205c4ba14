"""Standing orders that give an ordinary one whenever a turn opens with their condition true."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Self, TypeAlias

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.terms import RESOURCES
from engines.civilization.orders import ORDERS, BuildArmy, Found, Move
from engines.civilization.orders.base import FREE, CivOrder, Cost
from engines.civilization.orders.params import CellField, PartyField
from engines.civilization.orders.unit_lists import MAX_UNITS
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import NEAR, is_near
from engines.civilization.rules.pacing import city_price, city_too_near
from engines.core import work
from engines.core.grammar import MAX_ORDER_LENGTH, Grammar, write
from engines.core.orders import Order
from engines.core.params import Context, Number, Param, Word
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.spelling import Lexicon


@cache
def _ordinary(lexicon: Lexicon) -> Grammar:
    return Grammar(ORDERS, lexicon)


class Consequent(Param[Order]):
    """A whole ordinary order."""

    max_words = MAX_ORDER_LENGTH // 2

    def read(self, text: str, context: Context) -> Order | None:
        try:
            return _ordinary(context.lexicon).read(text, context)
        except Refusal:
            return None

    def write(self, value: Order, context: Context) -> str:
        return write(value, context)

    def complaint(self, text: str, context: Context) -> Refusal:
        why: Arg = ""
        try:
            _ordinary(context.lexicon).read(text, context)
        except Refusal as refusal:
            why = refusal.phrase
        return Refusal("then-not-an-order", why=why)


OrderField: TypeAlias = Annotated[CivOrder, Consequent()]


@dataclass(frozen=True, eq=False)
class Condition(CivOrder):
    """Its order is checked only when it is given: what cannot be done now may be possible then."""

    standing = True
    if TYPE_CHECKING:

        @property
        def order(self) -> CivOrder: ...

    def is_met(self, ledger: Ledger) -> bool:
        """As the turn opened, whatever the list has done since."""
        raise NotImplementedError

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        work.spend(self._work_when_met(ledger))
        return Phrase("note-condition", met=self.is_met(ledger))

    def _work_when_met(self, ledger: Ledger) -> int:
        """Its order joins the list unasked, so the longest routes that it may need count now."""
        if not isinstance(move := self.order, Move):
            return 0
        units = move.units if isinstance(move.units, tuple) else ledger.units
        return min(len(units), MAX_UNITS) * len(move.to) * len(ledger.view.grid.cells) // 20


def _sites(ledger: Ledger) -> list[str]:
    board, seat = ledger.board, ledger.seat
    cells = (cell for cell in board.held(seat) if not board.tiles[cell].city)
    return [cell for cell in cells if not city_too_near(board, cell)]


@dataclass(frozen=True)
class IfEnemy(Condition):
    syntax = "if enemy near {cell} then {order}"
    slash = "standing if-enemy"
    cell: CellField
    order: OrderField

    def check(self, ledger: Ledger) -> Cost:
        ledger.on_map(self.cell)
        return FREE

    def is_met(self, ledger: Ledger) -> bool:
        view = ledger.view
        at_war = view.nations[view.me].at_war
        units = [unit for stack in view.units.values() for unit in stack]
        work.spend(len(units))
        return any(unit.seat in at_war and is_near(ledger.board, unit, self.cell) for unit in units)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(city, BuildArmy(city)) for city in ledger.board.cities(ledger.seat)]

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-if-enemy", near=NEAR)


@dataclass(frozen=True)
class IfStock(Condition):
    syntax = "if {resource} at least {amount} then {order}"
    slash = "standing if-stock"
    resource: Annotated[str, Word(RESOURCES)]
    amount: Annotated[int, Number()]
    order: OrderField

    def is_met(self, ledger: Ledger) -> bool:
        return bool(getattr(ledger.view.stocks[ledger.seat], self.resource) >= self.amount)

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        price = city_price(ledger.board, ledger.seat).get("wealth", 0)
        return [cls("wealth", price, Found(cell)) for cell in _sites(ledger)]


@dataclass(frozen=True)
class IfWar(Condition):
    syntax = "if war with {party} then {order}"
    slash = "standing if-war"
    party: PartyField
    order: OrderField

    def check(self, ledger: Ledger) -> Cost:
        ledger.party(self.party)
        return FREE

    def is_met(self, ledger: Ledger) -> bool:
        return self.party in ledger.view.nations[ledger.seat].at_war

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        cities = ledger.board.cities(ledger.seat)
        return [cls(rival, BuildArmy(city)) for rival in ledger.rivals() for city in cities]


@dataclass(frozen=True)
class IfHolding(Condition):
    syntax = "if holding {cell} then {order}"
    slash = "standing if-holding"
    cell: CellField
    order: OrderField

    def check(self, ledger: Ledger) -> Cost:
        ledger.on_map(self.cell)
        return FREE

    def is_met(self, ledger: Ledger) -> bool:
        tile = ledger.view.tiles.get(self.cell)
        return tile is not None and tile.holder == ledger.seat

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return [cls(cell, Found(cell)) for cell in _sites(ledger)]
