"""Backups. Whichever database they come from, they are SQLite files, and fit either kind."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, col, delete, func, select

from bot.store.database import Database, StoreError, cause_of
from bot.store.memos import COMMANDS
from bot.store.schema import is_current, migrate, require_existing
from bot.store.tables import Game, Memo

ROWS_AT_ONCE = 500


def back_up(database: Database, file: Path) -> int:
    """Writes one consistent snapshot, whole or not at all. Gives the number of games in it."""
    require_existing(database)
    if database.file and file.exists() and file.samefile(database.file):
        raise StoreError(f"{file} is the database itself. Give the backup another name.")
    with _failing_as(f"Cannot back up to {file}"), TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / "backup.db"
        draft.touch(0o600)  # It holds the dice secrets and everyone's orders.
        if database.file:
            _copy_sqlite(database.file, draft)
        else:
            _copy_postgres(database, draft)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
            games: int = connection.execute("SELECT count(*) FROM game").fetchone()[0]
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return games


def restore(file: Path, database: Database) -> int:
    """Fills a database that has no games. Gives the number of games restored."""
    with _failing_as(f"Cannot restore {file}"), TemporaryDirectory() as folder:
        # An older backup has to be migrated, and the original must stay as it is.
        copy = Path(shutil.copyfile(file, Path(folder) / "backup.db"))
        with closing(_open_file(copy)) as backup:
            _require_sound(copy, file)
            migrate(backup)
            migrate(database)
            with backup.reading() as source, database.writing() as target:
                if target.exec(select(Game.id).limit(1)).first() is not None:
                    raise StoreError(
                        f"The database {database} already has games. Restore into an empty one."
                    )
                _copy_rows(source.connection(), target.connection())
                # Discord may have been given other commands since.
                target.exec(delete(Memo).where(col(Memo.key).startswith(COMMANDS)))
                if not database.is_sqlite:
                    _continue_ids(target.connection())
                return source.exec(select(func.count()).select_from(Game)).one()


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise StoreError(f"{what}: {cause_of(error)}") from None


def _open_file(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))


def _require_sound(copy: Path, file: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"alembic_version", "game"}:
            raise StoreError(f"{file} is not a Turnkeeper backup.")
        if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise StoreError(f"{file} is damaged.")


def _copy_sqlite(source: Path, draft: Path) -> None:
    with closing(sqlite3.connect(source, timeout=30)) as connection:
        connection.execute("VACUUM INTO ?", [str(draft)])


def _copy_postgres(database: Database, draft: Path) -> None:
    if not is_current(database):
        raise StoreError(
            "The database is from an older Turnkeeper. Back it up with that version, or pg_dump."
        )
    with closing(_open_file(draft)) as backup:
        migrate(backup)
        with database.reading() as source, backup.writing() as target:
            _copy_rows(source.connection(), target.connection())


def _copy_rows(source: Connection, target: Connection) -> None:
    tables = SQLModel.metadata.sorted_tables
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        rows = source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])


def _continue_ids(postgres: Connection) -> None:
    """PostgreSQL's counters do not notice rows that arrive with ids of their own."""
    for table in SQLModel.metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            counter = func.pg_get_serial_sequence(table.name, column.name)
            postgres.execute(select(func.setval(counter, func.max(column))))
