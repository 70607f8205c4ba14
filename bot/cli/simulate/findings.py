"""What `simulate` found, ready to be put into a terminal or a page."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from engines.core.engine import AnyEngine
from engines.core.pace import Figures, Pace
from engines.core.phrases import Arg, Phrase, Term, percent
from engines.core.simulation import MAX_STEPS, Band, GameResult, Summary, WinRate, bands


@dataclass(frozen=True)
class Table:
    headings: Sequence[Arg]
    rows: Sequence[Sequence[Arg]]


@dataclass(frozen=True)
class Findings:
    heading: Phrase
    rules: Sequence[Phrase]
    tables: Sequence[Table]
    notes: Sequence[Phrase]
    warnings: Sequence[Phrase]
    charts: Sequence[tuple[Phrase, Sequence[Band]]]


def warnings(
    engine: AnyEngine, levels: Sequence[str], summary: Summary, figures: Figures
) -> list[Phrase]:
    found = list(engine.pace().warnings(figures, summary.games, len(levels)))
    if summary.unfinished:
        found.append(Phrase("cli-unfinished", count=summary.unfinished, steps=MAX_STEPS))
    # Seats of different levels are meant to differ. Only what is surely far from fair is told.
    if len(set(levels)) == 1:
        seats = enumerate(summary.wins_by_seat, 1)
        rates: list[tuple[Arg, WinRate]] = [(Phrase("cli-seat-n", seat=n), r) for n, r in seats]
        rates += [(Term(word), rate) for word, rate in summary.wins_by_opening.items()]
        found += [
            Phrase("pace-warning-favourite", name=name, share=percent(rate.rate))
            for name, rate in rates
            if rate.played >= 10 and rate.low > 1.2 / len(levels)
        ]
    return found


def tables(
    pace: Pace, levels: Sequence[str], summary: Summary, figures: Figures
) -> Iterator[Table]:
    rows = [[pace.label(key), _shown(pace, key, value)] for key, value in figures.items()]
    yield Table([Phrase("cli-pace"), Phrase("cli-pace-value")], rows)
    seats = [
        (Phrase("cli-seat-level", seat=seat + 1, level=levels[seat]), rate)
        for seat, rate in enumerate(summary.wins_by_seat)
    ]
    yield _wins(Phrase("cli-seat"), seats)
    if openings := [(Term(word), rate) for word, rate in summary.wins_by_opening.items()]:
        yield _wins(Phrase("cli-opening"), openings)
    spreads = {
        Phrase("cli-score"): summary.score,
        Phrase("cli-score-gap"): summary.score_gap,
        Phrase("cli-turns"): summary.turns,
    }
    headings = [Phrase("cli-figure", figure=figure) for figure in asdict(summary.score)]
    yield Table(["", *headings], [[name, *asdict(each).values()] for name, each in spreads.items()])


def charts(pace: Pace, results: Sequence[GameResult]) -> list[tuple[Phrase, Sequence[Band]]]:
    return [(pace.heading(key), by_turn) for key, by_turn in bands(results).items()]


def _shown(pace: Pace, key: str, value: float | None) -> Arg:
    if value is None:
        return Phrase("pace-never")
    return percent(value) if key in pace.fractions else f"{value:.2f}".rstrip("0").rstrip(".")


def _wins(heading: Phrase, rates: Sequence[tuple[Arg, WinRate]]) -> Table:
    headings = [
        Phrase("cli-played"),
        Phrase("cli-wins"),
        Phrase("cli-rate"),
        Phrase("cli-interval"),
    ]
    rows: list[Sequence[Arg]] = [
        [name, won.played, f"{won.wins:.1f}", f"{won.rate:.1%}", f"{won.low:.1%}–{won.high:.1%}"]
        for name, won in rates
    ]
    return Table([heading, *headings], rows)
