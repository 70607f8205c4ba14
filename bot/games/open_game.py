"""One game, open in one transaction. Every use case and every report starts from here."""

from bisect import bisect_right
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
from bot.games.stored.log import GM_ACTS, Author, Log, entry_phrase
from bot.games.stored.notices import Action, Notice, Words
from bot.games.stored.prepared import Prepared
from bot.games.stored.upgrade import read_engine
from bot.store.rows import find_rows
from bot.store.tables import Game, LogEntry, OutboxItem, Ruleset, SeatRow
from engines.core import work
from engines.core.catalogue import engine_named
from engines.core.engine import AnyEngine
from engines.core.orders import Order
from engines.core.params import unknown
from engines.core.phrases import Arg, Person, Phrase, Refusal
from engines.core.presets import CLASSIC
from engines.core.referee import CheckedList, check_list
from engines.core.seats import PUBLIC, REFEREE, Progress, View, Viewer
from engines.core.spelling import fold


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    REVIEW = "review"
    PAUSED = "paused"
    OVER = "over"


_NO_ID_YET = -1
IN_PLAY = (Status.RUNNING, Status.PAUSED, Status.REVIEW)


class Settings(BaseModel):
    review: timedelta | None = None
    """In review mode: how long a resolved turn waits for the GM."""
    extensions: int = 2
    extension: timedelta | None = None
    """The longest that one extension may be. By default, one more turn's time."""
    away: int = 3
    suggestions: bool = True
    """Whether players may have the computer add to their lists."""
    reminder: timedelta | None = None
    """How long before the deadline. By default, a quarter of the turn."""
    letters: str = "private"
    preset: str = CLASSIC
    access: str = "open"
    least_reliability: int = 0
    seats: int | None = None
    """How many make the lobby full. By default, as many as the game takes."""
    auto_start: bool = False
    takeovers: bool = False
    """Whether a latecomer may take a computer's seat. It is on in new games."""
    agreed_schedule: str | None = None
    """The deadlines as they were before a GM who plays changed them."""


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
def _engines_for(ruleset_digest: str, version: int) -> dict[type[AnyEngine], AnyEngine]:
    """Most games share a ruleset, which is then read once."""
    return {}


def users_in(seats: Iterable[SeatRow]) -> list[int]:
    return [seat.user_id for seat in seats if seat.user_id]


