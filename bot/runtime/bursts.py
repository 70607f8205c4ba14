"""Getting ready while the machine is idle, when many games share a deadline.

The workers start, and each game's turn is rehearsed but not committed. The stand-ins' lists, the
step, the front page and the map are kept, and the real turn uses each whose inputs are unchanged.
"""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlmodel import col, delete, func, select

from bot.games.open_game import Status
from bot.games.play import turns
from bot.games.policies import policy_of
from bot.games.service import GameService
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.turns import turn_report
from bot.runtime import executors
from bot.runtime.executors import Executors
from bot.store.tables import Game, PreparedResult

log = logging.getLogger(__name__)

AHEAD = timedelta(minutes=15)
"""Late enough that most lists are final, and time for about ten thousand games."""
REHEARSALS_AT_ONCE = 4
_REHEARSED = ""
"""The key of a row which says only that the game need not be rehearsed again."""


class Bursts:
    def __init__(self, service: GameService, pools: Executors, now: Callable[[], datetime]) -> None:
        self._service, self._executors, self._now = service, pools, now
        self._busy = False
        self.next_deadline: datetime | None = None

    async def get_ready(self, is_idle: Callable[[], bool]) -> None:
        """Calls may overlap. It stops when there is real work, and goes on at the next call."""
        if self._busy or not is_idle():
            return
        self._busy = True
        try:
            coming = await self._executors.bookkeeping(_coming, self._service, self._now())
            self._executors.keep_workers(bool(coming))
            self.next_deadline = coming[0][1] if coming else None
            waiting = (game for game, _, rehearsed in coming if not rehearsed)

            async def rehearse_some() -> None:
                while is_idle() and (game := next(waiting, None)):
                    await self._executors.heavy(rehearse, self._service, game, self._now())

            await asyncio.gather(*(rehearse_some() for _ in range(REHEARSALS_AT_ONCE)))
        finally:
            self._busy = False


def _coming(service: GameService, now: datetime) -> list[tuple[int, datetime | None, bool]]:
    """The games of the coming bursts, their deadlines, and which are rehearsed. Old results go."""
    soon = (
        col(Game.due_at).between(now, now + AHEAD),
        Game.due_at == Game.deadline,
        service.shards.hold(Game.guild_id),
    )
    crowded = select(Game.due_at).where(*soon).group_by(col(Game.due_at))
    crowded = crowded.having(func.count() >= executors.BURST).correlate(None)
    rehearsed = select(PreparedResult).where(
        PreparedResult.game_id == Game.id,
        PreparedResult.key == _REHEARSED,
        PreparedResult.deadline == Game.deadline,
    )
    query = select(Game.id, col(Game.due_at), rehearsed.exists())
    query = query.where(*soon, col(Game.due_at).in_(crowded))
    old = select(PreparedResult.game_id).where(PreparedResult.deadline < now - AHEAD).limit(200)
    with service.database.reading() as session:
        games = list(session.exec(query.order_by(col(Game.due_at), col(Game.id))))
        done_with = list(session.exec(old))
    if done_with:
        with service.database.writing() as session:
            session.exec(delete(PreparedResult).where(col(PreparedResult.game_id).in_(done_with)))
    return games


def rehearse(service: GameService, game_id: int, now: datetime) -> None:
    with service.reading(game_id, now) as game:
        deadline, results = game.row.deadline, game.prepared.collect()
        try:
            if game.row.status == Status.RUNNING and policy_of(game.engine).keeps_lists:
                turn = game.row.turn
                turns.play_on(game, forced=True)
                turn_report.report(game, parts.voice_for(game), Report(turn=turn, step=game.tip))
        except Exception as error:  # The real turn will meet it again, and deal with it.
            log.warning("game %s: its turn cannot be rehearsed: %r", game_id, error)
    with service.database.writing() as session:
        session.exec(delete(PreparedResult).where(col(PreparedResult.game_id) == game_id))
        session.add_all(
            PreparedResult(game_id=game_id, key=key, deadline=deadline or now, value=value)
            for key, value in (results | {_REHEARSED: b""}).items()
        )
