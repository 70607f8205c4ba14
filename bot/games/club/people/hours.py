"""A person's quiet hours and the time of their digest."""

import re
from datetime import UTC, datetime, time, timedelta, tzinfo

from bot.games import preferences
from bot.games.schedule.days_and_times import read_when
from bot.store.tables import Preference
from engines.core.phrases import MAX_QUOTE, Refusal
from engines.core.spelling import fold

DAY = timedelta(days=1)
TIME_TO_ACT = timedelta(minutes=30)
"""A reminder is no use with less than this before the deadline, or before the quiet hours."""
_OFF = ("off", "no", "none", "нет", "выкл")
_RANGE = re.compile(r"(?:from |с )?(.+?) ?(?:[-–—]| to | until | до ) ?(.+)")


def change(
    preference: Preference,
    now: datetime,
    zone: str | None = None,
    quiet: str | None = None,
    digest: str | None = None,
) -> None:
    if zone is not None:
        preference.zone = str(preferences.read_zone(zone))
    if quiet is not None:
        preference.quiet_from, preference.quiet_until = _read_quiet(preference, quiet)
    if digest is not None:
        preference.reminders = preferences.DIGEST
        preference.digest_minute = _read_minute(preference, digest)
    preference.digest_due = next_digest(preference, now)


def _read_quiet(preference: Preference, text: str) -> tuple[int | None, int | None]:
    if fold(text) in _OFF:
        return None, None
    if match := _RANGE.fullmatch(" ".join(text[:200].lower().split())):
        start, end = (_read_minute(preference, part) for part in match.groups())
        if start != end:
            return start, end
    raise Refusal("quiet-unreadable", text=text[:MAX_QUOTE])


def _read_minute(preference: Preference, text: str) -> int:
    """A zone that it names becomes the person's own."""
    when = read_when(re.sub(r"^(\d\d?)(?= *$| [A-Za-z]+/)", r"\1:00", text), repeating=False)
    if len(when.times) != 1 or when.days or when.is_dated:
        raise Refusal("time-of-day-needed", text=text[:MAX_QUOTE])
    if when.zone:
        preference.zone = str(when.zone)
    (at,) = when.times
    return 60 * at.hour + at.minute


def clock_time(minute: int) -> time:
    return time(*divmod(minute, 60))


def _next(minute: int, after: datetime, zone: tzinfo) -> datetime:
    today = after.astimezone(zone).date()
    moments = (datetime.combine(today + DAY * n, clock_time(minute), zone) for n in range(3))
    return next(moment for each in moments if (moment := each.astimezone(UTC)) > after)


def quiet_around(preference: Preference, moment: datetime) -> tuple[datetime, datetime] | None:
    """The start and the end of the quiet hours that this moment is in."""
    start, end = preference.quiet_from, preference.quiet_until
    if start is None or end is None:
        return None
    zone = preferences.zone_of(preference)
    ends = _next(end, moment, zone)
    if _next(start, moment, zone) < ends:
        return None
    return ends - timedelta(minutes=(end - start) % (24 * 60)), ends


def reminder_time(
    preference: Preference, usual: datetime, now: datetime, deadline: datetime
) -> datetime:
    """After the quiet hours if there is time left then, and otherwise before them."""
    if quiet := quiet_around(preference, usual):
        if quiet[1] + TIME_TO_ACT <= deadline:
            return quiet[1]
        if quiet[0] - TIME_TO_ACT > now:
            return quiet[0] - TIME_TO_ACT
    return usual


def next_digest(preference: Preference, now: datetime) -> datetime | None:
    if preference.reminders != preferences.DIGEST:
        return None
    due = _next(preference.digest_minute, now, preferences.zone_of(preference))
    quiet = quiet_around(preference, due)
    return quiet[1] if quiet else due


def digest_covers(preference: Preference, opened: datetime | None, deadline: datetime) -> bool:
    """A short turn can fall between two digests, and then needs a reminder of its own."""
    sent, due = preference.digest_sent, preference.digest_due
    return due is not None and (due < deadline or bool(sent and opened and sent >= opened))
