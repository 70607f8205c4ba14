"""Under the map: the nations, and a key to the signs that this picture uses."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from PIL import Image

from engines.civilization.model.terms import LETTERS, POLIS_KINDS
from engines.civilization.model.view import CivView
from engines.civilization.picture import ground, lettering, marks, pieces
from engines.civilization.picture import palette as paint
from engines.civilization.picture.pen import Sprite
from engines.civilization.picture.scenery import scenery
from engines.civilization.picture.sheet import Sheet
from engines.core.phrases import Phrase, Say

_NATION_ROW, _NATION_TEXT = 48, 32
_SIGN_ROW, _SIGN_TEXT, _ICON = 44, 24, 38
_GAP = 20
_EXAMPLE = 1
"""The seat whose colour the key's examples have."""

SIGNS = (
    *LETTERS,
    *("unseen", "remembered", "owned", "occupied", "city", *POLIS_KINDS, "rare", "radioactive"),
    *("capital", "wonder", "work"),
    *("army", "fleet", "barbarians", "numbers", "move", "battle", "captured", "bomb", "plan"),
)


class Legend:
    def __init__(self, view: CivView, signs: Sequence[str], say: Say, width: int) -> None:
        self._view, self._say, self._width = view, say, width
        nations = len(view.nations)
        self._nation_rows = ceil(nations / 4)
        self._columns = ceil(nations / self._nation_rows)
        self._key = list(self._flow(signs))
        self._key_top = self._nation_rows * _NATION_ROW + 16
        self.height = self._key_top + (self._key[-1][1] + 1) * _SIGN_ROW

    def draw(self, page: Image.Image, left: int, top: int) -> None:
        room = self._width // self._columns
        for seat in range(len(self._view.nations)):
            row, column = divmod(seat, self._columns)
            self._nation(page, seat, left + column * room, top + (row + 0.5) * _NATION_ROW, room)
        top += self._key_top
        page.paste(paint.index(paint.FOG_EDGE), (left, top - 9, left + self._width, top - 7))
        for x, row, sign, words in self._key:
            middle = top + (row + 0.5) * _SIGN_ROW
            _icon(sign).stamp(page, left + x, middle - _ICON / 2)
            words.stamp(page, left + x + _ICON + 7, middle)

    def _nation(self, page: Image.Image, seat: int, x: int, y: float, room: int) -> None:
        view = self._view
        nation, own = view.nations[seat], seat == view.seat
        pieces.badge(seat, 40, paint.GOLD if own else paint.MUTED).stamp(page, x + 20, y)
        score = "" if nation.out else f" {view.scores[seat]}"
        room -= 48 + 10 + lettering.measure(score, _SIGN_TEXT)
        name, size = lettering.fitted(self._say(nation.name), _NATION_TEXT, room, 22)
        colour = paint.FOG_NAME if nation.out else paint.GOLD if own else paint.PAPER
        lettering.write(page, x + 48, y, name, size, colour)
        end = x + 48 + lettering.measure(name, size)
        lettering.write(page, end + 2, y + 2, score, _SIGN_TEXT, paint.MUTED)
        if nation.out:
            page.paste(paint.index(paint.MUTED), (x + 46, int(y) + 1, end + 2, int(y) + 3))

    def _flow(self, signs: Sequence[str]) -> Iterator[tuple[int, int, str, Sprite]]:
        x = row = 0
        for sign in signs:
            text = self._say(Phrase(f"map-sign-{sign}"))
            words = lettering.caption(text, _SIGN_TEXT, paint.MUTED)
            width = _ICON + 7 + words.left + words.width
            if x + width > self._width:
                x, row = 0, row + 1
            yield x, row, sign, words
            x += width + _GAP


def signs_in(sheet: Sheet) -> list[str]:
    scene, window, spots = sheet.scene, sheet.window, sheet.spots.values()
    tiles = [spot.tile for spot in spots]
    stacks = [stack for spot in spots for stack in spot.stacks]
    kinds = {tile.terrain for tile in tiles} | {tile.polis for tile in tiles}
    used = {
        "unseen": len(spots) < window.width * window.height,
        "remembered": any(spot.remembered for spot in spots),
        "owned": any(tile.owner is not None for tile in tiles),
        "occupied": any(tile.occupier is not None for tile in tiles),
        "city": any(tile.city and not tile.polis for tile in tiles),
        "capital": any(tile.capital for tile in tiles),
        "wonder": any(tile.wonder for tile in tiles),
        "work": any(cell in sheet.spots for cell in scene.works),
        "rare": any(tile.rare for tile in tiles),
        "radioactive": any(tile.radioactive for tile in tiles),
        "army": any(not stack.fleets and stack.side != pieces.BARBARIANS for stack in stacks),
        "fleet": any(stack.fleets for stack in stacks),
        "barbarians": any(tile.barbarians for tile in tiles),
        "numbers": sheet.roomy and any(stack.numbers for stack in stacks),
        "move": any(start in window or end in window for _, start, end in scene.steps),
        "battle": any(cell in window for cell in scene.battles),
        "captured": any(cell in window for cell in scene.captures),
        "bomb": any(cell in window for cell in scene.bombs),
        "plan": any(cell in window for route in scene.plans for cell in route),
    }
    return [sign for sign in SIGNS if sign in kinds or used.get(sign)]


@lru_cache(maxsize=len(SIGNS))
def _icon(sign: str) -> Sprite:
    terrain = sign if sign in ground.FLOORS else "sea" if sign == "fleet" else "plains"
    image = paint.blank((_ICON, _ICON), ground.FLOORS[terrain])
    if sign == "owned":
        image.paste(paint.index(paint.tinted(paint.GRASS, _EXAMPLE)), (0, 0, _ICON, _ICON))
        marks.border(image, (0, 0), _EXAMPLE, marks.SIDES, _ICON)
    elif sign == "occupied":
        marks.stripes(_EXAMPLE, _ICON * 2).stamp(image, 0, 0)
    if figure := _figure(sign):
        figure.stamp(image, _ICON / 2, _ICON / 2)
    if sign == "remembered":
        paint.recolour(image, (0, 0, _ICON, _ICON), paint.DIMMED)
    return Sprite(image)


def _figure(sign: str) -> Sprite | None:
    if sign in ground.FLOORS:
        return scenery(sign, _ICON + 8, 0)
    if sign in POLIS_KINDS:
        return pieces.polis(sign, _ICON + 2)
    return {
        "remembered": scenery("forest", _ICON + 8, 0),
        "owned": pieces.badge(_EXAMPLE, _ICON // 2),
        "city": pieces.city(_EXAMPLE, _ICON + 2),
        "capital": pieces.crown(_ICON - 10),
        "wonder": pieces.wonder(True, _ICON - 6),
        "work": pieces.wonder(False, _ICON - 6),
        "rare": pieces.gem(_ICON - 10),
        "radioactive": pieces.trefoil(_ICON - 4),
        "army": pieces.army(_EXAMPLE, _ICON - 6),
        "fleet": pieces.fleet(_EXAMPLE, _ICON - 6),
        "barbarians": pieces.army(pieces.BARBARIANS, _ICON - 6),
        "numbers": lettering.tag("#1", _SIGN_TEXT, paint.INK, paint.GOLD),
        "move": marks.arrow(_EXAMPLE, (1, 0), _ICON + 16),
        "battle": marks.battle(_ICON - 6),
        "captured": marks.captured(_ICON - 4),
        "bomb": marks.blast(_ICON - 2),
        "plan": marks.planned_step((1, 0), _ICON + 16),
    }.get(sign)
