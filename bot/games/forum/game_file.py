"""The file in which a running game moves. It holds every secret, and may come from anyone."""

import gzip
import json
import zlib
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime
from io import BytesIO
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy.exc import StatementError
from sqlmodel import Session, SQLModel

from bot.games import limits
from bot.games.export.build import whole_export
from bot.games.export.verify import replay_steps
from bot.games.gm import scheduled
from bot.games.open_game import OpenGame, Status
from bot.games.press.narrative import narrative_of
from bot.games.stored.history import pack, unpack
from bot.games.stored.people import FORUM_GM, forum_id
from bot.games.stored.seals import rules_digest
from bot.store.database import Database, insert_if_missing
from bot.store.rows import find_rows
from bot.store.tables import Game, LogEntry, Ruleset, SeatRow, Step
from engines.core import config, work
from engines.core.phrases import Refusal
from engines.core.seats import REFEREE

_GAME_FIELDS = {
    *("engine", "engine_version", "name", "language", "position", "settings", "schedule"),
    *("created_at", "secrets", "revealed", "salt", "salt_key", "branch", "steps", "head"),
    *("turn", "turn_start", "hidden_steps", "story_due"),
}
_SEAT_FIELDS = {
    *("name", "leader", "named_after", "level", "since", "awaited", "orders"),
    *("present", "ready", "offers"),
}
"""Who sits or sat there, and where the game is posted, are never taken from a file."""
_DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, StatementError)


class GameFile(BaseModel):
    turnkeeper: Literal["moving game"] = "moving game"
    format: Literal[1] = 1
    game: dict[str, Any]
    ruleset: str
    seats: list[dict[str, Any]] = Field(max_length=100)
    steps: list[dict[str, Any]] = Field(max_length=limits.MOVING_STEPS)
    log: list[dict[str, Any]] = Field(max_length=limits.MOVING_STEPS * 5)


def write(game: OpenGame) -> bytes:
    if game.row.steps > limits.MOVING_STEPS:
        raise too_large()
    session, own = game.session, {"game_id": game.row.id}
    file = GameFile(
        game=game.row.model_dump(mode="json", include=_GAME_FIELDS),
        ruleset=game.rules,
        seats=[_seat(seat) for seat in game.seats],
        steps=[_step(step) for step in find_rows(session, Step, "serial", **own)],
        log=[entry.model_dump(mode="json", exclude={"id", *own}) for entry in game.entries.find()],
    )
    text = file.model_dump_json().encode()
    data = gzip.compress(text, mtime=0)
    if len(text) > limits.MOVING_TEXT or len(data) > limits.MOVING_FILE:
        raise too_large()
    return data


def too_large() -> Refusal:
    return Refusal("moving-too-large", size=limits.MOVING_FILE // 2**20, steps=limits.MOVING_STEPS)


def _seat(seat: SeatRow) -> dict[str, Any]:
    """On a forum, a seat that waits for a new player waits for posts."""
    level = None if seat.vacant else seat.level
    return seat.model_dump(include=_SEAT_FIELDS) | {"level": level}


def _step(step: Step) -> dict[str, Any]:
    texts = {"record": unpack(step.record).decode(), "state": unpack(step.state).decode()}
    return step.model_dump(mode="json", exclude={"game_id", *texts}) | texts


def read(data: bytes, now: datetime) -> GameFile:
    """It is played again from its first step in a scratch database, before any real one has it."""
    if len(data) > limits.MOVING_FILE:
        raise too_large()
    try:
        text = gzip.GzipFile(fileobj=BytesIO(data)).read(limits.MOVING_TEXT + 1)
        if len(text) > limits.MOVING_TEXT:
            raise too_large()
        file = GameFile.model_validate_json(text)
    except (ValueError, OSError, EOFError, zlib.error):
        raise Refusal("moving-wrong-file") from None
    with (
        TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/game.db")) as scratch,
    ):
        SQLModel.metadata.create_all(scratch.engine)
        try:
            with scratch.writing() as session:
                game_id = add_rows(session, file, 0, 0).id
            with scratch.reading() as session, work.limited(limits.MOVING_WORK, too_large()):
                _check(OpenGame(session, session.get_one(Game, game_id), now))
        except _DAMAGE as error:
            why = repr(error.orig if isinstance(error, StatementError) else error)
            raise Refusal("moving-damaged", why=why.partition("[")[0][:100]) from None
    return file


def _check(game: OpenGame) -> None:
    row = game.row
    export = whole_export(game)
    progress = replay_steps(export, row.secrets).progress(game.head)
    holds = (
        (row.steps, row.head) == (len(export.steps), len(export.steps) - 1)
        and (progress.turn, list(progress.names), progress.over) == (row.turn, game.names, False)
        and row.turn_start in range(row.steps)
        and row.revealed < len(row.secrets)
        and row.language in config.LANGUAGES
        and len(row.name) <= limits.GAME_NAME
        and all(seat.awaited == (seat.number in progress.awaited) for seat in game.seats)
        and all(seat.level in (None, *game.engine.levels) for seat in game.seats)
        and all(len(seat.orders) <= limits.ORDERS_PER_TURN for seat in game.seats)
    )
    if not holds:
        raise ValueError("the game's row does not fit its steps")
    # Each of these raises for what it cannot read.
    _ = game.settings, game.schedule, scheduled.waiting(game), narrative_of(game, REFEREE)


def add_rows(session: Session, file: GameFile, guild_id: int, channel_id: int) -> Game:
    """Every seat that a person plays is on the forum, until a GM gives it to a member."""
    digest = rules_digest(json.loads(file.ruleset))
    insert_if_missing(session, Ruleset(digest=digest, text=file.ruleset))
    home = {"guild_id": guild_id, "channel_id": channel_id, "current_in": channel_id}
    fixed = {"ruleset": digest, "gms": [FORUM_GM], "status": Status.RUNNING, "recorded": "", **home}
    row = Game.model_validate(_only(file.game, _GAME_FIELDS) | fixed)
    row.settings = row.settings | {"review": None}  # On a forum nothing would publish the turn.
    session.add(row)
    session.flush()
    own = {"game_id": row.id}
    for number, fields in enumerate(file.seats):
        seat = SeatRow.model_validate(_only(fields, _SEAT_FIELDS) | own | {"number": number})
        seat.user_id = None if seat.level else forum_id(number)
        session.add(seat)
    for fields in file.steps:
        packed = {key: pack(str(fields[key])) for key in ("record", "state")}
        session.add(Step.model_validate(fields | packed | own))
    for fields in file.log:
        session.add(LogEntry.model_validate(_only(fields, fields.keys() - {"id"}) | own))
    session.flush()
    return row


def _only(fields: dict[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    return {key: fields[key] for key in keys if key in fields}
