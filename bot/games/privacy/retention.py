"""Deleting whole games: those of a server, and those that the host keeps only for a time."""

import logging
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, exists
from sqlmodel import Session, col, delete, select

from bot.games.club.league import ratings
from bot.games.open_game import Status
from bot.games.privacy.traces import tables_of_games
from bot.games.service import GameService
from bot.store import memos
from bot.store.club_tables import LeagueUpdate
from bot.store.rows import find_row
from bot.store.scrubbing import scrub
from bot.store.tables import Game, LogEntry, Memo, Ruleset, Step

log = logging.getLogger(__name__)

MOST_GAMES_AT_ONCE = 200
_REMOVED = "removed "


@dataclass(frozen=True)
class DataPolicy:
    """The host's settings. With none, nothing is ever deleted."""

    keep_finished: timedelta | None = None
    keep_removed: timedelta | None = None
    contact: str = ""
    url: str = ""


def note_removal(service: GameService, now: datetime, guild_ids: Iterable[int]) -> None:
    with service.database.writing() as session:
        for guild_id in guild_ids:
            if memos.recall(session, f"{_REMOVED}{guild_id}") is None:
                memos.remember(session, f"{_REMOVED}{guild_id}", now.isoformat())


def note_presence(
    service: GameService, now: datetime, guild_ids: Collection[int], complete: bool
) -> None:
    """If the list is `complete`, the bot was removed from any other server while it was down."""
    with service.database.reading() as session:
        back = _removals(session).keys() & guild_ids
        query = select(Game.guild_id).where(service.shards.hold(Game.guild_id)).distinct()
        gone = set(session.exec(query)).difference(guild_ids) if complete else set()
    if back:
        _forget_removals(service, back)
    if gone:
        note_removal(service, now, gone)


def sweep(service: GameService, now: datetime, policy: DataPolicy) -> None:
    if policy.keep_removed is not None:
        with service.database.reading() as session:
            removals = _removals(session)
        for guild_id, since in removals.items():
            if since + policy.keep_removed <= now:
                log.info("server %s: %s games deleted", guild_id, erase_server(service, guild_id))
    if policy.keep_finished is not None:
        limit = now - policy.keep_finished
        expired = (col(Game.status) == Status.OVER) & (col(Game.created_at) <= limit)
        for table in Step, LogEntry:
            expired &= ~exists().where(col(table.game_id) == Game.id, col(table.at) > limit)
        if count := _delete_games(service, expired & service.shards.hold(Game.guild_id)):
            log.info("%s finished games deleted", count)
            ratings.update_all(service.database, service.shards)


def erase_server(service: GameService, guild_id: int) -> int:
    count = 0
    while deleted := _delete_games(service, col(Game.guild_id) == guild_id):
        count += deleted
    _forget_removals(service, [guild_id])
    ratings.update_server(service.database, guild_id)
    scrub(service.database)
    return count


def _delete_games(service: GameService, condition: ColumnElement[bool]) -> int:
    """Each in a transaction of its own, which checks again that it is one to delete."""
    query = select(Game.id).where(condition)
    with service.database.reading() as session:
        game_ids = list(session.exec(query.limit(MOST_GAMES_AT_ONCE)))
    for game_id in game_ids:
        with service.database.writing() as session:
            game = find_row(session, Game, "wait", id=game_id)
            if game and session.exec(query.where(Game.id == game_id)).first():
                digest = game.ruleset
                session.add(LeagueUpdate(guild_id=game.guild_id, afresh=True))
                for table, column in tables_of_games():
                    session.exec(delete(table).where(column == game_id))
                unused = ~exists().where(col(Game.ruleset) == digest)
                session.exec(delete(Ruleset).where(col(Ruleset.digest) == digest, unused))
    return len(game_ids)


def _removals(session: Session) -> dict[int, datetime]:
    found = session.exec(select(Memo).where(col(Memo.key).startswith(_REMOVED)))
    return {int(m.key.removeprefix(_REMOVED)): datetime.fromisoformat(m.value) for m in found}


def _forget_removals(service: GameService, guild_ids: Iterable[int]) -> None:
    keys = [f"{_REMOVED}{guild_id}" for guild_id in guild_ids]
    with service.database.writing() as session:
        session.exec(delete(Memo).where(col(Memo.key).in_(keys)))
