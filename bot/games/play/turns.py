"""Moving a game on: gather the orders, resolve a step, open the next."""

from collections.abc import Sequence

from bot.games import limits
from bot.games.open_game import Status, Table
from bot.games.play import attendance, ending, handovers
from bot.games.play.turn_messages import Bulletin
from bot.games.schedule import clock
from bot.games.stored.notices import Action, Report
from bot.games.stored.records import Override, Record, StandIn, dice_label, play
from bot.store.tables import Chair
from engines.core.dice import Dice
from engines.core.phrases import Arg, Code, Person, Phrase
from engines.core.referee import check_list, read_standing, write_list
from engines.core.seats import REFEREE, Seat

MOST_STEPS_AT_ONCE = 10_000


def advance(table: Table) -> None:
    """Do whatever is due in this game. With nothing due, it does nothing."""
    game = table.game
    overdue = game.deadline is not None and game.deadline <= table.now
    if game.status == Status.REVIEW and overdue:
        publish(table)
    elif game.status == Status.RUNNING:
        if is_decided(table):
            play_on(table)
        elif overdue and game.unseen is None:
            _meet_deadline(table)
        elif game.unseen is None:
            clock.remind(table)
    if game.status in (Status.RUNNING, Status.REVIEW) and game.unseen is None:
        clock.keep_thread_open(table)


def is_decided(table: Table) -> bool:
    """Whether the step can be resolved before its deadline."""
    if table.game.status != Status.RUNNING or clock.waited_for(table):
        return False
    if any(chair.awaited and chair.ready for chair in table.chairs):
        return True
    people = [chair for chair in table.chairs if clock.plays(chair)]
    playing = [chair for chair in people if chair.awaited or chair.seat not in table.progress.out]
    if playing:
        # Their own turns are covered at once, but the game does not race on while all are away.
        all_away = all(clock.is_away(table, chair) for chair in playing)
        return not (table.engine.simultaneous or all_away)
    # Computers play a game out at once, unless it is theirs alone and is there to be watched.
    watched = table.engine.simultaneous and not people
    return not (watched or handovers.on_offer(table))


def _meet_deadline(table: Table) -> None:
    if attendance.everyone_is_absent(table):
        attendance.pause_for_absence(table)
        return
    absent = attendance.absentees(table)
    for chair in absent:
        chair.missed += 1
    play_on(table, forced=True)
    for chair in absent:
        handovers.offer_if_abandoned(table, chair)


def play_on(table: Table, forced: bool = False) -> None:
    """Resolve steps until a person is awaited. `forced` waits no more for the present seats."""
    bulletin, first = Bulletin(table), whose_move(table)
    for _ in range(MOST_STEPS_AT_ONCE):
        if table.game.status != Status.RUNNING or not (forced or is_decided(table)):
            bulletin.post()
            return
        serial = _resolve(table)
        if table.settings.review and table.engine.simultaneous:
            _hold_for_review(table, serial)
        else:
            enter(table, serial, bulletin)
        forced = forced and not table.engine.simultaneous and whose_move(table) == first
    raise RuntimeError("the game makes no progress")


def whose_move(table: Table) -> tuple[int, tuple[Seat, ...]]:
    progress = table.progress
    return progress.turn, progress.awaited


def next_dice(table: Table, parent: int | None) -> str:
    depth = 0 if parent is None else table.history[parent].row.depth + 1
    return dice_label(table.game.salt, table.game.branch, depth)


def _resolve(table: Table) -> int:
    game = table.game
    record = Record(kind="turn", dice=next_dice(table, table.head), secret=len(game.secrets) - 1)
    whims = Dice(game.secrets[-1], record.dice)
    for seat in table.progress.awaited:
        chair = table.chairs[seat]
        stand_in = _stand_in(table, chair)
        record.orders[seat] = _orders_of(table, chair, stand_in, whims)
        if stand_in:
            record.stand_ins[seat] = stand_in
        if clock.is_away(table, chair) and chair.away_in_turn != game.turn:
            chair.away, chair.away_used = chair.away - 1, chair.away_used + 1
            chair.away_in_turn = game.turn
    played = play(table.engine, table.state, record, game.secrets)
    return table.history.add(table.head, played, table.now)


