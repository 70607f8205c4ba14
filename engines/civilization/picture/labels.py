"""The names of cities, as many as can be read."""

from typing import NamedTuple

from engines.civilization.picture import lettering, pieces
from engines.civilization.picture.scene import Spot, Xy
from engines.civilization.picture.sheet import Sheet

_MOST_IN_A_CROWD = 16


class Label(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    text: str
    size: int

    def overlaps(self, other: "Label") -> bool:
        across = self.left < other.left + other.width and other.left < self.left + self.width
        return across and abs(self.top - other.top) < self.height


def draw_city_names(sheet: Sheet) -> None:
    for cell, label in place_labels(sheet).items():
        spot, image, left = sheet.spots[cell], sheet.image, label.left + 3
        middle = label.top + label.height / 2
        lettering.plate(image, label.left, label.top, label.width, label.height)
        if spot.named:
            badge = pieces.badge(spot.ruler, label.height)
            badge.stamp(image, label.left + label.height / 2, middle)
            left += label.height - 1
        lettering.write(image, left, middle - 1, label.text, label.size)


def place_labels(sheet: Sheet) -> dict[Xy, Label]:
    """A name that would cover a more important one is left out."""
    wanted, placed = _wanted(sheet), dict[Xy, Label]()
    named = {cell for cell in wanted if sheet.spots[cell].named}
    for cell in wanted:
        x, y = cell
        hemmed_in = (x - 1, y) in named or (x + 1, y) in named
        label = _label(sheet, cell, sheet.spots[cell], hemmed_in)
        if not any(map(label.overlaps, placed.values())):
            placed[cell] = label
    return placed


def _wanted(sheet: Sheet) -> list[Xy]:
    """Those that people named, then wonders and the news, and then the rest if there is room."""
    scene = sheet.scene
    cities = {cell: spot for cell, spot in sheet.spots.items() if spot.tile.city}
    named = [cell for cell, spot in cities.items() if spot.named]
    wonders = [cell for cell, spot in cities.items() if spot.tile.wonder]
    news = [cell for cell in (*wonders, *scene.captures, *scene.battles) if cell in cities]
    if sheet.roomy and not sheet.crowded:
        return list(dict.fromkeys([*named, *news, *cities]))
    return list(dict.fromkeys([*named, *news]))[: max(len(named), _MOST_IN_A_CROWD)]


def _label(sheet: Sheet, cell: Xy, spot: Spot, hemmed_in: bool) -> Label:
    image, largest = sheet.image, min(32, sheet.scaled(28, 18))
    height = largest + 2
    margin = 5 + height * spot.named
    if not spot.named:
        room = sheet.scaled(100 if sheet.roomy else 190, 78)
    else:
        room = sheet.scaled(100, 44) if hemmed_in else sheet.scaled(190, 112)
    text, size = lettering.fitted(
        sheet.scene.name(cell), largest, min(room, image.width) - margin, max(12, largest * 2 // 3)
    )
    width = margin + lettering.measure(text, size)
    middle, bottom = sheet.point(cell, (0, 58 if sheet.roomy else 84))
    left = int(min(max(middle - width / 2, 0), image.width - width))
    return Label(left, int(min(bottom, image.height)) - height, width, height, text, size)
