"""Notices a rule, a parser or a picture that runs while SQLite's write lock is held."""

import threading
import traceback
from functools import wraps

from bot.store import database
from engines.core import documents
from engines.core.catalogue import installed
from engines.core.dice import Dice
from engines.core.grammar import Grammar


def guard_write_lock(monkeypatch, faults):
    holders = set()

    class WatchedLock:
        def __init__(self):
            self._lock = threading.Lock()

        def __enter__(self):
            self._lock.acquire()
            holders.add(threading.get_ident())

        def __exit__(self, *_):
            holders.discard(threading.get_ident())
            self._lock.release()

    def watch(owner, name):
        method = getattr(owner, name)

        @wraps(method)
        def watched(*args, **kwargs):
            # The main thread is the test itself, setting something up.
            if threading.get_ident() in holders - {threading.main_thread().ident}:
                calls = [frame.name for frame in traceback.extract_stack(limit=12)]
                faults.append(f"{name} ran under the write lock: {' > '.join(calls)}")
            return method(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    monkeypatch.setattr(database, "Lock", WatchedLock)
    for owner, name in (Dice, "__init__"), (Grammar, "read"), (documents._Reader, "document"):
        watch(owner, name)
    for engine in installed().values():
        for name in "view", "forecast", "computer", "picture", "edit":
            watch(engine, name)
