"""People whom the GM lets see everything. They can never take a seat."""

from bot.games.club import roles
from bot.games.club.roles import Role
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from engines.core.phrases import Person, Phrase, Refusal
from engines.core.seats import REFEREE, Viewer


def admit(game: OpenGame, caller: Caller, user_id: int) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    person = Person(user_id)
    if roles.has_seat(game, user_id):
        raise Refusal("spectator-has-a-seat", player=person)
    if roles.find(game, user_id, Role.SPECTATOR):
        raise Refusal("spectator-already", player=person)
    roles.take(game, user_id, Role.WAITING)
    roles.give(game, user_id, Role.SPECTATOR)
    admitted = game.log(caller, "spectator", player=person)
    game.announce(admitted, Phrase("spectator-how"), ping=[user_id])
    return Phrase("done")


def dismiss(game: OpenGame, caller: Caller, user_id: int) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    if not roles.take(game, user_id, Role.SPECTATOR):
        raise Refusal("not-a-spectator", player=Person(user_id))
    game.announce(game.log(caller, "spectator-dismissed", player=Person(user_id)))
    return Phrase("done")


def viewer(game: OpenGame, caller: Caller) -> Viewer:
    """As whom this person sees maps and reports."""
    own = game.viewer(caller)
    return REFEREE if own is None and roles.find(game, caller.user_id, Role.SPECTATOR) else own


def lines(game: OpenGame) -> list[Phrase]:
    people = [Person(each.user_id) for each in roles.holders(game, Role.SPECTATOR)]
    return [Phrase("spectators-are", players=people)] if people else []
