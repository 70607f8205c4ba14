"""One nation's list, checked and paid for from top to bottom.

A ledger is made from a view alone. The forecast and the resolution both use it, so the forecast
is exact, and checking an order cannot tell a player anything that they do not see.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, Protocol

from msgspec.structs import asdict

from engines.civilization.model.board import Board
from engines.civilization.model.events import Learned, UnitRaised, UnrestStirred
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Abilities
from engines.civilization.model.state import Nation, Party, Stocks, Tile, Unit
from engines.civilization.model.terms import POOLS
from engines.civilization.model.view import CivView
from engines.civilization.rules.routes import Route, Router
from engines.civilization.text.wording import amount
from engines.core import work
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal, Term, Typed
from engines.core.seats import Seat

Purse = dict[str, int]
"""A nation's `Stocks` by the names of their fields, while they change."""


def purse_of(stocks: Stocks) -> Purse:
    return asdict(stocks)


@dataclass(slots=True)
class Plans:
    """What a list has ordered for the phases after the first."""

    wars: list[Party] = field(default_factory=list)
    cancellations: list[tuple[Party, str]] = field(default_factory=list)
    offers: dict[tuple[Party, str], str | None] = field(default_factory=dict)
    """The terms of each treaty offered to each party."""
    unrest: list[UnrestStirred] = field(default_factory=list)
    revolts: list[tuple[Cell, Seat]] = field(default_factory=list)
    """Each cell, with its owner."""
    bombs: list[Cell] = field(default_factory=list)
    routes: dict[int, Route] = field(default_factory=dict)
    inspiration: Counter[int] = field(default_factory=Counter)
    """The strength added to each unit."""
    resources: list[tuple[Seat, str, int]] = field(default_factory=list)
    techs: list[tuple[Seat, str]] = field(default_factory=list)
    cells: list[tuple[Seat, Cell]] = field(default_factory=list)

    def copy(self) -> "Plans":
        return Plans(*(getattr(self, each.name).copy() for each in fields(self)))

    def leaves(self, number: int) -> bool:
        """A unit that is told to stay has a route too, an empty one."""
        return bool(self.routes.get(number))


class Entry(Protocol):
    """What a ledger asks of an order. `CivOrder` describes each member."""

    first_turn: ClassVar[bool]
    standing: ClassVar[bool]

    def check(self, ledger: "Ledger") -> Mapping[str, int]: ...

    def purchase(self) -> Phrase: ...


