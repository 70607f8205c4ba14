"""Bringing a database up to date, and refusing one from a later version."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database, StoreError, cause_of

_MIGRATION_LOCK = 0x7475726E


def alembic_config() -> Config:
    config = Config()
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def require_existing(database: Database) -> None:
    """For what only looks at a database, and must not create one."""
    if (database.file and not database.file.exists()) or _revision(database) is None:
        raise StoreError(
            f"There is no Turnkeeper database at {database}. "
            "Check DATABASE_URL, or create it with `turnkeeper run`."
        )


def is_current(database: Database) -> bool:
    return _revision(database) == _scripts().get_current_head()


def migrate(database: Database) -> None:
    current = is_current(database)
    try:
        if not current:
            _upgrade(database)
        if database.is_sqlite:
            connection = database.engine.raw_connection()
            connection.cursor().execute("PRAGMA journal_mode = WAL")
            connection.close()
    except (DBAPIError, sqlite3.Error) as error:
        raise StoreError(f"Cannot set up the database {database}: {cause_of(error)}") from None


def _upgrade(database: Database) -> None:
    """In one transaction, and one process at a time."""
    with database.engine.begin() as transaction:
        if not database.is_sqlite:
            transaction.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = alembic_config()
        config.attributes["connection"] = transaction
        command.upgrade(config, "head")


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(alembic_config())


def _revision(database: Database) -> str | None:
    """Raises `StoreError` if the database cannot be opened, or is newer than this program."""
    try:
        with database.reading() as session:
            revision = MigrationContext.configure(session.connection()).get_current_revision()
    except DBAPIError as error:
        raise StoreError(f"Cannot open the database {database}: {cause_of(error)}") from None
    if revision and revision not in {script.revision for script in _scripts().walk_revisions()}:
        raise StoreError(
            f"The database was written by a newer Turnkeeper (schema {revision}). "
            "It has not been touched: upgrade Turnkeeper to use it."
        )
    return revision
