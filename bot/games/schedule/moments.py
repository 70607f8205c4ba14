"""A deadline as a GM types it."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from bot.games.schedule.days_and_times import DayOfYear, UnclearTime, When, read_when
from bot.games.schedule.schedules import Calendar, calendar_of
from bot.games.schedule.time_text import read_interval, read_length, without_more
from bot.games.schedule.time_words import in_english, tidy
from engines.core.phrases import MAX_QUOTE, Code, Phrase, Refusal

MAX_YEARS_AHEAD = 10
# Discord's own form, alone or as the bot shows it: `<t:1:f> (<t:1:R>)`.
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-zA-Z])?>(?: *\(<t:\1:R>\))?")


def parse_deadline(
    text: str, now: datetime, zone: tzinfo | None, deadline: datetime
) -> datetime | Calendar:
    """One moment, or a calendar if the text says that it repeats. `+6h` counts from `deadline`."""
    words = in_english(tidy(text))
    if shift := _read_shift(words):
        return _checked(deadline + shift, now)
    if not _TIMESTAMP.fullmatch(text.strip()) and not _read_from_now(words):
        if read_interval(words):
            raise Refusal("deadline-is-interval", text=Code(text[:MAX_QUOTE]))
        when = read_when(text, repeating=False)
        if _is_calendar(when, words):
            return calendar_of(when, zone)
    return parse_moment(text, now, zone)


def possible_deadlines(
    question: UnclearTime, now: datetime, zone: tzinfo | None
) -> list[datetime | Calendar]:
    """What the answers would set. A moment is in the zone in which it was said."""
    found: list[datetime | Calendar] = []
    for when in question.readings:
        try:
            if when.repeats or len(when.days) > 1:
                found.append(calendar_of(when, zone))
            else:
                moment = _checked(_next_match(when, now, zone), now)
                found.append(moment.astimezone(when.zone or zone))
        except UnclearTime as further:
            found += possible_deadlines(further, now, zone)
        except Refusal:
            continue
    return found


def _read_shift(words: str) -> timedelta | None:
    if earlier := re.fullmatch(r"- (.*)|(?:by |onto )?(.*)earlier ", words):
        length = read_length(earlier[1] or earlier[2])
        return -length if length else None
    plain = without_more(words)
    if plain == words or plain.strip().isdecimal() or not (length := read_length(plain)):
        return None
    # «на 6 часов» and `by 20h` may also be times of day.
    if re.fullmatch(r"(?:move )?onto (?:1?\d|2[0-3]) hour |by (?:1[3-9]|2[0-3]) hour ", words):
        hours = plain.split()[0]
        raise Refusal("deadline-later-or-at", later=Code(f"+{hours}h"), at=Code(f"{hours}:00"))
    return length


def _read_from_now(words: str) -> timedelta | None:
    return read_length(re.sub("^in |from now $", "", words))


def _is_calendar(when: When, words: str) -> bool:
    """Several days are one too, but `on the weekend` is one weekend."""
    if when.repeats or when.is_once or "to" in when.marks or "weekend " in words:
        return when.repeats
    return len(when.days) > 1 or (len(when.times) > 1 and when.zone is not None)


def parse_moment(text: str, now: datetime, zone: tzinfo | None) -> datetime:
    """The moment in UTC. A time of day is in `zone`, unless the text names another."""
    now = now.astimezone(UTC)
    if stamp := _TIMESTAMP.fullmatch(text.strip()):
        moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(stamp[1]))
    elif length := _read_from_now(in_english(tidy(text))):
        moment = now + length
    else:
        moment = _next_match(read_when(text, repeating=False), now, zone)
    return _checked(moment, now)


def parse_day(text: str, now: datetime, zone: tzinfo) -> tuple[date, tzinfo] | None:
    """A day and its zone, if the text names one with no time of day."""
    if _TIMESTAMP.fullmatch(text.strip()) or _read_from_now(in_english(tidy(text))):
        return None
    when = read_when(text, repeating=False)
    if when.times or when.repeats or len(when.days) > 1 or not (when.days or when.is_dated):
        return None
    zone = when.zone or zone
    today = now.astimezone(zone).date()
    days = _dates(when, today)
    day = next((day for day in days if day >= today), days[0])
    if abs(day.year - now.year) > MAX_YEARS_AHEAD:
        raise Refusal("moment-too-far", years=MAX_YEARS_AHEAD)
    return day, zone


def _checked(moment: datetime, now: datetime) -> datetime:
    if moment <= now:
        raise Refusal("moment-past", moment=moment)
    if moment.year > now.year + MAX_YEARS_AHEAD:
        raise Refusal("moment-too-far", years=MAX_YEARS_AHEAD)
    return moment


def _next_match(when: When, now: datetime, zone: tzinfo | None) -> datetime:
    zone = when.zone or zone
    if not when.times:
        raise Refusal("time-missing")
    if len(when.times) > 1 or len(when.days) > 1 or when.repeats:
        raise Refusal("moment-several")
    if zone is None:
        raise Refusal("zone-missing")
    (at,) = when.times
    moments = [
        datetime.combine(day + timedelta(days=when.overnight), at, zone).astimezone(UTC)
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
    if not when.days:
        if when.is_once:
            raise Refusal("day-missing")
        return [today, today + timedelta(days=1)]
    (day,) = when.days
    this_week = today + timedelta(days=day - today.weekday())
    next_week = this_week + timedelta(weeks=1)
    if "next" in when.marks and this_week > today:
        why = Phrase("date-which-week", first=Code(str(this_week)), second=Code(str(next_week)))
        dates = (DayOfYear(each.year, each.month, each.day) for each in (this_week, next_week))
        raise UnclearTime(why, [replace(when, date=each) for each in dates])
    if when.marks & {"next", "next week"}:
        return [next_week]
    passed = "this" in when.marks and this_week == today
    return [this_week] if passed or "this week" in when.marks else [this_week, next_week]


def _nearest(typed: DayOfYear, today: date) -> date:
    """Yesterday's date without a year is a slip, and not a wish to wait until next year."""
    dates = []
    if typed.month is None:
        coming = (today + timedelta(days=ahead) for ahead in range(-1, 62))
        dates = [day for day in coming if day.day == typed.day][:1]
    for year in [typed.year] if typed.year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            dates.append(date(year, typed.month or 0, typed.day))
    if not dates:
        raise Refusal("date-impossible")
    return min(dates, key=lambda day: abs(day - today))
