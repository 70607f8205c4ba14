"""The cells of one window of the map, drawn layer upon layer."""

from itertools import pairwise

from PIL import Image

from engines.civilization.grid import cell_at
from engines.civilization.picture import ground, lettering, marks, pieces
from engines.civilization.picture import palette as paint
from engines.civilization.picture.area import Window
from engines.civilization.picture.pen import Point, Sprite
from engines.civilization.picture.scene import Scene, Spot, Stack, Xy
from engines.civilization.picture.scenery import VARIANTS, scenery
from engines.core.drawing import Colour

ROOMY = 56
"""Cells at least this many pixels wide have room for their names and for unit numbers."""

_STACK_PLACES: list[list[Point]] = [
    [(2, 8)],
    [(-21, 8), (21, 8)],
    [(-22, -10), (22, -10), (0, 22)],
    [(-22, -18), (22, -18), (-22, 22), (22, 22)],
    [(x, y) for y in (-28, 0, 28) for x in (-30, 0, 30)],
]
_GARRISON: Point = (22, 3)


class Chart:
    def __init__(self, scene: Scene, window: Window, size: int) -> None:
        self.scene, self.window, self.size = scene, window, size
        self.image = paint.blank((window.width * size, window.height * size), paint.FOG)
        self.origin = size * (0.5 - window.left), size * (0.5 - window.top)
        self.roomy = size >= ROOMY
        self.owners = {cell: spot.owner for cell, spot in scene.spots.items()}
        self.spots = {cell: spot for cell, spot in scene.spots.items() if cell in window}

    def draw(self) -> Image.Image:
        self._ground()
        self._clouds()
        for cell, spot in self.spots.items():
            self._land(cell, spot)
            self._territory(cell, spot)
        self._cell_names()
        for cell, spot in self.spots.items():
            self._landmarks(cell, spot)
        self._moves()
        for cell, spot in self.spots.items():
            if spot.name:
                self._city_name(cell, spot, spot.name)
        for cell, spot in self.spots.items():
            if spot.stacks:
                self._stacks(cell, spot)
        self._clashes()
        return self.image

    def _scaled(self, percent: int, least: int = 1) -> int:
        pixels = self.size * percent // 100
        return pixels if pixels > least else least

    def _corner(self, cell: Xy) -> Xy:
        return (cell[0] - self.window.left) * self.size, (cell[1] - self.window.top) * self.size

    def _point(self, cell: Xy, at: Point = (0, 0)) -> Point:
        """`at` is in hundredths of a cell from its centre."""
        size, (x, y) = self.size, self.origin
        return x + size * (cell[0] + at[0] / 100), y + size * (cell[1] + at[1] / 100)

    def _put(self, sprite: Sprite, cell: Xy, at: Point = (0, 0)) -> None:
        x, y = self._point(cell, at)
        sprite.stamp(self.image, x, y)

    def _terrain(self, cell: Xy) -> str:
        spot = self.scene.spots.get(cell)
        return spot.tile.terrain if spot else ground.UNSEEN

    def _ground(self) -> None:
        window, size = self.window, self.size
        columns = [min(max(x, 0), self.scene.width - 1) for x in window.columns(margin=1)]
        rows = [min(max(y, 0), self.scene.height - 1) for y in window.rows(margin=1)]
        terrain = [[self._terrain((x, y)) for x in columns] for y in rows]
        for down, (upper, lower) in enumerate(pairwise(terrain)):
            top = (down - 1) * size + size // 2
            for across, corners in enumerate(zip(upper, upper[1:], lower, lower[1:], strict=False)):
                tile = ground.tile(
                    corners, size, "sea" in corners and (columns[across] + rows[down]) % 2
                )
                tile.stamp(self.image, (across - 1) * size + size // 2, top)

    def _clouds(self) -> None:
        for x, y in self.window.cells():
            if (x, y) not in self.spots and (x + 2 * y + x * y // 3) % 4 == 0:
                self._put(scenery(ground.UNSEEN, self.size, (x + y) % VARIANTS), (x, y))

    def _land(self, cell: Xy, spot: Spot) -> None:
        tile, (x, y), (left, top) = spot.tile, cell, self._corner(cell)
        if tile.owner is not None:
            floor = ground.FLOORS[tile.terrain]
            marks.owned_ground(floor, tile.owner, self.size).stamp(self.image, left, top)
        if not (tile.terrain == "plains" and (tile.city or spot.stacks)):
            self._put(scenery(tile.terrain, self.size, (3 * x + y + x * y // 2) % VARIANTS), cell)
        if spot.remembered:
            paint.recolour(self.image, (left, top, left + self.size, top + self.size), paint.DIMMED)

    def _territory(self, cell: Xy, spot: Spot) -> None:
        if spot.tile.radioactive:
            self._put(marks.fallout(self.size), cell)
        if spot.tile.occupier is not None:
            marks.stripes(spot.tile.occupier, self.size).stamp(self.image, *self._corner(cell))
        if spot.owner is not None and (foreign := self._foreign(cell, spot.owner)):
            marks.border(spot.owner, foreign, self.size).stamp(self.image, *self._corner(cell))

    def _foreign(self, cell: Xy, owner: int) -> tuple[marks.Step, ...]:
        """The sides, and the corners between friendly sides, at which an owner's land ends."""
        if owner == pieces.POLIS:
            return marks.SIDES
        (x, y), owners = cell, self.owners
        ends = [(dx, dy) for dx, dy in marks.SIDES if owners.get((x + dx, y + dy)) != owner]
        for dx, dy in marks.CORNERS:
            if owners.get((x + dx, y + dy)) != owner and not ((dx, 0) in ends or (0, dy) in ends):
                ends.append((dx, dy))
        return tuple(ends)

    def _cell_names(self) -> None:
        """On a crowded map, only those of every third column and row."""
        size = min(28, self._scaled(20, 15))
        at = -40, -41 + 50 * size / self.size
        for x, y in self.window.cells():
            spot = self.spots.get((x, y))
            if self.roomy or (x % 3 == y % 3 == 1 and not (spot and spot.stacks)):
                self._put(lettering.caption(cell_at(x, y), size, *_name_colours(spot)), (x, y), at)

    def _landmarks(self, cell: Xy, spot: Spot) -> None:
        tile = spot.tile
        if tile.radioactive:
            self._put(pieces.trefoil(self._scaled(48)), cell, (-22, 20) if spot.stacks else (0, 6))
        if tile.city:
            self._city(cell, spot)
        if tile.owner is not None and self._needs_badge(cell, spot, tile.owner):
            at = (-30, 30) if self.roomy else (-24, -24)
            self._put(pieces.badge(tile.owner, self._scaled(27, 16)), cell, at)
        if tile.rare:
            self._put(pieces.gem(self._scaled(28, 15)), cell, (30, -31))

    def _city(self, cell: Xy, spot: Spot) -> None:
        """Late in a game most cells have a city, so those without a name are drawn low."""
        size, beside = self._scaled(80 if self.roomy else 100), bool(spot.stacks)
        if spot.tile.polis:
            self._put(pieces.polis(spot.tile.polis, size), cell, (-10 if beside else 0, 10))
        elif spot.name:
            self._put(pieces.city(_ruler(spot), size), cell, (-10 if beside else 0, 4))
        else:
            at = -16 if beside else 12 if self.roomy else 4, 14
            self._put(pieces.town(_ruler(spot), size), cell, at)

    def _needs_badge(self, cell: Xy, spot: Spot, owner: int) -> bool:
        """Small cells take turns, but every stretch of land has a badge."""
        shown = spot.name or any(stack.side == owner for stack in spot.stacks)
        if shown and spot.tile.occupier is None:
            return False
        if self.roomy or sum(cell) % 2 == 0:
            return True
        return self._foreign(cell, owner) == marks.SIDES

    def _city_name(self, cell: Xy, spot: Spot, name: str) -> None:
        x, y = cell
        beside = [self.spots.get((x + dx, y)) for dx in (-1, 1)]
        crowded = any(other and other.name for other in beside)
        largest = min(32, self._scaled(28, 18))
        height = largest + 2
        room = self._scaled(104 if crowded else 190, 60 if crowded else 112) - height - 5
        text, size = lettering.fitted(name, largest, room, max(12, largest * 2 // 3))
        width = height + lettering.measure(text, size) + 5
        middle, bottom = self._point(cell, (0, 58 if self.roomy else 76))
        left = int(min(max(middle - width / 2, 0), self.image.width - width))
        top = int(min(bottom, self.image.height)) - height
        lettering.plate(self.image, left, top, width, height)
        pieces.badge(_ruler(spot), height).stamp(self.image, left + height / 2, top + height / 2)
        lettering.write(self.image, left + height + 2, top + height / 2 - 1, text, size)

    def _stacks(self, cell: Xy, spot: Spot) -> None:
        count = len(spot.stacks)
        places = _STACK_PLACES[min(count, len(_STACK_PLACES)) - 1]
        percent = 58 if count == 1 else 44 if count <= 4 else 30
        if count == 1 and spot.tile.city:
            places, percent = [_GARRISON], 50
        size = self._scaled(percent if self.roomy else percent * 4 // 3)
        for stack, at in zip(spot.stacks, places, strict=False):
            self._stack(stack, *self._point(cell, at), size)
        numbers = sorted(number for stack in spot.stacks for number in stack.numbers)
        if numbers and self.roomy:
            self._unit_numbers(cell, numbers, -44 if spot.name else 42)

    def _stack(self, stack: Stack, x: float, y: float, size: int) -> None:
        (pieces.fleet if stack.fleets else pieces.army)(stack.side, size).stamp(self.image, x, y)
        if stack.size > 1:
            count = lettering.tag(str(stack.size), max(14, round(size * 0.52)))
            count.stamp(self.image, x + size * 0.42, y + size * 0.12)

    def _unit_numbers(self, cell: Xy, numbers: list[int], down: int) -> None:
        size = min(26, self._scaled(22, 15))
        for shown in range(min(len(numbers), 8), 0, -1):
            text = "#" + ",".join(map(str, numbers[:shown])) + "…" * (shown < len(numbers))
            if lettering.measure(text, size) <= self.size * 0.8:
                break
        tag = lettering.tag(text, size, paint.INK, paint.GOLD)
        x, y = self._point(cell, (48, down))
        tag.stamp(self.image, x + tag.left, min(max(y, size / 2), self.image.height - size / 2))

    def _moves(self) -> None:
        for side, start, end in self.scene.steps:
            self._step(marks.arrow(side, _heading(start, end), self._scaled(100, 48)), start, end)
        for route in self.scene.plans:
            self._put(marks.target(self._scaled(100, 44)), route[-1])
            for start, end in pairwise(route):
                self._step(
                    marks.planned_step(_heading(start, end), self._scaled(100, 48)), start, end
                )

    def _step(self, sprite: Sprite, start: Xy, end: Xy) -> None:
        dx, dy = _heading(start, end)
        self._put(sprite, start, (50 * dx, 50 * dy))

    def _clashes(self) -> None:
        for cell in self.scene.bombs:
            self._put(marks.blast(self._scaled(66, 30)), cell, (18, -16))
        for cell in self.scene.battles:
            at = (-30, -2) if self.roomy else (-34, -30)
            self._put(marks.battle(self._scaled(38, 22)), cell, at)


def _ruler(spot: Spot) -> int:
    holder = spot.tile.holder
    return pieces.POLIS if holder is None else holder


def _name_colours(spot: Spot | None) -> tuple[Colour, Colour]:
    """Of the letters, and of what lies under them."""
    if spot is None:
        return paint.FOG_NAME, paint.FOG
    return paint.INK, paint.SEA if spot.tile.sea else paint.MATTE


def _heading(start: Xy, end: Xy) -> Xy:
    return end[0] - start[0], end[1] - start[1]
