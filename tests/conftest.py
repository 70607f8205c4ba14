import gc

import pytest
from hypothesis import HealthCheck, settings

from bot.cli.host.workers import cores
from bot.reports.text import voice
from tests.databases import either_url, pgbouncer_url, postgres_server, postgres_url, sqlite_url  # noqa: F401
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


def pytest_xdist_auto_num_workers():
    """One more than there are cores, as many tests wait for a server or for the disk."""
    return cores() + 1


def pytest_collection_finish():
    """Otherwise the collector walks all the imported code again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_missing_words(monkeypatch):
    faults = []
    monkeypatch.setattr(voice, "missing", lambda key, why: faults.append(f"{key}: {why}"))
    yield
    assert not faults
