"""A game as one JSON file. `docs/dice.md` describes the format."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.games.open_game import OpenGame, Status
from bot.games.stored.history import Entry
from bot.games.stored.log import GM_ACTS, log_phrase
from bot.games.stored.records import FORMAT, Record
from engines.core.catalogue import engine_named
from engines.core.dice import commitment
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import PUBLIC
from engines.core.spelling import fold

MAX_EXPORT_BYTES = 200 * 2**20


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ExportedSecret(_Strict):
    commitment: str
    secret: str | None


class ExportedStep(Record):
    step: int
    parent: int | None
    turn: int
    at: datetime
    abandoned: bool
    engine_version: int
    state: dict[str, Any] | None = None
    seal: str | None = None


class ExportedLogEntry(_Strict):
    kind: str
    by: str
    at: datetime
    turn: int
    step: int | None
    facts: dict[str, Any]
    section: str = GM_ACTS
    seat: int | None = None
    audience: list[int] | None = None

    @property
    def phrase(self) -> Phrase:
        return log_phrase(self.kind, self.by, self.facts)


class Export(_Strict):
    turnkeeper: Literal["export"]
    format: int
    engine: str
    name: str
    language: str
    finished: bool
    """Until then, it holds only what is public."""
    seats: list[str]
    ruleset: dict[str, Any]
    position: dict[str, Any] | None
    salt: str
    secrets: list[ExportedSecret]
    head: int | None
    steps: list[ExportedStep]
    log: list[ExportedLogEntry]

    def bound_engine(self) -> AnyEngine:
        return engine_named(self.engine).from_json(json.dumps(self.ruleset))

    def to_bytes(self) -> bytes:
        return self.model_dump_json(indent=1, exclude_defaults=True).encode()


def export(game: OpenGame) -> Export:
    row = game.row
    finished = row.status == Status.OVER
    line = set() if row.head is None else {link.serial for link in game.history.line(row.head)}
    # A turn under review, and its earlier versions, are newer than the present step.
    count = row.steps if finished or row.head is None else row.head + 1
    untold = set() if finished else set(_dropped_in_review(game))
    return Export(
        turnkeeper="export",
        format=FORMAT,
        engine=row.engine,
        name=row.name,
        language=row.language,
        finished=finished,
        seats=game.names,
        ruleset=json.loads(game.rules),
        position=json.loads(row.position) if row.position and finished else None,
        salt=row.salt,
        secrets=[
            ExportedSecret(
                commitment=commitment(secret), secret=secret if index < row.revealed else None
            )
            for index, secret in enumerate(row.secrets)
        ],
        head=row.head,
        steps=[
            _step(game.history[serial], serial in line, finished, serial in untold)
            for serial in range(count)
        ],
        log=[
            ExportedLogEntry(
                kind=entry.kind,
                by=entry.user_name,
                at=entry.at,
                turn=entry.turn,
                step=entry.step,
                facts=entry.facts,
                section=entry.section,
                seat=entry.seat,
                audience=entry.audience,
            )
            for entry in game.entries.seen_by(PUBLIC)
        ],
    )


def _dropped_in_review(game: OpenGame) -> Iterator[int]:
    """A rollback is logged at the last step that the players saw."""
    for entry in game.log_entries(kind="rollback"):
        serial = (entry.step or 0) + 1
        while game.history[serial].row.kind != "rollback":
            yield serial
            serial += 1


def _step(entry: Entry, stands: bool, finished: bool, untold: bool) -> ExportedStep:
    row = entry.row
    record = Record(kind=entry.record.kind) if untold else entry.record
    shown = dict(record if finished else _public(record))
    if finished:
        shown |= {"state": json.loads(entry.state_json), "seal": row.seal}
    return ExportedStep(
        step=row.serial,
        parent=row.parent,
        turn=row.turn,
        at=row.at,
        abandoned=not stands,
        engine_version=row.engine_version,
        **shown,
    )


def _public(record: Record) -> Record:
    hidden = {"roll": "", "was": "", "typed": "", "result": ""}
    return Record(
        kind=record.kind,
        dice=record.dice,
        secret=record.secret,
        names=record.names,
        stand_ins=record.stand_ins,
        replaces=record.replaces,
        overrides=[o.model_copy(update=hidden) if o.secret else o for o in record.overrides],
        by=record.by,
        reason=record.reason,
        rolls=[roll for roll in record.rolls if roll.audience is None],
        events=[event for event in record.events if event["facts"].get("audience") is None],
    )


def read_export(data: bytes) -> Export:
    """It may be gzipped, or saved again in UTF-16 or with a byte-order mark."""
    try:
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_EXPORT_BYTES + 1)
        if len(data) > MAX_EXPORT_BYTES:
            raise Refusal("export-too-large", limit=MAX_EXPORT_BYTES // 2**20)
        document = json.loads(data)
    except (ValueError, OSError, EOFError, RecursionError, zlib.error) as error:
        raise Refusal("export-is-no-json", why=str(error)) from None
    if not isinstance(document, dict) or fold(str(document.get("turnkeeper"))) != "export":
        raise Refusal("export-is-something-else")
    if document.get("format") != FORMAT:
        raise Refusal("export-is-newer", format=str(document.get("format")))
    try:
        return Export.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        place = fault["loc"]
        where = ".".join(map(str, place))
        if place[0] == "steps" and len(place) > 1:
            raise Refusal("step-is-damaged", step=place[1], where=where, why=fault["msg"]) from None
        raise Refusal("export-is-damaged", where=where, why=fault["msg"]) from None
