"""The size of a finished game, and the speed of the command line."""

import subprocess
import time
from statistics import median

from tests.benchmarks.population import NATIONS, open_database, play
from tests.stand_in.process import TURNKEEPER, environment


def bytes_per_finished_game(folder, games=8):
    """How much an SQLite file grows, with its indexes and the unused ends of its pages."""
    with open_database(f"sqlite:///{folder}/finished.db") as database:
        empty = _size(database)
        for number in range(games):
            play(database, number, until=None)
        return (_size(database) - empty) / games


def _size(database):
    with database.engine.connect() as connection:
        pragmas = (connection.exec_driver_sql(f"PRAGMA page_{what}") for what in ("count", "size"))
        pages, page_size = (result.scalar() for result in pragmas)
        return pages * page_size


def _seconds(*arguments):
    start = time.perf_counter()
    subprocess.run([TURNKEEPER, *arguments], env=environment(""), check=True, capture_output=True)
    return time.perf_counter() - start


def help_ms(runs=9):
    return median(_seconds("--help") for _ in range(runs)) * 1000


def simulated_games_per_s(games=16):
    options = ["--games", str(games), "--players", str(NATIONS), "--seed", "1", "--json"]
    return games / _seconds("simulate", "civilization", *options)
