"""Opens games in transactions. Every method blocks, so the bot calls them in threads."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session, col, select

from bot.games import outbox, preferences
from bot.games.open_game import Caller, Status, Table
from bot.games.play import ending, lobby, turns
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.store import memos
from bot.store.database import Database, Overtaken
from bot.store.rows import Lock, row
from bot.store.shards import Shards
from bot.store.tables import Chair, Game, Preference
from engines.core.phrases import Person, Phrase, Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")

SHORTEST_OUTAGE = timedelta(minutes=1)
TICKING = (Status.RUNNING, Status.REVIEW)


class Keeper:
    def __init__(
        self,
        database: Database,
        shards: Shards | None = None,
        new_secret: Callable[[], str] = ending.new_secret,
    ) -> None:
        self.database, self.shards, self.new_secret = database, shards or Shards(), new_secret

    @contextmanager
    def reading(
        self, game: Caller | int, now: datetime, earlier: Table | None = None
    ) -> Iterator[Table]:
        """What an `earlier` table of this game unpacked before its commit is not unpacked again."""
        with self.database.reading() as session:
            table = Table(session, _find(session, game), now)
            if earlier:
                table.recall(earlier)
            yield table

    @contextmanager
    def changing(self, game: Caller | int, now: datetime) -> Iterator[Table]:
        """The game is locked until its changes, its next alarm and its letters commit together."""
        with self.database.writing() as session:
            table = Table(session, _find(session, game, "wait"), now)
            step = table.game.head
            yield table
            _set_alarm(table)
        if table.game.head != step:
            log.info("game %s step %s: reached by a command", table.game.id, table.game.head)

    @contextmanager
    def delivering(self, game_id: int, now: datetime) -> Iterator[Table]:
        """As `changing`, without reading the seats: delivery can only bring an alarm forward."""
        with self.database.writing() as session:
            game = _find(session, game_id, "wait")
            table, alarm = Table(session, game, now), game.due_at
            yield table
            clock.set_alarm(table)
            game.due_at = min(filter(None, [alarm, game.due_at]), default=None)

    def create(self, caller: Caller, now: datetime, plan: lobby.Plan) -> int:
        try:
            with self.database.writing() as session:
                return lobby.create(session, caller, now, plan, self.new_secret()).game.id
        except IntegrityError:  # An empty channel has no row to lock, so two can both try.
            raise Refusal("channel-has-a-game") from None

    def apply(
        self, caller: Caller, now: datetime, use_case: Callable[[Table], T]
    ) -> tuple[T, Table]:
        """What a person asked for commits first, so that it is kept even if resolving fails."""
        with self.changing(caller, now) as table:
            result = use_case(table)
            # A deadline is left to the clock, which first makes up for any outage.
            decided = turns.is_decided(table)
        if decided:
            try:
                self.advance(table.game.id, now, wait=True)
            except DBAPIError:
                log.exception("game %s: its step is left for the next tick", table.game.id)
        return result, table

    def prefer(self, caller: Caller, language: str | None, reminders: str | None) -> Preference:
        with self.database.writing() as session:
            return preferences.change(session, caller.user_id, language, reminders)

    def due(self, now: datetime) -> list[int]:
        query = select(Game.id).where(col(Game.due_at) <= now, self.shards.hold(Game.guild_id))
        with self.database.reading() as session:
            return list(session.exec(query.order_by(col(Game.due_at))))

    def advance(self, game_id: int, now: datetime, wait: bool = False) -> Table | None:
        """Gives the table as it was committed, if anything was due.

        Unless told to `wait`, a game that another process has locked is left to it.
        """
        lock: Lock = "wait" if wait else "skip"
        try:
            return self._advance(game_id, lock, now, self.database.writing_late(game_id))
        except Overtaken:
            return self._advance(game_id, lock, now, self.database.writing())

    def _advance(
        self, game_id: int, lock: Lock, now: datetime, transaction: AbstractContextManager[Session]
    ) -> Table | None:
        step = None
        try:
            with transaction as session:
                game = row(session, Game, lock, id=game_id)
                if game is None or game.due_at is None or game.due_at > now:
                    return None
                step, table = game.head, Table(session, game, now)
                turns.advance(table)
                _set_alarm(table)
        except (DBAPIError, Overtaken):
            raise  # The game is not at fault, and is tried again.
        except Exception:
            log.exception("game %s step %s: cannot be resolved, so is paused", game_id, step)
            self._pause_for_fault(game_id, step, now)
            return None
        if game.head != step:
            log.info("game %s step %s: resolved", game_id, game.head)
        return table

    def _pause_for_fault(self, game_id: int, step: int | None, now: datetime) -> None:
        with self.changing(game_id, now) as table:
            game = table.game
            if game.head == step and game.status in TICKING:
                clock.stop(table, clock.Pause.FAULT)
                table.announce(
                    Phrase(
                        "paused-for-fault", gms=[Person(gm) for gm in game.gms], game=str(game.id)
                    ),
                    ping=game.gms,
                    actions=[Action(verb="resume", label=Phrase("button-resume"))],
                )

    def pulse(self, now: datetime) -> None:
        with self.database.writing() as session:
            memos.pulse(session, self.shards, now)

    def recover(self, now: datetime) -> None:
        """Call when the bot can hear players again, before anything is resolved."""
        with self.database.writing() as session:
            outbox.release_claims(session, now, self.shards)
            went_down = memos.last_alive(session, self.shards)
        if went_down:
            for game_id in self._near_deadline(now, now - went_down):
                try:
                    with self.changing(game_id, now) as table:
                        if table.game.status in TICKING:
                            clock.give_grace(table, went_down)
                except DBAPIError:
                    raise
                except Exception:
                    log.exception("game %s: cannot be given time for the outage", game_id)
        self.pulse(now)

    def _near_deadline(self, now: datetime, outage: timedelta) -> list[int]:
        if outage < SHORTEST_OUTAGE:
            return []
        query = select(Game.id).where(
            col(Game.status).in_(TICKING),
            col(Game.deadline) < now + outage,
            self.shards.hold(Game.guild_id),
        )
        with self.database.reading() as session:
            return list(session.exec(query))

    def unfinished(self, caller: Caller) -> list[Game]:
        """The games of the caller's server."""
        query = select(Game).where(Game.guild_id == caller.guild_id, Game.status != Status.OVER)
        with self.database.reading() as session:
            return list(session.exec(query.order_by(col(Game.id))))

    def seated_in(self, caller: Caller) -> set[int]:
        """The games of the caller's server in which they have a seat."""
        query = select(Game.id).join(Chair).where(Game.guild_id == caller.guild_id)
        with self.database.reading() as session:
            return set(session.exec(query.where(Chair.user_id == caller.user_id)))

    def game_to_move(self, caller: Caller, game_id: str | None) -> Caller:
        """A game can be fetched from its new channel, because its old one may be gone."""
        games = self.unfinished(caller)
        if game_id is None:
            mine = [game for game in games if caller.user_id in game.gms]
            here = [game for game in games if game.channel_id == caller.channel_id]
            if not (here or mine or caller.manages_server):
                raise Refusal("no-game-to-move")
            games = here or [game for game in mine if game.trouble] or mine
        else:
            games = [game for game in games if game_id in (str(game.id), game.name)]
        if len(games) != 1:
            raise Refusal("which-game")
        return replace(caller, channel_id=games[0].channel_id)


def _set_alarm(table: Table) -> None:
    clock.set_alarm(table)
    if turns.is_decided(table):
        table.game.due_at = table.now


def _find(session: Session, wanted: Caller | int, lock: Lock | None = None) -> Game:
    if isinstance(wanted, int):
        if game := row(session, Game, lock, id=wanted):
            return game
        raise LookupError(f"there is no game {wanted}")
    if wanted.guild_id is not None:
        game = row(session, Game, lock, current_in=wanted.channel_id, guild_id=wanted.guild_id)
    elif wanted.game_id is not None:  # A button in a direct message.
        game = row(session, Game, lock, id=wanted.game_id)
    else:
        raise Refusal("not-in-a-server")
    if wanted.game_id is not None and (game is None or game.id != wanted.game_id):
        raise Refusal("button-of-another-game")
    if game is None:
        raise Refusal("no-game-here")
    return game
