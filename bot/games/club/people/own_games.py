"""A person's unfinished games, on every server."""

from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from bot.games.club.league.participation import Stage
from bot.games.open_game import OpenGame, Status
from bot.games.outbox import NEVER
from bot.games.schedule import clock
from bot.store.club_tables import Participation
from bot.store.tables import Game, SeatRow


@dataclass(frozen=True)
class OwnGame:
    row: Game
    state: str
    """What the game asks of them, if anything."""
    seat_name: str | None
    unread: int

    @property
    def awaits_them(self) -> bool:
        return self.state in ("awaited", "to-review")


def of(session: Session, user_id: int, now: datetime) -> list[OwnGame]:
    """Those that await them come first, by their deadlines."""
    part = Participation
    sat_in = (col(SeatRow.game_id) == part.game_id) & (col(SeatRow.number) == part.seat)
    query = (
        select(Game, SeatRow)
        .select_from(part)
        .join(Game, col(Game.id) == part.game_id)
        .outerjoin(SeatRow, sat_in)
        .where(part.user_id == user_id, part.stage == Stage.OPEN)
    )
    games = []
    for row, once_held in session.exec(query):
        seat = once_held if once_held and user_id in (once_held.user_id, once_held.owner) else None
        if (seat or user_id in row.gms) and row.pause != clock.Pause.MOVED:
            unread = len(seat.unread) if seat and seat.user_id == user_id else 0
            state = _state(OpenGame(session, row, now), seat, user_id)
            games.append(OwnGame(row, state, seat.name if seat else None, unread))
    return sorted(games, key=lambda g: (not g.awaits_them, g.row.deadline or NEVER, g.row.id))


def _state(game: OpenGame, seat: SeatRow | None, user_id: int) -> str:
    row = game.row
    if row.status == Status.REVIEW and user_id in row.gms:
        return "to-review"
    if row.status != Status.RUNNING:
        return row.status
    if seat is None:
        return "running"
    states = {
        "deputy": seat.user_id != user_id,
        "offered": seat.vacant,
        "away": clock.is_away(game, seat),
        "ready": seat.ready,
        "awaited": seat.awaited,
    }
    return next((state for state, holds in states.items() if holds), "running")
