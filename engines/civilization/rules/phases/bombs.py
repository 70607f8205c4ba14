"""Phase 4: bombs fall, one at a time."""

from engines.civilization.model.events import BombDropped, Devastated, Fighter, WarDeclared
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import BARBARIANS
from engines.civilization.rules.battle import garrison
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def bombs(turn: Turn) -> None:
    for seat, plans in turn.plans.items():
        for cell in plans.bombs:
            turn.news.tell(BombDropped(seat=seat, cell=cell), cell, seat)
            _provoke(turn, seat, cell)
            _devastate(turn, seat, cell)
            turn.earn(seat, "nuclear_aggressor")
            turn.settle_all([cell])


def _provoke(turn: Turn, seat: Seat, cell: Cell) -> None:
    board = turn.board
    for party in dict.fromkeys([board.holder(cell), *board.present(cell)]):
        if party is None or party in (seat, BARBARIANS):
            continue
        turn.attack(seat, party)
        turn.blame(seat, party, board.treaties(seat, party))
        if isinstance(party, int) and not board.at_war(seat, party):
            turn.start_war(seat, party)
            turn.news.tell(WarDeclared(seat=seat, party=party, by_bomb=True))


def _devastate(turn: Turn, seat: Seat, cell: Cell) -> None:
    board, tile = turn.board, turn.board.tiles[cell]
    units = sorted(board.stacks.get(cell, ()))
    lost = [*garrison(board, cell), *(Fighter(u.seat, u.number, u.kind) for u in units)]
    turn.purses[seat]["victories"] += sum(fighter.party != seat for fighter in lost)
    turn.news.tell(Devastated(cell=cell, city=tile.city, lost=tuple(lost)), cell)
    for unit in units:
        board.remove(unit)
    if tile.polis:
        turn.overrun(cell, seat)
        board.dissolve(cell)
    board.change(cell, city=None, polis=None, armies=0, barbarians=0, radioactive=True)
