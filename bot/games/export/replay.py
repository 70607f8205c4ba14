"""Playing an export's steps again."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.games.export.document import Export, ExportedStep
from bot.games.export.findings import Mismatch, Verdict
from bot.games.export.key_order import ordered_like
from bot.games.stored.records import ResolvedStep, play, stored_event
from bot.games.stored.upgrade import read_state
from engines.core.dice import Dice, Roll
from engines.core.phrases import Code, Phrase, Refusal
from engines.core.seats import Progress


class Replay:
    """Each step starts from its parent as replayed, whose keys no tool has reordered."""

    def __init__(self, export: Export, secrets: Sequence[str], verdict: Verdict) -> None:
        self._export, self._secrets, self._verdict = export, secrets, verdict
        self.engine = export.bound_engine()
        self._states: list[str] = []
        self.unplayable: list[ExportedStep] = []
        """Steps of an earlier version of the rules, which this one resolves differently."""

    def progress(self, serial: int) -> Progress:
        return self.engine.progress(self._state(serial))

    def add(self, step: ExportedStep) -> None:
        engine = self.engine
        try:
            before = self._before(step)
            stored = step.read_state(engine).model_dump(mode="json")
            events = [stored_event(event) for event in step.typed_events(engine)]
            turn = step.turn if step.parent is None else engine.progress(before).turn
        except Exception as error:
            raise Mismatch(step, _cause(error)) from None
        if step.turn != turn:
            raise Mismatch(step, Phrase("verify-place"))
        try:
            played = play(engine, before, step.record, self._secrets)
            state = played.state.model_dump_json()
            why = next(_differences(step, played, stored == json.loads(state), events), None)
        except Exception as error:  # A changed file can hand an engine what no game could.
            why = _cause(error)
        if why is None:
            self._verdict.replayed += 1
            self._verdict.rolls += sum(not roll.fixed for roll in step.rolls)
        elif step.engine_version < engine.version:
            self._verdict.rolls += _derive_rolls(step, self._secrets[step.secret])
            self.unplayable.append(step)
            state = json.dumps(ordered_like(stored, before and before.model_dump(mode="json")))
        else:
            raise Mismatch(step, why)
        self._states.append(state)

    def _before(self, step: ExportedStep) -> Any:
        if step.parent is not None:
            return self._state(step.parent)
        export = self._export
        if export.position is None:
            return None
        return read_state(self.engine, json.dumps(export.position), export.first_version)

    def _state(self, serial: int) -> Any:
        return read_state(self.engine, self._states[serial], self.engine.version)


def _cause(error: Exception) -> Phrase:
    if isinstance(error, Refusal):
        return error.phrase
    return Phrase("verify-unplayable", why=str(error)[:200])


def _differences(
    step: ExportedStep, played: ResolvedStep, same_state: bool, events: list[dict[str, Any]]
) -> Iterator[Phrase]:
    rolls = played.record.rolls
    for told, derived in zip(step.rolls, rolls, strict=False):
        if (told.id, told.result, told.fixed) != (derived.id, derived.result, derived.fixed):
            yield _other_roll(told, derived.id, derived.result)
    if len(step.rolls) != len(rolls):
        yield Phrase("verify-roll-count", told=len(step.rolls), derived=len(rolls))
    if not same_state or step.hidden != played.record.hidden:
        yield Phrase("verify-state")
    if events != played.record.events:
        yield Phrase("verify-events")


def _other_roll(told: Roll, name: str, result: str) -> Phrase:
    return Phrase(
        "verify-roll", told=Code(f"{told.id} = {told.result}"), derived=Code(f"{name} = {result}")
    )


def _derive_rolls(step: ExportedStep, secret: str) -> int:
    """Checks the rolls that need no rules, which are numbered dice and picks, and counts them."""
    dice, derived = Dice(secret, step.dice), 0
    overridden = {override.roll for override in step.overrides}
    for roll in step.rolls:
        result = _result_of(roll, dice)
        if roll.fixed and roll.id not in overridden:
            raise Mismatch(step, Phrase("verify-dice"))
        if result is not None and not roll.fixed:
            if (dice.rolls[-1].id, result) != (roll.id, roll.result):
                raise Mismatch(step, _other_roll(roll, dice.rolls[-1].id, result))
            derived += 1
    return derived


def _result_of(roll: Roll, dice: Dice) -> str | None:
    name, options = re.sub(r" #[0-9]+$", "", roll.id), roll.alternatives
    numbered = re.fullmatch(r"([0-9]{1,3})d([1-9][0-9]{0,5})", roll.die)
    if numbered and re.fullmatch(r"[0-9+]+", roll.result):
        dice.throw(name, int(numbered[1]), int(numbered[2]))
        return dice.rolls[-1].result
    if options and roll.die == f"1 of {len(options)}":
        return options[dice.pick(name, options)]
    if re.fullmatch(r"[0-9]{1,6}(:[0-9]{1,6}){1,24}", roll.die):
        weights = [int(weight) for weight in roll.die.split(":")]
        if len(weights) == len(options) and any(weights):
            return options[dice.pick(name, options, weights)]
    dice.throw(name)  # It still takes up its count.
    return None
