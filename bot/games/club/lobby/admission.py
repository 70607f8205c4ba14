"""Who may take a seat."""

from bot.games.club import roles
from bot.games.club.league.records import reliabilities
from bot.games.club.roles import Role
from bot.games.open_game import OpenGame
from bot.games.stored.log import LOOKS
from bot.games.stored.phrases import from_json
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal

OPEN, BY_INVITATION = "open", "invitation"


def require_no_secrets(game: OpenGame, user_id: int, seat: SeatRow | None = None) -> None:
    """Whoever knows one seat's secrets never gets another. Not even the GM can allow it."""
    for other in game.seats:
        if user_id == other.user_id or (other is not seat and user_id in other.former):
            raise Refusal("second-seat", player=Person(user_id), name=other.name)
    # The log, unlike a role, outlasts their dismissal and goes with a game that moves.
    admitted = (from_json(entry.facts["player"]) for entry in game.entries.find(kind="spectator"))
    if Person(user_id) in admitted:
        raise Refusal("spectator-gets-no-seat", player=Person(user_id))


def secrets_note(game: OpenGame, user_id: int) -> list[Phrase]:
    """A GM may take a seat, but the table is told."""
    looked = any(act.kind in LOOKS for act in game.entries.find(user_id=user_id))
    if looked or user_id in game.row.gms:
        return [Phrase("newcomer-saw-secrets", player=Person(user_id))]
    return []


def require_not_removed(game: OpenGame, user_id: int) -> None:
    if any(user_id in seat.barred for seat in game.seats):
        raise Refusal("seat-barred")
    if roles.find(game, user_id, Role.REMOVED):
        raise Refusal("removed-from-game")


def require_welcome(game: OpenGame, user_id: int, seat: SeatRow | None = None) -> None:
    """For someone who asks for a seat themself."""
    require_no_secrets(game, user_id, seat)
    require_not_removed(game, user_id)
    settings, returning = game.settings, seat is not None and user_id in seat.former
    if returning or user_id in game.row.gms or roles.find(game, user_id, Role.INVITED):
        return
    if settings.access == BY_INVITATION:
        raise Refusal("by-invitation-only", gms=[Person(gm) for gm in game.row.gms])
    if least := settings.least_reliability:
        own = reliabilities(game.session, game.row.guild_id, [user_id])[user_id].percent
        if own is not None and own < least:
            raise Refusal("not-reliable-enough", least=least, own=own)
