"""What a nation's units would meet on the move, if nobody else gave any orders."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell, distance
from engines.civilization.model.state import Party, Unit
from engines.civilization.orders import Move
from engines.civilization.orders.diplomacy import polis_accepts
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.routes import Route, can_enter, within_reach
from engines.core import work

NEAR = 2


class Meeting(StrEnum):
    OPEN = "open"
    WILD = "wild"
    """Barbarians will be rolled for."""
    UNSEEN = "unseen"
    BATTLE = "battle"
    BARRED = "barred"


def is_near(board: Board, unit: Unit, cell: Cell) -> bool:
    """Within `NEAR` cells, or within the unit's range if that is longer."""
    return distance(unit.cell, cell) <= max(NEAR, board.abilities(unit.seat).range_of(unit.kind))


class MoveForecast:
    """The known position as movement begins, after a list's own diplomacy, revolts and bombs."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.seat = ledger.seat
        known = ledger.board
        work.spend(len(known.tiles) // 10 + len(ledger.view.units) // 4)
        self.board = known.copy()
        self._meetings: dict[Cell, Meeting] = {}
        self._ways: dict[tuple[Cell, str], Mapping[Cell, Route]] = {}
        self._negotiate()
        for cell, _ in ledger.plans.revolts:
            self.board.change(cell, owner=self.seat)
        for cell in ledger.plans.bombs:
            if cell in self.board.tiles:
                self._bomb(cell)

    def _negotiate(self) -> None:
        board, plans, seat = self.board, self.ledger.plans, self.seat
        for party, treaty in plans.cancellations:
            board.end_treaty(seat, party, treaty)
        for party in plans.wars:
            board.declare_war(seat, party)
        for (party, treaty), terms in plans.offers.items():
            if isinstance(party, str) and polis_accepts(board, party, seat, treaty, terms):
                if treaty == "peace":
                    board.set_war(seat, party, False)
                else:
                    board.make_treaty(seat, party, treaty, terms)

    def _bomb(self, cell: Cell) -> None:
        board = self.board
        for party in board.holder(cell), *(unit.seat for unit in board.stacks.get(cell, ())):
            if party is not None and party != self.seat:
                board.declare_war(self.seat, party)
        for unit in board.stacks.get(cell, ()):
            board.remove(unit)
        board.change(
            cell, city=None, polis=None, occupier=None, armies=0, barbarians=0, radioactive=True
        )

    def suppose_war(self, party: Party) -> None:
        self.board.declare_war(self.seat, party)
        self._meetings.clear()
        self._ways.clear()

    def obstacle(self, cell: Cell) -> Party | None:
        """The party whose border or units would stop a group at a known cell."""
        board, seat = self.board, self.seat
        nation, holder = board.nations[seat], board.holder(cell)
        if holder not in (None, seat, *nation.at_war, *nation.access):
            return holder
        if holder == seat or board.enemies(seat, cell):
            return None
        return next((p for p in board.present(cell) if p not in (seat, *nation.allies)), None)

    def meeting(self, cell: Cell) -> Meeting:
        if cell not in self._meetings:
            self._meetings[cell] = self._meet(cell)
        return self._meetings[cell]

    def _meet(self, cell: Cell) -> Meeting:
        board = self.board
        if cell not in board.tiles:
            return Meeting.UNSEEN
        if self.obstacle(cell) is not None:
            return Meeting.BARRED
        if board.enemies(self.seat, cell):
            return Meeting.BATTLE
        at_start = self.ledger.view.tiles[cell]
        tame = at_start.sea or at_start.polis or at_start.holder is not None or board.present(cell)
        return Meeting.OPEN if tame else Meeting.WILD

    def this_turn(self, unit: Unit, route: Route) -> Route:
        return within_reach(route, unit.kind, self.ledger.abilities, self.board.tiles)

    def turns(self, unit: Unit, route: Route) -> int:
        """How long a route takes."""
        count = 0
        while stretch := self.this_turn(unit, route):
            route, count = route[len(stretch) :], count + 1
        return count

    def planned(self) -> Iterator[tuple[Unit, Route, Cell | None]]:
        """Each unit with a move, the cells that it would enter, and the one that bars its way."""
        units = self.board.roster(self.seat)
        for number, route in sorted(self.ledger.plans.routes.items()):
            if number in units:
                walk = self.this_turn(units[number], route)
                bar = next((cell for cell in walk if self.meeting(cell) == Meeting.BARRED), None)
                yield units[number], walk[: walk.index(bar)] if bar else walk, bar

    def ways(self, unit: Unit) -> Mapping[Cell, Route]:
        """The shortest way to each cell, nearest first. None leads through a bar or a battle."""
        if (unit.cell, unit.kind) not in self._ways:
            self._ways[unit.cell, unit.kind] = self._find_ways(unit)
        return self._ways[unit.cell, unit.kind]

    def _find_ways(self, unit: Unit) -> dict[Cell, Route]:
        abilities, tiles = self.ledger.abilities, self.board.tiles
        ways: dict[Cell, Route] = {unit.cell: ()}
        frontier = deque([unit.cell])
        while frontier:
            here = frontier.popleft()
            for cell in self.board.grid.neighbours[here]:
                tile = tiles.get(cell)
                if cell not in ways and (not tile or can_enter(unit.kind, tile.sea, abilities)):
                    ways[cell] = (*ways[here], cell)
                    if self.meeting(cell) not in (Meeting.BARRED, Meeting.BATTLE):
                        frontier.append(cell)
        work.spend(5 * len(ways))
        del ways[unit.cell]
        return ways

    def move_along(self, units: Sequence[Unit], way: Route) -> Move:
        """For units of one kind in one cell. It spells the way out only if it has to."""
        numbers = tuple(unit.number for unit in units)
        direct = Move(numbers, way[-1:])
        if direct.routes(self.ledger)[numbers[0]] == way:
            return direct
        return Move(numbers, self.this_turn(units[0], way))
