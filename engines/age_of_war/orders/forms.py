"""The four orders: what each asks for, and why it may be refused."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from engines.age_of_war.model.lines import Line
from engines.age_of_war.model.state import Board, BoardView
from engines.age_of_war.orders.params import CASTLE, LineName
from engines.age_of_war.rules.moves import Move, best_against, legal_moves, sieges
from engines.age_of_war.rules.turn import Plan
from engines.age_of_war.text.signs import dice_signs, line_signs, prospect
from engines.core.orders import Order, Suggestion, narrow
from engines.core.params import Several
from engines.core.phrases import Phrase, Refusal, Term, Typed, percent
from engines.core.seats import Seat

MAX_QUEUE = 15
"""So that the longest names still fit in one order."""
_EXAMPLES = 6


@dataclass(frozen=True)
class Fill(Order):
    syntax = "fill {castle} {line}"
    castle: Annotated[str | None, CASTLE] = None
    line: Annotated[Line | None, LineName()] = None

    def plan(self, board: Board) -> Plan:
        if self.castle:
            _check_target(board, self.castle)
        fitting = [
            move
            for move in legal_moves(board)
            if move.line and self.castle in (None, move.castle) and self.line in (None, move.line)
        ]
        if not fitting:
            raise self._why_not(board)
        if len(fitting) > 1:
            options = [Typed(f"fill {move.castle} {move.line}") for move in fitting[:_EXAMPLES]]
            raise Refusal("fill-which", options=options)
        return Plan(fitting[0])

    def _why_not(self, board: Board) -> Refusal:
        castle, dice = self.castle or board.state.target, dice_signs(board.state.roll)
        if castle is None:
            return Refusal("fill-nothing-anywhere", dice=dice)
        lines = board.open_lines(castle)
        named, shown = Term(castle), line_signs(*lines)
        if self.line is None:
            return Refusal("fill-nothing", castle=named, lines=shown, dice=dice)
        if self.line not in lines:
            return Refusal("fill-not-open", castle=named, lines=shown, line=line_signs(self.line))
        return Refusal("fill-short", line=line_signs(self.line), dice=dice)

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: BoardView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        if view.seat not in view.progress.awaited:
            return ()
        moves = (move for move in legal_moves(view.board) if move.line)
        return narrow(((cls(m.castle, m.line), fill_label(m)) for m in moves), field, given)


@dataclass(frozen=True)
class Drop(Order):
    syntax = "drop"

    def plan(self, board: Board) -> Plan:
        return Plan(next(move for move in legal_moves(board) if not move.line))


@dataclass(frozen=True)
class Siege(Order):
    syntax = "siege {castle}"
    castle: Annotated[str | None, CASTLE] = None

    def plan(self, board: Board) -> Plan:
        castle = self.castle or (board.targets[0] if len(board.targets) == 1 else None)
        if castle is None:
            options = [Typed(f"siege {move.castle}") for move in sieges(board)[:_EXAMPLES]]
            raise Refusal("siege-which", options=options or [Typed("drop")])
        _check_target(board, castle)
        move = best_against(board, castle)
        if not move.chance:
            raise Refusal("siege-hopeless", castle=Term(castle))
        return Plan(move, siege=True)

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: BoardView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        board = view.board
        if view.seat not in view.progress.awaited:
            return ()
        return [
            Suggestion(move.castle, prospect(board, move.castle, board.state.attacker, move.chance))
            for move in sieges(board)
        ]


@dataclass(frozen=True)
class Queue(Order):
    syntax = "queue {castles}"
    standing = True
    castles: Annotated[tuple[str, ...], Several(CASTLE, MAX_QUEUE, ", ")]

    def check(self, board: Board, seat: Seat) -> None:
        """One castle that is still open is enough: the others are skipped."""
        refusals = [why_closed(board, seat, castle) for castle in self.castles]
        if all(refusals) and refusals[0]:
            raise refusals[0]

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: BoardView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        board, seat = view.board, view.seat
        if seat is None or board.over or seat not in board.seats:
            return ()
        return [
            Suggestion((castle,), prospect(board, castle, seat, board.fresh_chance(castle)))
            for castle in easiest_first(board, seat)
        ]


def order_for(move: Move) -> Order:
    return Fill(move.castle, move.line) if move.line else Drop()


def fill_label(move: Move) -> Phrase:
    return Phrase(
        "choice-fill",
        castle=Term(move.castle),
        line=line_signs(move.line or ""),
        chance=percent(move.chance),
    )


def easiest_first(board: Board, seat: Seat) -> list[str]:
    return sorted(filter(board.fresh_chance, board.open_to(seat)), key=board.fresh_chance)[::-1]


def why_closed(board: Board, seat: Seat, castle: str) -> Refusal | None:
    if board.owners.get(castle) == seat:
        return Refusal("castle-yours", castle=Term(castle))
    if board.face_down(castle):
        clan = board.rules.castles[castle].clan
        return Refusal("castle-face-down", castle=Term(castle), clan=Term(clan))
    return None


def _check_target(board: Board, castle: str) -> None:
    if refusal := why_closed(board, board.state.attacker, castle):
        raise refusal
    if board.state.target and castle != board.state.target:
        raise Refusal("target-fixed", castle=Term(board.state.target))
