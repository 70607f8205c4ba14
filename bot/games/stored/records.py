"""A step as it is stored and exported, and how one is played. Live games and `verify` share it."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from bot.games.stored.log import NamedAuthor
from bot.games.stored.phrases import StoredPhrase
from engines.core.dice import Dice, Roll
from engines.core.engine import AnyEngine, Outcome
from engines.core.events import Event
from engines.core.referee import resolve_step
from engines.core.seats import Seat

FORMAT = 1
Kind = Literal["begin", "turn", "edit", "rollback"]
StandIn = Literal["computer", "caretaker", "away"]


class Override(BaseModel):
    model_config = ConfigDict(extra="forbid")

    roll: str
    was: str
    typed: str
    """What the GM asked for, such as `7`, from which the die makes a result, such as `4+3`."""
    result: str
    secret: bool
    by: str
    user_id: int
    reason: str

    @property
    def author(self) -> NamedAuthor:
        return NamedAuthor(self.user_id, self.by)


class Record(BaseModel):
    """What went into a step, and then what came of it, apart from the state."""

    model_config = ConfigDict(extra="forbid")

    kind: Kind
    dice: str = ""
    secret: int = 0
    """Which of the game's secrets its dice come from."""
    names: list[str] = []
    orders: dict[Seat, list[str]] = {}
    stand_ins: dict[Seat, StandIn] = {}
    replaces: int | None = None
    """The step that this one resolves again, with one more override."""
    overrides: list[Override] = []
    edit: str = ""
    by: str = ""
    reason: str = ""

    rolls: list[Roll] = []
    events: list[dict[str, Any]] = []
    refused: dict[Seat, dict[int, StoredPhrase]] = {}

    def typed_events(self, engine: AnyEngine) -> list[Event]:
        kinds = {kind.kind: kind for kind in engine.events}
        return [kinds[event["kind"]].model_validate(event["facts"]) for event in self.events]


@dataclass(frozen=True)
class ResolvedStep:
    record: Record
    state: Any
    events: Sequence[Event]


def play(engine: AnyEngine, state: Any, record: Record, secrets: Sequence[str]) -> ResolvedStep:
    """Work out a step from its inputs. A beginning has a `state` only if the GM gave one."""
    fixed = {override.roll: override.typed for override in record.overrides}
    dice = Dice(secrets[record.secret], record.dice, fixed)
    outcome: Outcome[Any]
    if record.kind == "turn":
        outcome = resolve_step(engine, state, record.orders, dice)
    elif record.kind == "edit":
        outcome = engine.edit(state, record.edit)
    elif state is None:
        outcome = engine.begin(record.names, dice)
    else:
        outcome = Outcome(state)
    results = {
        "rolls": dice.rolls,
        "events": [_stored(event) for event in outcome.events],
        "refused": {
            seat: {place: refusal.phrase for place, refusal in refusals.items()}
            for seat, refusals in outcome.refused.items()
        },
    }
    return ResolvedStep(record.model_copy(update=results), outcome.state, outcome.events)


def _stored(event: Event) -> dict[str, Any]:
    facts = event.model_dump(mode="json", exclude_defaults=True)
    if event.audience is not None:  # Even if it is the default: an export goes by this alone.
        facts["audience"] = list(event.audience)
    return {"kind": event.kind, "facts": facts}


def dice_label(salt: str | None, branch: int, depth: int) -> str:
    """What sets one step's dice apart from every other's. A rollback begins a new branch."""
    return f"{salt}|{branch}.{depth}"


def rules_digest(rules: object) -> str:
    return hashlib.sha256(json.dumps(rules, separators=(",", ":")).encode()).hexdigest()


def seal(previous: str, parent: int | None, record: Mapping[str, Any], state: Any) -> str:
    """A hash of a step's JSON, and through `previous` of the ruleset and all steps before it."""
    step = [previous, parent, record, state]
    text = json.dumps(step, sort_keys=True, separators=(",", ":"), check_circular=False)
    return hashlib.sha256(text.encode()).hexdigest()
