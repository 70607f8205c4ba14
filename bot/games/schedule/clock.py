"""Deadlines, reminders and pauses."""

from datetime import datetime, timedelta
from enum import StrEnum

from bot.games import preferences
from bot.games.open_game import Caller, Status, Table, users_in
from bot.games.schedule.time_text import parse_duration
from bot.games.stored.notices import Action, Words
from bot.store.tables import Chair
from engines.core.phrases import Person, Phrase, Refusal

LEAST_GRACE = timedelta(hours=1)
LATE_REPORT = timedelta(minutes=10)
GM_PAUSE = timedelta(days=7)
"""After this, any player may resume a game that its GM paused."""


class Pause(StrEnum):
    GM = "gm"
    ABSENCE = "absence"
    FAULT = "fault"


def plays(chair: Chair) -> bool:
    """Whether a person decides for this seat."""
    return chair.user_id is not None and chair.level is None


def waited_for(table: Table) -> list[Chair]:
    if table.game.under_review is not None:
        return []
    return [
        chair
        for chair in table.chairs
        if chair.awaited and plays(chair) and not chair.ready and not is_away(table, chair)
    ]


def is_away(table: Table, chair: Chair) -> bool:
    return chair.away > 0 or chair.away_in_turn == table.game.turn


def time_left(table: Table) -> timedelta:
    game = table.game
    return (game.deadline or table.now) - (game.paused_at or table.now)


def restart(table: Table) -> None:
    """Give the awaited seats a whole turn's time."""
    game = table.game
    if game.paused_at:
        game.paused_at = table.now
    game.deadline = table.schedule.deadline_after(table.now)
    game.remind_at = _reminder_time(table, game.deadline)


def move_deadline(table: Table, deadline: datetime) -> None:
    game = table.game
    game.deadline = deadline
    if game.paused_at:
        game.deadline = game.paused_at + (deadline - table.now)
    if game.remind_at:
        game.remind_at = _reminder_time(table, deadline)


def leave_fair_time(table: Table) -> None:
    """After a change to the position, there is at least half a turn left to answer it."""
    least = table.schedule.period / 2
    if time_left(table) < least:
        move_deadline(table, table.now + least)


def reminder_lead(table: Table) -> timedelta:
    return table.settings.reminder or table.schedule.period / 4


def longest_extension(table: Table) -> timedelta:
    return table.settings.extension or table.schedule.period


def _reminder_time(table: Table, deadline: datetime) -> datetime:
    return deadline - min(reminder_lead(table), (deadline - table.now) / 2)


def keep_open_time(table: Table) -> datetime | None:
    """Slash commands do not work in an archived thread, so one is posted in before it closes."""
    game = table.game
    if game.archive_minutes and game.posted_at and not game.trouble:
        return game.posted_at + timedelta(minutes=game.archive_minutes * 0.9)
    return None


def set_alarm(table: Table) -> None:
    """Work out when the game must next be looked at."""
    game, times = table.game, []
    if game.status == Status.REVIEW:
        times = [game.deadline, keep_open_time(table)]
    elif game.status == Status.RUNNING and game.unseen is None:
        times = [game.deadline, game.remind_at, keep_open_time(table)]
    game.due_at = min(filter(None, times), default=None)


def keep_thread_open(table: Table) -> None:
    game, time = table.game, keep_open_time(table)
    if time and time <= table.now and game.deadline:
        game.posted_at = table.now
        still_on = Phrase("still-on", turn=game.turn, deadline=game.deadline)
        table.announce(still_on, replaces="still on", quiet=True)


