"""Where a person appears in the database, and their own copy of it."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, String, Table, cast, or_, select
from sqlmodel import Session, SQLModel, col

from bot.games.open_game import OpenGame
from bot.games.stored.personal import fact_parts
from bot.store.club_tables import GameRole, Participation, Rating
from bot.store.rows import find_rows
from bot.store.tables import Draft, Game, LogEntry, Notepad, OutboxItem, Preference, SeatRow


def tables_of_games() -> Iterator[tuple[Table, Column[Any]]]:
    """Each with the column that names the game. A table comes before those that it refers to."""
    for table in reversed(SQLModel.metadata.sorted_tables):
        if table.name == "game" or "game_id" in table.c:
            yield table, table.c["id" if table.name == "game" else "game_id"]


def games_with(session: Session, user_id: int) -> list[int]:
    """It searches every column, so that a new one cannot be forgotten."""
    found: set[int] = set()
    for table, game_id in tables_of_games():
        matches = [
            column == user_id
            if isinstance(column.type, BigInteger)
            else cast(column, String).contains(str(user_id))
            for column in table.c
            if isinstance(getattr(column.type, "impl", column.type), BigInteger | JSON | String)
        ]
        found.update(session.scalars(select(game_id).where(or_(*matches)).distinct()))
    return sorted(found)


def games_in_review(session: Session) -> list[int]:
    """Their overrides are in packed steps, and not yet in the log."""
    return list(session.scalars(select(col(Game.id)).where(col(Game.under_review).is_not(None))))


def outbox_items(game: OpenGame) -> list[OutboxItem]:
    """Those that wait to be delivered, with those of this transaction."""
    new = [row for row in game.session.new if isinstance(row, OutboxItem)]
    return [*find_rows(game.session, OutboxItem, "id", game_id=game.row.id), *new]


def copy_for(session: Session, user_id: int) -> dict[str, Any]:
    """Nothing in it is anyone else's secret, such as who wrote an anonymous letter."""
    preference = session.get(Preference, user_id)
    return {
        "user_id": str(user_id),
        "settings": preference and preference.model_dump(mode="json", exclude={"user_id"}),
        "ratings": [
            {"server": str(rating.guild_id), **rating.model_dump(exclude={"user_id", "guild_id"})}
            for rating in find_rows(session, Rating, "guild_id", user_id=user_id)
        ],
        "games": [_in_game(session, game_id, user_id) for game_id in games_with(session, user_id)],
    }


def _in_game(session: Session, game_id: int, user_id: int) -> dict[str, Any]:
    game, own = session.get_one(Game, game_id), {"game_id": game_id, "user_id": user_id}
    seats = find_rows(session, SeatRow, "number", game_id=game_id)
    shown = {"name", "leader", "orders", "missed", "away", "away_used", "extensions_used"}
    shown |= {"turns_given", "turns_missed"}
    return {
        "game": game_id,
        "name": game.name,
        "kind": game.engine,
        "server": str(game.guild_id),
        "channel": str(game.channel_id),
        "status": game.status,
        "gm": user_id in game.gms,
        "seat": next((s.model_dump(include=shown) for s in seats if s.user_id == user_id), None),
        "former_seats": [seat.name for seat in seats if user_id in seat.former],
        "removed_from": [seat.name for seat in seats if user_id in seat.barred],
        "roles": [each.role for each in find_rows(session, GameRole, "id", **own)],
        "record": [
            part.model_dump(mode="json", exclude={"game_id", "user_id", "guild_id", "engine"})
            for part in find_rows(session, Participation, "seat", **own)
        ],
        "log": [_entry(entry) for entry in find_rows(session, LogEntry, "id", **own)],
        "notes": [pad.text for pad in find_rows(session, Notepad, "text", **own)],
        "drafts": [draft.text for draft in find_rows(session, Draft, "at", **own)],
    }


def _entry(entry: LogEntry) -> dict[str, Any]:
    words = {
        part.path.removeprefix("facts."): part.value
        for part in fact_parts(entry.facts)
        if part.is_authors and part.value
    }
    about = {"kind": entry.kind, "at": entry.at.isoformat(), "turn": entry.turn}
    return about | {"your_name": entry.user_name} | words
