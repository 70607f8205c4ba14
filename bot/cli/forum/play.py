"""The subcommands of an ordinary turn."""

import sys
from collections.abc import Sequence
from pathlib import Path

from bot.cli.forum.run import open_run
from bot.cli.terminal import read_bytes
from bot.forum import playing, publishing, status
from bot.games.export.build import export
from bot.games.forum import pasted
from bot.games.open_game import Status
from bot.games.play import ending, lobby
from bot.games.play.results import result_of
from bot.reports.forum.receipt import publication, receipt
from bot.reports.turns.result import verdict
from engines.core.catalogue import engine_named
from engines.core.decoding import decode_prose
from engines.core.phrases import Phrase, Refusal
from engines.core.reading.posts import MAX_POST


def new(
    path: Path,
    game_name: str,
    seats: Sequence[str],
    computers: Sequence[str],
    level: str | None,
    preset: str | None,
    rules: Path | None,
    language: str,
    name: str | None,
    gm: str | None,
    form: str | None,
) -> None:
    with open_run(path, language, create=True) as run:
        run.folder.require_no_game()
        run.terminal.engine = engine_named(game_name).standard()
        run.set_up(gm, form)
        file = read_bytes(rules) if rules else None
        plan = lobby.Plan(game_name, name, language=run.terminal.language, file=file, preset=preset)
        game = run.speak_of(playing.begin(run.folder, plan, seats, computers, level))
        run.say([Phrase("heading-begins", game=game.title), ending.dice_line(game)])
        run.publish(game, "start", form)
        run.say([*status.waiting(game), Phrase("forum-keep-database")])


def orders(path: Path, seat: str, file: Path, private: bool, story: bool) -> None:
    most = 4 * MAX_POST + 4
    with open_run(path) as run:
        game = run.game()
        if len(data := read_bytes(file, most)) > most:
            raise Refusal("typed-post-too-long", limit=MAX_POST)
        if private and story:
            raise Refusal("forum-private-or-story")
        gm, text = run.folder.gm, decode_prose(data)
        if story:
            run.say(publication(pasted.take_story(game, gm, seat, text)))
        else:
            taken = pasted.take(game, gm, seat, text, private)
            run.say(receipt(game, taken))
            run.say([Phrase("forum-story-hint")] if taken.story else [])


def turn(path: Path, form: str | None) -> None:
    with open_run(path) as run:
        game = run.game()
        number, silent = game.row.turn, [seat.name for seat in playing.silent_seats(game)]
        playing.play_on(game)
        run.say([Phrase("heading", game=game.title, title=game.engine.title(number))])
        run.say([Phrase("forum-not-posted", names=silent)] if silent else [])
        if game.row.status == Status.OVER:
            run.say(verdict(result_of(game), game.names))
        run.publish(game, f"turn-{number}", form)


def report(path: Path, form: str | None) -> None:
    with open_run(path) as run:
        run.list_files(publishing.publish_again(run.game(), path, run.format(form)))


def show_status(path: Path) -> None:
    with open_run(path) as run:
        run.say(status.status(run.game(even_if_moved=True)))


def show_rolls(path: Path) -> None:
    with open_run(path) as run:
        run.say(status.rolls(run.game(), run.folder.gm))


def print_export(path: Path) -> None:
    with open_run(path) as run:
        data = export(run.game(even_if_moved=True)).to_bytes()
    sys.stdout.buffer.write(data + b"\n")
