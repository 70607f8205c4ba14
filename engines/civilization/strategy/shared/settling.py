"""Making land the nation's own, and building cities on it."""

from collections.abc import Collection

from engines.civilization.model.grid import Cell
from engines.civilization.orders import Assimilate, Found
from engines.civilization.rules.pacing import city_price, city_too_near
from engines.civilization.strategy.shared.budget import Budget
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund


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
        if (tile := board.tiles[cell]).occupier is None
        and not (tile.city or tile.radioactive)
        and not city_too_near(board, cell)
    ]
    return sorted(cells, key=lambda cell: len(set(board.grid.neighbours[cell]) - own))


def found_cities(draft: Draft, budget: Budget) -> bool:
    """Whether every site now has its city."""
    board, seat, keep = draft.board, draft.seat, draft.rules.upkeep.city
    return all(
        city_too_near(board, cell) or budget.buy(Found(cell), city_price(board, seat), keep)
        for cell in sites(draft)
    )
