"""One reminder for each awaited player in each turn, when and how they want it."""

from datetime import datetime

from bot.games import preferences
from bot.games.club.people import hours
from bot.games.open_game import OpenGame, users_in
from bot.games.stored.notices import Action, Words
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase


def plan(game: OpenGame, usual: datetime, deadline: datetime, anew: bool) -> None:
    """Unless `anew`, nobody who has had this turn's reminder gets another."""
    seats = [seat for seat in game.seats if seat.remind_at and not anew] or game.seats
    chosen = {each.user_id: each for each in preferences.of_all(game.session, users_in(seats))}
    for seat in seats:
        own = chosen.get(seat.user_id or 0)
        seat.remind_at = hours.reminder_time(own, usual, game.now, deadline) if own else usual
    _set_next(game)


def _set_next(game: OpenGame) -> None:
    game.row.remind_at = min(filter(None, (seat.remind_at for seat in game.seats)), default=None)


def send(game: OpenGame, awaited: list[SeatRow], deadline: datetime) -> None:
    """A turn that the first release opened has one time for all its seats."""
    planned = [seat.remind_at for seat in game.seats if seat.remind_at]
    until = max(min(planned, default=game.now), game.now)
    due = [s for s in game.seats if not planned or (s.remind_at and s.remind_at <= until)]
    pings: dict[bool, list[int]] = {False: [], True: []}
    for seat in due:
        seat.remind_at = None
        if not (seat.user_id and seat in awaited):
            continue
        own = preferences.of(game.session, seat.user_id)
        quiet = hours.quiet_around(own, game.now) is not None
        if hours.digest_covers(own, game.row.shown_at, deadline):
            continue
        if quiet and (later := hours.reminder_time(own, game.now, game.now, deadline)) > game.now:
            seat.remind_at = later  # They chose their quiet hours after the turn had opened.
        elif own.reminders == preferences.PING:
            pings[quiet].append(seat.user_id)
        else:
            line = Phrase("reminder-direct", turn=game.row.turn, deadline=deadline)
            fallback = ping(game, [seat.user_id], deadline, quiet)
            game.send_privately(
                seat.user_id, line, fallback=fallback, only_until=game.head, quiet=quiet
            )
    for quiet, users in pings.items():
        if users:
            game.send(ping(game, users, deadline, quiet))
    _set_next(game)


def ping(game: OpenGame, users: list[int], deadline: datetime, quiet: bool = False) -> Words:
    return Words(
        lines=[Phrase("reminder", players=[Person(user) for user in users], deadline=deadline)],
        ping=users,
        actions=[Action(verb="panel", label=Phrase("button-mine"))],
        step=game.head,
        only_until=game.head,
        quiet=quiet,
    )
