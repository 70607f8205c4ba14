"""When turns end: after a fixed time, or at the times of a weekly calendar."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import pairwise
from statistics import median_low

from bot.games.schedule.days_and_times import WEEKDAYS, When, read_when
from bot.games.schedule.time_text import read_interval
from bot.games.schedule.time_words import in_english, tidy
from engines.core.phrases import Phrase, Refusal

MAX_TIMES_A_DAY = 24
_EVERY_DAY = tuple(range(7))


class Schedule(ABC):
    @property
    @abstractmethod
    def text(self) -> str:
        """The stored form, which `parse_schedule` reads back."""

    @property
    @abstractmethod
    def period(self) -> timedelta:
        """The usual length of a turn."""

    @property
    def zone(self) -> tzinfo | None:
        return None

    @abstractmethod
    def describe(self) -> Phrase: ...

    @abstractmethod
    def deadline_after(self, opened: datetime) -> datetime:
        """The deadline, in UTC, of a turn that opens then."""

    def upcoming(self, now: datetime) -> list[datetime]:
        """The deadlines of a turn that opens now and of the next two, if none ends early."""
        deadlines = [now]
        for _ in range(3):
            deadlines.append(self.deadline_after(deadlines[-1]))
        return deadlines[1:]


@dataclass(frozen=True)
class Interval(Schedule):
    length: timedelta

    @property
    def text(self) -> str:
        hours, minutes = divmod(self.length // timedelta(minutes=1), 60)
        days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
        amounts = {"d": days, "h": hours, "m": minutes}
        return " ".join(f"{amount}{unit}" for unit, amount in amounts.items() if amount)

    @property
    def period(self) -> timedelta:
        return self.length

    def describe(self) -> Phrase:
        return Phrase("schedule-interval", length=self.length)

    def deadline_after(self, opened: datetime) -> datetime:
        return opened.astimezone(UTC) + self.length


@dataclass(frozen=True)
class Calendar(Schedule):
    """Each of `times` on each of `days` (Monday is 0) is a slot at which a turn may end."""

    days: tuple[int, ...]
    times: tuple[time, ...]
    clock: tzinfo

    @property
    def text(self) -> str:
        days = "daily" if self.days == _EVERY_DAY else ",".join(WEEKDAYS[d] for d in self.days)
        return f"{days} {','.join(self._times)} {self.clock}"

    @property
    def period(self) -> timedelta:
        week = [
            timedelta(days=day, hours=at.hour, minutes=at.minute)
            for day in self.days
            for at in self.times
        ]
        week.append(week[0] + timedelta(weeks=1))
        return median_low(later - earlier for earlier, later in pairwise(week))

    @property
    def zone(self) -> tzinfo:
        return self.clock

    def describe(self) -> Phrase:
        if self.days == _EVERY_DAY:
            return Phrase("schedule-daily", times=self._times, zone=str(self.clock))
        days = [Phrase("schedule-weekday", day=WEEKDAYS[day]) for day in self.days]
        return Phrase("schedule-weekly", days=days, times=self._times, zone=str(self.clock))

    def deadline_after(self, opened: datetime) -> datetime:
        slots = self._slots_around(opened)
        place = bisect_right(slots, opened)
        last, coming, following = slots[place - 1 : place + 2]
        return coming if opened - last <= _leeway(coming - last) else following

    @property
    def _times(self) -> list[str]:
        return [f"{at:%H:%M}" for at in self.times]

    def _slots_around(self, moment: datetime) -> list[datetime]:
        # A repeated time means its first occurrence. A skipped one lands after the jump, where
        # it may meet another slot: hence the set.
        today = moment.astimezone(self.clock).date()
        dates = (today + timedelta(days=offset) for offset in range(-8, 16))
        return sorted(
            {
                datetime.combine(date, at, self.clock).astimezone(UTC)
                for date in dates
                if date.weekday() in self.days
                for at in self.times
            }
        )


def _leeway(gap: timedelta) -> timedelta:
    """How much of the gap between two slots a turn may lose, and still end at the second."""
    return max(gap / 8, min(gap / 4, timedelta(hours=3)))


@lru_cache(maxsize=256)  # A game reads its stored schedule whenever it needs it.
def parse_schedule(text: str) -> Schedule:
    if length := read_interval(in_english(tidy(text))):
        return Interval(length)
    return calendar_of(read_when(text, repeating=True))


def calendar_of(when: When, zone: tzinfo | None = None) -> Calendar:
    """It is in `zone`, unless the text names another."""
    zone = when.zone or zone
    if when.is_once or ("to" in when.marks and when.days and not when.repeats):
        raise Refusal("schedule-one-date")
    if "every week" in when.marks and not when.days:
        raise Refusal("day-missing")
    if not when.times:
        raise Refusal("time-missing")
    if len(when.times) > MAX_TIMES_A_DAY:
        raise Refusal("schedule-too-many-times", limit=MAX_TIMES_A_DAY)
    if zone is None:
        raise Refusal("zone-missing")
    return Calendar(tuple(sorted(when.days)) or _EVERY_DAY, tuple(sorted(when.times)), zone)
