"""The lower layers: terrain, territory, the names of cells, and cities."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise, repeat
from operator import eq, or_

from engines.civilization.model.grid import cell_at
from engines.civilization.model.terms import SEA
from engines.civilization.picture import ground, lettering, marks, pieces
from engines.civilization.picture import palette as paint
from engines.civilization.picture.pen import Sprite
from engines.civilization.picture.scene import Spot, Xy
from engines.civilization.picture.scenery import VARIANTS, scenery
from engines.civilization.picture.sheet import Sheet

_AROUND = marks.SIDES + marks.CORNERS


def draw_ground(sheet: Sheet) -> None:
    scene, window, size = sheet.scene, sheet.window, sheet.size
    known = {cell: spot.tile.terrain for cell, spot in scene.spots.items()}
    columns = [min(max(x, 0), scene.width - 1) for x in window.columns(margin=1)]
    rows = [min(max(y, 0), scene.height - 1) for y in window.rows(margin=1)]
    terrain = [[known.get((x, y), ground.UNSEEN) for x in columns] for y in rows]
    # Owned land gets a ground of its own, which late in a game would hide most of this one.
    owned = {cell for cell, spot in scene.spots.items() if spot.tile.owner is not None}
    bare = [[(x, y) not in owned for x in columns] for y in rows]
    for down, (upper, lower) in enumerate(pairwise(terrain)):
        top, shows = (down - 1) * size + size // 2, list(map(or_, bare[down], bare[down + 1]))
        for across, corners in enumerate(zip(upper, upper[1:], lower, lower[1:], strict=False)):
            if shows[across] or shows[across + 1]:
                coast = (columns[across] + rows[down]) % 2 if SEA in corners else 0
                tile = ground.tile(corners, size, coast)
                tile.stamp(sheet.image, (across - 1) * size + size // 2, top)
    for x, y in window.cells():
        if (x, y) not in known and (x + 2 * y + x * y // 3) % 4 == 0:
            sheet.put(scenery(ground.UNSEEN, size, (x + y) % VARIANTS), (x, y))


def draw_territory(sheet: Sheet) -> None:
    image, size = sheet.image, sheet.size
    owners = {cell: spot.owner for cell, spot in sheet.scene.spots.items()}
    for cell, spot in sheet.spots.items():
        tile, (x, y), (left, top) = spot.tile, cell, sheet.corner(cell)
        ends = () if spot.owner is None else _ends(owners, cell, spot.owner)
        if tile.owner is not None:
            floor = ground.FLOORS[tile.terrain]
            marks.owned_ground(floor, tile.owner, ends, size).stamp(image, left, top)
        if not (cell in sheet.bare or (tile.terrain == "plains" and (tile.city or spot.stacks))):
            small = sheet.crowded and tile.city
            variant = (3 * x + y + x * y // 2) % VARIANTS
            art = scenery(tile.terrain, size * 3 // 5 if small else size, variant)
            sheet.put(art, cell, (8, -16) if small else (0, 0))
        if tile.radioactive:
            sheet.put(marks.fallout(size), cell)
        if tile.occupier is not None:
            marks.stripes(tile.occupier, size).stamp(image, left, top)
        if spot.owner is not None and (tile.polis or tile.occupier is not None):
            marks.border(image, (left, top), spot.owner, ends, size)


def draw_cell_names(sheet: Sheet) -> None:
    """On a crowded map, only those of empty cells in every third column and row."""
    size = min(28, sheet.scaled(20, 15))
    at = -40, -41 + 50 * size / sheet.size
    for cell in sheet.window.cells():
        spot = sheet.spots.get(cell)
        if sheet.roomy or (cell[0] % 3 == cell[1] % 3 == 1 and not _busy(spot)):
            sheet.put(_cell_name(cell, size, spot.tile.sea if spot else None), cell, at)


def draw_landmarks(sheet: Sheet) -> None:
    city_size, badge_size = sheet.scaled(80 if sheet.roomy else 100), sheet.scaled(27, 16)
    for cell, spot in sheet.spots.items():
        tile = spot.tile
        if tile.radioactive:
            sheet.put(pieces.trefoil(sheet.scaled(48)), cell, (-22, 20) if spot.stacks else (0, 6))
        if tile.city:
            _city(sheet, cell, spot, city_size)
        if tile.owner is not None and cell not in sheet.bare and _needs_badge(sheet, cell, spot):
            at = (-30, 30) if sheet.roomy else (-24, -24)
            sheet.put(pieces.badge(tile.owner, badge_size), cell, at)
        if tile.wonder or cell in sheet.scene.works:
            sheet.put(pieces.wonder(bool(tile.wonder), sheet.scaled(50, 20)), cell, (-22, -4))
        if tile.capital:
            sheet.put(pieces.crown(sheet.scaled(30, 14)), cell, (6, -34))
        if tile.rare:
            sheet.put(pieces.gem(sheet.scaled(28, 15)), cell, (30, -31))


def dim_memories(sheet: Sheet) -> None:
    for cell, spot in sheet.spots.items():
        if spot.remembered:
            left, top = sheet.corner(cell)
            box = left, top, left + sheet.size, top + sheet.size
            paint.recolour(sheet.image, box, paint.DIMMED)


def _ends(owners: Mapping[Xy, int | None], cell: Xy, owner: int) -> tuple[marks.Step, ...]:
    if owner == pieces.POLIS:
        return marks.SIDES
    return _foreign(*map(eq, map(owners.get, _neighbours(cell)), repeat(owner)))


@cache
def _neighbours(cell: Xy) -> list[Xy]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in _AROUND]


@cache
def _foreign(*own: bool) -> tuple[marks.Step, ...]:
    """A side's strip covers its two corners."""
    foreign = [step for step, is_own in zip(_AROUND, own, strict=True) if not is_own]
    return tuple((x, y) for x, y in foreign if not (x and y and {(x, 0), (0, y)} & {*foreign}))


