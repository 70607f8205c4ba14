"""Telling a damaged database from one that is only away."""

import sqlite3

from sqlalchemy.exc import DBAPIError

from bot.store.database import Database, cause_of

_SQLITE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES = ("XX001", "XX002")


def is_damage(error: BaseException) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return code in _SQLITE or getattr(cause, "sqlstate", None) in _POSTGRES


def find_damage(database: Database) -> str | None:
    """Reads every page of a SQLite file. PostgreSQL has tools of its own."""
    if not database.is_sqlite:
        return None
    try:
        with database.reading() as session:
            found = session.connection().exec_driver_sql("PRAGMA quick_check(1)").scalar()
    except DBAPIError as error:
        if is_damage(error):
            return cause_of(error)
        raise
    return None if found == "ok" else str(found).splitlines()[-1]
