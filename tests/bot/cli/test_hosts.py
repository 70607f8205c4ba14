"""A damaged file, a log that must not grow without end, and a disk that does not last."""

import logging
import os
import sqlite3
from contextlib import closing

import pytest

from bot import create_bot
from bot.cli.host import disks
from bot.cli.host.doctor import diagnose
from bot.cli.host.logs import MOST_OF_A_KIND, REPEAT_SECONDS, DiscreetFormatter, Repeats
from bot.cli.host.settings import Settings
from tests.stand_in.client import logged_in
from tests.stand_in.games import Games, place
from tests.stand_in.server import open_stand_in


def findings(url):
    settings = Settings(database_url=url, discord_token="")
    return {finding.subject: finding for finding in diagnose(settings)}


async def test_a_damaged_page_fails_the_doctor_and_does_not_flood_the_log(
    sqlite_url, tmp_path, caplog
):
    with closing(Games(sqlite_url)) as games:
        games.run_out_of_time(games.begin(place(0)))
    assert findings(sqlite_url)["database"].verdict == "ok"
    file = tmp_path / "turnkeeper.db"
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name='step'"
        page, size = connection.execute(query).fetchone()
    with file.open("r+b") as data:
        data.seek((page - 1) * size)
        data.write(b"\xff" * size)
    verdict, _, detail = findings(sqlite_url)["database"]
    assert verdict == "FAIL" and "damaged" in detail and "restore" in detail

    async with open_stand_in() as stand_in, logged_in(stand_in, create_bot(sqlite_url)) as client:
        for _ in range(20):
            await client.tick()
    [line] = [line for line in caplog.text.splitlines() if not line.startswith("WARNING")]
    assert "game 1" in line and "turnkeeper doctor" in line


def test_a_fault_that_repeats_is_written_once_an_hour():
    repeats, formatter = Repeats(), DiscreetFormatter([])

    def written(game, second, level=logging.ERROR):
        with pytest.raises(ZeroDivisionError) as caught:
            divmod(1, 0)
        error = (caught.type, caught.value, caught.tb)
        record = logging.LogRecord("bot", level, "", 0, "game %s: failed", (game,), error)
        record.created = second
        return formatter.format(record) if repeats.filter(record) else ""

    first, other = written(1, 0), written(2, 1)
    assert "Traceback" in first and "Traceback" not in other and "ZeroDivisionError" in other
    assert not written(1, 2) and written(1, 2, logging.INFO)
    assert sum(bool(written(game, 3)) for game in range(3, 203)) == MOST_OF_A_KIND - 2
    assert "103 repeated lines" in written(1, REPEAT_SECONDS)


def test_sqlite_on_an_ephemeral_disk_is_warned_of(sqlite_url, tmp_path, monkeypatch):
    Games(sqlite_url).close()
    for key in disks.EPHEMERAL_HOSTS:
        monkeypatch.delenv(key, raising=False)
    mounts = set()
    monkeypatch.setattr(os.path, "ismount", mounts.__contains__)
    assert "disk" not in findings(sqlite_url)
    monkeypatch.setenv("TURNKEEPER_IMAGE", "1")
    verdict, _, detail = findings(sqlite_url)["disk"]
    assert verdict == "warn" and "every game is lost" in detail
    mounts.add(tmp_path)
    assert "disk" not in findings(sqlite_url)
    monkeypatch.setenv("DYNO", "worker.1")
    assert "Heroku" in findings(sqlite_url)["disk"].detail
    assert disks.ephemeral_warning(None) is None
