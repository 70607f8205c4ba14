"""How a game unfolds, turn by turn: the figures, charts and warnings of `simulate`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from engines.core.phrases import Phrase, percent
from engines.core.seats import Progress

Figures = Mapping[str, float | None]
"""`None` is the turn of something that never happened."""

ENOUGH_GAMES = 20
"""With fewer, a share of games is too uncertain to warn of."""


@dataclass(frozen=True)
class TurnEnd:
    """A game as one of its turns ended."""

    state: Any
    progress: Progress
    orders: Sequence[int]
    """How many each seat that took part in the turn gave."""
    score: Callable[[Any], Sequence[int]]

    @cached_property
    def scores(self) -> Sequence[int]:
        """By seat, as the standings have them."""
        return self.score(self.state)


class Pace:
    """What can be told of any game. An engine's `pace` may give a subclass that tells more.

    The message `pace-KEY` names a figure, and `chart-KEY` a chart.
    """

    shares: ClassVar[frozenset[str]] = frozenset({"midgame_leader_wins", "players_out"})
    """The figures that are averaged over games. Of the others, the median is taken."""
    fractions: ClassVar[frozenset[str]] = shares
    """The figures and charts that are shown as percentages."""

    def figures(self, turns: Sequence[TurnEnd]) -> dict[str, float | None]:
        """Of one game, whose first turn is `turns[0]`."""
        scores, last = self.scores(turns[self.midgame(turns) - 1]), turns[-1].progress
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return {
            "midgame_leader_wins": sum(seat in last.winners for seat in leaders) / len(leaders),
            "players_out": len(last.out) / len(last.names),
        }

    def points(self, turn: TurnEnd) -> dict[str, float]:
        """A turn's value in each chart."""
        first, second, *_ = *sorted(self.scores(turn), reverse=True), 0
        return {"best_score": first, "lead": first - second}

    def warnings(self, figures: Figures, games: int, players: int) -> Iterator[Phrase]:
        """`figures` sum up all the games."""
        leader, out = figures["midgame_leader_wins"] or 0, figures["players_out"] or 0
        # Halfway between a fair share and certainty.
        if games >= ENOUGH_GAMES and players > 1 and leader > (1 + 1 / players) / 2:
            yield Phrase("pace-warning-leader", share=percent(leader))
        if out > 1 / 4 and players > 2:
            yield Phrase("pace-warning-out", share=percent(out))

    def midgame(self, turns: Sequence[TurnEnd]) -> int:
        """The last turn of a game's first half."""
        return max(len(turns) // 2, 1)

    def scores(self, turn: TurnEnd) -> Sequence[int]:
        return turn.scores

    def label(self, figure: str) -> Phrase:
        return Phrase(f"pace-{figure.replace('_', '-')}")

    def heading(self, chart: str) -> Phrase:
        return Phrase(f"chart-{chart.replace('_', '-')}")
