"""The four orders: what each asks for, and why it may be refused."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from engines.age_of_war.model.lines import Line
from engines.age_of_war.model.state import Table, TableView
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

    def plan(self, table: Table) -> Plan:
        if self.castle:
            _check_target(table, self.castle)
        fitting = [
            move
            for move in legal_moves(table)
            if move.line and self.castle in (None, move.castle) and self.line in (None, move.line)
        ]
        if not fitting:
            raise self._why_not(table)
        if len(fitting) > 1:
            options = [Typed(f"fill {move.castle} {move.line}") for move in fitting[:_EXAMPLES]]
            raise Refusal("fill-which", options=options)
        return Plan(fitting[0])

    def _why_not(self, table: Table) -> Refusal:
        castle, dice = self.castle or table.state.target, dice_signs(table.state.roll)
        if castle is None:
            return Refusal("fill-nothing-anywhere", dice=dice)
        lines = table.open_lines(castle)
        named, shown = Term(castle), line_signs(*lines)
        if self.line is None:
            return Refusal("fill-nothing", castle=named, lines=shown, dice=dice)
        if self.line not in lines:
            return Refusal("fill-not-open", castle=named, lines=shown, line=line_signs(self.line))
        return Refusal("fill-short", line=line_signs(self.line), dice=dice)

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: TableView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        if view.seat not in view.progress.awaited:
            return ()
        moves = (move for move in legal_moves(view.table) if move.line)
        return narrow(((cls(m.castle, m.line), fill_label(m)) for m in moves), field, given)


@dataclass(frozen=True)
class Drop(Order):
    syntax = "drop"

    def plan(self, table: Table) -> Plan:
        return Plan(next(move for move in legal_moves(table) if not move.line))


@dataclass(frozen=True)
class Siege(Order):
    syntax = "siege {castle}"
    castle: Annotated[str | None, CASTLE] = None

    def plan(self, table: Table) -> Plan:
        castle = self.castle or (table.targets[0] if len(table.targets) == 1 else None)
        if castle is None:
            options = [Typed(f"siege {move.castle}") for move in sieges(table)[:_EXAMPLES]]
            raise Refusal("siege-which", options=options or [Typed("drop")])
        _check_target(table, castle)
        move = best_against(table, castle)
        if not move.chance:
            raise Refusal("siege-hopeless", castle=Term(castle))
        return Plan(move, siege=True)

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: TableView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        table = view.table
        if view.seat not in view.progress.awaited:
            return ()
        return [
            Suggestion(move.castle, prospect(table, move.castle, table.state.attacker, move.chance))
            for move in sieges(table)
        ]


@dataclass(frozen=True)
class Queue(Order):
    syntax = "queue {castles}"
    standing = True
    castles: Annotated[tuple[str, ...], Several(CASTLE, MAX_QUEUE, ", ")]

    def check(self, table: Table, seat: Seat) -> None:
        """One castle that is still open is enough: the others are skipped."""
        refusals = [why_closed(table, seat, castle) for castle in self.castles]
        if all(refusals) and refusals[0]:
            raise refusals[0]

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: TableView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        table, seat = view.table, view.seat
        if seat is None or table.over or seat not in table.seats:
            return ()
        return [
            Suggestion((castle,), prospect(table, castle, seat, table.fresh_chance(castle)))
            for castle in easiest_first(table, seat)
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


def easiest_first(table: Table, seat: Seat) -> list[str]:
    return sorted(filter(table.fresh_chance, table.open_to(seat)), key=table.fresh_chance)[::-1]


def why_closed(table: Table, seat: Seat, castle: str) -> Refusal | None:
    if table.owners.get(castle) == seat:
        return Refusal("castle-yours", castle=Term(castle))
    if table.face_down(castle):
        clan = table.rules.castles[castle].clan
        return Refusal("castle-face-down", castle=Term(castle), clan=Term(clan))
    return None


def _check_target(table: Table, castle: str) -> None:
    if refusal := why_closed(table, table.state.attacker, castle):
        raise refusal
    if table.state.target and castle != table.state.target:
        raise Refusal("target-fixed", castle=Term(table.state.target))
