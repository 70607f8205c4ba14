"""Reading the league: its table, and a person's games, wins and reliability on one server."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from bot.games.club.league.participation import Stage
from bot.games.club.league.ratings import ALL_GAMES
from bot.store.club_tables import Participation, Rating
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase

TABLE_ROWS = 15


@dataclass(frozen=True)
class Reliability:
    given: int = 0
    missed: int = 0

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100 means never late."""
        due = self.given + self.missed
        return 100 * self.given // due if due else None

    @property
    def phrase(self) -> Phrase:
        if self.percent is None:
            return Phrase("reliability-unknown")
        due = self.given + self.missed
        return Phrase("reliability-is", percent=self.percent, given=self.given, due=due)


@dataclass(frozen=True)
class PlayerRecord:
    user_id: int
    place: int | None
    points: int | None
    """Both are `None` until they have played a rated game."""
    games: int
    wins: int
    reliability: Reliability


def reliabilities(
    session: Session, guild_id: int, user_ids: Collection[int]
) -> dict[int, Reliability]:
    """From the games that are counted, and from those that are still going on."""
    part, seat = Participation, SeatRow
    counted = select(Rating.user_id, Rating.turns_given, Rating.turns_missed).where(
        Rating.guild_id == guild_id, Rating.league == ALL_GAMES, col(Rating.user_id).in_(user_ids)
    )
    held = (col(seat.game_id) == part.game_id) & (col(seat.user_id) == part.user_id)
    recent = (
        select_columns(
            col(part.user_id),
            col(part.turns_given) + func.coalesce(seat.turns_given, 0),
            col(part.turns_missed) + func.coalesce(seat.turns_missed, 0),
        )
        .outerjoin(seat, held)
        .where(col(part.user_id).in_(user_ids), col(part.guild_id) == guild_id)
        .where(col(part.stage).in_([Stage.OPEN, Stage.FINISHED]))
    )
    found = dict.fromkeys(user_ids, Reliability())
    for user, given, missed in (*session.exec(counted), *session.connection().execute(recent)):
        found[user] = Reliability(found[user].given + given, found[user].missed + missed)
    return found


def table(session: Session, guild_id: int, league: str, reader: int) -> list[PlayerRecord]:
    """The best, and then the reader if they are further down."""
    query = select(Rating).where(Rating.guild_id == guild_id, Rating.league == league)
    order = [col(by).desc() for by in (Rating.points, Rating.wins, Rating.games, Rating.user_id)]
    best = list(session.exec(query.where(Rating.games > 0).order_by(*order).limit(TABLE_ROWS)))
    known = reliabilities(session, guild_id, [each.user_id for each in best])
    rows = [
        _record(each, sum(other.points > each.points for other in best), known[each.user_id])
        for each in best
    ]
    if reader not in known and (own := record_of(session, guild_id, reader, league)).games:
        rows.append(own)
    return rows


def record_of(
    session: Session, guild_id: int, user_id: int, league: str = ALL_GAMES
) -> PlayerRecord:
    reliability = reliabilities(session, guild_id, [user_id])[user_id]
    rating = session.get(Rating, {"guild_id": guild_id, "league": league, "user_id": user_id})
    if rating is None:
        return PlayerRecord(user_id, None, None, 0, 0, reliability)
    above = select(func.count()).where(
        Rating.guild_id == guild_id, Rating.league == league, Rating.points > rating.points
    )
    return _record(rating, session.exec(above).one(), reliability)


def _record(rating: Rating, above: int, reliability: Reliability) -> PlayerRecord:
    place, points = (above + 1, rating.points) if rating.points else (None, None)
    return PlayerRecord(rating.user_id, place, points, rating.games, rating.wins, reliability)
