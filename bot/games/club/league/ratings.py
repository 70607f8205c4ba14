"""Ratings, derived from finished games in the order in which they ended. Every function blocks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from sqlalchemy import insert
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, delete, select, update

from bot.games.club.league.participation import Stage
from bot.store.club_tables import LeagueUpdate, Participation, Rating
from bot.store.database import Conflict, Database
from bot.store.shards import Shards

ALL_GAMES = ""
"""The league of every kind of game together."""
FIRST_POINTS, POINTS_PER_UNIT = 1000, 40
TRIES = 3
IDS_AT_ONCE = 500


@dataclass
class _Tally:
    mu: float = 25
    sigma: float = 25 / 3
    points: int = 0
    games: int = 0
    wins: int = 0
    turns_given: int = 0
    turns_missed: int = 0


_Tallies = dict[tuple[str, int], _Tally]


def update_all(database: Database, shards: Shards) -> None:
    query = select(LeagueUpdate.guild_id).where(shards.hold(LeagueUpdate.guild_id)).distinct()
    with database.reading() as session:
        guild_ids = list(session.exec(query))
    for guild_id in guild_ids:
        update_server(database, guild_id)


def update_server(database: Database, guild_id: int) -> None:
    """Counts the games that have finished. If one was reopened or deleted, counts all again."""
    for _ in range(TRIES):
        with suppress(Conflict), database.writing_late() as session:
            query = select(LeagueUpdate).where(LeagueUpdate.guild_id == guild_id)
            if due := list(session.exec(query.order_by(col(LeagueUpdate.id)).with_for_update())):
                _count(session, guild_id, any(each.afresh for each in due))
                for each in due:
                    session.delete(each)
            return


def _count(session: Session, guild_id: int, afresh: bool) -> None:
    stages = [Stage.FINISHED, Stage.COUNTED] if afresh else [Stage.FINISHED]
    here = (col(Participation.guild_id) == guild_id) & col(Participation.stage).in_(stages)
    order = col(Participation.ended_at), col(Participation.game_id), col(Participation.user_id)
    parts = session.connection().execute(select_columns(Participation).where(here).order_by(*order))
    rows = parts.all()
    replaced = col(Rating.guild_id) == guild_id
    tallies: _Tallies = {}
    if not afresh:
        replaced &= col(Rating.user_id).in_({part.user_id for part in rows})
        for known in session.exec(select(Rating).where(replaced)):
            numbers = known.model_dump(exclude={"guild_id", "league", "user_id"})
            tallies[known.league, known.user_id] = _Tally(**numbers)
    for _, of_game in groupby(rows, lambda part: part.game_id):
        players = [part for part in of_game if part.seat is not None]
        for league in (ALL_GAMES, players[0].engine) if players else ():
            _add_game(tallies, league, players)
    session.exec(delete(Rating).where(replaced))
    ratings = [
        {"guild_id": guild_id, "league": league, "user_id": user_id, **asdict(tally)}
        for (league, user_id), tally in tallies.items()
    ]
    if ratings:
        session.connection().execute(insert(Rating), ratings)
    # By id, as another game may have finished since these were read.
    new = sorted({part.game_id for part in rows if part.stage == Stage.FINISHED})
    finished = update(Participation).where(col(Participation.stage) == Stage.FINISHED)
    for first in range(0, len(new), IDS_AT_ONCE):
        these = col(Participation.game_id).in_(new[first : first + IDS_AT_ONCE])
        session.connection().execute(finished.where(these).values(stage=Stage.COUNTED))


def _add_game(tallies: _Tallies, league: str, players: Sequence[Any]) -> None:
    from openskill.models import PlackettLuce  # It is loaded only when a game ends.

    rated = []
    for part in players:
        tally = tallies.setdefault((league, part.user_id), _Tally())
        tally.turns_given += part.turns_given
        tally.turns_missed += part.turns_missed
        if part.place is not None:
            tally.games, tally.wins = tally.games + 1, tally.wins + part.won
            if part.from_start:
                rated.append((tally, part.place))
    if len(rated) < 2:
        return
    model = PlackettLuce()
    teams = [[model.rating(tally.mu, tally.sigma)] for tally, _ in rated]
    after = model.rate(teams, ranks=[place for _, place in rated])
    for (tally, _), [new] in zip(rated, after, strict=True):
        tally.mu, tally.sigma = new.mu, new.sigma
        tally.points = max(round(FIRST_POINTS + POINTS_PER_UNIT * new.ordinal()), 1)
