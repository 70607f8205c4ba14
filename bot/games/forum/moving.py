"""Moving a running game between a forum and Discord.

The copy that stays behind is frozen: ending it would reveal the secret of a game that goes on.
"""

from datetime import datetime

from sqlmodel import Session, col, delete, select, update

from bot.games.club.league import participation
from bot.games.forum import game_file
from bot.games.forum.game_file import GameFile
from bot.games.gm import looks
from bot.games.open_game import Caller, OpenGame, users_in
from bot.games.play import ending, lobby
from bot.games.play.turn_messages import latest_report
from bot.games.privacy.traces import tables_of_games
from bot.games.schedule import clock
from bot.games.stored.people import FORUM_GM
from bot.store.tables import Game, Notepad
from engines.core.phrases import Phrase, Refusal


def move_out(game: OpenGame, caller: Caller) -> None:
    """The file foretells the dice, so only a GM who has never had a seat may take it."""
    game.require_gm(caller)
    if not looks.is_impartial(game, caller.user_id):
        raise Refusal("moving-needs-impartial-gm")
    if game.row.pause == clock.Pause.MOVED:
        return
    game.require_open_turn()
    clock.require_may_delay(game, caller)
    game_file.write(game)  # A game that is too large for a file must not be frozen.
    where = "moved-to-discord" if caller.user_id == FORUM_GM else "moved-to-forum"
    game.announce(game.log(caller, where))
    clock.stop(game, clock.Pause.MOVED)


def move_in(
    session: Session, caller: Caller, now: datetime, file: GameFile, new_secret: str | None
) -> OpenGame:
    """With a `new_secret`, whoever has held the file can no longer foretell the dice."""
    if caller.guild_id is None:
        raise Refusal("not-in-a-server")
    copies = copies_of(session, caller.guild_id, file)
    if any(copy.pause != clock.Pause.MOVED for copy in copies):
        raise Refusal("moving-already-here")
    if any(copy.steps > len(file.steps) for copy in copies):
        raise Refusal("moving-file-is-old")
    lobby.clear_channel(session, caller.channel_id)
    lobby.require_room(session, caller.guild_id)
    row = game_file.add_rows(session, file, caller.guild_id, caller.channel_id)
    row.gms = [caller.user_id]
    game = OpenGame(session, row, now)
    for copy in copies:
        _succeed(game, OpenGame(session, copy, now))
    _open(game, caller, new_secret)
    return game


def _succeed(game: OpenGame, copy: OpenGame) -> None:
    """Whoever sat in a seat here knows its secrets, and so can still be given no other."""
    session, old = game.session, copy.row.id
    for seat, earlier in zip(game.seats, copy.seats, strict=False):
        seat.former = [*earlier.former, *users_in([earlier])]
    session.exec(update(Notepad).where(col(Notepad.game_id) == old).values(game_id=game.row.id))
    for table, game_id in tables_of_games():
        session.exec(delete(table).where(game_id == old))


def copies_of(session: Session, guild_id: int, file: GameFile) -> list[Game]:
    query = select(Game).where(Game.guild_id == guild_id, Game.salt == file.game["salt"])
    return [row for row in session.exec(query) if row.secrets[0] == file.game["secrets"][0]]


def _open(game: OpenGame, caller: Caller, new_secret: str | None) -> None:
    clock.restart(game)
    arrived = game.log(caller, "moved-in")
    if new_secret:
        game.announce(arrived, Phrase("moving-new-secret"), ending.commit(game, new_secret))
    else:
        game.announce(arrived, ending.dice_line(game))
    game.send(latest_report(game))
    clock.set_due_time(game)
    participation.record(game)
    game.save()
