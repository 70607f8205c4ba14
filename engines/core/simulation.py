"""What many computer games say about a ruleset."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from math import inf, sqrt
from typing import Any

from engines.core.engine import AnyEngine
from engines.core.pace import Figures, TurnEnd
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
    pace: Figures = field(default_factory=dict)
    points: Sequence[Mapping[str, float]] = ()
    """Each turn's value in each chart, if they were asked for."""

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


@dataclass(frozen=True)
class Band:
    """A turn's value in the median game, and the values between which eight games in ten lie."""

    low: float
    median: float
    high: float


def play_out(
    engine: AnyEngine, levels: Sequence[str], seed: str, charted: bool = False
) -> GameResult:
    openings: dict[Seat, str | None] = {}
    turns: list[TurnEnd] = []
    given: Counter[Seat] = Counter()
    score, open_turn = partial(_scores, engine), None
    for number, step in enumerate(islice(play(engine, levels, seed), MAX_STEPS), 1):
        for seat, orders in step.orders.items():
            given[seat] += len(orders)
            if seat not in openings:
                openings[seat] = engine.opening(orders)
        state = step.outcome.state
        progress = engine.progress(state)
        if progress.over or number == MAX_STEPS or open_turn not in (None, progress.turn):
            turns.append(TurnEnd(state, progress, list(given.values()), score))
            given.clear()
        open_turn = progress.turn
    pace = engine.pace()
    return GameResult(
        progress.turn,
        progress.over,
        progress.winners,
        tuple(turns[-1].scores),
        tuple(openings.get(seat) for seat in range(len(levels))),
        pace.figures(turns),
        [pace.points(turn) for turn in turns] if charted else (),
    )


def _scores(engine: AnyEngine, state: Any) -> list[int]:
    view = engine.view(state, REFEREE)
    scores = {standing.seat: standing.score for standing in engine.standings(view)}
    return [scores.get(seat, 0) for seat in range(len(view.progress.names))]


def pace_figures(games: Sequence[GameResult], shares: Collection[str]) -> Figures:
    """The mean of each of `shares`, and the median of the other figures."""
    figures = {}
    for key in games[0].pace:
        values = [inf if (value := game.pace[key]) is None else value for game in games]
        typical = statistics.fmean(values) if key in shares else statistics.median(values)
        figures[key] = None if typical == inf else round(typical, 3)
    return figures


def bands(games: Sequence[GameResult]) -> dict[str, list[Band]]:
    """Each chart by turn, for as long as half of the charted games go on."""
    charted = [game.points for game in games if game.points]
    charts = defaultdict(list)
    for turn in range(statistics.median_high(map(len, charted)) if charted else 0):
        going = [points[turn] for points in charted if turn < len(points)]
        for key in going[0]:
            values, tail = sorted(points[key] for points in going), len(going) // 10
            charts[key].append(Band(values[tail], statistics.median(values), values[-1 - tail]))
    return dict(charts)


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
