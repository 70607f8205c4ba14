"""Seats take turns: each move is a step, which resolves as it arrives."""

from collections.abc import Sequence

from bot.games import limits
from bot.games.open_game import OpenGame, Status
from bot.games.policies.base import Policy, Receipt, T, orders_at, replaced
from bot.games.schedule import clock
from bot.games.stored.history import Entry, Link
from bot.games.stored.notices import Report
from bot.store.tables import SeatRow, Step
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import Line, check_list, read_list, read_standing, write_list
from engines.core.seats import Seat


class Sequential(Policy):
    keeps_lists = False
    edits_report = True

    def require_fresh_button(self, game: OpenGame, step: int) -> None:
        if step != game.public_step(game.head):
            raise Refusal("button-is-of-an-old-move")

    def require_orders_open(self, game: OpenGame) -> None:
        """A move ends a pause for absence, but no other pause."""
        if game.row.pause != clock.Pause.ABSENCE:
            game.require(Status.RUNNING)

    def accept(self, game: OpenGame, seat: SeatRow, lines: Sequence[Line]) -> Receipt:
        """A move is played whole or not at all."""
        if refused := [line for line in lines if line.refusal]:
            return Receipt((), refused)
        if seat.ready:
            raise Refusal("move-already-made")
        played = any(line.order and not line.order.standing for line in lines)
        if played:
            self.require_orders_open(game)
        return Receipt(lines, played=played)

    def store(self, game: OpenGame, seat: SeatRow, kept: Sequence[str], receipt: Receipt) -> None:
        """A new standing order takes the place of an older one of its kind."""
        kinds = {type(line.order) for line in receipt.accepted}
        older = [
            ln for ln in read_list(game.engine, game.names, kept) if type(ln.order) not in kinds
        ]
        lines = [*older, *receipt.accepted]
        gone = replaced(lines, len(older))
        seat.orders = [line.text for place, line in enumerate(lines) if place not in gone]
        if receipt.played:
            seat.ready = True
        else:
            self.restart_list(game, seat)

    def restart_list(self, game: OpenGame, seat: SeatRow) -> None:
        """If the standing orders give a move, the seat is ready with it."""
        engine, names = game.engine, game.names
        orders = read_standing(engine, names, seat.orders)
        if seat.awaited and not seat.level:
            view = game.view(seat.number)
            followed = write_list(engine, names, engine.follow(view, orders))
            orders = check_list(engine, view, followed).orders
        seat.ready = any(not order.standing for order in orders)
        seat.orders = write_list(engine, names, orders)[: limits.ORDERS_PER_TURN]

    def set_list(self, game: OpenGame, seat: SeatRow, texts: Sequence[str]) -> None:
        """In a pause the list may hold a move, which made the seat ready."""
        seat.orders = list(texts)
        self.restart_list(game, seat)

    def has_own_orders(self, seat: SeatRow) -> bool:
        return seat.ready

    def covers_at_once(self, everyone_away: bool) -> bool:
        """Otherwise the game would race to its end while everyone is away."""
        return not everyone_away

    def plays_out_at_once(self, had_people: bool) -> bool:
        return True

    def starts_deadline(self, move_passed: bool) -> bool:
        return move_passed

    def restarts_after_correction(self, move_passed: bool) -> bool:
        return move_passed

    def recheck(self, game: OpenGame, seat: SeatRow, before: Sequence[Line]) -> None:
        self.restart_list(game, seat)

    def rollback_summary(self, turn: int) -> Phrase:
        return Phrase("preview-rollback-in-turn", turn=turn)

    def orders_to_restore(self, game: OpenGame, turn: int) -> dict[Seat, list[Order]]:
        return {s.number: orders_at(game, game.head, s.orders, whole=False) for s in game.seats}

    def after_rollback(self, game: OpenGame, seat: SeatRow) -> None:
        """Standing orders wait, or they would at once play the move that was taken back."""

    def turns_reporting(self, step: Step) -> Sequence[int]:
        return [step.turn, step.next_turn]

    def steps_of_report(self, game: OpenGame, turn: int, last: int) -> list[Entry]:
        return game.history.of_turn(turn, last)

    def latest_report_step(self, game: OpenGame) -> int:
        return game.head

    def steps_to_retell(self, serials: Sequence[int]) -> Sequence[int]:
        return serials

    def reported_links(self, line: Sequence[Link]) -> Sequence[Link]:
        return line

    def is_live(self, game: OpenGame, report: Report) -> bool:
        return report.turn == game.row.turn and report.step >= game.row.turn_start

    def told_together(self, steps: Sequence[T]) -> Sequence[Sequence[T]]:
        return [steps]
