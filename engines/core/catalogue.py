"""The games that are installed: each folder of `engines/`, and each entry point."""

import logging
import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points

import engines
from engines.core.engine import AnyEngine, Engine
from engines.core.params import unknown
from engines.core.spelling import fold

log = logging.getLogger(__name__)

ENTRY_POINTS = "turnkeeper.engines"


@cache
def installed() -> dict[str, type[AnyEngine]]:
    """A folder's package names its engine `ENGINE`; an entry point is the class itself."""
    own = [engine for folder in _folders() if (engine := _engine_in(folder))]
    # The main game comes first wherever they are listed: the one with the most orders.
    found = {engine.name: engine for engine in sorted(own, key=lambda e: -len(e.orders))}
    for point in entry_points(group=ENTRY_POINTS):
        try:
            engine = _load(point)
            if found.setdefault(engine.name, engine) is not engine:
                raise ValueError(f"another game is called {engine.name}")
        except (Exception, SystemExit) as error:
            _log_left_out(f"{point.name} ({point.value})", error)
    return found


def is_plug_in(engine: type[AnyEngine]) -> bool:
    return not engine.__module__.startswith("engines.")


def keep_those_that_pass(check: Callable[[], object]) -> None:
    """Install the games again one at a time, and leave out each that makes `check` raise."""
    games = installed()
    candidates = dict(games)
    games.clear()
    for name, engine in candidates.items():
        games[name] = engine
        try:
            check()
        except Exception as error:
            del games[name]
            _log_left_out(name, error)


def engine_named(name: str) -> type[AnyEngine]:
    """A game whose folder has its name is found without importing the others."""
    for folder in _folders():
        own = _engine_in(folder) if fold(folder) == fold(name) else None
        if own and fold(own.name) == fold(name):
            return own
    for known, engine in installed().items():
        if fold(name) == fold(known):
            return engine
    raise unknown(name, installed(), installed())


def _load(point: EntryPoint) -> type[AnyEngine]:
    engine = point.load()
    if not (isinstance(engine, type) and issubclass(engine, Engine)):
        raise TypeError("its entry point is not a subclass of Engine")
    engine.standard().grammar  # noqa: B018 - reads its ruleset, its words and its orders
    return engine


def _log_left_out(game: str, error: BaseException) -> None:
    log.error("the game %s is left out: %s: %s", game, type(error).__name__, error)


@cache
def _folders() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(engines.__path__)]


@cache
def _engine_in(folder: str) -> type[AnyEngine] | None:
    return getattr(import_module(f"engines.{folder}"), "ENGINE", None)
