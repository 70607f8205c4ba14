"""What many computer games say about a ruleset."""

import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt

from engines.core.engine import AnyEngine
from engines.core.seats import REFEREE, Seat
from engines.core.selfplay import play

MAX_STEPS = 20_000
"""House rules can make a game endless, so it is given up after this many."""
_Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class GameResult:
    turns: int
    finished: bool
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]
    openings: tuple[str | None, ...]

    def share(self, seat: Seat) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0


@dataclass(frozen=True)
class WinRate:
    """A shared win is split between its winners. `low` and `high` are Wilson's 95% interval."""

    played: int
    wins: float
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float
    min: int
    median: float
    max: int


@dataclass(frozen=True)
class Summary:
    games: int
    unfinished: int
    shared_wins: int
    wins_by_seat: list[WinRate]
    wins_by_opening: dict[str, WinRate]
    score: Spread
    score_gap: Spread
    """Between the highest and the lowest score of a game."""
    turns: Spread


def play_out(engine: AnyEngine, levels: Sequence[str], seed: str) -> GameResult:
    openings: dict[Seat, str | None] = {}
    for step in islice(play(engine, levels, seed), MAX_STEPS):
        for seat in step.orders.keys() - openings.keys():
            openings[seat] = engine.opening(step.orders[seat])
    view = engine.view(step.outcome.state, REFEREE)
    scores = {standing.seat: standing.score for standing in engine.standings(view)}
    seats = range(len(levels))
    return GameResult(
        view.progress.turn,
        view.progress.over,
        view.progress.winners,
        tuple(scores.get(seat, 0) for seat in seats),
        tuple(openings.get(seat) for seat in seats),
    )


def summarise(games: Sequence[GameResult]) -> Summary:
    seats = range(len(games[0].scores))
    by_opening = defaultdict(list)
    for game in games:
        for seat, opening in enumerate(game.openings):
            if opening is not None:
                by_opening[opening].append(game.share(seat))
    return Summary(
        games=len(games),
        unfinished=sum(not game.finished for game in games),
        shared_wins=sum(len(game.winners) > 1 for game in games),
        wins_by_seat=[win_rate([game.share(seat) for game in games]) for seat in seats],
        wins_by_opening={word: win_rate(by_opening[word]) for word in sorted(by_opening)},
        score=_spread([score for game in games for score in game.scores]),
        score_gap=_spread([max(game.scores) - min(game.scores) for game in games]),
        turns=_spread([game.turns for game in games]),
    )


def win_rate(shares: Sequence[float]) -> WinRate:
    played, wins = len(shares), sum(shares)
    centre = (wins + _Z**2 / 2) / (played + _Z**2)
    reach = _Z * sqrt(wins * (played - wins) / played + _Z**2 / 4) / (played + _Z**2)
    figures = wins, wins / played, max(0.0, centre - reach), min(1.0, centre + reach)
    return WinRate(played, *(round(figure, 4) for figure in figures))


def _spread(values: Sequence[int]) -> Spread:
    mean, deviation = round(statistics.fmean(values), 2), round(statistics.pstdev(values), 2)
    return Spread(mean, deviation, min(values), statistics.median(values), max(values))