def _stand_in(table: Table, chair: Chair) -> StandIn | None:
    if chair.ready or (chair.present and chair.orders and table.engine.simultaneous):
        return None
    if chair.level:
        return "computer"
    return "away" if clock.is_away(table, chair) else "caretaker"


def _orders_of(table: Table, chair: Chair, stand_in: StandIn | None, whims: Dice) -> list[str]:
    if stand_in is None:
        return chair.orders
    engine, view, rng = table.engine, table.view(chair.seat), whims.whim(str(chair.seat))
    if chair.level:
        orders = engine.computer(view, rng, chair.level)
    else:
        orders = engine.caretaker(view, rng, table.checked(chair).orders)
    return write_list(engine, view.progress.names, orders)


def _hold_for_review(table: Table, serial: int) -> None:
    game = table.game
    game.status, game.under_review = Status.REVIEW, serial
    game.deadline = table.now + (table.settings.review or table.schedule.period)
    gms = [Person(gm) for gm in game.gms]
    table.announce(
        Phrase("in-review", turn=game.turn, gms=gms, deadline=game.deadline),
        ping=game.gms,
        actions=[Action(verb="review", label=Phrase("button-review"))],
    )
    # A GM who plays has to ask for it, so that the channel can be told.
    for gm in game.gms:
        if not table.chair_of(gm):
            table.send(Report(turn=game.turn, step=serial, viewer=REFEREE), gm)


def publish(table: Table) -> None:
    serial = table.tip
    end_review(table)
    bulletin = Bulletin(table)
    enter(table, serial, bulletin)
    bulletin.post()


def end_review(table: Table, untold: bool = False) -> None:
    """The rolls of a turn that stays `untold` are not named, as they would give its orders away."""
    game = table.game
    if game.under_review is not None:
        announce_overrides(table, table.history[game.under_review].record.overrides, untold)
        game.status, game.under_review = Status.PAUSED if game.pause else Status.RUNNING, None


def announce_overrides(table: Table, overrides: Sequence[Override], untold: bool = False) -> None:
    for override in overrides:
        facts: dict[str, Arg] = {"reason": override.reason}
        secret = untold or override.secret
        if not secret:
            facts |= {"roll": Code(override.roll), "was": override.was, "result": override.result}
        kind = "secret-override" if secret else "override"
        table.announce(table.log_as(override.user_id, override.by, kind, **facts))


def enter(table: Table, serial: int, bulletin: Bulletin) -> None:
    """Make a newly resolved step the present one."""
    before = None if table.game.head is None else whose_move(table)
    move_head(table, serial)
    bulletin.tell(serial)
    if table.progress.over:
        ending.close(table)
    elif table.engine.simultaneous or whose_move(table) != before:
        open_step(table)
        bulletin.opens = True
    else:
        for chair in table.chairs:
            follow_standing_orders(table, chair)


def open_step(table: Table) -> None:
    """New seats are awaited, or the same ones in a new turn."""
    clock.restart(table)
    for chair in table.chairs:
        chair.present, chair.offers = False, []
        follow_standing_orders(table, chair)


def move_head(table: Table, serial: int) -> None:
    game = table.game
    game.head = serial
    progress = table.progress
    if progress.turn != game.turn or progress.over:
        game.turn, game.opening = progress.turn, serial
    for chair in table.chairs:
        chair.name, chair.awaited = progress.names[chair.seat], chair.seat in progress.awaited


def follow_standing_orders(table: Table, chair: Chair) -> None:
    """Start the seat's list afresh, from the standing orders in it."""
    engine, names = table.engine, table.names
    orders = read_standing(engine, names, chair.orders)
    chair.ready = False
    if chair.awaited and not chair.level and (orders or not engine.simultaneous):
        view = table.view(chair.seat)
        orders = list(engine.follow(view, orders))
        if not engine.simultaneous:
            orders = check_list(engine, view, write_list(engine, names, orders)).orders
            chair.ready = any(not order.standing for order in orders)
    chair.orders = write_list(engine, names, orders)[: limits.ORDERS_PER_TURN]
