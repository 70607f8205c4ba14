"""The benchmark still runs, at a toy size. Nothing here depends on how fast."""

from datetime import timedelta

import pytest

from tests.benchmarks import burst, club, growth, idle, population, turn, waits
from tests.benchmarks.__main__ import populated
from tests.stand_in.server import Message


@pytest.fixture(autouse=True)
def toy_size(monkeypatch):
    monkeypatch.setattr(population, "ORIGINALS", 1)
    monkeypatch.setattr(burst, "LEAD_SECONDS", 0.5)


def test_a_turn_and_its_growth_are_measured(tmp_path):
    assert min(turn.measure(tmp_path, games=1).values()) > 0
    assert growth.measure(games=1)["growth_orders"] > 100


def test_me_and_the_league_are_measured(tmp_path):
    assert min(club.measure(tmp_path, few=10, many=20, runs=1).values()) > 0


def test_what_a_player_waits_for_is_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(waits, "WARM_UP", 0)
    assert min(waits.measure(tmp_path, "classic", games=1).values()) > 0


async def test_a_real_bot_reports_each_game_of_a_burst_once(tmp_path, sqlite_url):
    with populated(sqlite_url, games=5) as database:
        assert len(await idle.tick_ms(database, ticks=1)) == 1
        figures = await burst.measure(database, tmp_path, games=5, due=3)
    assert figures["reports_per_s"] > 0
    assert figures["lost_reports"] == figures["repeated_reports"] == figures["logged_errors"] == 0


def test_lost_and_repeated_reports_are_counted():
    deadline = population.now()
    body = {"content": "Turn 10 · AD 750", "attachments": ["map"]}
    whole = Message(1, deadline + timedelta(seconds=4), body)
    half = Message(2, deadline, body | {"attachments": []})
    figures = burst.delivery([[whole], [whole, whole], [half], []], deadline)
    assert (figures["lost_reports"], figures["repeated_reports"]) == (2, 1)
    assert figures["reports_per_s"] == 0.5
