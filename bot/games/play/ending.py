"""The secret behind the dice: committed to when play begins, and revealed when it ends."""

import secrets

from bot.games.open_game import OpenGame, Status
from bot.games.stored.notices import Chronicle
from engines.core.dice import commitment
from engines.core.phrases import Code, Phrase


def new_secret() -> str:
    return secrets.token_hex(32)


def commit(game: OpenGame, secret: str) -> Phrase:
    game.row.secrets = [*game.row.secrets, secret]
    return Phrase("dice-commitment", commitment=Code(commitment(secret)))


def dice_line(game: OpenGame) -> Phrase:
    row = game.row
    return Phrase("dice-commitment", commitment=Code(commitment(row.secrets[-1])))


def close(game: OpenGame) -> None:
    row = game.row
    row.status, row.under_review, row.pending_report = Status.OVER, None, None
    row.pause = row.paused_at = row.deadline = row.remind_at = None
    for seat in game.seats:
        seat.awaited = seat.ready = False


def reveal(game: OpenGame) -> None:
    row = game.row
    row.revealed = len(row.secrets)
    if row.steps:
        last = game.history[row.steps - 1].row
        game.announce(Phrase("dice-revealed", secret=Code(row.secrets[-1]), seal=Code(last.seal)))
        game.send(Chronicle())


def reopen(game: OpenGame, secret: str) -> None:
    """Everyone knows the old secret by now, so the dice to come need a new one."""
    game.row.status = Status.RUNNING
    game.announce(Phrase("dice-renewed"), commit(game, secret))
