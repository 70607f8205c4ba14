"""Which computer games to play, and playing them on every core."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.cli.terminal import Terminal, read_file
from engines.core.catalogue import engine_named
from engines.core.documents import Document
from engines.core.engine import AnyEngine
from engines.core.house_rules import read_setup
from engines.core.params import unknown
from engines.core.phrases import Refusal
from engines.core.selfplay import usual_players
from engines.core.simulation import GameResult, play_out
from engines.core.spelling import fold

MOST_CHARTED = 1000
"""How many games a report's charts are drawn from, so that memory stays bounded."""


@dataclass(frozen=True)
class Trial:
    """All that a worker needs. A game depends on this and its number, and not on who plays it."""

    game: str
    rules: str
    levels: tuple[str, ...]
    seed: int
    preset: str
    charted: bool

    @property
    def engine(self) -> AnyEngine:
        return _engine(self.game, self.rules)

    def play(self, number: int) -> GameResult:
        charted = self.charted and number < MOST_CHARTED
        return play_out(self.engine, self.levels, f"{self.seed}/{number}", charted)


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
    preset: str | None,
    charted: bool,
) -> Trial:
    game = engine_named(game_name)
    terminal.engine = game.standard()
    setup = read_setup(game, read_file(rules) if rules else Document({}, {}), preset=preset)
    if setup.position:
        raise Refusal("cli-not-house-rules")
    engine = terminal.engine = setup.engine
    seats = _seat_levels(engine, players, levels)
    return Trial(game.name, engine.rules.model_dump_json(), seats, seed, setup.preset, charted)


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


def play_all(trial: Trial, games: int, workers: int, caption: str) -> list[GameResult]:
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
