"""Starts one bot for each line of its input, which says how many seconds ahead its clock is,
and whether any game that falls due counts as a burst.

It prints each bot's process id, and later its exit code. The bots are forks of this process,
which has already loaded the code, words and fonts, so that a restart takes little time.
"""

import os
import sys
from datetime import UTC, datetime, timedelta

from bot import create_bot
from bot.cli.host import workers
from bot.cli.host.run import run_bot
from bot.cli.host.settings import load_settings
from bot.games.stored.notices import Report
from bot.reports.parts import voice_for
from bot.reports.turns.turn_report import report
from bot.runtime import executors, ticker
from tests.stand_in.games import Games, place


def load_everything():
    create_bot("sqlite://")
    games = Games("sqlite://")
    with games.open_game(games.begin(place(0))) as game:
        report(game, voice_for(game, None), Report(turn=0, step=0))


def main():
    ticker.TICK_SECONDS = 0.2  # A life is shorter than the usual tick.
    workers.MOST_WORKERS = 1
    load_everything()
    for line in sys.stdin:
        seconds, burst = line.split()
        ahead = timedelta(seconds=float(seconds))
        if not (pid := os.fork()):
            executors.BURST = 1 if burst == "True" else executors.BURST
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            run_bot(load_settings(), lambda ahead=ahead: datetime.now(UTC) + ahead)
            return
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
