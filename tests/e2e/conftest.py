import asyncio
import logging
import shutil
from contextlib import closing

import pytest

from bot.reports.chronicle import illustrations
from bot.store.database import Database
from bot.store.schema import migrate
from tests.e2e.harness import open_world, skirmish


@pytest.fixture
def expected_errors():
    """A test that means the bot to log an error adds a part of its text here."""
    return []


@pytest.fixture(autouse=True)
def few_pictures(monkeypatch):
    """Drawing a chronicle is most of a finished game's time, and it has tests of its own."""
    monkeypatch.setattr(illustrations, "MOST_ILLUSTRATIONS", 1)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "game.db"
    with closing(Database(f"sqlite:///{file}")) as database:
        migrate(database)
    return file


@pytest.fixture
def database_url(tmp_path, migrated):
    return f"sqlite:///{shutil.copy(migrated, tmp_path)}"


@pytest.fixture
async def world(database_url, monkeypatch, caplog, expected_errors):
    # simcord must be entered and left in one task, which a fixture's two halves are not.
    opened, finished = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def hold():
        async with open_world(database_url, monkeypatch) as world:
            opened.set_result(world)
            await finished.wait()

    holder = asyncio.create_task(hold())
    await asyncio.wait([opened, holder], return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else holder.result()
    finished.set()
    await holder
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [r for r in errors if not any(part in r.getMessage() for part in expected_errors)]


@pytest.fixture
async def battle(world):
    """Rome and Gaul at turn 4 of a small position."""
    await world.begin(position=skirmish())
    return world
