"""Keeping all games right through what happens to the bot: outages, a wrong clock, lost plug-ins
and lost servers. Every function blocks."""

import logging
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import ColumnElement
from sqlalchemy.exc import DBAPIError
from sqlmodel import col, or_, select

from bot.games import outbox
from bot.games.delivery_errors import DeliveryError
from bot.games.open_game import OpenGame
from bot.games.privacy import retention
from bot.games.schedule import clock, interruptions
from bot.games.service import TICKING, GameService
from bot.games.stored import prepared
from bot.store import memos
from bot.store.damage import is_damage
from bot.store.tables import Game
from engines.core.catalogue import installed

log = logging.getLogger(__name__)

SHORTEST_OUTAGE = timedelta(minutes=1)
_TICKING = col(Game.status).in_(TICKING)


def recover(service: GameService, now: datetime) -> None:
    """Call when the bot can hear players again, before anything is resolved."""
    with service.database.writing() as session:
        outbox.release_claims(session, now, service.shards)
        prepared.forget_all(session, service.shards)
        went_down = memos.last_alive(session, service.shards)
    known = col(Game.engine).in_(installed())
    _change_each(service, now, interruptions.pause_without_rules, _TICKING & ~known)
    was_missing = col(Game.pause) == clock.Pause.NOT_INSTALLED
    _change_each(service, now, interruptions.resume_with_rules, was_missing & known)
    if went_down:
        make_up_for_outage(service, now, went_down)
    heartbeat(service, now)


def make_up_for_outage(
    service: GameService, now: datetime, went_down: datetime, up_to: datetime | None = None
) -> None:
    """For deadlines `up_to` a moment, or else for all that are near."""
    if (outage := now - went_down) >= SHORTEST_OUTAGE:
        near = col(Game.deadline).between(went_down, up_to or now + outage)
        _change_each(service, now, partial(clock.give_grace, went_down=went_down), _TICKING & near)


def heartbeat(service: GameService, now: datetime) -> None:
    """One that is earlier than the last shows that the host's clock was set back."""
    with service.database.reading() as session:
        error = (memos.last_alive(session, service.shards) or now) - now
    if error >= SHORTEST_OUTAGE:
        log.warning("the clock has gone back by %s, so the games' times are put right", error)
        times = (Game.deadline, Game.paused_at, Game.shown_at, Game.posted_at)
        ahead = or_(*(col(time) > now for time in times))
        _change_each(service, now, partial(interruptions.set_back, error=error), ahead)
        with service.database.writing() as session:
            outbox.bring_forward(session, now, service.shards)
            memos.forget_heartbeats(session, service.shards)
    service.heartbeat(now)


def leave_server(service: GameService, now: datetime, guild_id: int) -> None:
    here = col(Game.guild_id) == guild_id
    _change_each(service, now, interruptions.pause_without_server, _TICKING & here)
    retention.note_removal(service, now, [guild_id])


def rejoin_servers(
    service: GameService, now: datetime, guild_ids: Collection[int], complete: bool = False
) -> None:
    retention.note_presence(service, now, guild_ids, complete)

    def retry(game: OpenGame) -> None:
        if game.row.guild_id in guild_ids:
            outbox.retry_now(game)

    removed = col(Game.delivery_error) == DeliveryError.REMOVED
    _change_each(service, now, retry, removed)


def _change_each(
    service: GameService,
    now: datetime,
    change: Callable[[OpenGame], None],
    condition: ColumnElement[bool],
) -> None:
    query = select(Game.id).where(condition, service.shards.hold(Game.guild_id))
    with service.database.reading() as session:
        game_ids = list(session.exec(query))
    for game_id in game_ids:
        try:
            service.apply(game_id, now, change)
        except Exception as error:
            if isinstance(error, DBAPIError) and not is_damage(error):
                raise  # No game can be changed, so all are tried again.
            log.exception("game %s: cannot be put right after an interruption", game_id)
