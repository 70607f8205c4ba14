"""Moving a game on: gather the orders, resolve a step, open the next."""

from collections.abc import Sequence
from datetime import timedelta

from bot.games.club.people import holidays
from bot.games.gm import scheduled
from bot.games.open_game import OpenGame, Status
from bot.games.orders import order_lists
from bot.games.play import attendance, ending, handovers
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.games.stored.history import NewStep
from bot.games.stored.log import NamedAuthor
from bot.games.stored.notices import Action, Report
from bot.games.stored.prepared import as_json
from bot.games.stored.records import Override, Record, StandIn, dice_label, play
from bot.store.tables import SeatRow
from engines.core import work
from engines.core.dice import Dice
from engines.core.phrases import Arg, Code, Person, Phrase
from engines.core.referee import write_list
from engines.core.seats import REFEREE, Seat

MOST_STEPS_AT_ONCE = 100
"""After so many, the game commits and is due again, so that other games get their turn."""
MOST_STEPS_AN_HOUR = 1_000
"""House rules can make a game that computers never finish."""
_LIST = as_json(list[str])


def advance(game: OpenGame) -> None:
    """Do whatever is due in this game. With nothing due, it does nothing."""
    row = game.row
    if row.holiday_due and row.holiday_due <= game.now:
        holidays.follow(game)
    overdue = row.deadline is not None and row.deadline <= game.now
    if row.status == Status.REVIEW and overdue:
        publish(game)
    elif row.status == Status.RUNNING:
        if is_decided(game):
            play_on(game)
        elif overdue and row.pending_report is None:
            _meet_deadline(game)
        elif row.pending_report is None:
            clock.remind(game)
    if row.status in (Status.RUNNING, Status.REVIEW) and row.pending_report is None:
        clock.keep_thread_open(game)


def is_decided(game: OpenGame) -> bool:
    """Whether the step can be resolved before its deadline."""
    if game.row.status != Status.RUNNING or clock.waited_for(game) or holidays.holds_turn(game):
        return False
    if any(seat.awaited and seat.ready for seat in game.seats):
        return True
    people = [seat for seat in game.seats if clock.plays(seat)]
    playing = [seat for seat in people if seat.awaited or seat.number not in game.progress.out]
    policy = policy_of(game.engine)
    if playing:
        return policy.covers_at_once(all(clock.is_away(game, seat) for seat in playing))
    return policy.plays_out_at_once(bool(people)) and not handovers.vacant_seats(game)


def _meet_deadline(game: OpenGame) -> None:
    if holidays.wait_for_everyone(game):
        return
    absent = attendance.absentees(game)
    for seat in absent:
        seat.turns_missed += 1
    if attendance.everyone_is_absent(game):
        attendance.pause_for_absence(game)
        return
    for seat in absent:
        seat.missed += 1
    play_on(game, forced=True)
    for seat in absent:
        handovers.vacate_if_abandoned(game, seat)


def play_on(game: OpenGame, forced: bool = False) -> None:
    """Resolve steps until a person is awaited. `forced` waits no more for the present seats."""
    messages, first = TurnMessages(game), whose_move(game)
    for _ in range(MOST_STEPS_AT_ONCE):
        if game.row.status != Status.RUNNING or not (forced or is_decided(game)):
            break
        work.give_way()
        serial = _resolve(game)
        if game.settings.review:
            _hold_for_review(game, serial)
        else:
            enter(game, serial, messages)
        forced = forced and not policy_of(game.engine).starts_deadline(whose_move(game) != first)
    else:
        _pause_if_endless(game)
    messages.send()


def _pause_if_endless(game: OpenGame) -> None:
    row, first = game.row, game.row.steps - MOST_STEPS_AN_HOUR
    if (
        first >= 0
        and is_decided(game)
        and game.now - game.history[first].row.at < timedelta(hours=1)
    ):
        clock.stop(game, clock.Pause.ENDLESS)
        game.announce(
            Phrase("paused-as-endless", moves=MOST_STEPS_AN_HOUR, gms=list(map(Person, row.gms))),
            ping=row.gms,
            actions=[Action(verb="resume", label=Phrase("button-resume"))],
        )


def whose_move(game: OpenGame) -> tuple[int, tuple[Seat, ...]]:
    progress = game.progress
    return progress.turn, progress.awaited


def next_dice(game: OpenGame, parent: int | None) -> str:
    depth = 0 if parent is None else game.history[parent].row.depth + 1
    return dice_label(game.row.salt, game.row.branch, depth)


