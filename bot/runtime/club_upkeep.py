"""The club's work that belongs to no one game: old games' rows, ratings and daily digests."""

import logging
from datetime import datetime, timedelta

from sqlmodel import Session, col, select

from bot.games.club.league import ratings
from bot.games.club.people import hours, own_games, reminders
from bot.games.open_game import OpenGame, Status
from bot.games.service import GameService
from bot.games.stored.notices import Words
from bot.reports.club.own_games import game_lines
from bot.runtime.executors import Executors
from bot.store.rows import find_row
from bot.store.tables import Game, Preference
from engines.core import config
from engines.core.catalogue import installed
from engines.core.phrases import Phrase

log = logging.getLogger(__name__)

BETWEEN_ROUNDS = timedelta(minutes=1)
OLD_GAMES_AT_ONCE = 100


class ClubUpkeep:
    def __init__(self, service: GameService, executors: Executors) -> None:
        self._service, self._executors = service, executors
        self._last_round: datetime | None = None
        self._old_games: list[int] | None = None
        self._busy = False

    async def run(self, now: datetime) -> bool:
        """Gives whether there is more to do: old games to record, or digests to deliver."""
        rested = self._last_round is None or abs(now - self._last_round) >= BETWEEN_ROUNDS
        if self._busy or not (rested or self._old_games):
            return False
        self._busy, self._last_round = True, now
        try:
            return await self._executors.commands(self._round, now)
        except Exception:
            log.exception("the league and the digests are left for the next round")
            return False
        finally:
            self._busy = False

    def _round(self, now: datetime) -> bool:
        service = self._service
        if self._old_games is None:
            self._old_games = _unrecorded(service)
        for _ in range(min(OLD_GAMES_AT_ONCE, len(self._old_games))):
            _record(service, self._old_games.pop(), now)
        if not self._old_games:  # Or every batch would have the ratings made afresh.
            ratings.update_all(service.database, service.shards)
        return send_digests(service, now) or bool(self._old_games)


def _unrecorded(service: GameService) -> list[int]:
    """Games of the first release. The unfinished ones, which `/me` needs, are last."""
    query = select(Game.id).where(
        col(Game.recorded).is_(None),
        col(Game.engine).in_(installed()),
        service.shards.hold(Game.guild_id),
    )
    with service.database.reading() as session:
        return list(session.exec(query.order_by(col(Game.status) != Status.OVER, col(Game.id))))


def _record(service: GameService, game_id: int, now: datetime) -> None:
    try:
        service.record(game_id, now)
    except Exception:
        log.exception("game %s: left out of the league until the next start", game_id)


def send_digests(service: GameService, now: datetime) -> bool:
    """Gives whether any was due."""
    with service.database.reading() as session:
        due = list(
            session.exec(select(Preference.user_id).where(col(Preference.digest_due) <= now))
        )
    for user_id in due:
        with service.database.writing() as session:
            own = find_row(session, Preference, "skip", user_id=user_id)
            if own and own.digest_due and own.digest_due <= now:
                if quiet := hours.quiet_around(own, now):  # It is late, as after an outage.
                    own.digest_due = quiet[1]
                else:
                    own.digest_sent, own.digest_due = now, hours.next_digest(own, now)
                    _send_digest(session, own, now)
    return bool(due)


def _send_digest(session: Session, own: Preference, now: datetime) -> None:
    """It goes through the outbox of the most urgent game, whose channel is its fallback."""
    games = [g for g in own_games.of(session, own.user_id, now) if g.awaits_them]
    if not games:
        return
    first = OpenGame(session, games[0].row, now)
    language = own.language or own.client_language or config.DEFAULT_LANGUAGE
    words = Words(
        lines=[Phrase("digest-heading", count=len(games))],
        details=game_lines(games, language, now),
        fallback=reminders.ping(first, [own.user_id], first.row.deadline or now),
    )
    first.send(words, own.user_id)
