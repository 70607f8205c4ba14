"""A position while the GM edits it, and what each viewer is told of the changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engines.civilization.model.board import Board
from engines.civilization.model.events import Edited
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Memory, State, Stocks, Unit
from engines.civilization.position.validate import validate
from engines.civilization.rules.audiences import Audiences, News
from engines.civilization.rules.ledger import purse_of
from engines.civilization.rules.sight import recorded, sights
from engines.core.engine import Outcome
from engines.core.orders import Order
from engines.core.phrases import OpenRefusal, Refusal
from engines.core.seats import Seat


class Editor:
    def __init__(self, rules: Ruleset, state: State, as_cost: bool = False) -> None:
        self.as_cost = as_cost
        """A cost must be paid in full, where any other edit stops at nothing left."""
        self.rules = rules
        self.state = state
        self.board = Board.whole(rules, state)
        self.purses = [purse_of(stocks) for stocks in state.stocks]
        self.memories = [dict(memory) for memory in state.memories]
        self.omen = state.omen
        self.news = News()
        self._sights_before = sights(self.board)

    @property
    def names(self) -> list[str]:
        return [nation.name for nation in self.board.nations]

    def playing(self) -> list[Seat]:
        return [seat for seat, nation in enumerate(self.board.nations) if not nation.out]

    def on_map(self, cell: Cell) -> Cell:
        if cell not in self.board.grid:
            raise OpenRefusal("cell-off-map", cell=cell, last=self.board.grid.cells[-1])
        return cell

    def unit(self, seat: Seat, number: int) -> Unit:
        if number not in self.board.roster(seat):
            raise Refusal("edit-no-unit", name=self.names[seat], number=number)
        return self.board.roster(seat)[number]

    def announce(self, seat: Seat, key: str, value: str) -> None:
        self.news.tell(Edited(key=key, seat=seat, value=value))

    def change_cell(self, cell: Cell, key: str, value: str, **changes: Any) -> None:
        self.board.change(self.on_map(cell), **changes)
        if not self.board.tiles[cell].polis:
            self.board.dissolve(cell)
        self.news.tell(Edited(key=key, cell=cell, value=value), cell)

    def add_unit(self, unit: Unit) -> None:
        self.on_map(unit.cell)
        self.board.amend(unit.seat, out=False)
        self.board.add(unit)
        self._announce_unit("+", unit)

    def remove_unit(self, unit: Unit) -> None:
        self.board.remove(unit)
        self._announce_unit("−", unit)

    def _announce_unit(self, sign: str, unit: Unit) -> None:
        value = f"{sign} {self.names[unit.seat]} {unit.kind} {unit.number}"
        self.news.tell(Edited(key="units", cell=unit.cell, value=value), unit.cell, unit.seat)

    def rename_cities(self, old: str, new: str) -> None:
        """A capital bears its nation's name, which may be the very reason for the edit."""
        for cell, tile in self.board.tiles.items():
            if tile.city == old:
                self.board.change(cell, city=new)
        for memory in self.memories:
            for cell, past in memory.items():
                if past.tile.city == old:
                    memory[cell] = Memory(replace(past.tile, city=new), past.units)

    def finish(self) -> Outcome[State]:
        board = self.board
        for cell in board.grid.cells:
            board.settle(cell, range(len(board.nations)))
        validate(board)
        edited = {
            "tiles": board.tiles,
            "units": tuple(sorted(unit for stack in board.stacks.values() for unit in stack)),
            "nations": tuple(board.nations),
            "stocks": tuple(Stocks(**purse) for purse in self.purses),
            "memories": tuple(self.memories),
            "omen": self.omen,
        }
        glimpsed = [a | b for a, b in zip(self._sights_before, sights(board), strict=True)]
        state = recorded(self.state.model_copy(update=edited), board, glimpsed)
        events = self.news.publish(Audiences(state, glimpsed))
        if any(isinstance(e, Edited) and e.cell and e.audience is not None for e in events):
            events.append(Edited(key="map"))
        return Outcome(state, events)


@dataclass(frozen=True, eq=False)
class Edit(Order, ABC):
    """One form of `/gm edit`. It is read by the same grammar as an order."""

    @abstractmethod
    def apply(self, editor: Editor) -> None: ...
