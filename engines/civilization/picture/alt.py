"""The picture in words, for those who cannot see it."""

from collections.abc import Iterator, Mapping, Sequence

from engines.civilization.model.grid import Cell, cell_at
from engines.civilization.model.view import CivView
from engines.civilization.picture.area import Window
from engines.civilization.picture.scene import Scene, Spot, Xy
from engines.core.displays import alt_text
from engines.core.phrases import Phrase, Say

_LISTED = 4


def describe(view: CivView, scene: Scene, window: Window, title: str, say: Say) -> str:
    return alt_text(map(say, _sentences(view, scene, window, title)))


def _sentences(view: CivView, scene: Scene, window: Window, title: str) -> Iterator[Phrase]:
    spots = window.within(scene)
    yield Phrase("map-alt", title=title, first=window.first, last=window.last, known=len(spots))
    places = {
        "map-alt-bombs": scene.bombs,
        "map-alt-captures": scene.captures,
        "map-alt-battles": scene.battles,
        "map-alt-wonders": [cell for cell, spot in spots.items() if spot.tile.wonder],
        "map-alt-works": scene.works,
        "map-alt-capitals": [cell for cell, spot in spots.items() if spot.tile.capital],
        "map-alt-plans": [route[-1] for route in scene.plans],
    }
    for key, cells in places.items():
        if shown := [cell for cell in cells if cell in window]:
            yield Phrase(key, cells=_listed(shown))
    yield from _nations(view, spots)
    if polises := [cell for cell, spot in spots.items() if spot.tile.polis]:
        yield Phrase("map-alt-polises", cells=_listed(polises))
    if camps := [cell for cell, spot in spots.items() if spot.tile.barbarians]:
        yield Phrase("map-alt-barbarians", cells=_listed(camps))


def _nations(view: CivView, spots: Mapping[Xy, Spot]) -> Iterator[Phrase]:
    names = view.progress.names
    held: list[list[Xy]] = [[] for _ in names]
    units = [0] * len(names)
    for cell, spot in spots.items():
        if (holder := spot.tile.holder) is not None:
            held[holder].append(cell)
        for stack in spot.stacks:
            if stack.side >= 0:
                units[stack.side] += stack.size
    for seat in sorted(range(len(names)), key=lambda seat: seat != view.seat):
        name, land, forces = names[seat], len(held[seat]), units[seat]
        if cities := [cell for cell in held[seat] if spots[cell].tile.city]:
            where = _listed(cities)
            yield Phrase("map-alt-realm", name=name, land=land, units=forces, cells=where)
        elif held[seat] or units[seat]:
            yield Phrase("map-alt-nation", name=name, land=land, units=forces)


def _listed(cells: Sequence[Xy]) -> list[Cell] | Phrase:
    if len(cells) <= _LISTED + 1:
        return [cell_at(*cell) for cell in cells]
    return Phrase("map-alt-more", cells=_listed(cells[:_LISTED]), more=len(cells) - _LISTED)
