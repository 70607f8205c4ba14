"""Reading lengths of time."""

import re
from collections.abc import Callable
from datetime import timedelta

from bot.games.schedule.time_words import in_english, tidy
from engines.core.phrases import MAX_QUOTE, Refusal

SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=60)

_MINUTES = {"minute": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}
_UNIT = "|".join(_MINUTES)
_AMOUNT = re.compile(rf"(?:(\d{{1,9}}(?:[.,]\d\d?)?) )?({_UNIT}) ")
_SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\b(?:daytime|whole day) ", "day "),
    (r"\b1/2 ", "half "),
    (r"^(\d+ )?(hour|day|week) and half $", lambda m: f"{(m[1] or '1').strip()}.5 {m[2]} "),
    (r"\b(\d+) (?:and |from )?half ", r"\1.5 "),
    (r"\bhalf (?:- )?", "0.5 "),
    (r"\bquarter (?=hour)", "0.25 "),
    (r"\b(\d+) fortnight ", lambda m: f"{2 * int(m[1])} week "),
    (r"\bfortnight ", "2 week "),
    (r"(?<=\d hour )([0-5]\d) $", r"\1 minute "),
    (r"\band ", ""),
]
_LATER = re.compile(r"^(?:extend |move )?(?:\+ |by |for |onto )?(?:more |plus )?(.*?)(?:later )?$")


def parse_duration(text: str) -> timedelta:
    """It may say that it is more, as `by 6 hours` does."""
    if length := read_length(without_more(in_english(tidy(text)))):
        return length
    raise Refusal("duration-unreadable", text=text[:MAX_QUOTE])


def without_more(words: str) -> str:
    """`+6h`, `by 6 hours` and `6 more hours` as `6 hour`."""
    return _LATER.sub(r"\1", re.sub(r"\bmore ", "", words), count=1)


def read_length(words: str) -> timedelta | None:
    """Of words from `in_english`. `None` if they are no length at all."""
    if words.strip().isdecimal():
        raise Refusal("duration-no-unit", number=words.strip()[:9])
    for spelling, plain in _SPELLINGS:
        words = re.sub(spelling, plain, words)
    if not words or _AMOUNT.sub("", words):
        return None
    amounts = _AMOUNT.findall(words)
    # `3 часа дня` is a time of day.
    if len({unit for _, unit in amounts}) < len(amounts) or not all(n for n, _ in amounts[1:]):
        return None
    minutes = sum(float(count.replace(",", ".") or 1) * _MINUTES[unit] for count, unit in amounts)
    if not SHORTEST.total_seconds() <= minutes * 60 <= LONGEST.total_seconds():
        raise Refusal("duration-out-of-range", shortest=SHORTEST, longest=LONGEST)
    return timedelta(minutes=round(minutes))


def read_interval(words: str) -> timedelta | None:
    """The length of every turn: `36h`, `every other day`, `2 days per turn`."""
    words = re.sub(r"^(?:1 )?turn (?:at |per |along )?|(?:per |onto )?turn $|every $", "", words)
    words = re.sub(r"^every (\d+) nth ", r"every \1 ", words.replace("daily ", "every day "))
    if re.fullmatch(r"every day \d+ hour (?:\d+ (?:minute )?)?", words):
        return None
    return read_length(re.sub("^(?:every |along )+", "", words))
