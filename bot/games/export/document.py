"""A game as one JSON document. `docs/dice.md` describes the format."""

import json
from datetime import UTC
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict

from bot.games.stored.log import GM_ACTS, log_phrase
from bot.games.stored.records import Items, Record
from bot.games.stored.upgrade import read_engine, read_events, read_state
from engines.core.catalogue import engine_named
from engines.core.engine import AnyEngine
from engines.core.events import Event
from engines.core.phrases import Phrase

Moment = Annotated[AwareDatetime, AfterValidator(lambda at: at.astimezone(UTC))]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ExportedSecret(_Strict):
    commitment: str
    secret: str | None


class SaltedHash(_Strict):
    hash: str
    salt: str | None = None
    """It goes when the value is erased, so that nobody can test a guess."""


class ExportedStep(Record):
    step: int
    parent: int | None
    turn: int
    at: Moment
    abandoned: bool
    format: Literal[1, 2] = 1
    engine_version: int
    state: dict[str, Any] | None = None
    seal: str | None = None

    @property
    def record(self) -> Record:
        return Record.model_construct(**{key: getattr(self, key) for key in Record.model_fields})

    @property
    def stored_record(self) -> dict[str, Any]:
        return self.record.model_dump(mode="json", exclude_defaults=True)

    def read_state(self, engine: AnyEngine) -> Any:
        return read_state(engine, json.dumps(self.state), self.engine_version)

    def typed_events(self, engine: AnyEngine) -> list[Event]:
        return read_events(engine, self.events, self.engine_version)


class ExportedLogEntry(_Strict):
    kind: str
    by: str
    at: Moment
    turn: int
    step: int | None
    facts: dict[str, Any]
    section: str = GM_ACTS
    seat: int | None = None
    audience: Items[int] | None = None
    seal: str | None = None

    @property
    def phrase(self) -> Phrase:
        return log_phrase(self.kind, self.by, self.facts)


class Export(_Strict):
    """A new key that `verify` or the chronicle tells must join the seal, in `sealing.py`."""

    turnkeeper: Literal["export"]
    format: int
    engine: str
    engine_version: int | None = None
    """Of its ruleset and position. Format 1 has only its steps'."""
    name: str
    language: str
    finished: bool
    """Until then, it holds only what is public."""
    seal: str | None = None
    """A game that ended under format 1 has none: its channel got the last step's."""
    seats: Items[str]
    ruleset: dict[str, Any]
    position: dict[str, Any] | None
    key_order: str = ""
    salt: str
    secrets: Items[ExportedSecret]
    head: int | None
    steps: Items[ExportedStep]
    log: Items[ExportedLogEntry]
    personal: dict[str, SaltedHash] = {}

    @property
    def first_version(self) -> int:
        if self.engine_version is not None:
            return self.engine_version
        return self.steps[0].engine_version if self.steps else 1

    @property
    def posted_seal(self) -> str | None:
        """What the channel was shown, if the file is honest."""
        return self.seal or (self.steps[-1].seal if self.steps else None)

    def logged_acts(self) -> set[tuple[str, str, str]]:
        """The kind, author and reason by which a step's entry in the log is known."""
        return {
            (entry.kind.removeprefix("secret-"), entry.by, str(entry.facts.get("reason")))
            for entry in self.log
        }

    def bound_engine(self) -> AnyEngine:
        return read_engine(engine_named(self.engine), json.dumps(self.ruleset), self.first_version)

    def line(self) -> list[ExportedStep]:
        """The steps that stand, from the beginning."""
        steps, at = [], self.head
        while at is not None:
            steps.append(self.steps[at])
            at = self.steps[at].parent
        return steps[::-1]

    def to_bytes(self) -> bytes:
        return self.model_dump_json(indent=1, exclude_defaults=True).encode()
