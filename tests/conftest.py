import pytest
from hypothesis import HealthCheck, settings

from bot.reports import voice
from tests.databases import either_url, postgres_server, postgres_url, sqlite_url  # noqa: F401
from tests.tiny_game import tiny_game  # noqa: F401

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_missing_words(monkeypatch):
    faults = []
    monkeypatch.setattr(voice, "missing", lambda key, why: faults.append(f"{key}: {why}"))
    yield
    assert not faults
