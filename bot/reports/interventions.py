"""All that a game's GMs did, according to its export."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.games.export.document import Export, ExportedStep
from bot.games.stored.log import ERASED, GM_ACTS
from engines.core.phrases import Arg, Code, Phrase

_OVERRIDES = ("override", "secret-override")


@dataclass(frozen=True)
class Intervention:
    kind: str
    at: datetime
    turn: int
    step: int | None
    phrase: Phrase


def interventions(export: Export) -> list[Intervention]:
    """A change is listed from its step even if the file's log omits it."""
    logged = [
        Intervention(entry.kind, entry.at, entry.turn, entry.step, entry.phrase)
        for entry in export.log
        if entry.section == GM_ACTS and entry.kind not in _OVERRIDES
    ]
    known = export.logged_acts()
    sealed = [
        Intervention(kind, step.at, step.turn, step.step, phrase)
        for step in export.steps
        for kind, phrase in _changes(step)
        if kind == "override" or (kind, step.by, step.reason) not in known
    ]
    return sorted(
        [*logged, *sealed],
        key=lambda intervention: (intervention.at.timestamp(), intervention.step or 0),
    )


def _changes(step: ExportedStep) -> Iterator[tuple[str, Phrase]]:
    if step.replaces is not None and step.overrides:
        last = step.overrides[-1]
        key = "log-override" if last.roll else "log-secret-override"
        roll: dict[str, Arg] = {"roll": Code(last.roll), "was": last.was, "result": last.result}
        yield "override", Phrase(key, by=last.by or ERASED, reason=last.reason or ERASED, **roll)
    elif step.kind == "edit" and not step.cause:
        yield (
            "edit",
            Phrase(
                "log-edit",
                by=step.by or ERASED,
                reason=step.reason or ERASED,
                changes=Code(step.edit),
            ),
        )
    elif step.kind == "rollback":
        yield (
            "rollback",
            Phrase(
                "log-rollback", by=step.by or ERASED, reason=step.reason or ERASED, turn=step.turn
            ),
        )
