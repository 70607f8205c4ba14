"""The upper layers: units, where they went and will go, and where they fought."""

from collections.abc import Sequence
from itertools import pairwise

from engines.civilization.picture import lettering, marks, pieces
from engines.civilization.picture import palette as paint
from engines.civilization.picture.labels import place_labels
from engines.civilization.picture.pen import Point
from engines.civilization.picture.scene import Spot, Xy
from engines.civilization.picture.sheet import Sheet

Formation = tuple[int, Sequence[Point]]
"""The size of each stack, as a percentage of the cell, and their places."""

_IN_THE_OPEN: list[Formation] = [
    (58, [(2, 8)]),
    (44, [(-21, 6), (21, 6)]),
    (40, [(-22, -16), (22, -16), (0, 22)]),
    (40, [(-22, -22), (22, -22), (-22, 20), (22, 20)]),
    (30, [(x, y) for y in (-30, 0, 30) for x in (-30, 0, 30)]),
    (23, [(x, y) for y in (-36, -18, 0, 18, 36) for x in (-36, -12, 12, 36)]),
]
_IN_A_CITY: list[Formation] = [(50, [(22, -2)]), (40, [(-6, 0), (29, -6)])]
_AT_HOME: Formation = (34, [(22, 12)])
"""For a lone unit that guards its own land on a crowded map."""


def draw_moves(sheet: Sheet) -> None:
    """Steps within a nation's own land are many and matter little, so their arrows are small."""
    spots, large, small = (
        sheet.scene.spots,
        sheet.scaled(76 if sheet.crowded else 100, 48),
        sheet.scaled(60, 28),
    )
    for side, start, end in sheet.scene.steps:
        dx, dy = _heading(start, end)
        at_home = end in spots and spots[end].owner == side and end not in sheet.scene.battles
        arrow = marks.arrow(side, (dx, dy), small if at_home else large)
        sheet.put(arrow, start, (50 * dx, 50 * dy))


def draw_captures(sheet: Sheet) -> None:
    for cell in sheet.scene.captures:
        sheet.put(marks.captured(sheet.size), cell)


def draw_plans(sheet: Sheet) -> None:
    size = sheet.scaled(100, 48)
    for route in sheet.scene.plans:
        sheet.put(marks.target(size), route[-1])
        for start, end in pairwise(route):
            dx, dy = _heading(start, end)
            sheet.put(marks.planned_step((dx, dy), size), start, (50 * dx, 50 * dy))


def draw_stacks(sheet: Sheet) -> None:
    for cell, spot in sheet.spots.items():
        if spot.stacks:
            size, places = _formation(sheet, spot)
            for stack, at in zip(spot.stacks, places, strict=False):
                sheet.put(
                    (pieces.fleet if stack.fleets else pieces.army)(stack.side, size), cell, at
                )


def draw_clashes(sheet: Sheet) -> None:
    for cell in sheet.scene.bombs:
        sheet.put(marks.blast(sheet.scaled(66, 30)), cell, (18, -16))
    for cell in sheet.scene.battles:
        at = (-26, 0) if sheet.roomy else (-24, -24)
        sheet.put(marks.battle(sheet.scaled(46, 20)), cell, at)


def draw_numbers(sheet: Sheet) -> None:
    """Last of all, so that nothing hides a count."""
    for cell, spot in sheet.spots.items():
        for place, stack in enumerate(spot.stacks):
            if stack.size > 1:
                size, places = _formation(sheet, spot)
                x, y = sheet.point(cell, places[place])
                count = lettering.tag(str(stack.size), max(14, size // 2))
                count.stamp(sheet.image, x + size * 0.3, y + size * 0.22)
    own = {cell: spot for cell, spot in sheet.spots.items() for s in spot.stacks if s.numbers}
    if sheet.roomy and own:
        labelled = place_labels(sheet)
        for cell, spot in own.items():
            numbers = sorted(number for stack in spot.stacks for number in stack.numbers)
            _unit_numbers(sheet, cell, numbers, -38 if cell in labelled else 42)


def _formation(sheet: Sheet, spot: Spot) -> Formation:
    """With the size in pixels."""
    count, first = len(spot.stacks), spot.stacks[0]
    if sheet.crowded and count == first.size == 1 and first.side == spot.owner:
        percent, places = _AT_HOME
    else:
        formations = _IN_A_CITY if spot.tile.city and count <= len(_IN_A_CITY) else _IN_THE_OPEN
        percent, places = next(each for each in formations if len(each[1]) >= count)
    return sheet.scaled(percent if sheet.roomy else percent * 4 // 3), places


def _unit_numbers(sheet: Sheet, cell: Xy, numbers: list[int], down: int) -> None:
    size = min(26, sheet.scaled(22, 15))
    for shown in range(min(len(numbers), 8), 0, -1):
        text = "#" + ",".join(map(str, numbers[:shown])) + "…" * (shown < len(numbers))
        if lettering.measure(text, size) <= sheet.size * 0.8:
            break
    tag = lettering.tag(text, size, paint.INK, paint.GOLD)
    x, y = sheet.point(cell, (48, down))
    tag.stamp(sheet.image, x + tag.left, min(y, sheet.image.height - size / 2))


def _heading(start: Xy, end: Xy) -> Xy:
    return end[0] - start[0], end[1] - start[1]
