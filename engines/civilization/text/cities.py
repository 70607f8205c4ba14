"""The names of cities.

A city that nobody named is stored under the name of its cell, and shown under the name that
`cities.ftl` gives that cell. So its name never changes, and says nothing of any other city.
"""

import re
from collections.abc import Mapping
from functools import cache

from engines.civilization.model.grid import XY, Cell, cell_at
from engines.civilization.model.state import Party
from engines.civilization.model.view import CivView
from engines.civilization.text.wording import party_name
from engines.core import config
from engines.core.phrases import Arg, Phrase
from engines.core.spelling import fold

_LISTED_SIDE = 16
_NUMERALS = {(1, 0): "II", (0, 1): "III", (1, 1): "IV"}
_ENTRY = re.compile(r"^city-([A-Z]\d+) = (.+)$", re.MULTILINE)


def city_name(cell: Cell, stored: str) -> Arg:
    """`stored` is the `city` of a tile or an event."""
    if stored != cell:
        return stored
    listed, numeral = _listing(cell)
    name = Phrase(f"city-{listed}")
    return Phrase("city-again", city=name, numeral=numeral) if numeral else name


def city_at(cell: Cell, stored: str | None) -> Arg:
    """As in `Utica (C4)`, or `C4` where there is no city."""
    return Phrase("city-at", city=city_name(cell, stored), cell=cell) if stored else cell


def place_name(view: CivView, cell: Cell) -> Arg:
    """`city_at`, for a cell as the viewer knows it."""
    tile = view.tiles.get(cell)
    return city_at(cell, tile.city if tile else None)


def known_party(view: CivView, party: Party) -> Arg:
    """A polis has its name, as on the front page, and the cell by which orders name it."""
    if isinstance(party, str) and (tile := view.tiles.get(party)) and tile.city:
        return Phrase("polis-named", city=city_at(party, tile.city))
    return party_name(party, view.progress.names)


def known_names(view: CivView) -> dict[str, list[Cell]]:
    """Every name, in every language, of the cities that the viewer knows, with their cells."""
    found: dict[str, list[Cell]] = {}
    for cell, tile in view.tiles.items():
        if tile.city:
            for name in _spellings(cell) if tile.city == cell else [tile.city]:
                found.setdefault(name, []).append(cell)
    return found


def cities_named(view: CivView, text: str) -> list[Cell]:
    """There can be several, as a player may give a city any name."""
    wanted = fold(text)
    return [c for name, cells in known_names(view).items() if fold(name) == wanted for c in cells]


@cache
def _listing(cell: Cell) -> tuple[Cell, str]:
    (across, x), (down, y) = (divmod(n, _LISTED_SIDE) for n in XY[cell])
    return cell_at(x, y), _NUMERALS.get((across, down), "")


def _spellings(cell: Cell) -> list[str]:
    listed, numeral = _listing(cell)
    return [f"{name} {numeral}".rstrip() for name in _lists()[listed]]


@cache
def _lists() -> Mapping[Cell, list[str]]:
    names: dict[Cell, list[str]] = {}
    for path in sorted(config.ROOT.glob("locales/*/civilization/cities.ftl")):
        for cell, name in _ENTRY.findall(path.read_text("utf-8")):
            if name not in names.setdefault(cell, []):
                names[cell].append(name)
    return names
