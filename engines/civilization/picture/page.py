"""The whole picture: a heading, the cells between its rulers, and the legend."""

from string import ascii_uppercase

from PIL import Image, ImageDraw

from engines.civilization.model.view import CivView
from engines.civilization.picture import forces, labels, land, lettering
from engines.civilization.picture import palette as paint
from engines.civilization.picture.area import Window
from engines.civilization.picture.legend import Legend, signs_in
from engines.civilization.picture.scene import Scene
from engines.civilization.picture.sheet import Sheet
from engines.core import work
from engines.core.palette_canvas import PaletteCanvas
from engines.core.phrases import Phrase, Say

WIDTH = 1024
_HEADING, _RULER, _MARGIN = 60, 42, 24
_LARGEST_CELL = 188
_LAYERS = (
    land.draw_ground,
    land.draw_territory,
    land.draw_landmarks,
    forces.draw_captures,
    forces.draw_moves,
    forces.draw_stacks,
    land.draw_cell_names,
    land.dim_memories,
    forces.draw_plans,
    forces.draw_clashes,
    labels.draw_city_names,
    forces.draw_numbers,
)


def empty_sheet(scene: Scene, window: Window) -> Sheet:
    size = min(_LARGEST_CELL, (WIDTH - 2 * _RULER) // max(window.width, window.height))
    return Sheet(scene, window, size)


def draw_cells(sheet: Sheet, image: Image.Image) -> None:
    """The ground covers all of `image`."""
    sheet.image = image
    for layer in _LAYERS:
        work.give_way()
        layer(sheet)


def draw_page(view: CivView, scene: Scene, window: Window, title: str, say: Say) -> bytes:
    sheet = empty_sheet(scene, window)
    legend = Legend(view, signs_in(sheet), say, WIDTH - 2 * _MARGIN)
    left, top = (WIDTH - sheet.width) // 2, _HEADING + _RULER
    foot = top + sheet.height + _RULER + 4
    canvas = PaletteCanvas(WIDTH, foot + legend.height + 14)
    image = canvas.image
    _heading(image, title, _extent(view, window, say))
    frame = left - 2, top - 2, left + sheet.width + 1, top + sheet.height + 1
    ImageDraw.Draw(image).rectangle(frame, outline=paint.index(paint.GOLD), width=2)
    draw_cells(sheet, canvas.part(left, top, sheet.width, sheet.height))
    _rulers(image, window, sheet.size, left, top)
    if not scene.spots:
        notice = lettering.tag(say(Phrase("map-private")), 44, paint.GOLD)
        notice.stamp(image, WIDTH / 2, top + sheet.height / 2)
    legend.draw(image, _MARGIN, foot)
    return canvas.png(paint.BYTES)


def _extent(view: CivView, window: Window, say: Say) -> str:
    if (window.width, window.height) == (view.grid.width, view.grid.height):
        return ""
    return say(Phrase("map-part", first=window.first, last=window.last, end=view.grid.cells[-1]))


def _heading(image: Image.Image, title: str, extent: str) -> None:
    middle, taken = _HEADING / 2 + 4, lettering.measure(extent, 26)
    lettering.write(image, WIDTH - _MARGIN - taken, middle + 3, extent, 26, paint.MUTED)
    text, size = lettering.fitted(title, 40, WIDTH - 3 * _MARGIN - taken, 26)
    lettering.write(image, _MARGIN, middle, text, size, paint.GOLD)


def _rulers(image: Image.Image, window: Window, size: int, left: int, top: int) -> None:
    text = 32 if size >= 48 else 28
    right, bottom, half = left + window.width * size, top + window.height * size, _RULER / 2
    for place, column in enumerate(window.columns()):
        letter = lettering.tag(ascii_uppercase[column], text)
        for y in top - half, bottom + half:
            letter.stamp(image, left + (place + 0.5) * size, y)
    for place, row in enumerate(window.rows()):
        name = str(row + 1)
        number = lettering.caption(name, text, paint.PAPER)
        for x in left - half - 1, right + half + 1:
            number.stamp(image, x - lettering.measure(name, text) / 2, top + (place + 0.5) * size)
