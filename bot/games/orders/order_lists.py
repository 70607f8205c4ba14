"""A seat's list of orders, until it is resolved."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import timedelta

from bot.games import limits
from bot.games.club.people import holidays
from bot.games.open_game import Caller, OpenGame
from bot.games.orders import typed_orders, undo
from bot.games.play import attendance, turns
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt, will_fail
from bot.games.schedule import clock
from bot.store.tables import SeatRow
from engines.core import work
from engines.core.phrases import Arg, Phrase, Refusal, Typed
from engines.core.referee import check_list, read_list, write_list

MOST_NAMED = 4
MOST_TIPS = 2

LONGEST_LOCK_WAIT = timedelta(seconds=30)


def mark(*texts: str) -> str:
    """A short hash, with which a button names an order, a list or a choice."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:10]


def require_same_turn(game: OpenGame, caller: Caller) -> None:
    """A button that only shows something is good for the whole of its turn."""
    if caller.step is not None and caller.step < game.public_step(game.row.turn_start):
        raise Refusal("button-is-old", turn=game.row.turn)


def require_present_turn(game: OpenGame, caller: Caller) -> None:
    """Refuse what was meant for a step that has passed since the caller last saw the game."""
    row = game.row
    if caller.step is not None:
        require_same_turn(game, caller)
        policy_of(game.engine).require_fresh_button(game, caller.step)
    elif row.pending_report is not None:
        raise Refusal(
            "report-not-posted" if row.delivery_error else "turn-just-changed", turn=row.turn
        )
    elif row.shown_at and caller.received < row.shown_at <= game.now + LONGEST_LOCK_WAIT:
        # A report that seems to be posted later still shows only that the clock was set back.
        raise Refusal("turn-just-changed", turn=row.turn)


def open_seat(game: OpenGame, caller: Caller, seat: SeatRow | None = None) -> SeatRow:
    """The caller's seat, or the one given, if its orders may be changed now."""
    seat = seat or game.own_seat(caller)
    game.require_open_turn()
    game.require_not_out(seat)
    if seat.awaited or caller.step is not None:
        require_present_turn(game, caller)
    return seat


def give(game: OpenGame, caller: Caller, text: str) -> Receipt:
    seat = open_seat(game, caller)
    readings = typed_orders.read(game, seat, seat.orders, text, caller.language)
    return _keep(game, seat, typed_orders.check(game, seat, readings))


def give_chosen(game: OpenGame, caller: Caller, texts: Sequence[str]) -> Receipt:
    """Orders that a menu wrote."""
    return add_own(game, caller, open_seat(game, caller), texts)


def give_by_options(
    game: OpenGame, caller: Caller, command: str, slash: str, options: Mapping[str, str]
) -> Receipt:
    engine = game.engine
    if command != engine.command:
        raise Refusal("command-of-another-game", game=Phrase("game-name"), command=engine.command)
    seat = open_seat(game, caller)
    reading = typed_orders.reader(game, seat, seat.orders, caller.language).fill(slash, options)
    return _keep(game, seat, typed_orders.check(game, seat, [reading]))


def add_own(game: OpenGame, caller: Caller, seat: SeatRow, texts: Sequence[str]) -> Receipt:
    return _keep(game, seat, check(game, seat, seat.orders, texts, caller.language))


def _keep(game: OpenGame, seat: SeatRow, receipt: Receipt) -> Receipt:
    # A stand-in moves at once, so its player's orders always come out of turn. Refused or not,
    # they show that the player is back.
    if receipt.accepted or not seat.awaited:
        attendance.mark_present(game, seat)
    if receipt.accepted:
        store(game, seat, seat.orders, receipt)
    return receipt


def check(
    game: OpenGame, seat: SeatRow, kept: Sequence[str], texts: Sequence[str], language: str | None
) -> Receipt:
    limits.require_room(len(kept) + len(texts))
    engine, view = game.engine, game.view(seat.number)
    with work.limited(limits.LIST_WORK, Refusal("list-too-costly")):
        lines = check_list(engine, view, [*kept, *texts], language).lines[len(kept) :]
    return policy_of(engine).accept(game, seat, lines)


def store(game: OpenGame, seat: SeatRow, kept: Sequence[str], receipt: Receipt) -> None:
    with undo.undoable(game, seat):
        policy_of(game.engine).store(game, seat, kept, receipt)
    if receipt.played:
        seat.undo = None


def set_ready(game: OpenGame, caller: Caller, ready: bool | None = None) -> list[Phrase]:
    """With no `ready`, it toggles."""
    seat = open_seat(game, caller)
    if not policy_of(game.engine).keeps_lists:
        raise Refusal("no-ready-needed")
    attendance.mark_present(game, seat)
    seat.ready = not seat.ready if ready is None else ready
    if not seat.ready:
        return [Phrase("you-are-not-ready")]
    closes = turns.is_decided(game)
    if closes:
        state = Phrase("ready-closes-turn", turn=game.row.turn)
    elif waiting := [other.name for other in clock.waited_for(game)]:
        state = Phrase("you-are-ready", waiting=waiting)
    else:
        state = Phrase("holiday-holds-turn" if holidays.holds_turn(game) else "all-are-ready")
    return [state, *_warnings(game, seat, too_late=closes)]


def _warnings(game: OpenGame, seat: SeatRow, too_late: bool) -> list[Phrase]:
    checked = game.checked(seat)
    advice = game.engine.advice(game.view(seat.number), checked.orders)
    lines = [] if seat.orders else [Phrase("ready-without-orders")]
    lines += will_fail(checked.lines)
    if too_late:
        lines += [each.loss or each.text for each in advice if each.urgent]
        return [Phrase("ready-too-late-to-mend"), *lines] if lines else []
    tips = [each.text for each in advice if not each.urgent][:MOST_TIPS]
    return [*lines, *(each.text for each in advice if each.urgent), *tips]


def recheck(game: OpenGame, old_step: int) -> None:
    """The position has changed under the lists. They are kept, and their owners told of faults."""
    engine = game.engine
    before = [check_list(engine, game.view(s.number, old_step), s.orders) for s in game.seats]
    carry_renaming(game, game.view(None, old_step).progress.names)
    for seat, checked in zip(game.seats, before, strict=True):
        policy_of(engine).recheck(game, seat, checked.lines)


def carry_renaming(game: OpenGame, old_names: Sequence[str]) -> None:
    """Read the lists with the old names, and write them with the new."""
    if list(old_names) == game.names:
        return
    for seat in game.seats:
        seat.offers = []
        seat.orders = [
            write_list(game.engine, game.names, [line.order])[0] if line.order else line.text
            for line in read_list(game.engine, old_names, seat.orders)
        ]


def mark_briefed(game: OpenGame, caller: Caller) -> int:
    """Gives the step up to which the player had been briefed before."""
    seat = game.own_seat(caller)
    since, seat.briefed = seat.briefed, game.head
    return since


def typed(receipt: Receipt) -> list[Typed]:
    return [Typed(line.text) for line in receipt.accepted]


def named(texts: Sequence[str]) -> Arg:
    """A few orders in full, and many by their number."""
    if len(texts) > MOST_NAMED:
        return Phrase("order-count", count=len(texts))
    return [Typed(text) for text in texts]
