from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.games.schedule.moments import parse_deadline
from bot.games.schedule.schedules import Interval, parse_schedule
from bot.games.schedule.time_text import parse_duration
from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal

MOSCOW = ZoneInfo("Europe/Moscow")
NOW = datetime(2026, 1, 7, 12, tzinfo=MOSCOW)
READERS = {
    "create": parse_schedule,
    "deadline": lambda text: parse_deadline(text, NOW, MOSCOW, NOW + timedelta(hours=8)),
    "extend": lambda text: Interval(parse_duration(text)),
}


def outcome(where, typed):
    try:
        read = READERS[where](typed)
    except Refusal as refusal:
        assert Voice("en")(refusal.phrase) and Voice("ru")(refusal.phrase)
        return "?"
    return f"{read.astimezone(MOSCOW):%m-%d %H:%M}" if isinstance(read, datetime) else read.text


def test_typed_times_are_read_as_meant():
    lines = Path(__file__).with_name("typed_times.txt").read_text("utf-8").splitlines()
    cases = [line.split(" | ") for line in lines if not line.startswith("#")]
    read = [(where, typed, meant, outcome(where, typed)) for where, typed, meant in cases]
    wrong = [f"{where} | {typed} | {got}" for where, typed, meant, got in read if got != meant]
    assert not wrong, "\n".join(wrong)
