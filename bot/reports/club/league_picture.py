"""The league's table, drawn to be read at a phone's width."""

from collections.abc import Sequence

from PIL import Image

from engines.core.drawing import Colour, fitted, overlay, plate, png

WIDTH, MARGIN, ROW, TOP = 800, 16, 58, 128
PAPER, STRIPE, OWN = (35, 38, 46), (46, 50, 60), (44, 74, 116)
INK, FAINT, DARK = (244, 244, 246), (178, 184, 196), (30, 30, 34)
MEDALS = {"1": (240, 200, 80), "2": (200, 206, 216), "3": (214, 150, 100)}
COLUMNS = ((22, 56), (90, 270), (366, 116), (488, 82), (574, 90), (668, 112))
"""The left edge and the width of each. Only the names are not centred."""
NAMES, RATINGS = 1, 2


def draw(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]], own: int | None) -> bytes:
    """The row at `own` is the reader's."""
    image = Image.new("RGB", (WIDTH, TOP + ROW * len(rows) + MARGIN), PAPER)
    overlay(image, fitted(title, 40, INK, WIDTH - 4 * MARGIN), (MARGIN + 8, MARGIN))
    for column, head in enumerate(heads):
        _cell(image, column, TOP - ROW + 6, head, 23, FAINT)
    for index, cells in enumerate(rows):
        top, medal = TOP + ROW * index, MEDALS.get(cells[0])
        if index == own or index % 2 == 0:
            fill = OWN if index == own else STRIPE
            overlay(image, plate(WIDTH - 2 * MARGIN, ROW - 4, 10, fill), (MARGIN, top + 2))
        if medal:
            overlay(image, plate(44, 44, 22, medal), (COLUMNS[0][0] + 6, top + 7))
        for column, text in enumerate(cells):
            _cell(image, column, top, text, 30, DARK if medal and column == 0 else INK)
    return png(image)


def _cell(image: Image.Image, column: int, top: int, text: str, size: int, colour: Colour) -> None:
    left, width = COLUMNS[column]
    sprite = fitted(text, size, colour, width, bold=colour != FAINT and column <= RATINGS)
    indent = 0 if column == NAMES else (width - sprite.width) // 2
    overlay(image, sprite, (left + indent, top + (ROW - sprite.height) // 2))
