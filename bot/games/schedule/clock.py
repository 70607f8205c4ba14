"""Deadlines, reminders and pauses."""

from datetime import datetime, timedelta
from enum import StrEnum

from bot.games.club.people import reminders
from bot.games.open_game import Caller, OpenGame, Status, users_in
from bot.games.schedule.time_text import parse_duration
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal

LEAST_GRACE = timedelta(hours=1)
LATE_REPORT = timedelta(minutes=10)
GM_PAUSE = timedelta(days=7)
"""After this, any player may resume a game that its GM or a vote paused."""


class Pause(StrEnum):
    GM = "gm"
    VOTE = "vote"
    ABSENCE = "absence"
    FAULT = "fault"
    REMOVED = "removed"
    """The bot was removed from the game's server."""
    NOT_INSTALLED = "not-installed"
    ENDLESS = "endless"
    MOVED = "moved"
    """The game goes on elsewhere, and this copy takes no commands."""


def plays(seat: SeatRow) -> bool:
    """Whether a person decides for this seat."""
    return seat.user_id is not None and seat.level is None


def still_playing(game: OpenGame) -> list[SeatRow]:
    return [seat for seat in game.seats if plays(seat) and not game.is_out(seat)]


def waited_for(game: OpenGame) -> list[SeatRow]:
    if game.row.under_review is not None:
        return []
    return [
        seat
        for seat in game.seats
        if seat.awaited and plays(seat) and not seat.ready and not is_away(game, seat)
    ]


def is_away(game: OpenGame, seat: SeatRow) -> bool:
    return seat.away > 0 or seat.away_in_turn == game.row.turn or is_on_holiday(seat)


def is_on_holiday(seat: SeatRow) -> bool:
    """Whoever gives orders on holiday plays that turn themself."""
    return seat.holiday_since is not None and not seat.present


def time_left(game: OpenGame) -> timedelta:
    row = game.row
    return (row.deadline or game.now) - (row.paused_at or game.now)


def restart(game: OpenGame) -> None:
    """Give the awaited seats a whole turn's time."""
    row = game.row
    if row.paused_at:
        row.paused_at = game.now
    row.deadline = game.schedule.deadline_after(game.now)
    reminders.plan(game, _reminder_time(game, row.deadline), row.deadline, anew=True)


def move_deadline(game: OpenGame, deadline: datetime) -> None:
    row = game.row
    row.deadline = deadline
    if row.paused_at:
        row.deadline = row.paused_at + (deadline - game.now)
    if row.remind_at:
        reminders.plan(game, _reminder_time(game, deadline), deadline, anew=False)


def leave_fair_time(game: OpenGame) -> None:
    """After a change to the position, there is at least half a turn left to answer it."""
    least = game.schedule.period / 2
    if time_left(game) < least and not is_overruled(game):
        move_deadline(game, game.now + least)


def time_for_newcomer(game: OpenGame, seat: SeatRow) -> list[Phrase]:
    """For whoever has just come to a seat. Gives the new deadline, if it has moved."""
    row, deadline = game.row, game.row.deadline
    if seat.awaited and row.under_review is None:
        leave_fair_time(game)
    if row.status == Status.RUNNING and row.deadline and row.deadline != deadline:
        return [Phrase("deadline-set", deadline=row.deadline)]
    return []


def is_overruled(game: OpenGame, caller: Caller | None = None) -> bool:
    """A vote to resume binds every GM for that turn, and a GM who plays for good."""
    row = game.row
    gms = [caller.user_id] if caller else row.gms
    return row.overruled_in is not None and (
        row.turn <= row.overruled_in or any(map(game.seat_of, gms))
    )


def require_may_delay(game: OpenGame, caller: Caller) -> None:
    if is_overruled(game, caller):
        raise Refusal("clock-is-overruled")


def reminder_lead(game: OpenGame) -> timedelta:
    return game.settings.reminder or game.schedule.period / 4


def longest_extension(game: OpenGame) -> timedelta:
    return game.settings.extension or game.schedule.period


def _reminder_time(game: OpenGame, deadline: datetime) -> datetime:
    return deadline - min(reminder_lead(game), (deadline - game.now) / 2)


def keep_open_time(game: OpenGame) -> datetime | None:
    """Slash commands do not work in an archived thread, so one is posted in before it closes."""
    row = game.row
    if row.archive_minutes and row.posted_at and not row.delivery_error:
        return row.posted_at + timedelta(minutes=row.archive_minutes * 0.9)
    return None