class OpenGame:
    def __init__(self, session: Session, row: Game, now: datetime) -> None:
        self.session, self.row, self.now = session, row, now
        self._opener: OutboxItem | None = None
        self._views: dict[tuple[int, Viewer], View] = {}
        self._lists: dict[tuple[object, ...], CheckedList] = {}

    @property
    def rules(self) -> str:
        return self.session.get_one(Ruleset, self.row.ruleset).text

    @cached_property
    def is_installed(self) -> bool:
        """Without its plug-in, a game can only wait or be ended."""
        try:
            engine_named(self.row.engine)
        except Refusal:
            return False
        return True

    def require_installed(self) -> None:
        if not self.is_installed:
            raise Refusal("game-not-installed", kind=self.row.engine)

    @cached_property
    def engine(self) -> AnyEngine:
        self.require_installed()
        kind, known = (
            engine_named(self.row.engine),
            _engines_for(self.row.ruleset, self.row.engine_version),
        )
        return known.get(kind) or known.setdefault(
            kind, read_engine(kind, self.rules, self.row.engine_version)
        )

    @cached_property
    def history(self) -> History:
        return History(self.session, self.row, self.engine)

    @cached_property
    def entries(self) -> Log:
        return Log(self.session, self.row, self.now)

    @cached_property
    def prepared(self) -> Prepared:
        return Prepared(self.session, self.row.id)

    @cached_property
    def seats(self) -> list[SeatRow]:
        return find_rows(self.session, SeatRow, "number", game_id=self.row.id)

    def recall(self, earlier: "OpenGame") -> None:
        """Committed steps never change, so what an earlier transaction unpacked is still good."""
        if earlier.is_installed and earlier.row.ruleset == self.row.ruleset:
            self.engine, self._views, self._lists = earlier.engine, earlier._views, earlier._lists
            self.history.recall(earlier.history)
            self.prepared.recall(earlier.prepared)

    def reopened(self, session: Session) -> "OpenGame":
        """As it was committed, to be read in a later transaction."""
        game = OpenGame(session, self.row, self.now)
        game.seats = self.seats
        game.recall(self)
        return game

    @property
    def title(self) -> Arg:
        return self.row.name or (Phrase("game-name") if self.is_installed else self.row.engine)

    @property
    def schedule(self) -> Schedule:
        return parse_schedule(self.row.schedule)

    @property
    def settings(self) -> Settings:
        return Settings.model_validate(self.row.settings)

    @property
    def head(self) -> int:
        if self.row.head is None:
            raise Refusal("not-started" if self.row.status == Status.LOBBY else "never-started")
        return self.row.head

    @property
    def tip(self) -> int:
        """The latest step as the GM knows it: the one under review, if there is one."""
        return self.head if self.row.under_review is None else self.row.under_review

    def public_step(self, serial: int) -> int:
        """How buttons and a running game's export number a step. Hidden steps are not counted."""
        return serial - bisect_right(self.row.hidden_steps, serial)

    @property
    def state(self) -> Any:
        return self.history[self.head].state

    @property
    def progress(self) -> Progress:
        return self.engine.progress(self.state)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def view(self, viewer: Viewer, step: int | None = None) -> Any:
        key = (self.head if step is None else step, viewer)
        if key not in self._views:
            work.give_way()
            self._views[key] = self.engine.view(self.history[key[0]].state, viewer)
        return self._views[key]

    def checked(self, seat: SeatRow) -> CheckedList:
        """The seat's list as it stands."""
        key = (self.head, seat.number, *seat.orders)
        if key not in self._lists:
            self._lists[key] = check_list(self.engine, self.view(seat.number), seat.orders)
        return self._lists[key]

    def planned(self, viewer: Viewer) -> list[Order]:
        """The orders that hold in the viewer's list, if they have one still to be played."""
        if viewer is None or viewer == REFEREE or self.row.status == Status.OVER:
            return []
        return self.checked(self.seats[viewer]).orders

    def scores(self) -> list[Phrase]:
        if not self.is_installed:
            return []
        standings = self.engine.standings(self.view(PUBLIC))
        return [Phrase("score", name=self.names[each.seat], score=each.score) for each in standings]

    def seat_of(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def viewer(self, caller: Caller) -> Viewer:
        seat = self.seat_of(caller.user_id)
        return seat.number if seat else None

    def own_seat(self, caller: Caller) -> SeatRow:
        seat = self.seat_of(caller.user_id)
        if seat is None:
            raise Refusal("not-joined" if self.row.status == Status.LOBBY else "not-a-player")
        return seat

    def is_out(self, seat: SeatRow) -> bool:
        return self.row.head is not None and seat.number in self.progress.out

    def require_not_out(self, seat: SeatRow) -> None:
        if self.is_out(seat):
            raise Refusal("seat-is-out", name=seat.name)

    def seat_named(self, name: str) -> SeatRow:
        for seat in self.seats:
            if fold(seat.name) == fold(name):
                return seat
        raise unknown(name, self.names, self.names)

    def is_gm(self, caller: Caller) -> bool:
        return caller.user_id in self.row.gms or caller.manages_server

    def require_gm(self, caller: Caller) -> None:
        if not self.is_gm(caller):
            raise Refusal("not-the-gm", gms=[Person(gm) for gm in self.row.gms])

    def require(self, *allowed: Status) -> None:
        if self.row.status not in allowed:
            raise Refusal(f"game-is-{self.row.status}")

    def require_open_turn(self) -> None:
        if self.row.under_review is not None:
            raise Refusal("game-is-review")
        self.require(Status.RUNNING, Status.PAUSED)

    def send(self, notice: Notice, recipient: int = 0) -> OutboxItem:
        item = OutboxItem(
            game_id=self.row.id,
            guild_id=self.row.guild_id,
            recipient=recipient,
            notice=notice.model_dump_json(),
            created_at=self.now,
            due_at=self.now,
        )
        self.session.add(item)
        return item

    def hold_turn_for(self, item: OutboxItem) -> None:
        """Orders and the clock wait until this item is delivered."""
        self._opener, self.row.pending_report = item, _NO_ID_YET

    def save(self) -> None:
        """Write the changes. On SQLite this locks the file, so no rule may run after it."""
        self.session.flush()
        if self._opener and self.row.pending_report == _NO_ID_YET:
            self.row.pending_report = self._opener.id

    def announce(self, *lines: Phrase, **options: Any) -> OutboxItem:
        return self.send(Words(lines=list(lines), step=self.row.head or 0, **options))

    def send_privately(self, user_id: int, *lines: Phrase, **options: Any) -> None:
        """A direct message. If those are closed, the channel says only that there is news."""
        step = self.row.head or 0
        fallback = Words(
            lines=[Phrase("private-news", player=Person(user_id))],
            ping=[user_id],
            actions=[Action(verb="briefing", label=Phrase("button-briefing"))],
            step=step,
        )
        options.setdefault("fallback", fallback)
        self.send_secretly(user_id, Words(lines=list(lines), **options))

    def send_secretly(self, user_id: int, words: Words) -> None:
        """A direct message of which, unless it has a `fallback`, the channel learns nothing."""
        source = Phrase("from-game", game=self.title, channel=str(self.row.channel_id))
        placed = {"lines": [source, *words.lines], "step": self.row.head or 0}
        self.send(words.model_copy(update=placed), user_id)

    def log(self, author: Author, kind: str, /, **facts: Arg) -> Phrase:
        """Record what a GM did, and give the words for it."""
        return entry_phrase(self.entries.add(author, kind, facts))

    def log_entries(self, **equal: object) -> list[LogEntry]:
        """The GMs' acts that everyone may read."""
        return self.entries.seen_by(PUBLIC, section=GM_ACTS, **equal)
