"""A game's folder. Its database is the bot's own kind, with one game in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, select

from bot.games.open_game import Caller, OpenGame
from bot.games.schedule import clock
from bot.games.stored.people import FORUM_GM
from bot.store import memos
from bot.store.database import Database, StoreError, cause_of
from bot.store.schema import migrate
from bot.store.tables import Game
from engines.core.phrases import Refusal

DATABASE = "game.db"
GM_NAME, FORMAT = "forum gm", "forum format"
"""The keys of the folder's own settings."""


@dataclass(frozen=True)
class Folder:
    """Open in one transaction, so that a command that fails changes nothing."""

    path: Path
    session: Session
    now: datetime

    def setting(self, key: str) -> str:
        return memos.recall(self.session, key) or ""

    def remember(self, key: str, value: str) -> None:
        memos.remember(self.session, key, value)

    @property
    def gm(self) -> Caller:
        language = row.language if (row := self._row()) else None
        return Caller(FORUM_GM, self.setting(GM_NAME), 0, 0, self.now, language=language)

    def _row(self) -> Game | None:
        return self.session.exec(select(Game)).first()

    def require_no_game(self) -> None:
        if self._row():
            raise Refusal("forum-folder-taken", folder=str(self.path))

    def game(self, even_if_moved: bool = False) -> OpenGame:
        if (row := self._row()) is None:
            raise Refusal("forum-no-game", folder=str(self.path))
        if row.pause == clock.Pause.MOVED and not even_if_moved:
            raise Refusal("forum-game-has-left")
        game = OpenGame(self.session, row, self.now)
        game.require_installed()
        return game


@contextmanager
def open_folder(path: Path, create: bool = False) -> Iterator[Folder]:
    file = path / DATABASE
    try:
        is_new, had_folder = not file.exists(), path.exists()
        if is_new and not create:
            raise Refusal("forum-no-game", folder=str(path))
        path.mkdir(parents=True, exist_ok=True)
        try:
            with closing(Database(URL.create("sqlite", database=str(file)))) as database:
                migrate(database)
                with database.writing() as session:
                    yield Folder(path, session, datetime.now(UTC))
        except Refusal:
            if is_new:
                file.unlink(missing_ok=True)
                if not had_folder and not any(path.iterdir()):
                    path.rmdir()
            raise
    except (OSError, StoreError, DBAPIError, sqlite3.Error) as error:
        raise Refusal("forum-folder-failed", folder=str(path), why=cause_of(error)) from None
