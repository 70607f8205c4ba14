"""Bringing a database up to date, and refusing one from a later version."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from bot.store.database import Database, StoreError

_MIGRATION_LOCK = 0x7475726E


def alembic_config() -> Config:
    config = Config()
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def is_current(database: Database) -> bool:
    """Raises `StoreError` if the database cannot be opened, or is newer than this program."""
    scripts = ScriptDirectory.from_config(alembic_config())
    try:
        with database.reading() as session:
            revision = MigrationContext.configure(session.connection()).get_current_revision()
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(f"Cannot open the database {database.url!r}: {cause}") from None
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(
            f"The database was written by a newer Turnkeeper (schema {revision}). "
            "It has not been touched: upgrade Turnkeeper to use it."
        )
    return revision == scripts.get_current_head()


def migrate(database: Database) -> None:
    current = is_current(database)
    if database.is_sqlite:
        connection = database.engine.raw_connection()
        connection.cursor().execute("PRAGMA journal_mode = WAL")
        connection.close()
    if current:
        return
    with database.engine.begin() as transaction:
        if not database.is_sqlite:
            transaction.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = alembic_config()
        config.attributes["connection"] = transaction
        command.upgrade(config, "head")
