"""The games that are installed: each folder of `engines/`, and each entry point."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

import engines
from engines.core.engine import AnyEngine
from engines.core.params import unknown
from engines.core.spelling import fold

ENTRY_POINTS = "turnkeeper.engines"


@cache
def installed() -> dict[str, type[AnyEngine]]:
    """A folder's package names its engine `ENGINE`; an entry point is the class itself."""
    found = [engine for folder in _folders() if (engine := _engine_in(folder))]
    found += [point.load() for point in entry_points(group=ENTRY_POINTS)]
    # The main game comes first wherever they are listed: the one with the most orders.
    return {engine.name: engine for engine in sorted(found, key=lambda e: -len(e.orders))}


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


@cache
def _folders() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(engines.__path__)]


@cache
def _engine_in(folder: str) -> type[AnyEngine] | None:
    return getattr(import_module(f"engines.{folder}"), "ENGINE", None)
