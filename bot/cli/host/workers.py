"""The processes of a running bot: its own, and the workers that it starts for a burst."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from math import ceil
from multiprocessing.process import BaseProcess
from threading import Thread

from bot.cli.host.logs import start_logging

MOST_WORKERS = 4
"""More would make reports faster than Discord takes them."""


def tune_interpreter() -> None:
    # A turn makes thousands of short-lived objects, which by default set off full collections.
    gc.freeze()
    gc.set_threshold(50_000)
    # The event loop waits this long for a busy thread, and does so many times in one answer.
    sys.setswitchinterval(0.001)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def start_workers(share: float, secrets: Sequence[str]) -> Executor | None:
    """A worker for each core, or a `share` of that for a process with some of the shards."""
    if cores() == 1:
        return None
    workers = ceil(min(cores(), MOST_WORKERS) * share)
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin, (secrets,))


def _begin(secrets: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops in order.
    Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)  # Answering players comes first.
    start_logging(secrets)
    tune_interpreter()


def _end_with(bot: BaseProcess) -> None:
    """Otherwise a bot that is killed would leave its workers waiting for ever."""
    bot.join()
    os._exit(1)
