"""Reading times of day."""

import re
from datetime import time
from typing import NamedTuple

from engines.core.phrases import Code, Refusal

PERIODS = ("morning", "daytime", "evening", "night", "of night")

_PARTS = {"half": 30, "quarter": 15}
# `5 to 7` and `10 to 11` may be spans of hours.
_PART = r"(?P<part>half|quarter|(?:5|10)(?! to)|(?:15|20|25)(?! to (?:1[3-9]|2\d))) (?:minute )?"
_PERIOD = rf"(?:(?:at )?(am|pm|noon|midnight|{'|'.join(PERIODS)}) )?"
_FORMS = [
    re.compile(rf"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?::00)? (?:hour |oclock )?{_PERIOD}"),
    re.compile(rf"(?P<hour>\d\d?)[- ](?P<minute>00|30) (?:hour )?{_PERIOD}"),
    re.compile(rf"(?P<hour>\d\d?) hour (?P<minute>[0-5]\d) (?:minute )?{_PERIOD}"),
    re.compile(rf"(?P<hour>\d\d)(?P<minute>\d\d) (?:hour )?{_PERIOD}"),
    re.compile(rf"{_PART}(?P<way>past|to) (?P<hour>\d\d?) {_PERIOD}"),
    re.compile(rf"(?P<way>without) {_PART}(?P<hour>\d\d?) {_PERIOD}"),
    re.compile(rf"(?P<hour>\d\d?) (?!minute|day |week|nth|\d)(?:hour |oclock )?{_PERIOD}"),
    re.compile(rf"(?P<part>half) (?P<hour>\d\d?) (?P<way>nth) {_PERIOD}"),
    re.compile(r"(?P<hour>hour) (daytime|of night) "),  # «в час дня»
]


class Typed(NamedTuple):
    """A time as it was typed, before the part of the day is known."""

    text: str
    hour: int
    minute: int = 0
    period: str | None = None
    exact: bool = True
    """Whether it is on the 24-hour clock, if no part of the day is named."""
    shift: int = 0
    """Minutes to add, as in `quarter to 9`."""


class Clock(NamedTuple):
    at: time
    overnight: bool = False
    """Whether it is in the night that ends the day, so that the date has changed."""
    doubtful: bool = False
    """Whether it may as well be in the night with which the day begins."""


class UnclearHour(Refusal):
    def __init__(self, text: str, early: time, late: time) -> None:
        shown = {"early": Code(f"{early:%H:%M}"), "late": Code(f"{late:%H:%M}")}
        super().__init__("time-ambiguous", text=text, **shown)
        self.times = early, late


def take_time(words: str) -> tuple[Typed, int] | None:
    """The time that `words` start with, and its length in them."""
    word = words.partition(" ")[0]
    if word in ("noon", "midnight"):
        return Typed(word, 12, period=word), len(word) + 1
    match = next(filter(None, (form.match(words) for form in _FORMS)), None)
    if match is None:
        return None
    found, period = match.groupdict(), match.groups()[-1]
    hour = 1 if found["hour"] == "hour" else int(found["hour"])
    if part := found.get("part"):
        shift = (_PARTS.get(part) or int(part)) * (1 if found["way"] == "past" else -1)
        return Typed(str(hour), hour, 0, period, not 1 <= hour <= 12, shift), match.end()
    exact = "minute" in found or not 1 <= hour <= 12
    return Typed(word, hour, int(found.get("minute", 0)), period, exact), match.end()


def on_clock(typed: Typed, period: str | None) -> Clock:
    """`period` is the part of the day that the text names elsewhere, as `tonight` does."""
    hour, minute, named = typed.hour, typed.minute, typed.period or period
    if (hour, minute) == (24, 0):
        return Clock(time(), overnight=True)
    if hour > 23 or minute > 59:
        raise Refusal("time-impossible", text=typed.text)
    if named:
        hour = _in_period(typed, named)
    elif not typed.exact:
        raise _ambiguous(typed)
    minutes = (60 * hour + minute + typed.shift) % (24 * 60)
    at = time(*divmod(minutes, 60))
    small_hours = at.hour < 6
    if named == "midnight" or (named == "of night" and at.hour == 0):
        return Clock(at, small_hours, small_hours)
    nightly = small_hours and (period in ("night", "evening") or named == "night")
    return Clock(at, nightly, nightly)


def _in_period(typed: Typed, period: str) -> int:
    hour = typed.hour
    if period in ("noon", "midnight") and hour == 12:
        return 12 if period == "noon" else 0
    if period == "am" and hour <= 12:
        return hour % 12
    if period == "pm":
        return hour % 12 + 12
    allowed = {
        "morning": range(12),
        "daytime": range(10, 20),
        "evening": range(15, 24),
        "night": (*range(18, 24), *range(6)),
        "of night": (*range(21, 24), *range(7)),
    }.get(period, ())
    candidates = (hour % 12, hour % 12 + 12) if 1 <= hour <= 12 else (hour,)
    if fitting := [each for each in candidates if each in allowed]:
        return fitting[0]
    raise _ambiguous(typed) if len(candidates) > 1 else Refusal("time-impossible", text=typed.text)


def _ambiguous(typed: Typed) -> Refusal:
    minutes = (60 * typed.hour + typed.minute + typed.shift) % (12 * 60)
    return UnclearHour(typed.text, *(time(minutes // 60 + add, minutes % 60) for add in (0, 12)))
