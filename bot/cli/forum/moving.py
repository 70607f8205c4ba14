"""The subcommands that move a game between its folder and Discord."""

import os
from pathlib import Path

from bot.cli.forum.run import open_run
from bot.cli.terminal import read_bytes
from bot.forum import status
from bot.games import limits
from bot.games.forum import game_file, moving
from engines.core.phrases import Phrase, Refusal


def move_out(path: Path, file: Path, form: str | None) -> None:
    with open_run(path) as run:
        game = run.game(even_if_moved=True)
        moving.move_out(game, run.folder.gm)
        data = game_file.write(game)
        try:
            with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as out:
                out.write(data)
        except OSError as error:
            raise Refusal("cli-cannot-write", file=str(file), why=str(error.strerror)) from None
        run.say([Phrase("forum-moved-out", file=str(file))])
        run.publish(game, "move-out", form)


def move_in(path: Path, file: Path, gm: str | None, form: str | None) -> None:
    with open_run(path, create=True) as run:
        folder = run.folder
        moved = game_file.read(read_bytes(file, limits.MOVING_FILE), folder.now)
        if not moving.copies_of(folder.session, 0, moved):
            folder.require_no_game()
        run.terminal.language = moved.game["language"]
        run.set_up(gm, form)
        # The GM of a forum game holds its secret anyway, so a new one would prove nothing.
        game = moving.move_in(folder.session, folder.gm, folder.now, moved, new_secret=None)
        run.publish(game, "move-in", form)
        run.say([*status.waiting(game), Phrase("forum-keep-database")])
