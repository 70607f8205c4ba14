"""The steps that stand, told turn by turn as the referee saw them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

from bot.games.export.file import Export, ExportedStep
from bot.games.export.verify import line
from bot.games.policies import policy_of
from bot.reports.interventions import Intervention
from engines.core.displays import Standing
from engines.core.engine import AnyEngine
from engines.core.events import Event
from engines.core.phrases import Code, Phrase, Refusal
from engines.core.seats import REFEREE, Seat


@dataclass(frozen=True)
class Chapter:
    turn: int
    title: Phrase
    at: datetime
    view: Any
    events: Sequence[Event]
    narration: Sequence[Phrase]
    story: Sequence[Phrase]
    standings: Sequence[Standing]

    @property
    def scores(self) -> dict[Seat, int]:
        return {standing.seat: standing.score for standing in self.standings}


def chapters_of(
    export: Export, engine: AnyEngine, gm_acts: Sequence[Intervention]
) -> list[Chapter]:
    steps = [step for step in _line(export) if step.kind != "rollback"]
    if not steps:
        raise Refusal("chronicle-never-began")
    turns = [list(group) for _, group in groupby(steps, lambda step: step.turn)]
    narration = _narration(export, steps, gm_acts)
    return [_chapter(engine, turn, narration.get(turn[0].turn, [])) for turn in turns]


def _line(export: Export) -> list[ExportedStep]:
    """A chronicle is also made of files that were never verified."""
    for serial, step in enumerate(export.steps):
        links = [link for link in (step.parent, step.replaces) if link is not None]
        if step.step != serial or any(link not in range(serial) for link in links):
            why = Phrase("verify-place")
            raise Refusal("step-is-damaged", step=serial, where="parent", why=why)
    return line(export)


def _chapter(engine: AnyEngine, steps: list[ExportedStep], narration: list[Phrase]) -> Chapter:
    story = _fixed_rolls(steps)
    for told in policy_of(engine).told_together(steps):
        state = engine.state_type.model_validate_json(json.dumps(told[-1].state))
        view = engine.view(state, REFEREE)
        events = [event for step in told for event in step.typed_events(engine)]
        story += engine.story(view, events)
    turn = steps[-1].turn
    title = engine.title(turn) if turn else Phrase("chronicle-beginning")
    return Chapter(
        turn, title, steps[-1].at, view, events, narration, story, engine.standings(view)
    )


def _fixed_rolls(steps: list[ExportedStep]) -> list[Phrase]:
    return [
        Phrase("roll-set-by-gm", roll=Code(roll.id), result=roll.result)
        for step in steps
        for roll in step.rolls
        if roll.fixed
    ]


def _narration(
    export: Export, steps: list[ExportedStep], gm_acts: Sequence[Intervention]
) -> dict[int, list[Phrase]]:
    """What the GM said of a step also belongs to the corrected version of it."""
    turns = {step.step: step.turn for step in line(export)}
    for step in steps:
        while step.replaces is not None:
            step = export.steps[step.replaces]
            turns[step.step] = step.turn
    said: dict[int, list[Phrase]] = {}
    for intervention in gm_acts:
        if intervention.kind in ("narration", "announce") and intervention.step in turns:
            said.setdefault(min(turns[intervention.step], steps[-1].turn), []).append(
                intervention.phrase
            )
    return said
