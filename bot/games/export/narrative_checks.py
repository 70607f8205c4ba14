"""Checking what the log tells of rolls, rulings and events against the dice and the steps."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.games.export.document import Export, ExportedLogEntry, ExportedStep
from bot.games.export.findings import Mismatch
from bot.games.export.replay import Replay
from bot.games.stored.phrases import to_json
from bot.games.stored.terms import Terms
from bot.games.stored.throws import Throw, public_roll
from engines.core.phrases import Phrase, Refusal


def check_rolls(export: Export, replay: Replay) -> None:
    for number, entry in enumerate(_entries(export, "roll"), 1):
        with _failing_as(Refusal("verify-public-roll", number=str(number), turn=entry.turn)):
            facts, throw = entry.facts, Throw.read(entry.facts["dice"])
            secret = export.secrets[facts["secret"]].secret or ""
            faces = public_roll(secret, "" if entry.step is None else export.salt, number, throw)
            derived = {"number": number, "faces": list(faces), "total": throw.total(faces)}
            _require(derived.items() <= facts.items())


def check_rulings(export: Export, replay: Replay) -> None:
    """Each was made on the terms that were logged before it, and is told as it was rolled."""
    fixed: dict[Terms, ExportedLogEntry] = {}
    for number, entry in enumerate(_entries(export, "terms"), 1):
        with _failing_as(Refusal("verify-ruling", number=str(number), turn=entry.turn)):
            terms = Terms.from_facts(entry.facts)
            _require(terms.ruling == number and entry.facts["summary"] == to_json(terms.lines()))
            fixed[terms] = entry
    steps: dict[Terms, list[ExportedStep]] = {}
    for step in export.steps:
        if step.terms:
            steps.setdefault(step.terms, []).append(step)
            if step.terms not in fixed or (fixed[step.terms].step or 0) >= step.step:
                raise Mismatch(step, Phrase("verify-terms"))
    untold = set(steps)
    for entry in _entries(export, "ruling"):
        number_told = str(entry.facts.get("ruling"))
        with _failing_as(Refusal("verify-ruling", number=number_told, turn=entry.turn)):
            terms = Terms.from_facts(entry.facts)
            rolled = [step.rolls for step in steps[terms]] if terms.need_step else [[]]
            results = [to_json(terms.result_lines(rolls)) for rolls in rolled]
            _require(terms in fixed and entry.facts["summary"] in results)
            untold.discard(terms)
    for terms in untold:
        raise Mismatch(steps[terms][0], Phrase("verify-log"))


def check_events(export: Export, replay: Replay) -> None:
    """An event's step is made again after an override, so one entry can stand for several."""
    told = {entry.step for entry in _entries(export, "event")}
    effects = {step.edit for step in export.steps if step.step in told}
    for step in export.steps:
        if (step.cause == "ruling") != bool(step.terms) or (
            step.cause == "event" and step.edit not in effects
        ):
            raise Mismatch(step, Phrase("verify-log"))


def _entries(export: Export, kind: str) -> list[ExportedLogEntry]:
    return [entry for entry in export.log if entry.kind == kind]


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


@contextmanager
def _failing_as(refusal: Refusal) -> Iterator[None]:
    """A changed file can hold any facts at all."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, Refusal):
        raise refusal from None