def set_due_time(game: OpenGame) -> None:
    """Work out when the game must next be looked at."""
    row, times = game.row, []
    if row.status == Status.REVIEW:
        times = [row.deadline, keep_open_time(game)]
    elif row.status == Status.RUNNING and row.pending_report is None:
        times = [row.deadline, row.remind_at, keep_open_time(game)]
    row.due_at = min(filter(None, [*times, row.holiday_due]), default=None)


def keep_thread_open(game: OpenGame) -> None:
    row, time = game.row, keep_open_time(game)
    if time and time <= game.now and row.deadline:
        row.posted_at = game.now
        still_on = Phrase("still-on", turn=row.turn, deadline=row.deadline)
        game.announce(still_on, replaces="still on", quiet=True)


def remind(game: OpenGame) -> None:
    row = game.row
    if row.remind_at and row.deadline and row.remind_at <= game.now:
        reminders.send(game, waited_for(game), row.deadline)


def mark_shown(game: OpenGame, owed_since: datetime) -> None:
    """The message that opens the turn has arrived. If it was late, the turn's time starts now."""
    row = game.row
    row.pending_report, row.shown_at = None, game.now
    late = min(LATE_REPORT, game.schedule.period / 2)
    if row.status == Status.RUNNING and game.now - owed_since > late:
        deadline = game.schedule.deadline_after(game.now)
        if row.deadline and deadline > row.deadline:
            move_deadline(game, deadline)
            game.announce(Phrase("deadline-after-delay", deadline=deadline))


def give_grace(game: OpenGame, went_down: datetime) -> None:
    """After an outage, players get back the time that they had left when it began."""
    row, period = game.row, game.schedule.period
    if row.deadline is None or row.paused_at or row.deadline <= went_down:
        return
    if row.deadline - game.now < min(game.now - went_down, period / 4):
        grace = min(max(row.deadline - went_down, LEAST_GRACE), period)
        move_deadline(game, game.now + grace)
        tell_awaited(game, Phrase("deadline-after-outage", deadline=game.now + grace))


def tell_awaited(game: OpenGame, line: Phrase) -> None:
    users = users_in(waited_for(game))
    players = [Phrase("awaiting", players=[Person(user) for user in users])] if users else []
    game.announce(line, *players, ping=users)


def stop(game: OpenGame, why: Pause) -> None:
    row = game.row
    row.status, row.pause, row.paused_at = Status.PAUSED, why, game.now


def unpause(game: OpenGame) -> datetime:
    game.require_installed()
    row, left = game.row, time_left(game)
    row.status = Status.RUNNING if row.under_review is None else Status.REVIEW
    row.pause = row.paused_at = None
    if left > timedelta(0):
        move_deadline(game, game.now + left)
    else:
        restart(game)
    return row.deadline or game.now


def pause(game: OpenGame, caller: Caller) -> Phrase:
    game.require_gm(caller)
    game.require(Status.RUNNING, Status.REVIEW)
    require_may_delay(game, caller)
    stop(game, Pause.GM)
    game.announce(game.log(caller, "pause", left=time_left(game)))
    return Phrase("done")


def resume(game: OpenGame, caller: Caller) -> Phrase:
    row, seat = game.row, game.seat_of(caller.user_id)
    if not seat:
        game.require_gm(caller)
    elif row.paused_at and game.now < (until := row.paused_at + GM_PAUSE):
        if row.pause == Pause.VOTE:
            raise Refusal("paused-by-vote", until=until)
        if row.pause == Pause.GM and not game.is_gm(caller):
            raise Refusal("paused-by-gm", until=until)
    game.require(Status.PAUSED)
    if seat and not seat.awaited:
        seat.missed = 0  # Or the next miss would pause the game again, before they could move.
    game.announce(game.log(caller, "resume", deadline=unpause(game)))
    return Phrase("done")


def extend(game: OpenGame, caller: Caller, by: str | None) -> Phrase:
    seat, settings = game.own_seat(caller), game.settings
    game.require(Status.RUNNING)
    game.require_not_out(seat)
    if game.is_gm(caller):  # They set the allowance themself.
        require_may_delay(game, caller)
    if seat.extensions_used >= settings.extensions:
        raise Refusal("no-extensions-left", allowed=settings.extensions)
    longest = longest_extension(game)
    span = parse_duration(by) if by else longest
    if span > longest:
        raise Refusal("extension-too-long", longest=longest)
    seat.extensions_used += 1
    deadline = (game.row.deadline or game.now) + span
    move_deadline(game, deadline)
    game.announce(Phrase("extended", name=seat.name, span=span, deadline=deadline))
    return Phrase("extensions-left", left=settings.extensions - seat.extensions_used)
