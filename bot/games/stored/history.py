"""The steps of one game: a tree that only grows."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, Self

import msgspec
from sqlalchemy import select as select_columns
from sqlmodel import Session, col

from bot.games.stored.personal import NameMask
from bot.games.stored.prepared import Codec
from bot.games.stored.records import FORMAT, Record, ResolvedStep
from bot.games.stored.seals import content_of_json, step_seal
from bot.games.stored.upgrade import read_events, read_state
from bot.store.rows import read_rows
from bot.store.tables import Game, Step
from engines.core import work
from engines.core.deflate import zlib
from engines.core.engine import AnyEngine
from engines.core.events import Event
from engines.core.phrases import Refusal


def pack(json_text: str) -> bytes:
    return zlib.compress(json_text.encode())


def unpack(packed: bytes) -> bytes:
    return zlib.decompress(packed)


class _Names(msgspec.Struct):
    names: list[str] = []


@dataclass
class PackedStep:
    """A step, unpacked as far as it is needed. This much needs no engine."""

    row: Step

    @property
    def state_json(self) -> bytes:
        return unpack(self.row.state)

    @property
    def digest(self) -> str:
        """Unlike its seal, it does not depend on when it was made, and erasure changes it."""
        return hashlib.sha256(self.row.record + self.row.state).hexdigest()

    @cached_property
    def record(self) -> Record:
        return Record.model_validate_json(unpack(self.row.record))

    @cached_property
    def names(self) -> list[str]:
        """The record's, without reading its many rolls."""
        return msgspec.json.decode(unpack(self.row.record), type=_Names).names


@dataclass
class Entry(PackedStep):
    engine: AnyEngine

    @cached_property
    def state(self) -> Any:
        return read_state(self.engine, self.state_json, self.row.engine_version)

    @cached_property
    def events(self) -> list[Event]:
        return read_events(self.engine, self.record.events, self.row.engine_version)


class NewStep(NamedTuple):
    """A step that has been worked out and written down, but has no place in the history yet."""

    record: Record
    state: Any
    packed_record: bytes
    packed_state: bytes
    sealed: str
    """What its seal will cover."""
    events: Sequence[Event] | None = None
    """If they are at hand, and need not be read from the record."""

    @classmethod
    def of(cls, played: ResolvedStep) -> Self:
        record = played.record.model_dump_json(exclude_defaults=True)
        state = played.state.model_dump_json()
        sealed = content_of_json(record, state)
        return cls(played.record, played.state, pack(record), pack(state), sealed, played.events)

    @classmethod
    def codec(cls, engine: AnyEngine) -> "Codec[NewStep]":
        def read(record: bytes, state: bytes, sealed: bytes) -> NewStep:
            return cls(
                Record.model_validate_json(unpack(record)),
                read_state(engine, unpack(state), engine.version),
                record,
                state,
                unpack(sealed).decode(),
            )

        return Codec(lambda step: [step.packed_record, step.packed_state, pack(step.sealed)], read)


class Link(NamedTuple):
    serial: int
    parent: int | None
    kind: str
    turn: int
    next_turn: int


class History:
    def __init__(self, session: Session, game: Game, engine: AnyEngine) -> None:
        self._session, self._game, self._engine = session, game, engine
        self._entries: dict[int, Entry] = {}

    def __getitem__(self, serial: int) -> Entry:
        if serial not in self._entries:
            work.give_way()
            (row,) = read_rows(self._session, Step, "serial", game_id=self._game.id, serial=serial)
            if row.format > FORMAT:
                raise Refusal("stored-in-unknown-format", format=row.format)
            self._entries[serial] = Entry(row, self._engine)
        return self._entries[serial]

    def recall(self, earlier: "History") -> None:
        self._entries |= earlier._entries

    def line(self, serial: int) -> list[Link]:
        """The steps from the beginning to `serial`, without the abandoned ones."""
        query = select_columns(*(getattr(Step, field) for field in Link._fields))
        found = self._session.connection().execute(query.where(col(Step.game_id) == self._game.id))
        links = {row[0]: Link(*row) for row in found}
        for entry in self._entries.values():  # This transaction's own steps are not written yet.
            links[entry.row.serial] = Link(*(getattr(entry.row, field) for field in Link._fields))
        line = [links[serial]]
        while (parent := line[-1].parent) is not None:
            line.append(links[parent])
        return line[::-1]

    def of_turn(self, turn: int, serial: int) -> list[Entry]:
        """The steps that began in `turn`, ending with `serial`."""
        entries: list[Entry] = []
        at: int | None = serial
        while at is not None and self[at].row.turn == turn:
            entries.append(self[at])
            at = self[at].row.parent
        return entries[::-1]

    def add(self, parent: int | None, played: ResolvedStep, now: datetime) -> int:
        return self.append(parent, NewStep.of(played), now)

    def append(self, parent: int | None, step: NewStep, now: datetime) -> int:
        game, serial = self._game, self._game.steps
        previous = self[serial - 1].row.seal if serial else game.ruleset
        next_turn = self._engine.progress(step.state).turn
        # The beginning of a game in which people take turns is told with its first turn.
        first_turn = 0 if self._engine.simultaneous else next_turn
        row = Step(
            game_id=game.id,
            serial=serial,
            parent=parent,
            depth=0 if parent is None else self[parent].row.depth + (not step.record.hidden),
            kind=step.record.kind,
            turn=first_turn if parent is None else self[parent].row.next_turn,
            next_turn=next_turn,
            at=now,
            format=FORMAT,
            engine_version=self._engine.version,
            seal="",
            record=step.packed_record,
            state=step.packed_state,
        )
        mask = NameMask(self[0].names if serial else step.record.names)
        row.seal = step_seal(previous, row, step.sealed, mask)
        self._session.add(row)
        entry = self._entries[serial] = Entry(row, self._engine)
        entry.state, entry.record = step.state, step.record
        if step.events is not None:
            entry.events = [*step.events]
        game.steps += 1
        if step.record.hidden:
            game.hidden_steps = [*game.hidden_steps, serial]
        return serial
