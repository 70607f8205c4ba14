"""The GM's changes to the table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from engines.age_of_war.model.events import (
    CastleMoved,
    DiceSet,
    GameEnded,
    PlayerRenamed,
    TargetSet,
    TurnGiven,
)
from engines.age_of_war.model.lines import Face, Line, arranged
from engines.age_of_war.model.ruleset import MAX_DICE, MAX_LINES
from engines.age_of_war.model.state import Board, State
from engines.age_of_war.orders.params import CASTLE, FaceName, LineName
from engines.age_of_war.position.file import validated
from engines.core.edits import read_edits
from engines.core.engine import Outcome
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.params import Context, Name, SeatName, Several
from engines.core.phrases import Code, Refusal
from engines.core.seats import Seat
from engines.core.spelling import fold


@dataclass(frozen=True)
class Give(Order):
    syntax = "give {castle} {player}"
    castle: Annotated[str, CASTLE]
    player: Annotated[Seat, SeatName()]


@dataclass(frozen=True)
class Return(Order):
    syntax = "return {castle}"
    castle: Annotated[str, CASTLE]


@dataclass(frozen=True)
class SetDice(Order):
    syntax = "dice {faces}"
    faces: Annotated[tuple[Face, ...], Several(FaceName(), MAX_DICE)]


@dataclass(frozen=True)
class SetTarget(Order):
    syntax = "target {castle} {lines}"
    castle: Annotated[str, CASTLE]
    lines: Annotated[tuple[Line, ...], Several(LineName(max_words=1), MAX_LINES)]


@dataclass(frozen=True)
class ClearTarget(Order):
    syntax = "clear target"


@dataclass(frozen=True)
class GiveTurn(Order):
    syntax = "turn {player}"
    player: Annotated[Seat, SeatName()]


@dataclass(frozen=True)
class Rename(Order):
    syntax = "rename {player} {name}"
    player: Annotated[Seat, SeatName()]
    name: Annotated[str, Name()]


EDITS = (Give, Return, SetDice, SetTarget, ClearTarget, GiveTurn, Rename)


def edit(before: Board, text: str, context: Context) -> Outcome[State]:
    board, events = before, []
    for change in read_edits(EDITS, text, context, lambda: board.state.names):  # noqa: B023
        board, event = _apply(board, change)
        events.append(event)
    board = validated(board)
    if board.over:
        events += [] if before.over else [GameEnded(winners=board.winners)]
    elif board.state.turn != before.state.turn and not _fresh_or_set(board, events):
        raise Refusal("edit-turn-needs-dice", example=Code(f"dice {_some_roll(board)}"))
    return Outcome(board.state, events)


def _fresh_or_set(board: Board, events: list[Event]) -> bool:
    """A new turn must not inherit what was left of the last one's dice by oversight."""
    return len(board.state.roll) == board.rules.dice or any(isinstance(e, DiceSet) for e in events)


def _apply(board: Board, change: Order) -> tuple[Board, Event]:
    state = board.state
    match change:
        case Give(castle, seat):
            return _move(board, castle, seat)
        case Return(castle):
            return _move(board, castle, None)
        case SetDice(faces):
            return board.but(roll=arranged(faces)), DiceSet(roll=arranged(faces))
        case SetTarget(castle, lines):
            return board.but(target=castle, filled=lines), TargetSet(castle=castle, filled=lines)
        case GiveTurn(seat):
            board = board.but(attacker=seat, turn=state.turn + 1, target=None, filled=())
            return board, TurnGiven(seat=seat)
        case Rename(seat, name):
            names = (*state.names[:seat], name, *state.names[seat + 1 :])
            return board.but(names=names), PlayerRenamed(old=state.names[seat], new=name)
        case _:
            return board.but(target=None, filled=()), TargetSet()


def _move(board: Board, castle: str, seat: Seat | None) -> tuple[Board, Event]:
    """An attack on a castle that changes hands is called off."""
    if castle == board.state.target:
        board = board.but(target=None, filled=())
    return board.with_owner(castle, seat), CastleMoved(castle=castle, seat=seat)


def suggest_edits(board: Board, text: str, context: Context) -> list[str]:
    """Only those that hold. With nothing typed, one of each kind."""
    typed, found = fold(text), dict[str, str]()
    for example in _examples(board):
        kind = example if typed else example.split()[0]
        if kind not in found and fold(example).startswith(typed):
            with suppress(Refusal):
                edit(board, example, context)
                found[kind] = example
    return list(found.values())


def _examples(board: Board) -> Iterator[str]:
    """An edit that the dice showing would not fit comes with dice that do."""
    names, roll, rules = board.state.names, board.state.roll, board.rules
    fresh = "" if len(roll) == rules.dice else f"; dice {_some_roll(board)}"
    for castle in rules.castle_names:
        others = (name for seat, name in enumerate(names) if seat != board.owners.get(castle))
        yield from (f"give {castle} {name}" for name in others)
    yield from (f"return {castle}{fresh if board.over else ''}" for castle in board.owners)
    if not board.over:
        yield f"dice {' '.join(roll)}"
        for castle in board.open_to(board.state.attacker):
            for line in dict.fromkeys(board.lines(castle)):
                left = roll[: rules.dice - rules.fewest_dice([line])]
                fewer = "" if left == roll else f"; dice {' '.join(left)}"
                yield f"target {castle} {line}{fewer}"
        yield from (f"turn {name}{fresh}" for name in names)
    if board.state.target:
        yield "clear target"
    yield from (f"rename {name} {name}" for name in names)


def _some_roll(board: Board) -> str:
    return " ".join((board.rules.faces * board.rules.dice)[: board.rules.dice])
