"""Making land the nation's own, and building cities on it."""

from collections.abc import Collection

from engines.civilization.model.grid import Cell
from engines.civilization.orders import Assimilate, Found
from engines.civilization.strategy.budget import Budget
from engines.civilization.strategy.draft import Draft
from engines.civilization.strategy.funding import fund


def assimilate(draft: Draft, sources: Collection[str] = ()) -> None:
    """Cities first, then rare resources."""
    tiles, cells = draft.board.tiles, draft.board.occupied(draft.seat)
    for cell in sorted(cells, key=lambda cell: (not tiles[cell].city, not tiles[cell].rare)):
        order = Assimilate(cell)
        if draft.view.in_sight(cell) and fund(draft, order.check(draft.ledger), sources):
            draft.give(order)


def sites(draft: Draft) -> list[Cell]:
    """Where a city can be founded. Those with the least border come first."""
    board = draft.board
    own = set(board.held(draft.seat))
    cells = [
        cell
        for cell in board.held(draft.seat)
        if (tile := board.tiles[cell]).occupier is None and not (tile.city or tile.radioactive)
    ]
    return sorted(cells, key=lambda cell: len(set(board.grid.neighbours[cell]) - own))


def found_cities(draft: Draft, budget: Budget) -> bool:
    """Whether every site now has its city."""
    price, keep = draft.rules.prices.city, draft.rules.upkeep.city
    return all(budget.buy(Found(cell), price, keep) for cell in sites(draft))
