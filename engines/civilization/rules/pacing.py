"""The rules that slow growth and help a nation catch up. The classic rules use none of them."""

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell, distance
from engines.core.seats import Seat


def city_too_near(board: Board, seat: Seat, cell: Cell) -> Cell | None:
    """A city of the nation's that forbids another in a cell.

    Foreign cities forbid nothing: one of them may be out of sight, or founded in the same turn.
    """
    spacing = board.rules.city_spacing
    cities = board.cities(seat) if spacing > 1 else ()
    return next((city for city in cities if distance(city, cell) < spacing), None)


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
