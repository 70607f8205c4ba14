"""The example game of `docs/writing-a-game.md`, installed for the length of one test."""

import os
import tomllib
from pathlib import Path

import pytest

from engines.core import catalogue

EXAMPLE = Path(__file__).parents[1] / "examples" / "pearls"


def built_in():
    """Without any game that is installed from a package of its own, as the example may be."""
    games = catalogue.installed().items()
    return {name: game for name, game in games if not catalogue.is_plug_in(game)}


def install(site, monkeypatch, points):
    """As pip would leave a package that declares these entry points."""
    info = site / "plug_ins-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: plug-ins\nVersion: 1\n")
    lines = [f"[{catalogue.ENTRY_POINTS}]", *(f"{name} = {points[name]}" for name in points)]
    (info / "entry_points.txt").write_text("\n".join(lines))
    for folder in site, EXAMPLE:
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    catalogue.installed.cache_clear()


@pytest.fixture
def tiny_game(tmp_path_factory, monkeypatch):
    """The engine's class, found through the entry point that the example's package declares."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    points = project["entry-points"][catalogue.ENTRY_POINTS]
    install(tmp_path_factory.mktemp("site"), monkeypatch, points)
    yield catalogue.engine_named("pearls")
    catalogue.installed.cache_clear()
