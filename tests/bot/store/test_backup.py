import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlmodel import SQLModel

from bot.games.gm import actions
from bot.store import backup as backups
from bot.store.backup import back_up, restore
from bot.store.database import Database, StoreError
from tests.databases import new_postgres_database
from tests.stand_in.games import GM, Games, place


@pytest.fixture
def games(either_url):
    with closing(Games(either_url)) as games:
        games.do(games.caller(place(games.begin(place(1))), GM), actions.resolve)
        yield games


@pytest.fixture
def file(tmp_path):
    (tmp_path / "safe place?").mkdir()
    return tmp_path / "safe place?" / "100% backup.db"


def contents(database):
    with database.engine.connect() as connection:
        return {
            table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for table in SQLModel.metadata.sorted_tables
        }


def test_a_backup_of_either_kind_restores_into_both_and_play_goes_on(games, file, postgres_server):
    assert back_up(games.database, file) == 1
    assert list(file.parent.iterdir()) == [file]
    assert file.stat().st_mode & 0o777 == 0o600
    written = file.read_bytes()
    with new_postgres_database(postgres_server) as postgres:
        for url in (f"sqlite:///{file.parents[1]}/restored.db", postgres):
            with closing(Database(url)) as empty:
                assert restore(file, empty) == 1
                assert contents(empty) == contents(games.database)
            with closing(Games(url)) as restored:
                assert restored.begin(place(2)) == 2
                restored.do(restored.caller(place(2), GM), actions.resolve)
                assert len(restored.outbox()) == 2 * len(games.outbox())
    assert file.read_bytes() == written


def test_a_backup_taken_during_play_is_of_one_moment(games, file):
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(lambda: [games.begin(place(n)) for n in range(2, 14)])
        last_look = False
        while not last_look:
            last_look = playing.done()
            count = back_up(games.database, file)
            with closing(sqlite3.connect(file)) as copy:
                assert not copy.execute("PRAGMA foreign_key_check").fetchall()
                steps = "SELECT sum(steps) - (SELECT count(*) FROM step) FROM game"
                assert copy.execute(steps).fetchone() == (0,)
    assert count == 13


def test_games_are_never_overwritten(games, file):
    back_up(games.database, file)
    games.begin(place(2))
    before = contents(games.database)
    with pytest.raises(StoreError, match="already has games"):
        restore(file, games.database)
    assert contents(games.database) == before


def test_a_backup_that_fails_leaves_the_last_one_whole(games, file, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    file.write_bytes(b"yesterday")
    monkeypatch.setattr(backups.os, "fsync", full_disk)
    with pytest.raises(StoreError, match="No space left"):
        back_up(games.database, file)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"yesterday"]


def _from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(b""), "not a Turnkeeper backup"),
        (lambda file: file.write_text("A shopping list. " * 20), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "malformed|damaged"),
        (_from_the_future, "newer Turnkeeper"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_made(sqlite_url, file, spoil, complaint):
    with closing(Games(sqlite_url)) as games:
        back_up(games.database, file)
    spoil(file)
    target = Database(f"{sqlite_url}.new")
    with pytest.raises(StoreError, match=complaint):
        restore(file, target)
    assert not target.file.exists()
