"""The easy computer player: it expands, builds and researches, and never starts a war."""

from collections import deque
from collections.abc import Iterable
from random import Random

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.orders import (
    Assimilate,
    BuildArmy,
    CivOrder,
    Claim,
    Found,
    Move,
    Research,
    Start,
)
from engines.civilization.orders.wonder import BuildWonder
from engines.civilization.rules.economy import expected_income, total
from engines.civilization.rules.ledger import Ledger

_GROWTH = ("city_wealth", "city_science", "city_culture", "land_food", "city_production")


def greedy(view: CivView, rng: Random) -> list[CivOrder]:
    return _Expander(view, rng).play()


class _Expander:
    def __init__(self, view: CivView, rng: Random) -> None:
        self.ledger = Ledger(view)
        self.board = self.ledger.board
        self.seat = view.me
        self.rng = rng
        self.orders: list[CivOrder] = []

    def play(self) -> list[CivOrder]:
        techs = self._wanted_techs()
        if self.ledger.view.turn == 1:
            self._first(map(Start, techs))
            return self.orders
        while self._first([Claim("wealth")]):
            pass
        while self._first(map(Research, techs)):
            pass
        for cell in self.board.held(self.seat):
            self._first([Assimilate(cell)])
        if not self.ledger.units:
            self._build_army()
        while self._first(map(Found, self.board.held(self.seat))):
            pass
        while self._wants_army() and self._build_army():
            pass
        self._first(BuildWonder.candidates(self.ledger))
        self._march()
        return self.orders

    def _first(self, orders: Iterable[CivOrder]) -> bool:
        """Give the first of `orders` that holds, if any."""
        order = next(filter(self.ledger.attempt, orders), None)
        if order:
            self.orders.append(order)
        return order is not None

    def _wanted_techs(self) -> list[str]:
        """Those that add to its income first, and otherwise by chance."""
        technologies = self.ledger.rules.technologies
        unknown = [name for name in technologies if name not in self.ledger.nation.techs]
        self.rng.shuffle(unknown)
        return sorted(unknown, key=lambda t: not any(getattr(technologies[t], e) for e in _GROWTH))

    def _build_army(self) -> bool:
        cities = self.board.cities(self.seat)
        return self._first(map(BuildArmy, self.rng.sample(cities, len(cities))))

    def _wants_army(self) -> bool:
        if len(self.ledger.units) > len(self.board.cities(self.seat)):
            return False
        income = expected_income(self.board, self.seat, self.ledger.view.turn + 1)
        return total(income, "food") > 0 and total(income, "wealth") > 0

    def _march(self) -> None:
        """An army waits on land that it occupies until that is assimilated."""
        taken: set[Cell] = set()
        for unit in self.ledger.units.values():
            waiting = self.board.tiles[unit.cell].occupier == self.seat and unit.cell not in taken
            taken.add(unit.cell)
            if unit.kind == "army" and not waiting and (path := self._way_out(unit, taken)):
                taken.add(path[-1])
                self._first([Move((unit.number,), path[: self.ledger.abilities.army_range])])

    def _way_out(self, unit: Unit, taken: set[Cell]) -> tuple[Cell, ...]:
        """Across its own land, to the nearest free cell."""
        paths: dict[Cell, tuple[Cell, ...]] = {unit.cell: ()}
        frontier = deque([unit.cell])
        while frontier:
            here = frontier.popleft()
            neighbours = self.board.grid.neighbours[here]
            for cell in self.rng.sample(neighbours, len(neighbours)):
                tile = self.board.tiles.get(cell)
                if cell in paths or tile is None or tile.sea or tile.polis:
                    continue
                paths[cell] = (*paths[here], cell)
                if tile.holder == self.seat:
                    frontier.append(cell)
                elif tile.holder is None and cell not in taken:
                    return paths[cell]
        return ()
