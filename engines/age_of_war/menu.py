"""The choices that a player can touch."""

from collections.abc import Sequence

from engines.age_of_war.model.state import Board, BoardView
from engines.age_of_war.orders.forms import (
    MAX_QUEUE,
    Queue,
    Siege,
    easiest_first,
    fill_label,
    order_for,
)
from engines.age_of_war.rules.moves import Move, legal_moves, sieges
from engines.age_of_war.rules.submissions import queued
from engines.age_of_war.text.signs import prize
from engines.core.displays import MAX_CHOICE_TEXT, Choice, Menu, Row
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term, percent
from engines.core.seats import Seat


def menu(view: BoardView, orders: Sequence[Order]) -> Menu | None:
    if view.board.over:
        return None
    if view.waiting_seat is not None:
        return _queue_menu(view.board, view.waiting_seat, queued(orders))
    return _turn_menu(view.board)


def move_label(board: Board, move: Move) -> Phrase:
    if move.line:
        return fill_label(move)
    key = "choice-drop" if board.state.target else "choice-drop-open"
    return Phrase(key, castle=Term(move.castle), chance=percent(move.chance))


def _turn_menu(board: Board) -> Menu:
    def note(move: Move) -> list[Phrase] | None:
        # Once there is a target there are no prizes to compare, and without notes come buttons.
        return None if board.state.target else prize(board, move.castle, board.state.attacker)

    moves = legal_moves(board)
    fills = [Choice(fill_label(m), [order_for(m)], note=note(m)) for m in moves if m.line]
    whole_turns = [Choice(_siege_label(m), [Siege(m.castle)], note=note(m)) for m in sieges(board)]
    drops = [Choice(move_label(board, m), [order_for(m)]) for m in moves if not m.line]
    rows = [
        Row(Phrase("row-fill"), fills),
        Row(Phrase("row-siege"), whole_turns),
        Row(Phrase("row-drop"), drops),
    ]
    return Menu([row for row in rows if row.choices])


def _siege_label(move: Move) -> Phrase:
    return Phrase("choice-siege", castle=Term(move.castle), chance=percent(move.chance))


def _queue_menu(board: Board, seat: Seat, queue: Sequence[str]) -> Menu:
    """A new queue replaces the old one, so each choice repeats it and adds a castle."""
    choices = [
        Choice(
            Phrase("choice-queue", castle=Term(castle), chance=percent(board.fresh_chance(castle))),
            [Queue((*queue, castle))],
            note=prize(board, castle, seat),
        )
        for castle in easiest_first(board, seat)
        if _fits_a_choice([*queue, castle])
    ]
    return Menu([Row(Phrase("row-queue"), choices)] if choices else [], queue_line(queue))


def _fits_a_choice(queue: Sequence[str]) -> bool:
    text = Queue.syntax.format(castles=", ".join(queue))
    return len(queue) <= MAX_QUEUE and len(text) <= MAX_CHOICE_TEXT


def queue_line(queue: Sequence[str]) -> Phrase:
    if not queue:
        return Phrase("queue-empty")
    return Phrase("queue-holds", castles=[Term(castle) for castle in queue])
