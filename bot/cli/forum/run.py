"""What every subcommand does: open the folder, speak its game's language, and say what it wrote."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from bot.cli.terminal import Terminal, open_terminal
from bot.forum import publishing
from bot.forum.folder import FORMAT, GM_NAME, Folder, open_folder
from bot.games import limits
from bot.games.open_game import OpenGame
from bot.reports.forum.files import FORMATS, Format
from bot.reports.forum.voice import ForumVoice, written
from bot.reports.text.markup import PLAIN
from bot.reports.text.voice import Voice
from engines.core.phrases import Arg, Phrase, Refusal
from engines.core.spelling import MAX_NAME


@dataclass
class Run:
    """One run of a subcommand. What it says is printed only once its work is committed."""

    terminal: Terminal
    folder: Folder
    names: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)

    def game(self, even_if_moved: bool = False) -> OpenGame:
        self.terminal.language = self.folder.gm.language or self.terminal.language
        return self.speak_of(self.folder.game(even_if_moved))

    def speak_of(self, game: OpenGame) -> OpenGame:
        self.terminal.language, self.terminal.engine = game.row.language, game.engine
        self.names = game.names
        return game

    @property
    def voice(self) -> Voice:
        return ForumVoice(self.terminal.language, self.terminal.engine, self.names, PLAIN)

    def say(self, lines: Iterable[Arg]) -> None:
        self.said += map(self.voice, lines)

    def set_up(self, gm: str | None, form: str | None) -> None:
        name = gm or self.folder.setting(GM_NAME) or self.voice(Phrase("forum-unnamed-gm"))
        self.folder.remember(GM_NAME, limits.clean_text(name, MAX_NAME))
        if form:
            self.folder.remember(FORMAT, form)

    def format(self, name: str | None) -> Format:
        return FORMATS[name or self.folder.setting(FORMAT) or "bbcode"]

    def publish(self, game: OpenGame, label: str, form: str | None) -> None:
        self.speak_of(game)
        self.list_files(publishing.publish(game, self.folder.path, label, self.format(form)))
        self.said += [written(self.voice, note) for note in publishing.take_notes_for_gm(game)]

    def list_files(self, files: list[Path]) -> None:
        private = [file for file in files if file.parent.name == publishing.PRIVATE]
        public = [file for file in files if file not in private]
        for heading, listed in ("forum-files-public", public), ("forum-files-private", private):
            if listed:
                self.said += [self.voice(Phrase(heading)), *(f"  {file}" for file in listed)]


@contextmanager
def open_run(path: Path, language: str = "en", create: bool = False) -> Iterator[Run]:
    with open_terminal(language) as terminal:
        with open_folder(path, create) as folder:
            run = Run(terminal, folder)
            try:
                yield run
            except Refusal as refusal:
                if run.voice.knows(key := f"{refusal.key}-on-forum"):
                    raise Refusal(key, **refusal.phrase.args) from None
                raise
        for line in run.said:
            print(line)
