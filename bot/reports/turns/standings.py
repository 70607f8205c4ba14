"""The standings in a report: with each score's change, or at the end with its sources."""

from typing import Any

from bot.reports.parts import places, standing_line
from engines.core.engine import AnyEngine
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Seat


def with_changes(engine: AnyEngine, view: Any, before: Any, details: bool) -> list[Phrase]:
    earlier = {standing.seat: standing.score for standing in engine.standings(before)}
    lines = [Phrase("standings")]
    for place, standing in places(view.progress, engine.standings(view)):
        change = standing.score - earlier.get(standing.seat, standing.score)
        detail = standing.detail if details or standing.seat in view.progress.out else None
        lines.append(standing_line(view.progress, place, standing, detail, change))
    return lines


def by_source(engine: AnyEngine, view: Any) -> list[Phrase]:
    """From the referee's view."""
    lines = [Phrase("final-standings")]
    for place, standing in places(view.progress, engine.standings(view)):
        detail = score_sources(engine, view, standing.seat) or standing.detail
        lines.append(standing_line(view.progress, place, standing, detail))
    return lines


def score_sources(engine: AnyEngine, view: Any, seat: Seat) -> list[Arg]:
    return [
        Phrase("score-source", source=fact.label, points=fact.value)
        for fact in engine.score_sources(view, seat)
    ]
