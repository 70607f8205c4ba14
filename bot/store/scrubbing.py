"""Getting deleted rows out of an SQLite database's files."""

from bot.store import memos
from bot.store.database import Database

_REBUILT = "rebuilt"


def scrub(database: Database) -> None:
    """Earlier releases left deleted rows in free pages, so the first call rebuilds the file."""
    if database.file is None:
        return
    with database.reading() as session:
        rebuilt = memos.recall(session, _REBUILT)
    if not rebuilt:
        database.maintain("VACUUM")
        with database.writing() as session:
            memos.remember(session, _REBUILT, "yes")
    database.maintain("PRAGMA wal_checkpoint(TRUNCATE)")
