"""Where a list leaves a nation."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from engines.civilization.advice.armies import to_free_land, waiting_stacks
from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.rules.economy import expected_income, total
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import MoveForecast
from engines.civilization.rules.routes import Route
from engines.core.orders import Order


def after_moves(move_forecast: MoveForecast) -> Board:
    """The known position if every planned move that is not barred succeeds."""
    before = move_forecast.board
    board, changed = before.copy(), dict[str, None]()
    for unit, walk, _ in move_forecast.planned():
        known = [cell for cell in walk if cell in board.tiles]
        if known and known[-1] != unit.cell:
            board.move(unit, known[-1])
            changed |= dict.fromkeys((unit.cell, known[-1]))
    for cell in changed:
        board.settle(cell, range(len(board.nations)))
    return board


def after_omen(view: CivView, board: Board) -> Board:
    """With the status that the world event on its way will give the viewer."""
    if (event := view.own_omen) and (status := event.status):
        statuses, board = dict(board.nations[view.me].statuses), board.copy()
        statuses[status] = max(statuses.get(status, 0), view.rules.lasts_until(status, view.turn))
        board.amend(view.me, statuses=statuses)
    return board


class Outlook:
    """What a nation will have as the next turn opens, if its list succeeds."""

    def __init__(self, view: CivView, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = orders
        self.ledger = Ledger.shared(view, orders)
        self.move_forecast = MoveForecast(self.ledger)
        self.after = after_moves(self.move_forecast)
        income = expected_income(after_omen(view, self.after), view.me, view.turn + 1)
        self.wealth_change = self.ledger.leftovers() + total(income, "wealth")
        if event := view.own_omen:
            at_hand = self.ledger.purse["wealth"] + self.ledger.leftovers()
            self.wealth_change += max(event.stocks.get("wealth", 0), -at_hand)
        self.spare = {
            "food": total(income, "food"),
            "wealth": self.ledger.purse["wealth"] + self.wealth_change,
        }
        """What is left once upkeep is paid."""

    @classmethod
    def of(cls, view: CivView, orders: Sequence[Order]) -> "Outlook":
        """A panel's menu and its warnings share one, so change nothing in it."""
        if (outlook := view.worked_out.get(key := (cls, *orders))) is None:
            outlook = view.worked_out[key] = cls(view, orders)
        return outlook

    @cached_property
    def waiting(self) -> Mapping[Cell, list[Unit]]:
        return waiting_stacks(self.move_forecast, self.orders)

    @cached_property
    def to_free_land(self) -> Mapping[Unit, Route]:
        return to_free_land(self.move_forecast, self.orders, self.waiting)

    def cells_left(self) -> list[str]:
        """Occupied cells that their armies leave."""
        occupied = self.move_forecast.board.occupied(self.view.me)
        return [cell for cell in occupied if self.after.tiles[cell].holder != self.view.me]
