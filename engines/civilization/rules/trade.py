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
    home, count = region(board.cities(seat)), 0
    camps = region(cell for cell, tile in board.tiles.items() if tile.barbarians)
    reach: dict[frozenset[Party], Region] = {}
    for partner in partners:
        foes = _foes(board, seat) | _foes(board, partner)
        if foes not in reach:
            reach[foes] = spread(home, board.grid.whole & ~camps & ~_manned(board, foes))
        theirs = board.cities(partner)
        if has_any(reach[foes], theirs):
            count += len(theirs)
    return count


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
