"""A step as it is stored and exported, and how one is played. Live games and `verify` share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from bot.games.stored.log import NamedAuthor
from bot.games.stored.phrases import StoredPhrase
from bot.games.stored.terms import Terms
from engines.core.dice import Dice, Roll
from engines.core.engine import AnyEngine, Outcome
from engines.core.events import Event
from engines.core.referee import resolve_step
from engines.core.seats import PUBLIC, Seat

FORMAT = 2
T = TypeVar("T")
Items: TypeAlias = Annotated[list[T], Field(fail_fast=True)]
"""A list that is refused at its first bad item: an error for each could fill the memory."""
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
    names: Items[str] = []
    orders: dict[Seat, Items[str]] = {}
    stand_ins: dict[Seat, StandIn] = {}
    replaces: int | None = None
    """The step that this one resolves again, with one more override."""
    overrides: Items[Override] = []
    edit: str = ""
    by: str = ""
    user_id: int = 0
    reason: str = ""
    private_reason: bool = False
    cause: Literal["", "event", "ruling"] = ""
    """Of an edit that is not the GM's own correction."""
    terms: Terms | None = None
    private: bool = False
    """Whether its cause is kept from the table."""

    hidden: bool = False
    """It is private and changed nothing in public view, so it leaves no trace until the end."""
    rolls: Items[Roll] = []
    events: Items[dict[str, Any]] = []
    refused: dict[Seat, dict[int, StoredPhrase]] = {}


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
    elif record.terms:
        outcome = record.terms.settle(engine, state, dice)
    elif record.kind == "edit":
        outcome = engine.edit(state, record.edit)
    elif record.kind == "rollback" and record.dice:  # Those of format 1 had no dice.
        outcome = Outcome(engine.reshuffle(state, dice))
    elif state is None:
        outcome = engine.begin(record.names, dice)
    else:
        outcome = Outcome(state)
    outcome, unnoticed = kept_private(engine, state, outcome, record)
    results = {
        "hidden": unnoticed and not record.overrides,  # An override is always announced.
        "rolls": dice.rolls,
        "events": [stored_event(event) for event in outcome.events],
        "refused": {
            seat: {place: refusal.phrase for place, refusal in refusals.items()}
            for seat, refusals in outcome.refused.items()
        },
    }
    return ResolvedStep(record.model_copy(update=results), outcome.state, outcome.events)


def kept_private(
    engine: AnyEngine, before: Any, outcome: Outcome[Any], record: Record
) -> tuple[Outcome[Any], bool]:
    """If nobody could notice a private step, its public events would only give it away."""
    if record.private and is_unnoticed(engine, before, outcome.state):
        return Outcome(outcome.state, [e for e in outcome.events if e.audience is not None]), True
    return outcome, False


def is_unnoticed(engine: AnyEngine, before: Any, after: Any) -> bool:
    return bool(before == after or engine.view(before, PUBLIC) == engine.view(after, PUBLIC))


def stored_event(event: Event) -> dict[str, Any]:
    facts = event.model_dump(mode="json", exclude_defaults=True)
    if event.audience is not None:  # Even if it is the default: an export goes by this alone.
        facts["audience"] = list(event.audience)
    return {"kind": event.kind, "facts": facts}


def dice_label(salt: str | None, branch: int, depth: int) -> str:
    """What sets one step's dice apart from every other's. A rollback begins a new branch."""
    return f"{salt}|{branch}.{depth}"
