"""The subcommands that correct a game. Each shows its preview, and in a terminal asks first."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import typer

from bot.cli.forum.run import Run, open_run
from bot.forum import status
from bot.games import limits
from bot.games.gm import events, previews
from bot.games.gm.corrections import Edit, End, OverrideRoll, Rollback
from bot.games.open_game import Caller, OpenGame
from bot.games.play import ending
from bot.reports.gm_views import preview_lines
from engines.core.phrases import Phrase, Refusal
from engines.core.spelling import fold, one_line


@dataclass(frozen=True)
class Correcting:
    path: Path
    form: str | None
    yes: bool
    dry_run: bool

    def override(self, roll: str, result: str, reason: str | None) -> None:
        self._make(
            lambda *_: OverrideRoll(
                roll=one_line(roll),
                result=limits.clean_text(result, limits.EDIT_TEXT),
                reason=_required(reason),
            )
        )

    def edit(self, text: str, reason: str | None, private: bool) -> None:
        self._make(
            lambda *_: Edit(
                text=limits.clean_edits(text), reason=limits.clean_reason(reason), private=private
            )
        )

    def event(self, title: str, text: str, effects: str, to: str | None, turn: int | None) -> None:
        self._make(lambda game, gm: events.read(game, gm, title, text, effects, to, turn))

    def rollback(self, turn: int, reason: str | None) -> None:
        self._make(lambda *_: Rollback(turn=turn, reason=_required(reason)))

    def end(self, reason: str | None, winners: str) -> None:
        self._make(lambda *_: End(reason=limits.clean_reason(reason), winners=winners))

    def _make(self, read: Callable[[OpenGame, Caller], previews.Correction]) -> None:
        with open_run(self.path) as run:
            game, gm = run.game(), run.folder.gm
            correction = read(game, gm)
            preview = previews.propose(game, gm, correction)
            if isinstance(preview, Refusal):
                raise preview
            game.save()
            print(run.voice.lines(preview_lines(preview)))
            if self.dry_run or not self._agrees(run):
                run.say([previews.cancel(game, gm, preview.token)])
                return
            run.say([previews.confirm(game, gm, preview.token, ending.new_secret)])
            run.publish(game, correction.kind, self.form)
            run.say(status.waiting(game))

    def _agrees(self, run: Run) -> bool:
        if self.yes or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            return True
        answer = typer.prompt(run.voice(Phrase("forum-confirm")), default="", show_default=False)
        return fold(answer) in ("y", "yes", *run.voice(Phrase("forum-yes")).split())


def _required(reason: str | None) -> str:
    if not reason:
        raise Refusal("forum-reason-needed")
    return limits.clean_reason(reason)
