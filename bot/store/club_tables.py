"""What is stored of people across games: their roles, their results and their ratings."""

from datetime import datetime

from sqlalchemy import BigInteger, Index
from sqlmodel import Field

from bot.store.tables import Row


class GameRole(Row, table=True):
    """Someone who is invited to a game, waits for it, watches it or is kept out of it."""

    id: int = Field(default=None, primary_key=True)
    game_id: int = Field(foreign_key="game.id", index=True)
    user_id: int = Field(sa_type=BigInteger)
    role: str
    seat_name: str | None = None
    """In a rematch: the seat that is kept for them."""
    held_until: datetime | None = None
    """On the waiting list: until when a free seat is kept for them."""


class Participation(Row, table=True):
    """A player, a former player or a GM of a game."""

    __table_args__ = (
        Index("games_of_a_person", "user_id", "stage", "guild_id"),
        Index("games_of_a_server", "guild_id", "stage"),
    )

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    user_id: int = Field(sa_type=BigInteger, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger)
    engine: str = ""
    stage: str = "open"
    seat: int | None = None
    from_start: bool | None = None
    """Whether they began the game in that seat."""
    turns_given: int = 0
    turns_missed: int = 0
    ended_at: datetime | None = None
    place: int | None = None
    """Set if the game counts for them."""
    won: bool = False


class Rating(Row, table=True):
    """A person's totals in one league. They can always be made again from `Participation`."""

    __table_args__ = (Index("ranking", "guild_id", "league", "points", "wins", "games", "user_id"),)

    guild_id: int = Field(sa_type=BigInteger, primary_key=True)
    league: str = Field(primary_key=True)
    user_id: int = Field(sa_type=BigInteger, primary_key=True)
    mu: float
    sigma: float
    points: int
    """0 until they have played a rated game."""
    games: int
    wins: int
    turns_given: int
    turns_missed: int


class LeagueUpdate(Row, table=True):
    """A server's ratings are behind its games."""

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    afresh: bool
    """Whether a game that they count was reopened, changed or deleted."""
