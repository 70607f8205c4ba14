"""Checking an export: the commitment, every roll, and every step replayed."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from bot.games.export.file import Export, ExportedStep
from bot.games.stored.records import Record, dice_label, play, rules_digest, seal
from engines.core.dice import commitment
from engines.core.engine import AnyEngine
from engines.core.phrases import Code, Phrase, Refusal

_INPUTS = ("kind", "dice", "secret", "names", "orders", "stand_ins")


class Mismatch(Refusal):
    def __init__(self, step: ExportedStep, why: Phrase) -> None:
        super().__init__("verify-failed", step=step.step, turn=step.turn, why=why)


def verify(export: Export) -> None:
    """Raises a `Refusal` that names the first step that is not as the dice and rules make it."""
    if not export.finished:
        raise Refusal("verify-too-early")
    secrets = _revealed_secrets(export)
    try:
        engine = export.bound_engine()
    except ValidationError as error:
        raise Refusal("export-is-damaged", where="ruleset", why=error.errors()[0]["msg"]) from None
    previous, depths = rules_digest(export.ruleset), list[int]()
    for serial, step in enumerate(export.steps):
        _check_place(export, serial, step)
        depths.append(0 if step.parent is None else depths[step.parent] + 1)
        _check_dice(export, step, depths[-1])
        _replay(engine, export, step, secrets)
        previous = seal(previous, step.parent, _json(_record(step)), step.state)
        if previous != step.seal:
            raise Mismatch(step, Phrase("verify-seal"))
    _check_line(export)
    _check_log(export)
    _check_end(engine, export)


def _revealed_secrets(export: Export) -> list[str]:
    for index, entry in enumerate(export.secrets):
        if entry.secret is None or commitment(entry.secret) != entry.commitment:
            why = Phrase("verify-secret", commitment=Code(entry.commitment))
            first = next((step for step in export.steps if step.secret == index), None)
            raise Mismatch(first, why) if first else Refusal(why.key, **why.args)
    return [entry.secret or "" for entry in export.secrets]


def _check_place(export: Export, serial: int, step: ExportedStep) -> None:
    earlier = range(serial)
    if (
        step.step != serial
        or (step.parent not in earlier if step.kind != "begin" else step.parent is not None)
        or (step.replaces is not None and step.replaces not in earlier)
        or step.secret not in range(len(export.secrets))
        or step.state is None
    ):
        raise Mismatch(step, Phrase("verify-place"))


def _check_dice(export: Export, step: ExportedStep, depth: int) -> None:
    """No step may choose its dice, and no roll may be fixed without an override on record."""
    if step.replaces is not None:
        old = export.steps[step.replaces]
        same = all(getattr(old, key) == getattr(step, key) for key in (*_INPUTS, "parent"))
        if not same or step.overrides[:-1] != old.overrides or not step.overrides:
            raise Mismatch(step, Phrase("verify-override"))
    elif step.kind in ("begin", "turn"):
        earlier = export.steps[: step.step]
        branch = sum(other.kind == "rollback" for other in earlier)
        if step.dice != dice_label(export.salt, branch, depth) or step.overrides:
            raise Mismatch(step, Phrase("verify-dice"))


def _replay(engine: AnyEngine, export: Export, step: ExportedStep, secrets: list[str]) -> None:
    before = export.position if step.parent is None else export.steps[step.parent].state
    try:
        state = None if before is None else _state(engine, before)
        played = play(engine, state, _record(step), secrets)
        stored_state = _state(engine, step.state)
    except Refusal as refusal:
        raise Mismatch(step, refusal.phrase) from None
    except Exception as error:  # A changed file can hand an engine what no game could.
        raise Mismatch(step, Phrase("verify-unplayable", why=str(error)[:200])) from None
    why = next(_differences(step, played.record, stored_state, played.state), None)
    if why and step.engine_version != engine.version:
        why = Phrase("verify-version", why=why, then=step.engine_version, now=engine.version)
    if why:
        raise Mismatch(step, why)


def _differences(step: ExportedStep, replayed: Record, stored: Any, state: Any) -> Iterator[Phrase]:
    for told, derived in zip(step.rolls, replayed.rolls, strict=False):
        if (told.id, told.result, told.fixed) != (derived.id, derived.result, derived.fixed):
            yield Phrase(
                "verify-roll",
                told=Code(f"{told.id} = {told.result}"),
                derived=Code(f"{derived.id} = {derived.result}"),
            )
    if len(step.rolls) != len(replayed.rolls):
        yield Phrase("verify-roll-count", told=len(step.rolls), derived=len(replayed.rolls))
    if stored.model_dump_json() != state.model_dump_json():
        yield Phrase("verify-state")
    if step.events != replayed.events:
        yield Phrase("verify-events")


def _check_line(export: Export) -> None:
    if export.head is not None and export.head not in range(len(export.steps)):
        raise Refusal("export-is-damaged", where="head", why=str(export.head))
    standing = {step.step for step in line(export)}
    for step in export.steps:
        if step.abandoned == (step.step in standing):
            raise Mismatch(step, Phrase("verify-place"))


def _check_log(export: Export) -> None:
    """The log is what people read, so every step that a GM made must have its entry there."""
    logged = {
        (entry.kind.removeprefix("secret-"), entry.by, str(entry.facts.get("reason")))
        for entry in export.log
    }
    for step in export.steps:
        if step.replaces is not None:
            act = ("override", step.overrides[-1].by, step.overrides[-1].reason)
        elif step.kind in ("edit", "rollback"):
            act = (step.kind, step.by, step.reason)
        else:
            continue
        if act not in logged:
            raise Mismatch(step, Phrase("verify-log"))


def _check_end(engine: AnyEngine, export: Export) -> None:
    if export.head is not None and not any(entry.kind == "end" for entry in export.log):
        last = export.steps[export.head]
        if not engine.progress(_state(engine, last.state)).over:
            raise Mismatch(last, Phrase("verify-end"))


def line(export: Export) -> list[ExportedStep]:
    """The steps that stand, from the beginning."""
    steps, at = [], export.head
    while at is not None:
        steps.append(export.steps[at])
        at = export.steps[at].parent
    return steps[::-1]


def _record(step: ExportedStep) -> Record:
    return Record(**{key: getattr(step, key) for key in Record.model_fields})


def _json(record: Record) -> Any:
    return json.loads(record.model_dump_json(exclude_defaults=True))


def _state(engine: AnyEngine, data: Any) -> Any:
    return engine.state_type.model_validate_json(json.dumps(data))