def _city(sheet: Sheet, cell: Xy, spot: Spot, size: int) -> None:
    """Late in a game most cells have a city, so those that nobody named are drawn low."""
    if spot.tile.polis:
        sheet.put(pieces.polis(spot.tile.polis, size), cell, (-10 if spot.stacks else 0, 10))
    elif spot.named:
        sheet.put(pieces.city(spot.ruler, size), cell, (-10 if spot.stacks else 0, 4))
    elif sheet.crowded:
        sheet.put(pieces.town(spot.ruler, size * 2 // 3), cell, (-20 if spot.stacks else 10, 20))
    else:
        sheet.put(pieces.town(spot.ruler, size), cell, (-16 if spot.stacks else 12, 4))


def _needs_badge(sheet: Sheet, cell: Xy, spot: Spot) -> bool:
    """Not if a name or a shield shows the emblem. Small cells take turns with their neighbours."""
    shown = spot.named or (spot.stacks and spot.stacks[0].side == spot.owner)
    if shown and spot.tile.occupier is None:
        return False
    if (sheet.roomy and not sheet.crowded) or sum(cell) % 2 == 0:
        return True
    beside = (sheet.spots.get((cell[0] + dx, cell[1] + dy)) for dx, dy in marks.SIDES)
    return not any(other and other.owner == spot.owner for other in beside)


def _busy(spot: Spot | None) -> bool:
    return spot is not None and bool(spot.stacks or spot.owner is not None)


@lru_cache(maxsize=4096)
def _cell_name(cell: Xy, size: int, sea: bool | None) -> Sprite:
    """`sea` is `None` for a cell that is unseen."""
    if sea is None:
        return lettering.word(cell_at(*cell), size, paint.FOG_NAME, paint.FOG)
    return lettering.word(cell_at(*cell), size, paint.INK, paint.SEA if sea else paint.MATTE)
