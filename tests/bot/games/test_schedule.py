from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.schedule.moments import parse_moment
from bot.games.schedule.schedules import parse_schedule
from bot.games.schedule.time_text import parse_duration
from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


NOW = utc("2026-12-25 12:00")  # A Friday.
MOSCOW = ZoneInfo("Europe/Moscow")


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("24h", "24h"),
        ("2 Days", "2d"),
        ("1d 12h", "36h"),
        ("1d12h", "36h"),
        ("2 days, 3 hours and 5 minutes", "2d 3h 5m"),
        ("90m", "1h 30m"),
        ("1.5 days", "36h"),
        ("1,5 дня", "36h"),
        ("2 дня", "2d"),
        ("сутки", "24h"),
        ("every 2 weeks", "14d"),
        ("60d", "60d"),
        ("daily 20:00 Europe/Moscow", "daily 20:00 Europe/Moscow"),
        ("MON,THU 8PM america/new_york", "mon,thu 20:00 America/New_York"),
        ("Mondays and Thursdays at 8 p.m. (New York)", "mon,thu 20:00 America/New_York"),
        ("8:30pm mon/thu London time", "mon,thu 20:30 Europe/London"),
        ("weekdays 9am,21:00 UTC", "mon,tue,wed,thu,fri 09:00,21:00 UTC"),
        ("fri-mon noon GMT", "mon,fri,sat,sun 12:00 UTC"),
        ("every day 12am UTC+5:30", "daily 00:00 UTC+05:30"),
        ("20.05 utc−3", "daily 20:05 UTC-03:00"),
        ("daily 20:00 Etc/GMT-3", "daily 20:00 Etc/GMT-3"),
        ("каждый день в 8 вечера по Москве", "daily 20:00 Europe/Moscow"),
        ("по понедельникам и четвергам в 20:00 МСК", "mon,thu 20:00 Europe/Moscow"),
        ("пн–ср 20 часов мск", "mon,tue,wed 20:00 Europe/Moscow"),
    ],
)
def test_a_schedule_is_read_and_its_stored_form_reads_back(text, stored):
    schedule = parse_schedule(text)
    assert schedule.text == stored
    assert parse_schedule(stored) == schedule


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("24", "`24h` for hours"),
        ("0m", "from 1 minute to 60 days"),
        ("61 days", "from 1 minute to 60 days"),
        ("-5h", "I can't read"),
        ("", "I can't read"),
        ("every 2 days 20:00 UTC", "I can't read"),
        ("03/04", "which is the day"),
        ("daily 20:00 CST", "`America/Chicago`, `Asia/Shanghai`"),
        ("daily 20:00 EST", "Which time zone"),
        ("daily 20:00", "In which time zone?"),
        ("daily UTC", "At what time"),
        ("daily 8 UTC", "`08:00` or `20:00`?"),
        ("daily 25:00 UTC", "not a time of day"),
        ("daily 20:00 UTC+15", "as far from UTC"),
        ("daily 20:00 Europe/Moskow", "Did you mean `Europe/Moscow`?"),
        ("dialy 20:00 UTC", "Did you mean `daily`?"),
        ("daily 20:00 UTC Europe/Moscow", "I can't read"),
        ("mon 10:00, thu 20:00 UTC", "the same times"),
        ("tomorrow 20:00 UTC", "a single date"),
        ("1h " * 200, "at most 300"),
    ],
)
def test_what_is_unclear_gets_a_question(text, answer):
    with pytest.raises(Refusal) as refusal:
        parse_schedule(text)
    assert answer in Voice()(refusal.value.phrase)


def test_a_schedule_says_how_it_was_understood():
    weekly = parse_schedule("mon,thu 8pm America/New_York").describe()
    assert Voice()(weekly) == "on Mondays, Thursdays at 20:00 (America/New_York)"
    assert Voice("ru")(weekly) == "по понедельникам, четвергам в 20:00 (America/New_York)"
    assert Voice()(parse_schedule("36h").describe()) == "36 hours a turn"


@pytest.mark.parametrize(
    ("text", "hours"),
    [("36h", 36), ("daily 20:00 UTC", 24), ("weekdays 20:00 UTC", 24), ("sun 1pm UTC", 168)],
)
def test_the_period_is_the_usual_turn(text, hours):
    assert parse_schedule(text).period == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("text", "opened", "deadline"),
    [
        ("36h", "2026-12-25 12:00", "2026-12-27 00:00"),
        ("daily 20:00 UTC", "2026-12-25 20:00", "2026-12-26 20:00"),
        ("daily 20:00 UTC", "2026-12-25 15:00", "2026-12-26 20:00"),
        ("daily 20:00 UTC", "2026-12-25 22:30", "2026-12-26 20:00"),
        ("daily 20:00 UTC", "2026-12-26 08:00", "2026-12-27 20:00"),
        ("daily 8:00,20:00 UTC", "2026-12-25 10:00", "2026-12-25 20:00"),
        ("daily 8:00,20:00 UTC", "2026-12-25 15:00", "2026-12-26 08:00"),
        ("mon,thu 20:00 UTC", "2026-12-21 20:05", "2026-12-24 20:00"),
        ("mon,thu 20:00 UTC", "2026-12-23 12:00", "2026-12-28 20:00"),
        ("fri 20:00 UTC", "2026-12-25 19:59", "2027-01-01 20:00"),
        ("fri 20:00 UTC", "2026-12-26 08:00", "2027-01-01 20:00"),
    ],
)
def test_no_turn_is_left_short_and_the_calendar_stays(text, opened, deadline):
    assert parse_schedule(text).deadline_after(utc(opened)) == utc(deadline)


