"""What people said in each turn, as opposed to what the rules did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.reports.interventions import Intervention
from engines.core.phrases import Arg
from engines.core.seats import Seat


@dataclass(frozen=True)
class Passage:
    turn: int
    kind: str
    """Its class in `page.css`."""
    lines: Sequence[Arg]
    heading: "Arg | None" = None
    seat: Seat | None = None
    """Whose colour it has."""


def narration(gm_acts: Sequence[Intervention], turns: Mapping[int, int]) -> Iterator[Passage]:
    """`turns` has the turn of each step that stands, and of each earlier version of one."""
    for act in gm_acts:
        if act.kind in ("narration", "announce") and act.step is not None and act.step in turns:
            yield Passage(turns[act.step], "narration", [act.phrase])
