import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from bot.cli.host import workers
from bot.runtime import deliveries
from bot.runtime.executors import BURST, Executors
from tests.stand_in.games import FIRST_TURN, Games, place

pytestmark = pytest.mark.skipif(workers.cores() == 1, reason="one core needs no other process")


async def test_a_burst_is_worked_in_another_process_and_outlives_its_death(sqlite_url, caplog):
    executors, me = Executors(), os.getpid()
    executors.start_workers = partial(workers.start_workers, 0.01, [])
    with executors.busy_with(BURST - 1):
        assert await executors.heavy(os.getpid) == me
    with closing(Games(sqlite_url)) as games, executors.busy_with(BURST):
        game_id = games.begin(place(1))
        games.run_out_of_time(game_id)
        delivery = await executors.heavy(deliveries.advance, games.service, game_id, games.now())
        assert games.game(game_id).turn == FIRST_TURN + 1 and delivery.rendered.messages
        worker = await executors.heavy(os.getpid)
        assert worker != me
        os.kill(worker, signal.SIGKILL)
        assert await executors.heavy(os.getpid) == me
    assert "worker process has failed" in caplog.text


def test_workers_end_with_a_bot_that_is_killed():
    script = (
        "import os; from bot.cli.host.workers import start_workers;"
        "workers = start_workers(0.01, []);"
        "print(workers.submit(os.getpid).result(), flush=True); os.kill(os.getpid(), 9)"
    )
    # This returns only when every process that holds its output has ended.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=90)
    assert done.returncode == -signal.SIGKILL and int(done.stdout) > 0
