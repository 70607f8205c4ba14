"""Reading what a text says of days, dates and times of day."""

import re
from dataclasses import dataclass, field, replace
from datetime import time, tzinfo
from itertools import groupby
from typing import NamedTuple

from bot.games.schedule.clock_times import PERIODS, Typed, UnclearHour, on_clock, take_time
from bot.games.schedule.time_words import in_english, lexicon, tidy
from bot.games.schedule.zones import take_zone, zone_names
from engines.core.phrases import MAX_QUOTE, Code, Phrase, Refusal
from engines.core.spelling import nearest

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_GROUPS = {"daily": range(7), "weekdays": range(5), "weekend": range(5, 7)}
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_WEEKDAY, _MONTH, _PERIOD = "|".join(WEEKDAYS), "|".join(_MONTHS), "|".join(PERIODS)
_YEAR = r"(?:19|2\d)\d\d"
_DAYS = re.compile(rf"({_WEEKDAY}) (?:(?:-|to|along) (?:every )?({_WEEKDAY}) )?(?:/ )?")
_DATES = [
    re.compile(rf"(?P<year>{_YEAR})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?) "),
    re.compile(rf"(?P<day>\d\d?) (?:nth )?(?P<month>{_MONTH}) (?:(?:and )?(?P<year>{_YEAR}) )?"),
    re.compile(rf"(?P<month>{_MONTH}) (?P<day>\d\d?) (?:nth )?(?:(?:and )?(?P<year>{_YEAR}) )?"),
    re.compile(r"(?P<day>\d\d?) nth (?:nth )?(?P<month>)(?P<year>)"),
]
_EITHER_WAY_DATE = re.compile(rf"(\d\d?)[-./](\d\d?)(?:[-./]({_YEAR}|\d\d))? ")
_IN_DAYS = re.compile(
    r"in (?:(\d{1,3}) )?(day|daytime|week) |(?:(\d{1,3}) )?(day|week) from (?:now|today) "
)
_SAME = [
    (rf"\b({_WEEKDAY}|weekdays|weekend) (?:along )?every ({_PERIOD}) ", r"every \1 \2 "),
    (rf"\b(?:every|along) ({_PERIOD}) ", r"daily \1 "),
    (rf"\bthis ({_PERIOD}) ", r"today \1 "),
    (r"\bevery (?:whole )?day ", "daily "),
    (r"\bweekdays day ", "weekdays "),
    (r"\bweekend day ", "weekend "),
    (rf"\bfrom ({_WEEKDAY}) (?=to|along|-)", r"\1 "),
    (rf"\b({_WEEKDAY}) along (?=every)", r"\1 "),
    (r"\btoday (?:at )?(?=\d\d?(?::\d\d)? (?:hour )?of night)", "today night "),
]


class DayOfYear(NamedTuple):
    year: int | None
    month: int | None
    day: int


@dataclass
class When:
    """All that a text says of days and times."""

    zone: tzinfo | None
    days: set[int] = field(default_factory=set)
    times: set[time] = field(default_factory=set)
    date: DayOfYear | None = None
    days_ahead: int | None = None
    overnight: bool = False
    """Whether its time is in the night after its day."""
    marks: set[str] = field(default_factory=set)
    """Which of `every`, `every week`, `this`, `next`, `this week`, `next week` and `to` it has."""

    @property
    def is_dated(self) -> bool:
        return self.date is not None or self.days_ahead is not None

    @property
    def is_once(self) -> bool:
        return self.is_dated or bool(self.marks - {"every", "every week", "to"})

    @property
    def repeats(self) -> bool:
        return bool(self.marks & {"every", "every week"})


class UnclearTime(Refusal):
    """A question, with what each answer to it would say."""

    def __init__(self, why: Phrase, readings: list[When]) -> None:
        super().__init__(why.key, **why.args)
        self.readings = readings


def read_when(text: str, repeating: bool) -> When:
    zone, rest = take_zone(tidy(text), lexicon())
    words = in_english(rest)
    for phrase, plain in _SAME:
        words = re.sub(phrase, plain, words)
    if not words and zone is None:
        raise _unreadable(text, "", repeating)
    reading = _Reading(When(zone), repeating)
    while words:
        size = reading.take(words)
        if not size:
            raise _unreadable(text, words.split()[0], repeating)
        words = words[size:]
    return reading.finish()


