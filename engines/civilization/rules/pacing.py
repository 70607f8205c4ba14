"""The rules that slow growth and help a nation catch up. The classic rules use none of them."""

from functools import cache

from engines.civilization.model.board import Board
from engines.civilization.model.grid import XY, Cell, distance
from engines.core.seats import Seat


def city_too_near(board: Board, cell: Cell) -> Cell | None:
    """A known city that forbids another in a cell. Two founded in one turn may stand nearer."""
    near = cells_within(cell, board.rules.city_spacing - 1)
    return next((c for c in near if c != cell and c in board.tiles and board.tiles[c].city), None)


@cache
def cells_within(cell: Cell, steps: int) -> tuple[Cell, ...]:
    """On the largest map, in reading order."""
    return tuple(other for other in XY if distance(cell, other) <= steps) if steps else (cell,)


def city_price(board: Board, seat: Seat) -> dict[str, int]:
    """Of the nation's next city."""
    price, rise = dict(board.rules.prices.city), board.rules.city_price_rise
    further = max(len(board.cities(seat)) - 1, 0) if rise else 0
    for resource, step in rise.items():
        price[resource] = price.get(resource, 0) + step * further
    return price


def most_units(board: Board, seat: Seat) -> int | None:
    """A nation that has this many units can raise no more. It keeps any above the limit."""
    limit = board.rules.unit_limit
    return None if limit is None else limit.base + limit.per_city * len(board.cities(seat))


def science_price(board: Board, seat: Seat, tech: str) -> int:
    rules = board.rules
    price = rules.eras[rules.technologies[tech].era].science
    if not rules.research_discount:
        return price
    rivals = [n for other, n in enumerate(board.nations) if other != seat and not n.out]
    knowing = sum(tech in rival.techs for rival in rivals)
    return price - price * rules.research_discount * knowing // (100 * max(len(rivals), 1))