def remind(table: Table) -> None:
    game = table.game
    if not (game.remind_at and game.deadline and game.remind_at <= table.now):
        return
    game.remind_at = None
    deadline, by_ping = game.deadline, []

    def ping(users: list[int]) -> Words:
        line = Phrase("reminder", players=[Person(user) for user in users], deadline=deadline)
        mine = Action(verb="panel", label=Phrase("button-mine"))
        return Words(
            lines=[line], ping=users, actions=[mine], step=table.head, only_until=table.head
        )

    for user in users_in(waited_for(table)):
        if preferences.of(table.session, user).reminders == "dm":
            line = Phrase("reminder-direct", turn=game.turn, deadline=deadline)
            table.whisper(user, line, fallback=ping([user]), only_until=table.head)
        else:
            by_ping.append(user)
    if by_ping:
        table.send(ping(by_ping))


def mark_shown(table: Table, owed_since: datetime) -> None:
    """The message that opens the turn has arrived. If it was late, the turn's time starts now."""
    game = table.game
    game.unseen, game.shown_at = None, table.now
    late = min(LATE_REPORT, table.schedule.period / 2)
    if game.status == Status.RUNNING and table.now - owed_since > late:
        deadline = table.schedule.deadline_after(table.now)
        if game.deadline and deadline > game.deadline:
            move_deadline(table, deadline)
            table.announce(Phrase("deadline-after-delay", deadline=deadline))


def give_grace(table: Table, went_down: datetime) -> None:
    """After an outage, players get back the time that they had left when it began."""
    game, period = table.game, table.schedule.period
    if game.deadline is None or game.deadline <= went_down:
        return
    if game.deadline - table.now < min(table.now - went_down, period / 4):
        grace = min(max(game.deadline - went_down, LEAST_GRACE), period)
        move_deadline(table, table.now + grace)
        users = users_in(waited_for(table))
        notice = Phrase("deadline-after-outage", deadline=table.now + grace)
        players = [Phrase("awaiting", players=[Person(user) for user in users])] if users else []
        table.announce(notice, *players, ping=users)


def stop(table: Table, why: Pause) -> None:
    game = table.game
    game.status, game.pause, game.paused_at = Status.PAUSED, why, table.now


def unpause(table: Table) -> datetime:
    game, left = table.game, time_left(table)
    game.status = Status.RUNNING if game.under_review is None else Status.REVIEW
    game.pause = game.paused_at = None
    if left > timedelta(0):
        move_deadline(table, table.now + left)
    else:
        restart(table)
    return game.deadline or table.now


def pause(table: Table, caller: Caller) -> Phrase:
    table.require_gm(caller)
    table.require(Status.RUNNING, Status.REVIEW)
    stop(table, Pause.GM)
    table.announce(table.log(caller, "pause", left=time_left(table)))
    return Phrase("done")


def resume(table: Table, caller: Caller) -> Phrase:
    game, chair = table.game, table.chair_of(caller.user_id)
    if not table.is_gm(caller):
        if not chair:
            table.require_gm(caller)
        if game.pause == Pause.GM and game.paused_at and table.now < game.paused_at + GM_PAUSE:
            raise Refusal("paused-by-gm", until=game.paused_at + GM_PAUSE)
    table.require(Status.PAUSED)
    if chair and not chair.awaited:
        chair.missed = 0  # Or the next miss would pause the game again, before they could move.
    table.announce(table.log(caller, "resume", deadline=unpause(table)))
    return Phrase("done")


def extend(table: Table, caller: Caller, by: str | None) -> Phrase:
    chair, settings = table.own_chair(caller), table.settings
    table.require(Status.RUNNING)
    table.require_not_out(chair)
    if chair.extensions_used >= settings.extensions:
        raise Refusal("no-extensions-left", allowed=settings.extensions)
    longest = longest_extension(table)
    span = parse_duration(by) if by else longest
    if span > longest:
        raise Refusal("extension-too-long", longest=longest)
    chair.extensions_used += 1
    deadline = (table.game.deadline or table.now) + span
    move_deadline(table, deadline)
    table.announce(Phrase("extended", name=chair.name, span=span, deadline=deadline))
    return Phrase("extensions-left", left=settings.extensions - chair.extensions_used)