def _resolve(game: OpenGame) -> int:
    row = game.row
    record = Record(kind="turn", dice=next_dice(game, game.head), secret=len(row.secrets) - 1)
    whims = Dice(row.secrets[-1], record.dice)
    for number in game.progress.awaited:
        seat = game.seats[number]
        stand_in = _stand_in(game, seat)
        record.orders[number] = _orders_of(game, seat, stand_in, whims)
        if stand_in:
            record.stand_ins[number] = stand_in
        attendance.count_turn(game, seat, stand_in)

    def work_out() -> NewStep:
        return NewStep.of(play(game.engine, game.state, record, row.secrets))

    inputs = game.history[game.head].digest, row.secrets[-1], record
    step = game.prepared.result(inputs, work_out, NewStep.codec(game.engine))
    return game.history.append(game.head, step, game.now)


def _stand_in(game: OpenGame, seat: SeatRow) -> StandIn | None:
    if policy_of(game.engine).has_own_orders(seat):
        return None
    if seat.level:
        return "computer"
    return "away" if clock.is_away(game, seat) else "caretaker"


def _orders_of(game: OpenGame, seat: SeatRow, stand_in: StandIn | None, whims: Dice) -> list[str]:
    if stand_in is None:
        return seat.orders

    def think() -> list[str]:
        engine, view, rng = game.engine, game.view(seat.number), whims.whim(str(seat.number))
        if seat.level:
            orders = engine.computer(view, rng, seat.level)
        else:
            orders = engine.caretaker(view, rng, game.checked(seat).orders)
        return write_list(engine, view.progress.names, orders)

    # Only a new step brings new dice.
    inputs = game.head, game.history[game.head].digest, seat.number, seat.level, seat.orders
    return game.prepared.result(inputs, think, _LIST)


def _hold_for_review(game: OpenGame, serial: int) -> None:
    row = game.row
    row.status, row.under_review = Status.REVIEW, serial
    row.deadline = game.now + (game.settings.review or game.schedule.period)
    gms = [Person(gm) for gm in row.gms]
    game.announce(
        Phrase("in-review", turn=row.turn, gms=gms, deadline=row.deadline),
        ping=row.gms,
        actions=[Action(verb="review", label=Phrase("button-review"))],
    )
    # A GM who plays, or could return, has to ask for it, so that the channel can be told.
    for gm in row.gms:
        if not handovers.seat_ever_held(game, gm):
            game.log(NamedAuthor(gm, ""), "look-sent", player=Person(gm))
            game.send(Report(turn=row.turn, step=serial, viewer=REFEREE), gm)


def publish(game: OpenGame) -> None:
    serial = game.tip
    end_review(game)
    messages = TurnMessages(game)
    enter(game, serial, messages)
    messages.send()


def end_review(game: OpenGame, untold: bool = False) -> None:
    """The rolls of a turn that stays `untold` are not named, as they would give its orders away."""
    row = game.row
    if row.under_review is not None:
        if game.is_installed:
            announce_overrides(game, game.history[row.under_review].record.overrides, untold)
        row.status, row.under_review = Status.PAUSED if row.pause else Status.RUNNING, None


def announce_overrides(game: OpenGame, overrides: Sequence[Override], untold: bool = False) -> None:
    for override in overrides:
        facts: dict[str, Arg] = {"reason": override.reason}
        secret = untold or override.secret
        if not secret:
            facts |= {"roll": Code(override.roll), "was": override.was, "result": override.result}
        kind = "secret-override" if secret else "override"
        game.announce(game.log(override.author, kind, **facts))


def enter(game: OpenGame, serial: int, messages: TurnMessages) -> None:
    """Make a newly resolved step the present one."""
    before = None if game.row.head is None else whose_move(game)
    move_head(game, serial)
    messages.tell(serial)
    scheduled.tell_narration(game)
    let_events_happen(game, messages)
    if game.progress.over:
        ending.close(game)
    elif policy_of(game.engine).starts_deadline(whose_move(game) != before):
        open_step(game)
        messages.opens = True
    else:
        for seat in game.seats:
            policy_of(game.engine).restart_list(game, seat)


def let_events_happen(game: OpenGame, messages: TurnMessages) -> None:
    """Those scheduled for the turn that has just opened, before anyone gives orders in it."""
    for plan in scheduled.due(game):
        if plan.turn == scheduled.NEXT_REPORT or game.progress.over:
            continue
        if made := scheduled.add_step(game, plan):
            serial, changes, old_names = *made, game.names
            move_head(game, serial)
            order_lists.carry_renaming(game, old_names)
            messages.cards += scheduled.tell(game, plan, changes)
            if changes.consequences and (policy_of(game.engine).edits_report or game.progress.over):
                messages.tell(serial)


def open_step(game: OpenGame) -> None:
    """New seats are awaited, or the same ones in a new turn."""
    clock.restart(game)
    for seat in game.seats:
        seat.present, seat.offers = False, []
        policy_of(game.engine).restart_list(game, seat)


def move_head(game: OpenGame, serial: int) -> None:
    row = game.row
    row.head = serial
    progress = game.progress
    if progress.turn != row.turn or progress.over:
        row.turn, row.turn_start = progress.turn, serial
    for seat in game.seats:
        seat.name, seat.awaited = progress.names[seat.number], seat.number in progress.awaited
