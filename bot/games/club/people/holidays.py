"""A holiday belongs to a person, and each of their games follows it."""

from datetime import UTC, datetime, time, timedelta, tzinfo

from sqlmodel import Session

from bot.games import limits, preferences
from bot.games.club.people import deputies
from bot.games.open_game import IN_PLAY, OpenGame, Status
from bot.games.schedule import clock
from bot.games.schedule.moments import parse_day, parse_moment
from bot.games.stored.notices import Action
from bot.store.tables import Preference, SeatRow
from engines.core.phrases import Person, Phrase, Refusal


def plan(
    session: Session,
    user_id: int,
    now: datetime,
    first: str | None,
    last: str | None,
    deputy: int | None,
) -> None:
    """With no dates, it only names the deputy of the holiday that is planned."""
    preference = preferences.stored(session, user_id)
    if deputy == user_id:
        raise Refusal("deputy-is-yourself")
    if last is not None:
        zone = preferences.zone_of(preference)
        start = max(_moment(first, now, zone, days=0), now) if first else now
        end = _moment(last, now, zone, days=1)
        if end <= start:
            raise Refusal("holiday-ends-first", start=start, end=end)
        if end - start > timedelta(days=limits.HOLIDAY_DAYS):
            raise Refusal("holiday-too-long", limit=limits.HOLIDAY_DAYS)
        preference.holiday_from, preference.holiday_until = start, end
    elif first is not None or not is_planned(preference, now):
        raise Refusal("holiday-needs-an-end")
    preference.deputy = deputy


def cancel(session: Session, user_id: int) -> None:
    preference = preferences.stored(session, user_id)
    preference.holiday_from = preference.holiday_until = preference.deputy = None


def _moment(text: str, now: datetime, zone: tzinfo, days: int) -> datetime:
    """A bare date is taken as its midnight, `days` later."""
    if found := parse_day(text, now, zone):
        return datetime.combine(found[0] + timedelta(days=days), time(), found[1]).astimezone(UTC)
    return parse_moment(text, now, zone)


def is_planned(preference: Preference, now: datetime) -> bool:
    return preference.holiday_until is not None and preference.holiday_until > now


def note_new_people(game: OpenGame) -> None:
    """A game that starts, reopens or gets a new player may have a holiday to follow."""
    if game.row.status in IN_PLAY and (
        any(seat.owner or seat.holiday_since for seat in game.seats) or _planned(game)
    ):
        game.row.holiday_due = game.now


def _planned(game: OpenGame) -> dict[int, Preference]:
    people = [user for seat in game.seats for user in (seat.user_id, seat.owner) if user]
    found = preferences.of_all(game.session, people)
    return {each.user_id: each for each in found if is_planned(each, game.now)}


def follow(game: OpenGame, changed_by: int | None = None) -> None:
    """Begin and end what is due. Whoever has just `changed` their holiday has it told again."""
    if game.row.status not in IN_PLAY or not game.is_installed:
        game.row.holiday_due = None
        return
    planned, nobody_played = _planned(game), _everyone_is_away(game)
    begun = {u: p for u, p in planned.items() if p.holiday_from and p.holiday_from <= game.now}
    for seat in game.seats:
        was_away = bool(seat.owner or seat.holiday_since)
        if seat.owner:
            owners = begun.get(seat.owner)
            if owners and owners.deputy == seat.user_id and seat.user_id not in begun:
                continue
            deputies.hand_back(game, seat)
        holiday = begun.get(seat.user_id or 0) if clock.plays(seat) else None
        if holiday is None:
            seat.holiday_since = None
            if was_away and clock.plays(seat):
                _end(game, seat, restart=nobody_played)
                nobody_played = False
        elif not game.is_out(seat) and (not seat.holiday_since or seat.user_id == changed_by):
            _begin(game, seat, holiday, holiday.deputy if holiday.deputy not in begun else None)
    edges = (edge for p in planned.values() for edge in (p.holiday_from, p.holiday_until))
    game.row.holiday_due = min((e for e in edges if e and e > game.now), default=None)


def _begin(game: OpenGame, seat: SeatRow, holiday: Preference, deputy: int | None) -> None:
    if seat.holiday_since is None:
        seat.holiday_since, seat.holiday_turns = game.now, 0
    line = Phrase("holiday-begins", name=seat.name, until=holiday.holiday_until or game.now)
    if deputy is None:
        game.announce(line)
    elif deputies.may_stand_in(game, seat, deputy):
        button = Action(verb="deputy", label=Phrase("button-deputy"), argument=str(seat.number))
        asked = Phrase("deputy-asked", deputy=Person(deputy))
        game.announce(line, asked, ping=[deputy], actions=[button])
    else:
        game.announce(line, Phrase("deputy-cannot", deputy=Person(deputy)))


def _end(game: OpenGame, seat: SeatRow, restart: bool) -> None:
    """With `restart`, the game has been waiting for its first player to return."""
    if not seat.user_id or game.is_out(seat):
        return
    if not seat.away:
        seat.away_in_turn = None
    lines = [Phrase("holiday-ends", name=seat.name, player=Person(seat.user_id))]
    if restart and game.row.status == Status.RUNNING:
        clock.restart(game)
        lines.append(Phrase("deadline-set", deadline=game.row.deadline or game.now))
    elif not seat.present:  # Or coming and going would put the deadline off for ever.
        lines += clock.time_for_newcomer(game, seat)
    game.announce(*lines, ping=[seat.user_id])


def _everyone_is_away(game: OpenGame) -> bool:
    people = clock.still_playing(game)
    return bool(people) and all(map(clock.is_on_holiday, people))


def holds_turn(game: OpenGame) -> bool:
    """Or the others could play a whole game against the caretaker in an evening."""
    return any(
        seat.awaited
        and not seat.ready
        and seat.holiday_since is not None
        and seat.away_in_turn != game.row.turn
        and seat.holiday_turns
        >= limits.HOLIDAY_TURNS_AHEAD + (game.now - seat.holiday_since) // game.schedule.period
        for seat in game.seats
    )


def wait_for_everyone(game: OpenGame) -> bool:
    """If all who play are on holiday, the deadline moves to after the first is back."""
    row = game.row
    if not (row.holiday_due and _everyone_is_away(game)):
        return False
    deadline = game.schedule.deadline_after(row.holiday_due)
    row.remind_at = None
    clock.move_deadline(game, deadline)
    game.announce(Phrase("holiday-of-everyone", deadline=deadline))
    return True
