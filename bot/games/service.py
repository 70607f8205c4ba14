"""Opens games in transactions. Every method blocks, so the bot calls them in threads."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from threading import RLock
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session, col, select

from bot.games import preferences
from bot.games.club.league import participation
from bot.games.club.lobby import rematch
from bot.games.club.people import holidays, hours
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import ending, lobby, turns
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.store import memos
from bot.store.database import Conflict, Database
from bot.store.rows import Lock, find_row
from bot.store.shards import Shards
from bot.store.tables import Game, Preference
from engines.core.phrases import Person, Phrase, Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

TICKING = (Status.RUNNING, Status.REVIEW)
MOST_TRIES = 20

_GAME_LOCKS: WeakValueDictionary[tuple[int, int], RLock] = WeakValueDictionary()
_NEW_GAME_LOCK = RLock()


class GameService:
    def __init__(
        self,
        database: Database,
        shards: Shards | None = None,
        new_secret: Callable[[], str] = ending.new_secret,
    ) -> None:
        self.database, self.shards, self.new_secret = database, shards or Shards(), new_secret
        self.new_salt_key: Callable[[], str] = ending.new_secret

    @contextmanager
    def reading(
        self, wanted: Caller | int, now: datetime, earlier: OpenGame | None = None
    ) -> Iterator[OpenGame]:
        with self.database.reading() as session:
            yield self.open(session, wanted, now, earlier)

    def open(
        self, session: Session, wanted: Caller | int, now: datetime, earlier: OpenGame | None
    ) -> OpenGame:
        """Steps that an `earlier` transaction of this game unpacked are not unpacked again."""
        game = OpenGame(session, _find(session, wanted), now)
        if earlier:
            game.recall(earlier)
        return game

    @contextmanager
    def changing(self, wanted: Caller | int, now: datetime) -> Iterator[OpenGame]:
        """For bookkeeping that runs no rule: on SQLite it keeps every other game waiting."""
        with self._holding(wanted), self.database.writing() as session:
            game = OpenGame(session, _find(session, wanted, "wait"), now)
            yield game
            _finish(game)

    @contextmanager
    def delivering(self, game_id: int, now: datetime) -> Iterator[OpenGame]:
        """As `changing`, without reading the seats: delivery only brings the due time forward."""
        with self._holding(game_id), self.database.writing() as session:
            row = _find(session, game_id, "wait")
            game, was_due = OpenGame(session, row, now), row.due_at
            yield game
            clock.set_due_time(game)
            row.due_at = min(filter(None, [was_due, row.due_at]), default=None)

    def create(self, caller: Caller, now: datetime, plan: lobby.Plan) -> int:
        secret = self.new_secret()
        return self._add(lambda session: lobby.create(session, caller, now, plan, secret))

    def rematch(
        self, caller: Caller, now: datetime, old_id: int, archive_minutes: int | None = None
    ) -> int:
        secret = self.new_secret()
        return self._add(
            lambda session: rematch.create(session, caller, now, old_id, archive_minutes, secret)
        )

    def _add(self, make: Callable[[Session], OpenGame]) -> int:
        salt_key = self.new_salt_key()

        def work(session: Session) -> int:
            game = make(session)
            game.row.salt_key = salt_key
            participation.record(game)
            return game.row.id

        try:
            return self._write(work)
        except IntegrityError:  # An empty channel has no row to lock, so two can both try.
            raise Refusal("channel-has-a-game") from None

    def apply(
        self, wanted: Caller | int, now: datetime, use_case: Callable[[OpenGame], T]
    ) -> tuple[T, OpenGame]:
        """What a person asked for commits first, so that it is kept even if resolving fails."""

        def work(session: Session) -> tuple[T, OpenGame, int | None, bool]:
            game = OpenGame(session, _find(session, wanted, "wait"), now)
            step, result = game.row.head, use_case(game)
            return result, game, step, _finish(game)

        with self._holding(wanted):
            result, game, step, decided = self._write(work)
        if game.row.head != step:
            log.info("game %s step %s: reached by a command", game.row.id, game.row.head)
        # A deadline is left to the clock, which first makes up for any outage.
        if decided:
            try:
                self.advance(game.row.id, now, wait=True)
            except (DBAPIError, Conflict):
                log.exception("game %s: its step is left for the next tick", game.row.id)
        return result, game

    def record(self, game_id: int, now: datetime) -> None:
        """Make the `Participation` rows of a game of the first release, and change nothing else."""

        def work(session: Session) -> None:
            participation.record(OpenGame(session, _find(session, game_id, "wait"), now))

        with self._holding(game_id):
            self._write(work)

    def _write(self, work: Callable[[Session], T]) -> T:
        """`work` runs again if what it read has changed, so it may affect only the session."""
        for _ in range(MOST_TRIES):
            with suppress(Conflict), self.database.writing_late() as session:
                result = work(session)
                session.flush()
                return result
        raise Conflict

    def _holding(self, wanted: Caller | int) -> AbstractContextManager[object]:
        """SQLite has no row locks. Without this, a stream of orders could keep undoing a step."""
        if not self.database.is_sqlite:
            return nullcontext()
        if isinstance(wanted, Caller):
            with self.database.reading() as session:
                wanted = _find(session, wanted).id
        with _NEW_GAME_LOCK:
            return _GAME_LOCKS.setdefault((id(self.database), wanted), RLock())

    def prefer(
        self, caller: Caller, language: str | None, reminders: str | None, **times: str | None
    ) -> Preference:
        with self.database.writing() as session:
            preference = preferences.change(session, caller.user_id, language, reminders)
            hours.change(preference, caller.received, **times)
            return preference

    def due(self, now: datetime) -> list[int]:
        query = select(Game.id).where(col(Game.due_at) <= now, self.shards.hold(Game.guild_id))
        with self.database.reading() as session:
            return list(session.exec(query.order_by(col(Game.due_at))))

    def advance(self, game_id: int, now: datetime, wait: bool = False) -> OpenGame | None:
        """Gives the game as it was committed, if anything was due.

        Unless told to `wait`, a game that another process has locked is left to it.
        """
        lock: Lock = "wait" if wait else "skip"
        step = None

        def work(session: Session) -> OpenGame | None:
            nonlocal step
            row = find_row(session, Game, lock, id=game_id)
            if row is None or row.due_at is None or row.due_at > now:
                return None
            step, game = row.head, OpenGame(session, row, now)
            turns.advance(game)
            _finish(game)
            return game

        try:
            with self._holding(game_id):
                game = self._write(work)
        except (DBAPIError, Conflict):
            raise  # The game is not at fault, and is tried again.
        except Exception:
            log.exception("game %s step %s: cannot be resolved, so is paused", game_id, step)
            self._pause_for_fault(game_id, step, now)
            return None
        if game and game.row.head != step:
            log.info("game %s step %s: resolved", game_id, game.row.head)
        return game

    def _pause_for_fault(self, game_id: int, step: int | None, now: datetime) -> None:
        with self.changing(game_id, now) as game:
            row = game.row
            if row.head == step and row.status in TICKING:
                clock.stop(game, clock.Pause.FAULT)
                game.announce(
                    Phrase(
                        "paused-for-fault", gms=[Person(gm) for gm in row.gms], game=str(row.id)
                    ),
                    ping=row.gms,
                    actions=[Action(verb="resume", label=Phrase("button-resume"))],
                )

    def heartbeat(self, now: datetime) -> None:
        with self.database.writing() as session:
            memos.heartbeat(session, self.shards, now)

    def game_in(self, caller: Caller) -> int:
        """The game of the caller's channel, even if it has moved to a forum."""
        with self.database.reading() as session:
            return _find(session, caller, even_if_moved=True).id

    def unfinished(self, caller: Caller) -> list[Game]:
        """The games of the caller's server."""
        query = select(Game).where(Game.guild_id == caller.guild_id, Game.status != Status.OVER)
        with self.database.reading() as session:
            games = session.exec(query.order_by(col(Game.id)))
            return [game for game in games if game.pause != clock.Pause.MOVED]

    def game_to_move(self, caller: Caller, game_id: str | None) -> Caller:
        """A game can be fetched from its new channel, because its old one may be gone."""
        games = self.unfinished(caller)
        if game_id is None:
            mine = [game for game in games if caller.user_id in game.gms]
            here = [game for game in games if game.channel_id == caller.channel_id]
            if not (here or mine or caller.manages_server):
                raise Refusal("no-game-to-move")
            games = here or [game for game in mine if game.delivery_error] or mine
        else:
            games = [game for game in games if game_id in (str(game.id), game.name)]
        if len(games) != 1:
            raise Refusal("which-game")
        return replace(caller, channel_id=games[0].channel_id)


def _finish(game: OpenGame) -> bool:
    """The last work before a commit. Gives whether the step can be resolved at once."""
    if participation.record(game):
        holidays.note_new_people(game)
    clock.set_due_time(game)
    if decided := turns.is_decided(game):
        game.row.due_at = game.now
    game.save()
    return decided


def _find(
    session: Session, wanted: Caller | int, lock: Lock | None = None, even_if_moved: bool = False
) -> Game:
    if isinstance(wanted, int):
        if game := find_row(session, Game, lock, id=wanted):
            return game
        raise LookupError(f"there is no game {wanted}")
    if wanted.guild_id is not None:
        game = find_row(session, Game, lock, current_in=wanted.channel_id, guild_id=wanted.guild_id)
    elif wanted.game_id is not None:  # A button in a direct message.
        game = find_row(session, Game, lock, id=wanted.game_id)
    else:
        raise Refusal("not-in-a-server")
    if wanted.game_id is not None and (game is None or game.id != wanted.game_id):
        raise Refusal("button-of-another-game")
    if game is None:
        raise Refusal("no-game-here")
    if game.pause == clock.Pause.MOVED and not even_if_moved:
        raise Refusal("status-paused-moved")
    return game