class _Reading:
    """Each `take` method adds what the words start with, and gives its length."""

    def __init__(self, when: When, repeating: bool) -> None:
        self.when, self.repeating = when, repeating
        self.times: list[Typed] = []
        self.periods: set[str] = set()
        self.kinds: list[str] = []
        self.last = ""
        self.excepting = False

    def take(self, words: str) -> int:
        if size := self._take_date(words) or self._take_days(words):
            self.kinds.append("day")
        elif size := self._take_time(words):
            self.kinds.append("time")
        else:
            size = self._take_mark(words)
        self.last = words[:size].strip()
        return size

    def finish(self) -> When:
        when = self.when
        several = "schedule-uneven" if self.repeating else "moment-several"
        # `mon 10:00, thu 20:00` must not be taken for both times on both days.
        if len(self.periods) > 1 or (len(self.times) > 1 and len(list(groupby(self.kinds))) > 2):
            raise Refusal(several)
        if when.repeats and when.is_once:
            raise Refusal("schedule-one-date")
        try:
            clocks = [on_clock(typed, next(iter(self.periods), None)) for typed in self.times]
        except UnclearHour as unclear:
            plain = len(self.times) == 1 and not self.periods
            readings = [replace(when, times={at}) for at in unclear.times if plain]
            raise UnclearTime(unclear.phrase, readings) from None
        when.times = {clock.at for clock in clocks}
        late = [clock for clock in clocks if clock.overnight]
        if not late or len(when.days) == len(WEEKDAYS) or not (when.days or when.is_dated):
            return when
        why = Phrase("time-which-night", time=Code(f"{late[0].at:%H:%M}"))
        if len(late) < len(clocks):
            raise UnclearTime(why, [])
        if when.date or when.marks & {"next week", "this week", "next"}:
            raise UnclearTime(why, [when, replace(when, overnight=True)])
        after = replace(when, days={(day + 1) % len(WEEKDAYS) for day in when.days})
        if when.days_ahead == 0 and not when.days:
            after.days_ahead = None  # The next such time is tonight's, even after midnight.
        elif when.days_ahead is not None:
            after.days_ahead = when.days_ahead + 1
        if late[0].doubtful and when.days_ahead != 0:
            raise UnclearTime(why, [when, after])
        return after

    def _take_mark(self, words: str) -> int:
        if match := re.match(r"(?:every|this|next) week |(?:every|this|next|to) ", words):
            # `8 to 10pm` is a span, and `every 2 days` no calendar.
            if (match[0] == "to " and self.times) or re.match(r"every \d", words):
                return 0
            self.when.marks.add(match[0].strip())
        elif match := re.match(rf"({_PERIOD}) ", words):
            self.periods.add(match[1].removeprefix("of "))
        elif match := re.match(rf"along (?=(?:{_WEEKDAY}|weekdays|weekend) )", words):
            self.when.marks.add("every")
        elif match := re.match(r"except ", words):
            self.excepting = True
            return match.end() if self.when.days else 0
        else:
            match = re.match(r"(?:at|and|along|by|onto|for|extend|move|turn|@|/|- (?!\d)) ?", words)
            return match.end() if match and words[match.end() - 1] == " " else 0
        return match.end()

    def _take_days(self, words: str) -> int:
        word = words.partition(" ")[0]
        if word in _DAY_GROUPS:
            days, size = set(_DAY_GROUPS[word]), len(word) + 1
            self.when.marks |= {"every"} if word != "weekend" else set()
        elif match := _DAYS.match(words):
            first, last = WEEKDAYS.index(match[1]), WEEKDAYS.index(match[2] or match[1])
            days = {(first + step) % 7 for step in range((last - first) % 7 + 1)}
            size = match.end()
        else:
            return 0
        self.when.days = self.when.days - days if self.excepting else self.when.days | days
        return size if self.when.days else 0

    def _take_time(self, words: str) -> int:
        # Without «в», `3 дня` is three days, and `2027` may be a year.
        if self.last != "at" and re.match(r"\d+ daytime |202\d ", words):
            return 0
        found = take_time(words)
        if found is None or (
            self.kinds[-1:] == ["time"]
            and self.last not in ("and", "at", "/")
            and not found[0].exact
        ):
            return 0
        self.times.append(found[0])
        return found[1]

    def _take_date(self, words: str) -> int:
        when, word = self.when, words.partition(" ")[0]
        had_one = when.is_dated
        if word in _DAYS_AHEAD:
            if had_one and when.days_ahead == _DAYS_AHEAD[word]:
                return len(word) + 1
            when.days_ahead, size = _DAYS_AHEAD[word], len(word) + 1
        elif match := _IN_DAYS.match(words):
            unit = 7 if "week" in match.groups() else 1
            when.days_ahead, size = unit * int(match[1] or match[3] or 1), match.end()
        elif match := next(filter(None, (form.match(words) for form in _DATES)), None):
            typed = match["month"]
            month = _MONTHS.index(typed) + 1 if typed.isalpha() else int(typed) if typed else None
            year = int(match["year"]) if match["year"] else None
            when.date, size = DayOfYear(year, month, int(match["day"])), match.end()
        elif (match := _EITHER_WAY_DATE.match(words)) and not self._is_time(words):
            when.date, size = _either_way(match), match.end()
        else:
            return 0
        if had_one:
            raise Refusal("schedule-one-date" if self.repeating else "moment-several")
        return size

    def _is_time(self, words: str) -> bool:
        """`20.30` can only be a time, but `20.05` is also a day in May."""
        if re.match(r"\d\d?-(?:00|30) ", words):
            return self.last == "at" or words.partition(" ")[0].endswith("00")
        match = re.match(rf"\d\d?\.(\d\d) ((?:am|pm|{_PERIOD}) )?", words)
        no_date_is_due = self.repeating or self.when.is_dated or self.when.repeats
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
        if not take_zone(name.casefold(), lexicon())[0] and (zone := nearest(name, zone_names())):
            return Refusal("word-misspelt", text=name[:MAX_QUOTE], nearest=Code(zone))
    languages = lexicon().languages.values()
    known = [s for words in languages for key in words if key.isalpha() for s in (key, *words[key])]
    if len(word) > 3 and word not in known and (match := nearest(word, known)):
        return Refusal("word-misspelt", text=word[:MAX_QUOTE], nearest=Code(match))
    return Refusal(
        "schedule-unreadable" if repeating else "moment-unreadable", text=text[:MAX_QUOTE]
    )
