"""As a turn ends, a nation that meets a goal is announced, and wins if it has held it."""

from engines.civilization.model.events import CountdownBegan, CountdownBroken, GoalReached
from engines.civilization.model.state import Countdown
from engines.civilization.rules.goals import conditions
from engines.civilization.rules.score import published_score
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def count_down(turn: Turn) -> list[Seat]:
    """Gives the nations that have held a goal for long enough."""
    if not turn.rules.goals:
        return []
    return [seat for seat in turn.initiative if _has_won(turn, seat)]


def _has_won(turn: Turn, seat: Seat) -> bool:
    board, won = turn.board, False
    score = published_score(board, seat, turn.stocks(seat))
    running = dict(board.nations[seat].countdowns)
    for name, goal in turn.rules.goals.items():
        if not all(condition.met for condition in conditions(board, goal, seat, score)):
            if running.pop(name, None):
                turn.news.tell(CountdownBroken(seat=seat, goal=name))
        elif name in running:
            if running[name] <= turn.number:
                turn.news.tell(GoalReached(seat=seat, goal=name))
                won = True
        elif (last := turn.number + goal.turns) <= turn.rules.turns:
            running[name] = last
            turn.news.tell(CountdownBegan(seat=seat, goal=name, turn=last))
    board.amend(seat, countdowns=tuple(map(Countdown._make, running.items())))
    return won
