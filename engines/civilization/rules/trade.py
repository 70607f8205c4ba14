"""Which of a nation's trading partners it can reach."""

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Region, has_any, region, spread
from engines.civilization.model.state import Party
from engines.core.seats import Seat


def traded_cities(board: Board, seat: Seat) -> int:
    """The cities of each partner that a chain of cells free of foes and barbarians leads to."""
    partners = board.nations[seat].trade
    if not partners:
        return 0
    count = 0
    reach: dict[frozenset[Party], Region] = {}
    for partner in partners:
        foes = _foes(board, seat) | _foes(board, partner)
        if foes not in reach:
            reach[foes] = _reach(board, seat, foes)
        theirs = board.cities(partner)
        if has_any(reach[foes], theirs):
            count += len(theirs)
    return count


def trade_obstacle(board: Board, seat: Seat, partner: Party) -> str | None:
    """Why trade with a partner earns nothing. It selects the wording of `trade-idle`."""
    if not (theirs := board.cities(partner)):
        return "cities"
    return (
        None
        if has_any(_reach(board, seat, _foes(board, seat) | _foes(board, partner)), theirs)
        else "route"
    )


def _reach(board: Board, seat: Seat, foes: frozenset[Party]) -> Region:
    camps = region(cell for cell, tile in board.tiles.items() if tile.barbarians)
    return spread(region(board.cities(seat)), board.grid.whole & ~camps & ~_manned(board, foes))


def _foes(board: Board, party: Party) -> frozenset[Party]:
    if isinstance(party, int):
        return frozenset(board.nations[party].at_war)
    return frozenset([seat for seat, nation in enumerate(board.nations) if party in nation.at_war])


def _manned(board: Board, parties: frozenset[Party]) -> Region:
    cells = []
    for party in parties:
        if isinstance(party, int):
            cells += [unit.cell for unit in board.roster(party).values()]
        elif party in board.tiles and board.tiles[party].armies:
            cells.append(party)
    return region(cells)
