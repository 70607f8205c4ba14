"""`make bench`: a table of every figure in docs/performance.md, and then one line of JSON."""

import argparse
import asyncio
import json
import operator
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bot.cli.host.workers import tune_interpreter
from tests import databases
from tests.benchmarks import burst, club, growth, idle, neighbours, sundries, turn, waits
from tests.benchmarks.population import NATIONS, open_database, populate
from tests.benchmarks.yardstick import Yardstick

_HOLDS = {"≥": operator.ge, "≤": operator.le, "<": operator.lt}
TARGETS = {
    "adjudication_ratio": ("≥", 2.5, 4),
    "map_ratio": ("≥", 8, 15),
    "turn_ratio": ("≥", 8, 12),
    "burst_ack_p99_ms": ("<", 250, 50),
    "burst_ack_max_ms": ("≤", 3000, None),
    "burst_reports_per_s": ("≥", 25, 50),
    "computers_burst_ratio": ("≥", 0.85, 1),
    "burst_lost_reports": ("≤", 0, None),
    "burst_repeated_reports": ("≤", 0, None),
    "burst_peak_requests_per_s": ("≤", 50, None),
    "idle_memory_ratio": ("≤", 1.2, 1.05),
    "idle_tick_ratio": ("≤", 1.5, 1),
    "growth_ratio": ("≤", 1.5, 1),
    "me_ratio": ("≤", 1.2, 1),
    "league_ratio": ("≤", 1.2, 1),
    "neighbour_ratio": ("≤", 5, 1.5),
}
"""What each must reach, and its aim."""


@contextmanager
def populated(url, games, **kind):
    with open_database(url) as database:
        populate(database, games, **kind)
        yield database


@contextmanager
def on_one_core():
    """A virtual machine's cores drift apart in speed. A child process inherits the choice."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def one_turn(folder, _, preset="classic"):
    with on_one_core(), Yardstick() as yardstick:
        figures = turn.measure(folder, between=yardstick.play, preset=preset)
        figures |= yardstick.figures()

    def ratio(theirs, ours):
        return figures[f"yardstick_{theirs}"] / figures[ours]

    return figures | {
        "adjudication_ratio": ratio("order_us", "order_us"),
        "map_ratio": ratio("map_ms", "map_ms"),
        "turn_ratio": ratio("turn_ms", "turn_ms"),
        "turn_with_computers_ratio": ratio("turn_ms", "turn_with_computers_ms"),
    }


def one_balanced_turn(folder, size):
    figures = one_turn(folder, size, "balanced")
    return {f"balanced_{key}": value for key, value in figures.items()}


def what_players_wait_for(folder, _):
    return waits.measure(folder, "classic") | {
        f"balanced_{key}": value for key, value in waits.measure(folder, "balanced").items()
    }


def at_rest(folder, size):
    with (
        open_database(f"sqlite:///{folder}/none.db") as none,
        populated(f"sqlite:///{folder}/few.db", size.games // 10) as few,
        populated(f"sqlite:///{folder}/many.db", size.games) as many,
    ):
        empty, full = (asyncio.run(idle.memory_mb(each, folder)) for each in (none, many))
        quick, slow = asyncio.run(idle.tick_ms(few, many))
    return {
        "idle_memory_ratio": full / empty,
        "idle_memory_mb": full,
        "idle_tick_ratio": slow / quick,
        "idle_tick_ms": slow,
    }


def _burst(name, folder, games, due, url=None, processes=1, warned=True, **kind):
    """If `warned`, the bot is idle for a while first: less than its real quarter of an hour."""
    idle_seconds = 20 + due * (0.12 if kind.get("computers") else 0.05) if warned else 0
    with populated(url or f"sqlite:///{folder}/burst.db", games, **kind) as database:
        if hasattr(os, "sync"):
            os.sync()  # Or the bot's first commits would wait for all those rows to reach the disk.
        figures = asyncio.run(burst.measure(database, folder, games, due, processes, idle_seconds))
    return {f"{name}_{key}": value for key, value in figures.items()}


def burst_on_sqlite(folder, size):
    return _burst("burst", folder, size.games, size.due)


def burst_without_warning(folder, size):
    return _burst("cold_burst", folder, size.games // 4, size.due // 4, warned=False)


def burst_of_balanced_games(folder, size):
    return _burst("balanced_burst", folder, size.games // 4, size.due // 4, preset="balanced")


def burst_with_computers(folder, size):
    games, due = size.games // 8, size.due // 8
    return _burst("computers_burst", folder, games, due, computers=NATIONS - 1)


def burst_on_postgres(folder, size):
    if not (binaries := databases.postgres_binaries()):
        print("Left out: PostgreSQL is not installed.", file=sys.stderr)
        return {}
    with databases.throw_away_server(binaries, fsync="on") as url:
        return _burst("postgres_burst", folder, size.games // 2, size.due // 2, url, processes=2)


def beside_costly_games(folder, _):
    with populated(f"sqlite:///{folder}/neighbours.db", neighbours.ORDINARY_GAMES) as database:
        return asyncio.run(neighbours.measure(database, folder))


def other_figures(folder, _):
    return {
        "bytes_per_finished_game": sundries.bytes_per_finished_game(folder),
        "simulated_games_per_s": sundries.simulated_games_per_s(),
        "help_ms": sundries.help_ms(),
    }


PARTS = {
    "turn": one_turn,
    "balanced-turn": one_balanced_turn,
    "waits": what_players_wait_for,
    "growth": lambda *_: growth.measure(),
    "idle": at_rest,
    "burst": burst_on_sqlite,
    "cold": burst_without_warning,
    "balanced": burst_of_balanced_games,
    "computers": burst_with_computers,
    "postgres": burst_on_postgres,
    "neighbours": beside_costly_games,
    "club": lambda folder, _: club.measure(folder),
    "other": other_figures,
}


def table_of(figures):
    table = Table("Figure", "Measured", "Must reach", "Aim", "", box=None)
    for key, (sign, must, aim) in TARGETS.items():
        if key in figures:
            verdict = "holds" if _HOLDS[sign](figures[key], must) else "FALLS SHORT"
            table.add_row(key, f"{figures[key]:,}", f"{sign} {must:,}", str(aim or ""), verdict)
    for key in figures:
        if key not in TARGETS:
            table.add_row(key, f"{figures[key]:,}")
    return table


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", type=int, default=10_000, help="running games")
    parser.add_argument("--due", type=int, default=2_000, help="of those, due in the burst")
    size, figures = parser.parse_args(), {}
    if not 10 <= size.due <= size.games:
        parser.error("--due must be from 10 to --games")
    tune_interpreter()  # As `turnkeeper run` does.
    for name in size.only:
        print(f"Measuring: {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            figures |= PARTS[name](Path(folder), size)
    if {"burst", "computers"} <= set(size.only):
        rates = figures["computers_burst_reports_per_s"], figures["burst_reports_per_s"]
        figures["computers_burst_ratio"] = operator.truediv(*rates)
    figures = {key: round(value, 2 if value < 100 else None) for key, value in figures.items()}
    Console().print(table_of(figures))
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
