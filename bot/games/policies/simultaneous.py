"""Every seat keeps a secret list, and all the lists resolve together as one step."""

from collections.abc import Sequence

from bot.games import limits
from bot.games.open_game import OpenGame
from bot.games.policies.base import Policy, Receipt, T, newly_failing, orders_at, replaced
from bot.games.policies.following import newly_given, without
from bot.games.stored.history import Entry, Link
from bot.games.stored.notices import Report
from bot.store.tables import SeatRow, Step
from engines.core.orders import Order
from engines.core.phrases import Phrase
from engines.core.referee import Line, read_list, read_standing, write_list
from engines.core.seats import Seat


class Simultaneous(Policy):
    keeps_lists = True
    edits_report = False

    def require_fresh_button(self, game: OpenGame, step: int) -> None:
        """A list lasts the whole turn, and so do its buttons."""

    def require_orders_open(self, game: OpenGame) -> None:
        """A list can be changed in a pause."""

    def accept(self, game: OpenGame, seat: SeatRow, lines: Sequence[Line]) -> Receipt:
        return Receipt(
            [line for line in lines if not line.refusal], [line for line in lines if line.refusal]
        )

    def store(self, game: OpenGame, seat: SeatRow, kept: Sequence[str], receipt: Receipt) -> None:
        old = seat.orders
        removed = _append(game, seat, kept, receipt.accepted)
        old = [text for text in old if text not in removed]
        if any(ln.order and ln.order.standing and ln.text not in old for ln in receipt.accepted):
            _append(game, seat, seat.orders, newly_given(game, seat, old))

    def restart_list(self, game: OpenGame, seat: SeatRow) -> None:
        engine, names = game.engine, game.names
        orders: Sequence[Order] = read_standing(engine, names, seat.orders)
        if orders and seat.awaited and not seat.level:
            orders = engine.follow(game.view(seat.number), orders)
        seat.orders = write_list(engine, names, orders)[: limits.ORDERS_PER_TURN]
        seat.ready = False

    def set_list(self, game: OpenGame, seat: SeatRow, texts: Sequence[str]) -> None:
        seat.orders = list(texts)

    def has_own_orders(self, seat: SeatRow) -> bool:
        return seat.ready or (seat.present and bool(seat.orders))

    def covers_at_once(self, everyone_away: bool) -> bool:
        return False

    def plays_out_at_once(self, had_people: bool) -> bool:
        """A game of computers alone is there to be watched, so it keeps its deadlines."""
        return had_people

    def starts_deadline(self, move_passed: bool) -> bool:
        return True

    def restarts_after_correction(self, move_passed: bool) -> bool:
        return False

    def recheck(self, game: OpenGame, seat: SeatRow, before: Sequence[Line]) -> None:
        seat.ready = False
        broken = newly_failing(game, seat, before)
        if broken and seat.user_id:
            game.send_privately(seat.user_id, Phrase("orders-no-longer-hold"), details=broken)

    def rollback_summary(self, turn: int) -> Phrase:
        return Phrase("preview-rollback", turn=turn)

    def orders_to_restore(self, game: OpenGame, turn: int) -> dict[Seat, list[Order]]:
        """What today's players ordered then. Of a stand-in's list, only the standing orders."""
        for link in game.history.line(game.tip):
            if (link.kind, link.turn) == ("turn", turn):
                record = game.history[link.serial].record
                return {
                    seat: orders_at(game, link.serial, texts, whole=seat not in record.stand_ins)
                    for seat, texts in record.orders.items()
                    if game.seats[seat].since <= link.serial
                }
        return {s.number: orders_at(game, game.head, s.orders, whole=True) for s in game.seats}

    def after_rollback(self, game: OpenGame, seat: SeatRow) -> None:
        if not seat.present:
            self.restart_list(game, seat)

    def turns_reporting(self, step: Step) -> Sequence[int]:
        return [step.turn]

    def steps_of_report(self, game: OpenGame, turn: int, last: int) -> list[Entry]:
        return [game.history[last]]

    def latest_report_step(self, game: OpenGame) -> int:
        return game.row.turn_start

    def steps_to_retell(self, serials: Sequence[int]) -> Sequence[int]:
        return serials[:1]

    def reported_links(self, line: Sequence[Link]) -> Sequence[Link]:
        return [link for link in line if link.kind in ("begin", "turn")]

    def is_live(self, game: OpenGame, report: Report) -> bool:
        return report.step >= game.row.turn_start

    def told_together(self, steps: Sequence[T]) -> Sequence[Sequence[T]]:
        """Edits are told apart, so that the map shows the turn's own moves."""
        return [[step] for step in steps]


def _append(game: OpenGame, seat: SeatRow, kept: Sequence[str], new: Sequence[Line]) -> list[str]:
    """Gives those of `kept` that the new orders have replaced."""
    gone = replaced([*read_list(game.engine, game.names, kept), *new], len(kept))
    left, removed = without(game, seat, kept, {place for place in gone if place < len(kept)})
    added = [line.text for place, line in enumerate(new, len(kept)) if place not in gone]
    seat.orders = [*left, *added]
    return removed