class Ledger:
    def __init__(self, view: CivView) -> None:
        self.view = view
        self.rules = view.rules
        self.seat = view.me
        self.board = Board.of(view)
        """The known position, with the list's own changes."""
        self.purse = purse_of(view.stocks[self.seat])
        self.router = Router(view.grid, view.tiles)
        self.plans = Plans()
        self.used: set[str] = set()
        """What may be ordered once a turn, and has been."""
        self.deeds: list[tuple[Event, Cell | None]] = []
        """What has happened at home, and where it can be seen. `None` is everywhere."""
        self.changes: list[tuple[Cell, Mapping[str, Any]]] = []
        self.statuses: list[str] = []

    @classmethod
    def after(cls, view: CivView, orders: Iterable[Order]) -> "Ledger":
        """With those of `orders` that hold."""
        return cls.shared(view, orders).copy()

    @classmethod
    def shared(cls, view: CivView, orders: Iterable[Order]) -> "Ledger":
        """As `after`, but all who ask get the same one, so enter nothing in it."""
        entered = tuple(orders)
        if (ledger := view.worked_out.get((cls, entered))) is None:
            ledger = cls(view)
            for order in entered:
                ledger.attempt(order)
            view.worked_out[cls, entered] = ledger
        return ledger

    def copy(self) -> "Ledger":
        other = copy(self)
        vars(other).pop("units", None)
        other.board, other.plans = self.board.copy(), self.plans.copy()
        other.purse, other.used = self.purse.copy(), self.used.copy()
        other.deeds, other.changes = self.deeds.copy(), self.changes.copy()
        other.statuses = self.statuses.copy()
        return other

    # Entering orders

    def price(self, order: Entry) -> Mapping[str, int]:
        """What an order would cost now. Raises `Refusal`, and changes nothing."""
        work.give_way()
        progress = self.view.progress
        if progress.over:
            raise Refusal("civ-game-over")
        if self.seat in progress.out:
            raise Refusal("civ-you-are-out")
        if progress.turn == 1 and not (order.first_turn or order.standing):
            example = Typed(f"start {self.rules.start.technology}")
            raise Refusal("first-turn-only-start", example=example)
        price = order.check(self)
        for resource, cost in price.items():
            if cost > self.purse[resource]:
                raise self._shortage(order.purchase(), price, resource)
        return price

    def enter(self, order: Any) -> None:
        """Check an order, pay for it and carry it out. A standing order is only checked."""
        price = self.price(order)
        if not order.standing:
            for resource, cost in price.items():
                self.purse[resource] -= cost
            order.apply(self)

    def attempt(self, order: Order) -> bool:
        try:
            self.enter(order)
        except Refusal:
            return False
        return True

    def allows(self, order: Entry) -> bool:
        try:
            self.price(order)
        except Refusal:
            return False
        return True

    def leftovers(self) -> int:
        """The wealth that unclaimed treasures and unspent production become."""
        treasures = self.purse["treasures"] * self.rules.treasure_wealth
        return treasures + self.purse["production"] // self.rules.leftover_production

    def close(self) -> None:
        """The end of the list."""
        if self.view.turn == 1 and "start" not in self.used:
            self.learn(self.rules.start.technology)
        self.purse["wealth"] += self.leftovers()
        self.purse.update(treasures=0, production=0, food=0, leased_production=0, leased_food=0)

    def _shortage(self, what: Phrase, price: Mapping[str, int], resource: str) -> Refusal:
        cost, have = price[resource], self.purse[resource]
        remedy = self._remedy(price, resource, cost - have)
        return Refusal("cannot-pay", what=what, cost=amount(cost, resource), have=have, fix=remedy)

    def _remedy(self, price: Mapping[str, int], resource: str, missing: int) -> Phrase:
        if resource == "wealth" and self.purse["treasures"]:
            gain = self.rules.treasure_wealth
            return Phrase("remedy-order", order=Typed("claim wealth"), amount=gain)
        # A pool is lost at the end of the turn, so it is the first to be offered.
        for source, target in sorted(self.rules.rates, key=lambda pair: pair[0] not in POOLS):
            needed = missing * self.rules.rates[source, target]
            if target == resource and needed <= self.purse[source] - price.get(source, 0):
                order = Typed(f"convert {needed} {source} {target}")
                return Phrase("remedy-order", order=order, amount=missing)
        return Phrase("remedy-income", resource=resource)

    # What orders ask

    @property
    def nation(self) -> Nation:
        return self.board.nations[self.seat]

    @property
    def abilities(self) -> Abilities:
        return self.board.abilities(self.seat)

    @cached_property
    def units(self) -> Mapping[int, Unit]:
        """The board keeps it up to date."""
        return self.board.roster(self.seat)

    def name(self, seat: Seat) -> str:
        return self.board.nations[seat].name

    def on_map(self, cell: Cell) -> None:
        if cell not in self.view.grid:
            raise Refusal("cell-off-map", cell=cell, last=self.view.grid.cells[-1])

    def tile(self, cell: Cell) -> Tile:
        """A cell in sight."""
        if not self.view.in_sight(cell):
            self.on_map(cell)
            raise Refusal("cell-out-of-sight", cell=cell)
        return self.board.tiles[cell]

    def polis(self, cell: Cell) -> str:
        """The kind of a polis that has been seen, if only once."""
        kind = self.board.tiles[cell].polis if cell in self.board.tiles else None
        if kind is None:
            self.tile(cell)
            raise Refusal("no-polis-there", cell=cell)
        return kind

    def city_held(self, cell: Cell) -> None:
        tile = self.tile(cell)
        if not (tile.city and tile.holder == self.seat):
            cities = self.board.cities(self.seat)
            raise Refusal("no-city-held", cell=cell, count=len(cities), cities=cities[:12])

    def owned_and_held(self, cell: Cell) -> Tile:
        tile = self.tile(cell)
        if tile.occupier == self.seat:
            raise Refusal("cell-only-occupied", cell=cell, order=Typed(f"assimilate {cell}"))
        if tile.owner != self.seat:
            raise Refusal("cell-not-owned", cell=cell)
        if tile.occupier is not None:
            raise Refusal("cell-lost", cell=cell, name=self.name(tile.occupier))
        return tile

    def unit(self, number: int) -> Unit:
        units = self.units
        if number not in units:
            raise Refusal("no-such-unit", number=number, count=len(units), units=list(units)[:20])
        return units[number]

    def party(self, party: Party) -> None:
        """Another nation that is still in the game, or a polis."""
        if isinstance(party, str):
            self.polis(party)
        elif party == self.seat:
            raise Refusal("party-is-you")
        elif self.board.nations[party].out:
            raise Refusal("party-is-out", name=self.name(party))

    def parties(self) -> list[Party]:
        return [*self.rivals(), *(cell for cell, tile in self.board.tiles.items() if tile.polis)]

    def rivals(self) -> list[Seat]:
        nations = enumerate(self.board.nations)
        return [seat for seat, nation in nations if seat != self.seat and not nation.out]

    def knows_any(self, techs: Iterable[str]) -> None:
        techs = list(techs)
        if not techs:
            raise Refusal("not-in-these-rules")
        if not any(tech in self.nation.techs for tech in techs):
            raise Refusal("needs-tech", tech=Term(techs[0]), order=Typed(f"research {techs[0]}"))

    # What orders do

    def change(self, cell: Cell, **changes: Any) -> None:
        self.board.change(cell, **changes)
        self.changes.append((cell, changes))
        self.settle(cell)

    def settle(self, cell: Cell) -> None:
        # Initiative is not rolled yet, so seats stand in for it until the lists are merged.
        self.board.settle(cell, range(len(self.board.nations)))

    def learn(self, tech: str) -> None:
        if tech not in self.nation.techs:
            self.board.learn(self.seat, tech)
            self.deeds.append((Learned(seat=self.seat, tech=tech), None))

    def raise_unit(self, kind: str, cell: Cell) -> None:
        unit = Unit(self.seat, self.purse["next_unit"], kind, cell)
        self.purse["next_unit"] += 1
        self.board.add(unit)
        self.deeds.append((UnitRaised(unit=unit), cell))