@pytest.mark.parametrize(
    ("times", "opened", "deadlines"),
    [
        ("20:00", "2027-03-26 19:00", ["03-27 19:00", "03-28 18:00", "03-29 18:00"]),
        ("02:30", "2027-03-27 01:30", ["03-28 01:30", "03-29 00:30", "03-30 00:30"]),
        ("02:30,03:30", "2027-03-27 02:30", ["03-28 01:30", "03-29 00:30", "03-29 01:30"]),
        ("02:30", "2027-10-30 00:30", ["10-31 00:30", "11-01 01:30", "11-02 01:30"]),
    ],
)
def test_when_clocks_change_each_time_stays_and_fires_once(times, opened, deadlines):
    upcoming = parse_schedule(f"daily {times} Europe/Berlin").upcoming(utc(opened))
    assert upcoming == [utc(f"2027-{deadline}") for deadline in deadlines]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("6h", "2026-12-25 18:00"),
        ("in 6h", "2026-12-25 18:00"),
        ("через 2 дня", "2026-12-27 12:00"),
        ("2027-01-05 20:00 America/New_York", "2027-01-06 01:00"),
        ("2027-01-05T20:00:00Z", "2027-01-05 20:00"),
        ("2027-01-05T20:00-05:00", "2027-01-06 01:00"),
        ("tomorrow 20:00 UTC", "2026-12-26 20:00"),
        ("завтра в 20.05", "2026-12-26 17:05"),
        ("fri 8pm", "2026-12-25 17:00"),
        ("fri 8am", "2027-01-01 05:00"),
        ("14:00", "2026-12-26 11:00"),
        ("Tue, Jan 5th at 8pm", "2027-01-05 17:00"),
        ("8pm 5 января 2027", "2027-01-05 17:00"),
        ("31.12 20:00", "2026-12-31 17:00"),
        ("12/31/26 20:00", "2026-12-31 17:00"),
        ("<t:1799179200:R>", "2027-01-05 20:00"),
    ],
)
def test_a_moment_is_read(text, moment):
    assert parse_moment(text, NOW, MOSCOW) == utc(moment)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("fri 8pm", "zone-missing"),
        ("03/04 20:00 UTC", "date-ambiguous"),
        ("03.04.2027 20:00 UTC", "date-ambiguous"),
        ("tomorrow 8 UTC", "time-ambiguous"),
        ("tomorrow", "time-missing"),
        ("today 11:00 UTC", "moment-past"),
        ("24 dec 20:00 UTC", "moment-past"),
        ("<t:5>", "moment-past"),
        ("2207-01-05 20:00 UTC", "moment-too-far"),
        ("2027-02-30 20:00 UTC", "date-impossible"),
        ("mon 2027-01-05 20:00 UTC", "moment-several"),
        ("daily 20:00 UTC", "moment-several"),
        ("soon", "word-misspelt"),
        ("?", "moment-unreadable"),
    ],
)
def test_a_moment_that_is_unclear_or_past_is_refused(text, key):
    with pytest.raises(Refusal) as refusal:
        parse_moment(text, NOW, None)
    assert refusal.value.key == key


def test_a_calendar_is_no_duration():
    assert parse_duration("1d 12h") == timedelta(hours=36)
    with pytest.raises(Refusal, match="duration-unreadable"):
        parse_duration("daily 20:00 UTC")


PIECES = (
    "daily mon fri - to 20:00 8 12 0 99 pm am 1.5 d h m UTC utc+3 +14:00 Europe/Moscow CST , / : . "
    "tomorrow in jan 2027 2027-01-05 0000 29.02 T z ٣ ² дня вечера <t: 99999999999 >"
)
texts = st.text() | st.builds(
    str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES.split()), max_size=5)
)


@settings(max_examples=300)
@given(texts)
def test_any_text_gives_a_result_or_a_refusal(text):
    try:
        assert parse_moment(text, NOW, MOSCOW) > NOW
    except Refusal as refusal:
        assert Voice("ru")(refusal.phrase)
    try:
        schedule = parse_schedule(text)
    except Refusal as refusal:
        assert Voice()(refusal.phrase)
    else:
        assert parse_schedule(schedule.text) == schedule
        first, second, third = schedule.upcoming(NOW)
        assert NOW < first < second < third
