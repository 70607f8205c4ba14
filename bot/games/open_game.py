"""One game, open in one transaction. Every use case and every report starts from a `Table`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel
from sqlmodel import Session

from bot.games.schedule.schedules import Schedule, parse_schedule
from bot.games.stored.history import History
from bot.games.stored.notices import Action, Notice, Words
from bot.games.stored.phrases import from_json, to_json
from bot.store.rows import rows
from bot.store.tables import Chair, Game, Letter, LogEntry, Ruleset
from engines.core.catalogue import engine_named
from engines.core.engine import AnyEngine
from engines.core.orders import Order
from engines.core.params import unknown
from engines.core.phrases import Arg, Person, Phrase, Refusal
from engines.core.referee import CheckedList, check_list
from engines.core.seats import PUBLIC, Progress, View, Viewer
from engines.core.spelling import fold


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    REVIEW = "review"
    PAUSED = "paused"
    OVER = "over"


IN_PLAY = (Status.RUNNING, Status.PAUSED, Status.REVIEW)


class Settings(BaseModel):
    review: timedelta | None = None
    """In review mode: how long a resolved turn waits for the GM."""
    extensions: int = 2
    extension: timedelta | None = None
    """The longest that one extension may be. By default, one more turn's time."""
    away: int = 3
    reminder: timedelta | None = None
    """How long before the deadline. By default, a quarter of the turn."""


@dataclass(frozen=True)
class Caller:
    """Who asks, from where, and when."""

    user_id: int
    name: str
    guild_id: int | None
    channel_id: int
    received: datetime
    manages_server: bool = False
    language: str | None = None
    game_id: int | None = None
    step: int | None = None
    """A button names its game and its step."""


@lru_cache(maxsize=64)
def _engines_for(ruleset_digest: str) -> dict[type[AnyEngine], AnyEngine]:
    """Most games share a ruleset, which is then read once."""
    return {}


def users_in(chairs: Iterable[Chair]) -> list[int]:
    return [chair.user_id for chair in chairs if chair.user_id]


def log_phrase(kind: str, by: str, facts: dict[str, Any]) -> Phrase:
    return Phrase(f"log-{kind}", by=by, **{key: from_json(fact) for key, fact in facts.items()})


