"""What the bot remembers of itself, such as when each process was last alive."""

from datetime import datetime

from sqlmodel import Session, col, select

from bot.store.database import insert_if_missing
from bot.store.shards import Shards
from bot.store.tables import Memo

_ALIVE = "alive "
COMMANDS = "commands "
"""With an application's id, the key of a digest of the commands that it was last given."""


def recall(session: Session, key: str) -> str | None:
    memo = session.get(Memo, key)
    return memo.value if memo else None


def remember(session: Session, key: str, value: str) -> None:
    """Two processes may write one key at the same moment."""
    insert_if_missing(session, Memo(key=key, value=value))
    session.get_one(Memo, key).value = value


def heartbeat(session: Session, shards: Shards, now: datetime) -> None:
    remember(session, f"{_ALIVE}{shards}", now.isoformat())


def last_alive(session: Session, shards: Shards) -> datetime | None:
    """The latest heartbeat of a process that looked after any of these shards' games."""
    times = (datetime.fromisoformat(memo.value) for memo in _heartbeats(session, shards))
    return max(times, default=None)


def forget_heartbeats(session: Session, shards: Shards) -> None:
    for memo in _heartbeats(session, shards):
        session.delete(memo)


def _heartbeats(session: Session, shards: Shards) -> list[Memo]:
    memos = session.exec(select(Memo).where(col(Memo.key).startswith(_ALIVE)))
    return [m for m in memos if shards.overlap(Shards.from_text(m.key.removeprefix(_ALIVE)))]
