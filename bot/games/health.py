"""What is late or stuck, for the operator."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from bot.games import outbox
from bot.games.open_game import Status
from bot.games.schedule import clock
from bot.store.memos import last_alive
from bot.store.shards import Shards
from bot.store.tables import Game
from engines.core.catalogue import installed

LATE = timedelta(minutes=10)
"""Longer than the evening burst of ten thousand games takes at Discord's rate limit."""


@dataclass(frozen=True)
class Health:
    last_alive: datetime | None
    overdue: list[int]
    """Games that the clock should have looked at."""
    stuck: list[int]
    """Games with a message that nobody has tried to deliver when it was due."""
    blocked: dict[int, str | None]
    """Games whose channel cannot be posted in, and why."""
    faulty: list[int]
    """Games that were paused because a step raised an error."""
    not_installed: list[int]
    """Unfinished games whose plug-in is gone."""


def examine(session: Session, shards: Shards, now: datetime) -> Health:
    def games(condition: ColumnElement[bool]) -> dict[int, str | None]:
        query = select(Game.id, Game.delivery_error).where(condition, shards.hold(Game.guild_id))
        return dict(session.exec(query.order_by(col(Game.id))).all())

    return Health(
        last_alive=last_alive(session, shards),
        overdue=list(games(col(Game.due_at) <= now - LATE)),
        stuck=sorted({game for game, _ in outbox.due_queues(session, now - LATE, shards)}),
        blocked=games(col(Game.delivery_error).is_not(None)),
        faulty=list(games(col(Game.pause) == clock.Pause.FAULT)),
        not_installed=list(
            games(col(Game.engine).not_in(installed()) & (col(Game.status) != Status.OVER))
        ),
    )
