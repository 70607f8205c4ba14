"""The secret behind the dice: committed to when play begins, and revealed when it ends."""

import secrets

from bot.games.open_game import Status, Table
from bot.games.stored.notices import Chronicle
from engines.core.dice import commitment
from engines.core.phrases import Code, Phrase


def new_secret() -> str:
    return secrets.token_hex(32)


def commit(table: Table, secret: str) -> Phrase:
    table.game.secrets = [*table.game.secrets, secret]
    return Phrase("dice-commitment", commitment=Code(commitment(secret)))


def close(table: Table) -> None:
    game = table.game
    game.status, game.under_review, game.unseen = Status.OVER, None, None
    game.pause = game.paused_at = game.deadline = game.remind_at = None
    for chair in table.chairs:
        chair.awaited = chair.ready = False


def reveal(table: Table) -> None:
    game = table.game
    game.revealed = len(game.secrets)
    if game.steps:
        last = table.history[game.steps - 1].row
        table.announce(Phrase("dice-revealed", secret=Code(game.secrets[-1]), seal=Code(last.seal)))
        table.send(Chronicle())


def reopen(table: Table, secret: str) -> None:
    """Everyone knows the old secret by now, so the dice to come need a new one."""
    table.game.status = Status.RUNNING
    table.announce(Phrase("dice-renewed"), commit(table, secret))
