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
    packages = (
        import_module(f"engines.{module.name}") for module in pkgutil.iter_modules(engines.__path__)
    )
    found = [package.ENGINE for package in packages if hasattr(package, "ENGINE")]
    found += [point.load() for point in entry_points(group=ENTRY_POINTS)]
    # The main game comes first wherever they are listed: the one with the most orders.
    return {engine.name: engine for engine in sorted(found, key=lambda e: -len(e.orders))}


def engine_named(name: str) -> type[AnyEngine]:
    for known, engine in installed().items():
        if fold(name) == fold(known):
            return engine
    raise unknown(name, installed(), installed())
