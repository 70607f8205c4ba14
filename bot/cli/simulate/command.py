"""Playing a trial, and printing what it found."""

import json
from dataclasses import asdict
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from bot.cli.host.workers import cores
from bot.cli.simulate import findings
from bot.cli.simulate.trial import Trial, play_all
from bot.cli.terminal import Terminal, write_file
from engines.core.house_rules import differences
from engines.core.phrases import Phrase, Say
from engines.core.presets import CLASSIC
from engines.core.simulation import pace_figures, summarise


def run_trial(
    terminal: Terminal,
    trial: Trial,
    games: int,
    workers: int | None,
    as_json: bool,
    report: Path | None,
) -> None:
    say, engine, pace = terminal.voice(), trial.engine, trial.engine.pace()
    if report:
        write_file(report, b"")  # A path that cannot be written fails before the long wait.
    results = play_all(trial, games, min(workers or cores(), games), say(Phrase("cli-playing")))
    summary, figures = summarise(results), pace_figures(results, pace.shares)
    players, seed = len(trial.levels), str(trial.seed)
    preset = [] if trial.preset == CLASSIC else [Phrase("cli-preset", preset=trial.preset)]
    found = findings.Findings(
        Phrase("cli-trial", game=trial.game, games=summary.games, players=players, seed=seed),
        [*preset, *differences(engine, with_options=True, preset=trial.preset)],
        list(findings.tables(pace, trial.levels, summary, figures)),
        [Phrase("cli-shared-wins", count=summary.shared_wins), Phrase("pace-source")],
        findings.warnings(engine, trial.levels, summary, figures),
        findings.charts(pace, results),
    )
    if report:
        from bot.cli.simulate.page import simulate_page  # Jinja is slow to load.

        write_file(report, simulate_page(found, terminal.language, engine).encode())
    if as_json:
        given = {"game": trial.game, "seed": trial.seed, "players": players, "levels": trial.levels}
        more = {"preset": trial.preset, "pace": figures, "warnings": list(map(say, found.warnings))}
        print(json.dumps(given | asdict(summary) | more, indent=2))
    else:
        _print(found, say)


def _print(found: findings.Findings, say: Say) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for line in found.heading, *found.rules:
        console.print(say(line), soft_wrap=True)
    for table in found.tables:
        console.print(_table(table, say))
    warnings = [Phrase("cli-warning", warning=warning) for warning in found.warnings]
    for line in *found.notes, *(warnings or [Phrase("pace-no-warning")]):
        console.print(say(line), soft_wrap=True)


def _table(figures: findings.Table, say: Say) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for place, heading in enumerate(figures.headings):
        table.add_column(say(heading), justify="right" if place else "left")
    for row in figures.rows:
        table.add_row(*map(say, row))
    return table
