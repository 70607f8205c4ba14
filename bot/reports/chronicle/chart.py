"""The score chart, in per cent of its width and height, so that its text never scales."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reports.axes import MOST_TICKS, round_step
from bot.reports.chronicle.chapters import Chapter
from engines.core.seats import Seat

MOST_MARKERS = 7
LEAP = 1.5
SQUEEZED = 20
"""Last scores that leap above all earlier ones get only this much of the height."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Curve:
    seat: Seat
    points: Sequence[Point]
    markers: Sequence[Point]


@dataclass(frozen=True)
class Chart:
    curves: Sequence[Curve]
    turns: dict[int, float]
    scores: dict[int, float]
    """Each label of an axis, with its place."""
    squeezed_above: int | None


def score_chart(chapters: Sequence[Chapter]) -> Chart:
    history = [chapter.scores for chapter in chapters]
    values = [0, *(score for scores in history[:-1] for score in scores.values())]
    top = max(history[-1].values())
    leaps = top > LEAP * max(values) >= 3 * MOST_TICKS
    values += [min(0, *history[-1].values()), 0 if leaps else top]
    step = round_step(max(values) - min(values))
    low = min(values) // step * step
    high = max(-(-max(values) // step) * step, low + step)
    band = SQUEEZED if leaps else 0

    def x(index: int) -> float:
        return round(100 * index / max(len(chapters) - 1, 1), 2)

    def y(score: int) -> float:
        if score > high:
            return round(band * (top - score) / (top - high), 2)
        return round(band + (100 - band) * (high - score) / (high - low), 2)

    curves = []
    for seat in sorted(history[-1]):
        points = [(x(n), y(scores[seat])) for n, scores in enumerate(history) if seat in scores]
        curves.append(Curve(seat, points, _markers(points, seat)))
    every = round_step(len(chapters) - 1)
    turns = {chapter.turn: x(n) for n, chapter in enumerate(chapters) if chapter.turn % every == 0}
    labels = [*range(low, high + 1, step), *([top] if leaps else [])]
    return Chart(curves, turns, {score: y(score) for score in labels}, high if leaps else None)


def _markers(points: list[Point], seat: Seat) -> list[Point]:
    """Each seat's fall on other turns, so that equal scores do not hide them."""
    every = len(points) // MOST_MARKERS + 1
    return [*points[seat % every : -1 : every], points[-1]]
