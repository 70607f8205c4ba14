"""Reading durations, days and times. Their words are in `config/locales/*/schedule/`."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import time, timedelta, tzinfo
from itertools import groupby
from typing import NamedTuple

from bot.games.schedule.zones import take_zone, zone_names
from engines.core import config
from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.spelling import Lexicon, load_lexicon, nearest, one_line

MAX_TEXT = 300
SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=60)
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MINUTES = {"minute": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}
_DAY_GROUPS = {"daily": range(7), "day": range(7), "weekdays": range(5), "weekends": range(5, 7)}
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_HOURS = {"midnight": 0, "noon": 12}

_ISO_8601 = re.compile(r"(\d-\d\d) (\d\d:[\d:]+)(?:z|([+-][\d:]+))$")
_TOKEN = re.compile(r"\d+(?:[:./-]\d+|,\d(?=\s*[^\W\d]))*|[^\W\d]+|[^\s,;.()&]")
_AMOUNT = re.compile(rf"(?:(\d{{1,9}}(?:[.,]\d\d?)?) )?({'|'.join(_MINUTES)}) ")
_WEEKDAY, _MONTH = "|".join(WEEKDAYS), "|".join(_MONTHS)
_YEAR = r"(?:19|2\d)\d\d"
_DAYS = re.compile(rf"({_WEEKDAY})(?: (?:-|to) ({_WEEKDAY}))? (?:/ )?")
_TIME = re.compile(r"(\d\d?)(?:[:.](\d\d)(?::00)?)? (?:hour )?(?:(am|pm|morning|evening) )?")
_DATES = [
    re.compile(rf"(?P<year>{_YEAR})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?) "),
    re.compile(rf"(?P<day>\d\d?) (?P<month>{_MONTH}) (?:(?P<year>{_YEAR}) )?"),
    re.compile(rf"(?P<month>{_MONTH}) (?P<day>\d\d?) (?:(?P<year>{_YEAR}) )?"),
]
_EITHER_WAY_DATE = re.compile(rf"(\d\d?)[-./](\d\d?)(?:[-./]({_YEAR}|\d\d))? ")


class DayOfYear(NamedTuple):
    year: int | None
    month: int
    day: int


@dataclass
class When:
    """All that a text says of days and times."""

    zone: tzinfo | None
    days: set[int] = field(default_factory=set)
    times: set[time] = field(default_factory=set)
    date: DayOfYear | None = None
    days_ahead: int | None = None


def parse_duration(text: str) -> timedelta:
    if length := read_duration(text):
        return length
    raise Refusal("duration-unreadable", text=text[:MAX_QUOTE])


def read_duration(text: str, from_now: bool = False) -> timedelta | None:
    """`None` if the text is no duration at all. With `from_now` it may start with `in`."""
    words = _in_english(_tidy(text))
    words = words.removeprefix("in ") if from_now else words
    if words.strip().isdecimal():
        raise Refusal("duration-no-unit", number=words.strip()[:9])
    if not words or _AMOUNT.sub("", words):
        return None
    amounts = _AMOUNT.findall(words)
    if len({unit for _, unit in amounts}) < len(amounts):
        return None
    minutes = sum(float(count.replace(",", ".") or 1) * _MINUTES[unit] for count, unit in amounts)
    if not SHORTEST.total_seconds() <= minutes * 60 <= LONGEST.total_seconds():
        raise Refusal("duration-out-of-range", shortest=SHORTEST, longest=LONGEST)
    return timedelta(minutes=round(minutes))


def read_when(text: str, repeating: bool) -> When:
    zone, rest = take_zone(_tidy(text), _lexicon())
    when, words = When(zone), _in_english(rest.replace(",", " "))
    if not words and zone is None:
        raise _unreadable(text, "", repeating)
    kinds = []
    while words:
        if size := _take_date(when, words, repeating) or _take_days(when, words):
            kinds.append("day")
        elif size := _take_time(when, words):
            kinds.append("time")
        else:
            raise _unreadable(text, words.split()[0], repeating)
        words = words[size:]
    # `mon 10:00, thu 20:00` must not be taken for both times on both days.
    if len(when.times) > 1 and len(list(groupby(kinds))) > 2:
        raise Refusal("schedule-uneven" if repeating else "moment-several")
    return when


def _lexicon() -> Lexicon:
    return load_lexicon(config.ROOT, "schedule")


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refusal("time-too-long", limit=MAX_TEXT)
    text = one_line(unicodedata.normalize("NFKC", text)).casefold().strip("\"'`«»“” ")
    text = re.sub(r"\b([ap])\.m\b|(?<=\d)([ap])\.m\b", r"\1\2m", re.sub("[–—−]", "-", text))
    text = re.sub(r"(?<=-\d\d)t(?=\d\d:)", " ", text)
    return _ISO_8601.sub(lambda iso: f"{iso[1]} {iso[2]} utc{iso[3] or ''}", text)


def _in_english(text: str) -> str:
    """Each token in its canonical form and followed by a space, without `every` and its like."""
    tokens = (
        _lexicon().meanings(token)[-1] if token.isalpha() else token
        for token in _TOKEN.findall(text)
    )
    return "".join(f"{token} " for token in tokens if token != "every")


def _take_days(when: When, words: str) -> int:
    """Like the other two, it adds what `words` starts with to `when`, and gives its length."""
    word = words.partition(" ")[0]
    if word in _DAY_GROUPS:
        when.days.update(_DAY_GROUPS[word])
        return len(word) + 1
    if match := _DAYS.match(words):
        first, last = WEEKDAYS.index(match[1]), WEEKDAYS.index(match[2] or match[1])
        when.days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
        return match.end()
    return 0


def _take_time(when: When, words: str) -> int:
    word = words.partition(" ")[0]
    if word in _HOURS:
        when.times.add(time(_HOURS[word]))
        return len(word) + 1
    match = _TIME.match(words)
    if not match or re.match(r"\d+ (minute|day|week) ", words):
        return 0
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if hour > 23 or minute > 59 or (hour > 12 and half in ("am", "morning")):
        raise Refusal("time-impossible", text=word)
    bare = not half and not match[2] and 1 <= hour <= 12
    if bare or (hour == 12 and half in ("morning", "evening")):
        early, late = (Code(f"{hour % 12 + add:02}:{minute:02}") for add in (0, 12))
        raise Refusal("time-ambiguous", text=word, early=early, late=late)
    if half:
        hour = hour % 12 + (12 if half in ("pm", "evening") else 0)
    when.times.add(time(hour, minute))
    return match.end()


def _take_date(when: When, words: str, repeating: bool) -> int:
    word = words.partition(" ")[0]
    had_one = when.date is not None or when.days_ahead is not None
    if word in _DAYS_AHEAD:
        when.days_ahead, size = _DAYS_AHEAD[word], len(word) + 1
    elif match := next(filter(None, (form.match(words) for form in _DATES)), None):
        month = _MONTHS.index(match["month"]) + 1 if match["month"].isalpha() else match["month"]
        year = int(match["year"]) if match["year"] else None
        when.date, size = DayOfYear(year, int(month), int(match["day"])), match.end()
    elif (match := _EITHER_WAY_DATE.match(words)) and not _is_time(words, repeating or had_one):
        when.date, size = _either_way(match), match.end()
    else:
        return 0
    if had_one:
        raise Refusal("schedule-one-date" if repeating else "moment-several")
    return size


def _is_time(words: str, no_date_is_due: bool) -> bool:
    """`20.30` can only be a time, but `20.05` is also a day in May."""
    match = re.match(r"\d\d?\.(\d\d) (am |pm )?", words)
    return bool(match and (no_date_is_due or match[2] or not 1 <= int(match[1]) <= 12))


def _either_way(match: re.Match[str]) -> DayOfYear:
    month, day = sorted((int(match[1]), int(match[2])))
    if month != day and day <= 12 and month:
        raise Refusal("date-ambiguous", text=match[0].strip())
    year = int(match[3] if len(match[3]) == 4 else f"20{match[3]}") if match[3] else None
    return DayOfYear(year, month, day)


def _unreadable(text: str, word: str, repeating: bool) -> Refusal:
    """A slip in a zone's name or in a word gets the nearest match."""
    for name in re.findall(r"[^\s/\d]{3,}/\S{4,}", text):
        if not take_zone(name.casefold(), _lexicon())[0] and (zone := nearest(name, zone_names())):
            return Refusal("word-misspelt", text=name[:MAX_QUOTE], nearest=Code(zone))
    languages = _lexicon().languages.values()
    known = [s for words in languages for key in words if key.isalpha() for s in (key, *words[key])]
    if len(word) > 3 and word not in known and (match := nearest(word, known)):
        return Refusal("word-misspelt", text=word[:MAX_QUOTE], nearest=Code(match))
    return Refusal(
        "schedule-unreadable" if repeating else "moment-unreadable", text=text[:MAX_QUOTE]
    )
