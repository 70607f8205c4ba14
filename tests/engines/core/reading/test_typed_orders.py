"""Each line of `cases/` is what a player types, and what it must be read as."""

import pytest

from bot.reports.text.voice import Voice
from engines.core.reading.failures import Question
from engines.core.reading.reader import Reader
from tests.engines.core.reading.seats import CASES, seated


def outcome(game, typed):
    engine, view = seated(game)
    readings = Reader(engine, view, mentions={22: 1}).read(typed.replace("¶", "\n"))
    for reading in readings:
        for language in ("en", "ru") if reading.refusal else ():
            assert Voice(language, engine, view.progress.names)(reading.refusal.phrase)
    if texts := [text for reading in readings for text in reading.texts]:
        return "; ".join(texts)
    asked = [r.refusal.choices for r in readings if isinstance(r.refusal, Question)]
    return "? " + " | ".join(map("; ".join, asked[0])) if asked and asked[0] else "-"


def sorted_choices(meaning):
    return sorted(meaning.removeprefix("? ").split(" | ")), meaning[0] == "?"


@pytest.mark.parametrize("game", ["civilization", "age-of-war", "hector-achilles"])
def test_typed_orders_are_read_as_meant(game):
    lines = (CASES / f"{game}.txt").read_text("utf-8").splitlines()
    cases = [line.split(" ==> ") for line in lines if line and not line.startswith("# ")]
    read = [(typed, meant, outcome(game, typed)) for typed, meant in cases]
    wrong = [
        f"{typed} ==> {got}"
        for typed, meant, got in read
        if sorted_choices(got) != sorted_choices(meant)
    ]
    assert not wrong, "\n".join(wrong)
