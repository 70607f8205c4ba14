"""One moment in the future, as a GM types it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo

from bot.games.schedule.time_text import DayOfYear, When, read_duration, read_when
from engines.core.phrases import Refusal

MAX_YEARS_AHEAD = 10
# Discord's own form, alone or as the bot shows it: `<t:1:f> (<t:1:R>)`.
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-zA-Z])?>(?: *\(<t:\1:R>\))?")


def parse_moment(text: str, now: datetime, zone: tzinfo | None) -> datetime:
    """The moment in UTC. A time of day is in `zone`, unless the text names another."""
    now = now.astimezone(UTC)
    if stamp := _TIMESTAMP.fullmatch(text.strip()):
        moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(stamp[1]))
    elif length := read_duration(text, from_now=True):
        moment = now + length
    else:
        moment = _next_match(read_when(text, repeating=False), now, zone)
    if moment <= now:
        raise Refusal("moment-past", moment=moment)
    if moment.year > now.year + MAX_YEARS_AHEAD:
        raise Refusal("moment-too-far", years=MAX_YEARS_AHEAD)
    return moment


def _next_match(when: When, now: datetime, zone: tzinfo | None) -> datetime:
    zone = when.zone or zone
    if not when.times:
        raise Refusal("time-missing")
    if len(when.times) > 1 or len(when.days) > 1:
        raise Refusal("moment-several")
    if zone is None:
        raise Refusal("zone-missing")
    (at,) = when.times
    moments = [
        datetime.combine(day, at, zone).astimezone(UTC)
        for day in _dates(when, now.astimezone(zone).date())
        if not when.days or day.weekday() in when.days
    ]
    if not moments:
        raise Refusal("moment-several")
    return next((moment for moment in moments if moment > now), moments[0])


def _dates(when: When, today: date) -> list[date]:
    if when.date:
        return [_nearest(when.date, today)]
    if when.days_ahead is not None:
        return [today + timedelta(days=when.days_ahead)]
    return [today + timedelta(days=ahead) for ahead in range(8)]


def _nearest(typed: DayOfYear, today: date) -> date:
    """Yesterday's date without a year is a slip, and not a wish to wait until next year."""
    dates = []
    for year in [typed.year] if typed.year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            dates.append(date(year, typed.month, typed.day))
    if not dates:
        raise Refusal("date-impossible")
    return min(dates, key=lambda day: abs(day - today))
