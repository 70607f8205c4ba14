"""The cells of one window of the map, as something to draw on."""

from PIL import Image

from engines.civilization.picture.area import Window
from engines.civilization.picture.pen import Point, Sprite
from engines.civilization.picture.scene import Scene, Xy

_ROOMY, _CLOSE_UP = 56, 130
_CROWD = 40


class Sheet:
    """Places within a cell are in hundredths of it, from its centre."""

    def __init__(self, scene: Scene, window: Window, size: int) -> None:
        self.scene, self.window, self.size = scene, window, size
        self.width, self.height = window.width * size, window.height * size
        self.image: Image.Image
        """Its part of the page, once that is laid out."""
        self.spots = window.within(scene)
        self.roomy = size >= _ROOMY
        """Whether each cell has room for its name and for unit numbers."""
        busy = sum(bool(spot.tile.city or spot.stacks) for spot in self.spots.values())
        self.crowded = size < _CLOSE_UP and busy > max(_CROWD, len(self.spots) // 2)
        """Whether most cells have a city or units, so that the ordinary ones are drawn small."""
        self.bare = {*scene.captures, *scene.battles} if self.crowded else set()
        """On a crowded map, a cell in the news shows only who holds it and who fought there."""
        self._x, self._y = size * (0.5 - window.left), size * (0.5 - window.top)

    def scaled(self, percent: int, least: int = 1) -> int:
        return max(least, self.size * percent // 100)

    def corner(self, cell: Xy) -> Xy:
        return (cell[0] - self.window.left) * self.size, (cell[1] - self.window.top) * self.size

    def point(self, cell: Xy, at: Point = (0, 0)) -> Point:
        size = self.size
        return self._x + size * (cell[0] + at[0] / 100), self._y + size * (cell[1] + at[1] / 100)

    def put(self, sprite: Sprite, cell: Xy, at: Point = (0, 0)) -> None:
        x, y = self.point(cell, at)
        sprite.stamp(self.image, x, y)
