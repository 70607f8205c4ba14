"""What a person is to a game, apart from its player or its GM."""

from enum import StrEnum

from bot.games import limits
from bot.games.open_game import OpenGame
from bot.store.club_tables import GameRole
from bot.store.rows import rows_now
from engines.core.phrases import Refusal


class Role(StrEnum):
    INVITED = "invited"
    EXPECTED = "expected"
    """A rematch keeps a seat for them."""
    REMOVED = "removed"
    WAITING = "waiting"
    SPECTATOR = "spectator"


def holders(game: OpenGame, role: Role) -> list[GameRole]:
    """In the order in which they got it."""
    return rows_now(game.session, GameRole, "id", game_id=game.row.id, role=role)


def find(game: OpenGame, user_id: int, *roles: Role) -> GameRole | None:
    held = rows_now(game.session, GameRole, "id", game_id=game.row.id, user_id=user_id)
    return next((each for each in held if each.role in roles), None)


def has_seat(game: OpenGame, user_id: int) -> bool:
    """One that a deputy holds for them counts, and so does one that a rematch keeps."""
    seated = any(user_id in (seat.user_id, seat.owner) for seat in game.seats)
    return seated or find(game, user_id, Role.EXPECTED) is not None


def give(game: OpenGame, user_id: int, role: Role, seat_name: str | None = None) -> None:
    if find(game, user_id, role):
        return
    if len(holders(game, role)) >= limits.PEOPLE_IN_A_ROLE:
        raise Refusal("role-is-full", limit=limits.PEOPLE_IN_A_ROLE)
    game.session.add(GameRole(game_id=game.row.id, user_id=user_id, role=role, seat_name=seat_name))


def take(game: OpenGame, user_id: int, role: Role) -> bool:
    """Gives whether they had it."""
    if held := find(game, user_id, role):
        game.session.delete(held)
    return held is not None
