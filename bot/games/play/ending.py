"""The secret behind the dice: committed to when play begins, and revealed when it ends."""

import secrets

from bot.games.export.build import seal_game
from bot.games.open_game import OpenGame, Status
from bot.games.stored.notices import Chronicle
from bot.store.tables import Seal
from engines.core.dice import commitment
from engines.core.phrases import Code, Phrase


def new_secret() -> str:
    return secrets.token_hex(32)


def commit(game: OpenGame, secret: str) -> Phrase:
    game.row.secrets = [*game.row.secrets, secret]
    return dice_line(game)


def dice_line(game: OpenGame) -> Phrase:
    row = game.row
    hashed = Code(commitment(row.secrets[-1]))
    if row.revealed < len(row.secrets):
        return Phrase("dice-commitment", commitment=hashed)
    return Phrase("dice-are-open", secret=Code(row.secrets[-1]), commitment=hashed)


def close(game: OpenGame) -> None:
    row = game.row
    row.status, row.under_review, row.pending_report = Status.OVER, None, None
    row.pause = row.paused_at = row.deadline = row.remind_at = row.holiday_due = None
    for seat in game.seats:
        seat.awaited = seat.ready = False


def reveal(game: OpenGame) -> None:
    row = game.row
    row.revealed = len(row.secrets)
    if row.steps and not game.is_installed:  # Its steps cannot be read, so cannot be sealed.
        game.announce(dice_line(game))
    elif row.steps:
        row.salt_key = row.salt_key or new_secret()  # A game from format 1 has none.
        seal = Code(seal_game(game))
        game.announce(Phrase("dice-revealed", secret=Code(row.secrets[-1]), seal=seal))
        game.send(Chronicle())


def reopen(game: OpenGame, secret: str) -> None:
    """Everyone knows the old secret by now, so the dice to come need a new one."""
    game.row.status = Status.RUNNING
    if seal := game.session.get(Seal, game.row.id):
        game.session.delete(seal)
    game.announce(Phrase("dice-renewed"), commit(game, secret))
