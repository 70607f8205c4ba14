"""Beginning a game and moving it on. There is no clock: a turn ends when its GM says so."""

from collections.abc import Sequence

from sqlmodel import col, delete

from bot.forum.folder import Folder
from bot.games.forum import seats
from bot.games.open_game import OpenGame
from bot.games.play import ending, lobby, turns
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.store.tables import OutboxItem, SeatRow
from engines.core.params import unknown


def begin(
    folder: Folder,
    plan: lobby.Plan,
    names: Sequence[str],
    computers: Sequence[str],
    level: str | None,
) -> OpenGame:
    gm = folder.gm
    game = lobby.create(folder.session, gm, folder.now, plan, ending.new_secret())
    game.row.salt_key = ending.new_secret()
    levels = game.engine.levels
    if level and level not in levels:
        raise unknown(level, levels, levels)
    for name in *names, *computers:
        seats.add(game, gm, name)
    for seat in map(game.seat_named, computers):
        seat.user_id, seat.level = None, level or levels[0]
    game.save()
    # The lobby's messages invite people to join, and the first post has the rest of them.
    folder.session.exec(delete(OutboxItem).where(col(OutboxItem.game_id) == game.row.id))
    lobby.start(game, gm, salt=f"{folder.now:%Y%m%d%H%M%S%f}")
    return game


def silent_seats(game: OpenGame) -> list[SeatRow]:
    """Those that the caretaker would play for, if the turn ended now."""
    keeps_lists = policy_of(game.engine).keeps_lists
    return [seat for seat in clock.waited_for(game) if not (keeps_lists and seat.present)]


def play_on(game: OpenGame) -> None:
    """Until a person is awaited again. Whoever has posted plays their own orders, even none."""
    game.require_open_turn()
    if policy_of(game.engine).keeps_lists:
        for seat in game.seats:
            seat.ready = seat.awaited and seat.present
    turns.play_on(game, forced=not turns.is_decided(game))
