"""Phase 7: nations go out, and the game may end."""

from collections.abc import Sequence

from engines.civilization.model.events import Eliminated, GameEnded
from engines.civilization.rules.phases.countdowns import count_down
from engines.civilization.rules.score import leaders
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def end_turn(turn: Turn) -> None:
    board = turn.board
    owners = {tile.owner for tile in board.tiles.values()}
    for seat in list(turn.initiative):
        if seat not in owners and not board.roster(seat):
            board.dissolve(seat)
            board.amend(seat, out=True)
            turn.purses[seat].update(leased_food=0, leased_production=0)
            turn.initiative.remove(seat)
            turn.news.tell(Eliminated(seat=seat))
    reached = count_down(turn)
    if reached or turn.number >= turn.rules.turns or len(turn.initiative) <= 1:
        _end_game(turn, reached)


def _end_game(turn: Turn, reached: Sequence[Seat]) -> None:
    """Nations that have `reached` a goal come before all others."""
    for purse in turn.purses:
        purse["wealth"] += purse["treasures"] * turn.rules.treasure_wealth
        purse.update(treasures=0, food=0, production=0, leased_food=0, leased_production=0)
    turn.over = True
    turn.winners = leaders(
        turn.board, [turn.stocks(seat) for seat in range(len(turn.purses))], reached
    )
    turn.news.tell(GameEnded(winners=turn.winners))