class Table:
    def __init__(self, session: Session, game: Game, now: datetime) -> None:
        self.session, self.game, self.now = session, game, now
        self._views: dict[tuple[int, Viewer], View] = {}
        self._lists: dict[tuple[object, ...], CheckedList] = {}

    @property
    def rules(self) -> str:
        return self.session.get_one(Ruleset, self.game.ruleset).text

    @cached_property
    def engine(self) -> AnyEngine:
        kind, known = engine_named(self.game.engine), _engines_for(self.game.ruleset)
        return known.get(kind) or known.setdefault(kind, kind.from_json(self.rules))

    @cached_property
    def history(self) -> History:
        return History(self.session, self.game, self.engine)

    @cached_property
    def chairs(self) -> list[Chair]:
        return rows(self.session, Chair, "seat", game_id=self.game.id)

    def recall(self, earlier: "Table") -> None:
        """Committed steps never change, so what an earlier transaction unpacked is still good."""
        self.engine, self._views, self._lists = earlier.engine, earlier._views, earlier._lists
        self.history.recall(earlier.history)

    @property
    def title(self) -> Arg:
        return self.game.name or Phrase("game-name")

    @property
    def schedule(self) -> Schedule:
        return parse_schedule(self.game.schedule)

    @property
    def settings(self) -> Settings:
        return Settings.model_validate(self.game.settings)

    @property
    def head(self) -> int:
        if self.game.head is None:
            raise Refusal("not-started" if self.game.status == Status.LOBBY else "never-started")
        return self.game.head

    @property
    def tip(self) -> int:
        """The latest step as the GM knows it: the one under review, if there is one."""
        return self.head if self.game.under_review is None else self.game.under_review

    @property
    def state(self) -> Any:
        return self.history[self.head].state

    @property
    def progress(self) -> Progress:
        return self.engine.progress(self.state)

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    def view(self, viewer: Viewer, step: int | None = None) -> Any:
        key = (self.head if step is None else step, viewer)
        if key not in self._views:
            self._views[key] = self.engine.view(self.history[key[0]].state, viewer)
        return self._views[key]

    def checked(self, chair: Chair) -> CheckedList:
        """The seat's list as it stands."""
        key = (self.head, chair.seat, *chair.orders)
        if key not in self._lists:
            self._lists[key] = check_list(self.engine, self.view(chair.seat), chair.orders)
        return self._lists[key]

    def planned(self, viewer: Viewer) -> list[Order]:
        """The orders that hold in the viewer's list, if they have one still to be played."""
        if viewer is None or self.game.status == Status.OVER:
            return []
        return self.checked(self.chairs[viewer]).orders

    def scores(self) -> list[Phrase]:
        standings = self.engine.standings(self.view(PUBLIC))
        return [Phrase("score", name=self.names[each.seat], score=each.score) for each in standings]

    def chair_of(self, user_id: int) -> Chair | None:
        return next((chair for chair in self.chairs if chair.user_id == user_id), None)

    def viewer(self, caller: Caller) -> Viewer:
        chair = self.chair_of(caller.user_id)
        return chair.seat if chair else None

    def own_chair(self, caller: Caller) -> Chair:
        chair = self.chair_of(caller.user_id)
        if chair is None:
            raise Refusal("not-joined" if self.game.status == Status.LOBBY else "not-a-player")
        return chair

    def is_out(self, chair: Chair) -> bool:
        return self.game.head is not None and chair.seat in self.progress.out

    def require_not_out(self, chair: Chair) -> None:
        if self.is_out(chair):
            raise Refusal("seat-is-out", name=chair.name)

    def chair_named(self, name: str) -> Chair:
        for chair in self.chairs:
            if fold(chair.name) == fold(name):
                return chair
        raise unknown(name, self.names, self.names)

    def is_gm(self, caller: Caller) -> bool:
        return caller.user_id in self.game.gms or caller.manages_server

    def require_gm(self, caller: Caller) -> None:
        if not self.is_gm(caller):
            raise Refusal("not-the-gm", gms=[Person(gm) for gm in self.game.gms])

    def require(self, *allowed: Status) -> None:
        if self.game.status not in allowed:
            raise Refusal(f"game-is-{self.game.status}")

    def require_open_turn(self) -> None:
        if self.game.under_review is not None:
            raise Refusal("game-is-review")
        self.require(Status.RUNNING, Status.PAUSED)

    def send(self, notice: Notice, recipient: int = 0) -> Letter:
        letter = Letter(
            game_id=self.game.id,
            guild_id=self.game.guild_id,
            recipient=recipient,
            notice=notice.model_dump_json(),
            created_at=self.now,
            due_at=self.now,
        )
        self.session.add(letter)
        return letter

    def announce(self, *lines: Phrase, **options: Any) -> Letter:
        return self.send(Words(lines=list(lines), step=self.game.head or 0, **options))

    def whisper(self, user_id: int, *lines: Phrase, **options: Any) -> None:
        """A direct message. If those are closed, the channel says only that there is news."""
        step = self.game.head or 0
        knock = Words(
            lines=[Phrase("private-news", player=Person(user_id))],
            ping=[user_id],
            actions=[Action(verb="briefing", label=Phrase("button-briefing"))],
            step=step,
        )
        source = Phrase("from-game", game=self.title, channel=str(self.game.channel_id))
        options.setdefault("fallback", knock)
        self.send(Words(lines=[source, *lines], step=step, **options), user_id)

    def log(self, caller: Caller, kind: str, /, **facts: Arg) -> Phrase:
        """Record what a GM did, and give the words for it."""
        return self.log_as(caller.user_id, caller.name, kind, **facts)

    def log_as(self, user_id: int, by: str, kind: str, /, **facts: Arg) -> Phrase:
        game, stored = self.game, {key: to_json(fact) for key, fact in facts.items()}
        self.session.add(
            LogEntry(
                game_id=game.id,
                kind=kind,
                user_id=user_id,
                user_name=by,
                at=self.now,
                turn=game.turn,
                step=None if game.head is None else self.tip,
                facts=stored,
            )
        )
        return log_phrase(kind, by, stored)

    def log_entries(self, **equal: object) -> list[LogEntry]:
        return rows(self.session, LogEntry, "id", game_id=self.game.id, **equal)
