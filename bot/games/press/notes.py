"""A person's own notepad for a game. No GM, substitute or export ever sees it."""

from bot.games import limits
from bot.games.open_game import Caller, OpenGame
from bot.store.rows import find_row
from bot.store.tables import Notepad
from engines.core.phrases import Phrase


def read(game: OpenGame, caller: Caller) -> str:
    pad = _notepad(game, caller)
    return pad.text if pad else ""


def rewrite(game: OpenGame, caller: Caller, text: str) -> Phrase:
    pad = _notepad(game, caller) or Notepad(game_id=game.row.id, user_id=caller.user_id, text="")
    pad.text = limits.clean_prose(text) if text.strip() else ""
    game.session.add(pad)
    return Phrase("notes-saved" if pad.text else "notes-emptied")


def append(game: OpenGame, caller: Caller, text: str) -> Phrase:
    return rewrite(game, caller, f"{read(game, caller)}\n{text}")


def _notepad(game: OpenGame, caller: Caller) -> Notepad | None:
    pad = find_row(game.session, Notepad, game_id=game.row.id, user_id=caller.user_id)
    if pad is None and not game.is_gm(caller):
        game.own_seat(caller)
    return pad
