"""The steps that stand, told turn by turn as the referee saw them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

from bot.games.export.document import Export, ExportedStep
from bot.games.gm.rolls import turn_of
from bot.games.policies import policy_of
from bot.reports.chronicle.passages import Passage, narration, narrative
from bot.reports.interventions import Intervention
from engines.core.displays import Standing
from engines.core.engine import AnyEngine
from engines.core.events import Event
from engines.core.headlines import Headline
from engines.core.phrases import Code, Phrase, Refusal
from engines.core.seats import REFEREE, Seat

SHORT = 12
"""A story of more lines than this is summed up."""


@dataclass(frozen=True)
class Chapter:
    turn: int
    title: Phrase
    at: datetime
    view: Any
    events: Sequence[Event]
    headlines: Sequence[Headline]
    passages: Sequence[Passage]
    summary: Sequence[Phrase]
    """Shown first, if the story is long."""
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
    passages: dict[int, list[Passage]] = {}
    for passage in *narration(gm_acts, _turns_of_steps(export, steps)), *narrative(export, steps):
        turn = max(min(passage.turn, steps[-1].turn), steps[0].turn)
        passages.setdefault(turn, []).append(passage)
    chapters: list[Chapter] = []
    fixed = _fixed_rolls(engine, steps)
    for turn, told in groupby(steps, lambda step: step.turn):
        before = chapters[-1].view if chapters else None
        chapters.append(
            _chapter(engine, list(told), passages.get(turn, []), fixed.get(turn, []), before)
        )
    return chapters


def _line(export: Export) -> list[ExportedStep]:
    """A chronicle is also made of files that were never verified."""
    for serial, step in enumerate(export.steps):
        links = [link for link in (step.parent, step.replaces) if link is not None]
        if step.step != serial or any(link not in range(serial) for link in links):
            why = Phrase("verify-place")
            raise Refusal("step-is-damaged", step=serial, where="parent", why=why)
    return export.line()


def _chapter(
    engine: AnyEngine,
    steps: list[ExportedStep],
    passages: list[Passage],
    fixed: list[Phrase],
    before: Any,
) -> Chapter:
    story, summary = [*fixed], [*fixed]
    headlines: list[Headline] = []
    for told in policy_of(engine).told_together(steps):
        state = told[-1].read_state(engine)
        view = engine.view(state, REFEREE)
        events = [event for step in told for event in step.typed_events(engine)]
        lines = engine.story(view, events)
        story += lines
        headlines += engine.headlines(view, events, before or view)
        paragraphs = engine.summary(view, events, before or view) if len(lines) > SHORT else ()
        summary += [line.wordings[0] for each in paragraphs for line in each] or lines
        before = view
    turn = steps[-1].turn
    return Chapter(
        turn=turn,
        title=engine.title(turn) if turn else Phrase("chronicle-beginning"),
        at=steps[-1].at,
        view=view,
        events=events,
        headlines=headlines,
        passages=passages,
        summary=[] if summary == story else summary,
        story=story,
        standings=engine.standings(view),
    )


def _fixed_rolls(engine: AnyEngine, steps: list[ExportedStep]) -> dict[int, list[Phrase]]:
    by_turn: dict[int, list[Phrase]] = {}
    for step, after in zip(steps, [*steps[1:], steps[-1]], strict=True):
        for roll in (roll for roll in step.rolls if roll.fixed):
            line = Phrase("roll-set-by-gm", roll=Code(roll.id), result=roll.result)
            by_turn.setdefault(turn_of(engine, roll.id, step.turn, after.turn), []).append(line)
    return by_turn


def _turns_of_steps(export: Export, steps: list[ExportedStep]) -> dict[int, int]:
    """What was said of a step also belongs to the corrected version of it."""
    turns = {step.step: step.turn for step in export.line()}
    for step in steps:
        while step.replaces is not None:
            step = export.steps[step.replaces]
            turns[step.step] = step.turn
    return turns
