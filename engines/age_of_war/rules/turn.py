"""Playing a turn, from a move up to the next real choice."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.age_of_war.model.events import (
    AttackFailed,
    CastleTaken,
    ClanUnited,
    DieDropped,
    FirstPlayerChosen,
    GameEnded,
    LineFilled,
    SiegeLaid,
)
from engines.age_of_war.model.lines import Face, arranged
from engines.age_of_war.model.ruleset import Rules
from engines.age_of_war.model.state import Board, State
from engines.age_of_war.rules.moves import Move, best_against, forced_move
from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import Event


class Plan(NamedTuple):
    move: Move
    siege: bool = False
    """Whether to go on against the move's castle, with best play, until the turn ends."""


def begin(rules: Rules, names: Sequence[str], dice: Dice) -> Outcome[State]:
    first = dice.pick("first player", names)
    state = State(
        names=tuple(names),
        castles=((),) * len(names),
        attacker=first,
        roll=opening_roll(rules, dice),
    )
    return Outcome(state, [FirstPlayerChosen(seat=first)])


def opening_roll(rules: Rules, dice: Dice) -> tuple[Face, ...]:
    return arranged(dice.faces("opening roll", rules.dice, rules.faces))


def play(board: Board, plan: Plan, dice: Dice) -> Outcome[State]:
    seat, castle = board.state.attacker, plan.move.castle
    events: list[Event] = []
    if plan.siege:
        events.append(SiegeLaid(seat=seat, castle=castle, chance=plan.move.chance))
    move: Move | None = plan.move
    while move:
        board = _set_aside(board, move, events)
        if move.takes:
            return _end_turn(_take(board, move.castle, events), dice, events)
        if not move.chance:
            return _end_turn(board, dice, [*events, AttackFailed(seat=seat)])
        board = _roll_again(board, len(board.state.roll) - move.dice, dice)
        move = best_against(board, castle) if plan.siege else forced_move(board)
        if move and not move.chance:
            return _end_turn(board, dice, [*events, AttackFailed(seat=seat, roll=board.state.roll)])
    return Outcome(board.state, events)


def _set_aside(board: Board, move: Move, events: list[Event]) -> Board:
    seat, roll = board.state.attacker, board.state.roll
    if move.line is None:
        events.append(DieDropped(seat=seat, roll=roll))
        return board
    events.append(LineFilled(seat=seat, roll=roll, castle=move.castle, line=move.line))
    return board.but(target=move.castle, filled=(*board.state.filled, move.line))


def _roll_again(board: Board, left: int, dice: Dice) -> Board:
    # Named by its size, a roll keeps its faces when the GM overrides an earlier one of the step.
    return board.but(roll=arranged(dice.faces(f"roll of {left}", left, board.rules.faces)))


def _take(board: Board, castle: str, events: list[Event]) -> Board:
    seat, clan = board.state.attacker, board.rules.castles[castle].clan
    events.append(CastleTaken(seat=seat, castle=castle, loser=board.owners.get(castle)))
    board = board.with_owner(castle, seat)
    if clan in board.united:
        events.append(ClanUnited(seat=seat, clan=clan, points=board.rules.clans[clan]))
    return board


def _end_turn(board: Board, dice: Dice, events: list[Event]) -> Outcome[State]:
    board = board.but(target=None, filled=(), roll=())
    if board.over:
        return Outcome(board.state, [*events, GameEnded(winners=board.winners)])
    board = board.but(
        turn=board.state.turn + 1,
        attacker=(board.state.attacker + 1) % len(board.seats),
        roll=opening_roll(board.rules, dice),
    )
    return Outcome(board.state, events)
