"""Public posts in character."""

from bot.games import limits
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.press import profiles
from bot.games.press.entries import require_allowance, write
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase, Prose


def require_may_post(game: OpenGame, caller: Caller) -> None:
    game.own_seat(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    require_allowance(game, caller, "post")


def post(game: OpenGame, caller: Caller, text: str) -> Phrase:
    require_may_post(game, caller)
    post_for(game, caller, game.own_seat(caller), text)
    return Phrase("post-is-up")


def post_for(game: OpenGame, caller: Caller, seat: SeatRow, text: str) -> None:
    """For a caller whose right to speak for `seat` has been checked."""
    text = limits.clean_prose(text)
    write(game, caller, "post", {**profiles.signature(seat), "text": Prose(text)}, seat.number)
    by = profiles.character(seat.name, seat.leader)
    game.announce(Phrase("post-by", character=by), prose=text, seat=seat.number)
