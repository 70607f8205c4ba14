from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.games.schedule.days_and_times import UnclearTime
from bot.games.schedule.moments import parse_deadline, possible_deadlines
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


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("Sunday midnight", "11 00:00, 12 00:00"),
        ("15 января в полночь", "15 00:00, 16 00:00"),
        ("tomorrow at midnight", "08 00:00, 09 00:00"),
        ("today at 8", "07 20:00"),
        ("next friday at 8", "09 08:00, 16 08:00, 09 20:00, 16 20:00"),
    ],
)
def test_a_question_about_a_deadline_has_its_answers(typed, answers):
    with pytest.raises(UnclearTime) as asked:
        READERS["deadline"](typed)
    moments = possible_deadlines(asked.value, NOW, MOSCOW)
    assert ", ".join(f"{moment:%d %H:%M}" for moment in moments) == answers
