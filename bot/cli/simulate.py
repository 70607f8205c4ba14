"""`turnkeeper simulate`: computer games on every core."""

import json
import signal
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.terminal import Terminal, read_file
from bot.cli.workers import cores
from engines.core.catalogue import engine_named
from engines.core.engine import AnyEngine
from engines.core.house_rules import differences, read_setup
from engines.core.params import unknown
from engines.core.phrases import Arg, Phrase, Refusal, Say, Term
from engines.core.selfplay import usual_players
from engines.core.simulation import MAX_STEPS, GameResult, Summary, WinRate, play_out, summarise
from engines.core.spelling import fold


@dataclass(frozen=True)
class Trial:
    """All that a worker needs. A game depends on this and its number, and not on who plays it."""

    game: str
    rules: str
    levels: tuple[str, ...]
    seed: int

    def play(self, number: int) -> GameResult:
        return play_out(_engine(self.game, self.rules), self.levels, f"{self.seed}/{number}")


@cache
def _engine(name: str, rules: str) -> AnyEngine:
    return engine_named(name).from_json(rules)


def plan_trial(
    terminal: Terminal,
    game_name: str,
    seed: int,
    players: int | None,
    levels: str | None,
    rules: Path | None,
) -> Trial:
    game = engine_named(game_name)
    engine = terminal.engine = game.standard()
    if rules:
        setup = read_setup(game, read_file(rules))
        if setup.position:
            raise Refusal("cli-not-house-rules")
        engine = terminal.engine = setup.engine
    return Trial(
        game.name, engine.rules.model_dump_json(), _seat_levels(engine, players, levels), seed
    )


def run_trial(
    terminal: Terminal, trial: Trial, games: int, workers: int | None, as_json: bool
) -> None:
    say = terminal.voice()
    results = _play_all(trial, games, min(workers or cores(), games), say(Phrase("cli-playing")))
    summary = summarise(results)
    if as_json:
        given = {"game": trial.game, "seed": trial.seed, "players": len(trial.levels)}
        print(json.dumps(given | {"levels": trial.levels} | asdict(summary), indent=2))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    for part in _report(trial, summary, say):
        console.print(part, soft_wrap=isinstance(part, str))


def _seat_levels(engine: AnyEngine, players: int | None, typed: str | None) -> tuple[str, ...]:
    """A short list of levels repeats."""
    known, allowed = {fold(level): level for level in engine.levels}, engine.players
    levels = []
    for word in typed.split(",") if typed else engine.levels[:1]:
        if fold(word) not in known:
            raise unknown(word, engine.levels, engine.levels)
        levels.append(known[fold(word)])
    if players is None:
        players = len(levels) if len(levels) > 1 else usual_players(engine)
    if players not in allowed:
        raise Refusal("cli-players", given=players, low=allowed[0], high=allowed[-1])
    if len(levels) > players:
        raise Refusal("cli-too-many-levels", levels=len(levels), players=players)
    return tuple(levels[seat % len(levels)] for seat in range(players))


def _play_all(trial: Trial, games: int, workers: int, caption: str) -> list[GameResult]:
    def with_progress(results: Iterator[GameResult]) -> list[GameResult]:
        return list(track(results, caption, total=games, console=Console(stderr=True)))

    if workers == 1:
        return with_progress(map(trial.play, range(games)))
    # Ctrl+C is for the parent alone, or each worker would print a traceback.
    pool = ProcessPoolExecutor(
        workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        batch = min(max(games // (workers * 50), 1), 10)
        return with_progress(pool.map(trial.play, range(games), chunksize=batch))
    finally:
        pool.shutdown(cancel_futures=True)


def _report(trial: Trial, summary: Summary, say: Say) -> Iterator[str | Table]:
    players, seed = len(trial.levels), str(trial.seed)
    yield say(Phrase("cli-trial", game=trial.game, games=summary.games, players=players, seed=seed))
    yield from map(say, differences(_engine(trial.game, trial.rules), with_options=True))
    seats = {
        say(Phrase("cli-seat-level", seat=seat + 1, level=trial.levels[seat])): rate
        for seat, rate in enumerate(summary.wins_by_seat)
    }
    yield _wins(Phrase("cli-seat"), seats, say)
    if openings := {say(Term(word)): rate for word, rate in summary.wins_by_opening.items()}:
        yield _wins(Phrase("cli-opening"), openings, say)
    spreads = {
        Phrase("cli-score"): summary.score,
        Phrase("cli-score-gap"): summary.score_gap,
        Phrase("cli-turns"): summary.turns,
    }
    headings = [Phrase("cli-figure", figure=figure) for figure in asdict(summary.score)]
    rows = [[name, *asdict(spread).values()] for name, spread in spreads.items()]
    yield _table(["", *headings], rows, say)
    yield say(Phrase("cli-shared-wins", count=summary.shared_wins))
    if summary.unfinished:
        yield say(Phrase("cli-unfinished", count=summary.unfinished, steps=MAX_STEPS))


def _wins(heading: Phrase, rates: Mapping[str, WinRate], say: Say) -> Table:
    headings = [
        Phrase("cli-played"),
        Phrase("cli-wins"),
        Phrase("cli-rate"),
        Phrase("cli-interval"),
    ]
    rows: list[Sequence[Arg]] = [
        [name, won.played, f"{won.wins:.1f}", f"{won.rate:.1%}", f"{won.low:.1%}–{won.high:.1%}"]
        for name, won in rates.items()
    ]
    return _table([heading, *headings], rows, say)


def _table(headings: Sequence[Arg], rows: Sequence[Sequence[Arg]], say: Say) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for place, heading in enumerate(headings):
        table.add_column(say(heading), justify="right" if place else "left")
    for row in rows:
        table.add_row(*map(say, row))
    return table
