"""Which of a nation's trading partners it can reach."""

from engines.civilization.model.board import Board
from engines.civilization.model.grid import Cell, Region, has_any, region, spread
from engines.civilization.model.state import Party
from engines.core.seats import Seat


def traded_cities(board: Board, seat: Seat) -> int:
    """The cities of each partner that a chain of cells free of foes and barbarians leads to."""
    partners = board.nations[seat].trade
    if not partners:
        return 0
    roads = _Roads(board, seat)
    return sum([len(roads.cities_reached(partner)) for partner in partners])


def trade_obstacle(board: Board, seat: Seat, partner: Party) -> str | None:
    """Why trade with a partner earns nothing. It selects the wording of `trade-idle`."""
    if not board.cities(partner):
        return "cities"
    return None if _Roads(board, seat).cities_reached(partner) else "route"


class _Roads:
    """From one nation's cities."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self._board, self._foes = board, _foes(board, seat)
        self._start = region(board.cities(seat))
        self._open = board.grid.whole & ~board.camps() & ~_manned(board, self._foes)
        self._reach: dict[frozenset[Party], Region] = {}

    def cities_reached(self, partner: Party) -> list[Cell]:
        """All of a partner's, if any one can be reached."""
        board, foes = self._board, _foes(self._board, partner) - self._foes
        if foes not in self._reach:
            self._reach[foes] = spread(self._start, self._open & ~_manned(board, foes))
        theirs = board.cities(partner)
        return theirs if has_any(self._reach[foes], theirs) else []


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
