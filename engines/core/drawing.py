"""What the pictures of all games share: fonts, labels, seat colours and PNG."""

import io
from functools import lru_cache

from PIL import Image, ImageDraw

from engines.core import work
from engines.core.fonts import FREETYPE, face, font, runs
from engines.core.palette_canvas import PaletteCanvas

__all__ = [
    "SEAT_COLOURS",
    "Colour",
    "fitted",
    "font",
    "label",
    "overlay",
    "plate",
    "png",
    "text_width",
]

Colour = tuple[int, int, int]

SEAT_COLOURS: tuple[Colour, ...] = (
    (213, 94, 0),
    (0, 114, 178),
    (240, 228, 66),
    (204, 121, 167),
    (0, 158, 115),
    (86, 180, 233),
    (60, 60, 60),
    (245, 245, 245),
)
"""After Okabe and Ito's palette, which colour-blind readers can tell apart."""

_SMOOTH = 3


def text_width(text: str, size: int, bold: bool = False) -> float:
    with FREETYPE:
        return sum(face(family, size, bold).getlength(piece) for family, piece in runs(text))


@lru_cache(maxsize=2048)
def label(
    text: str,
    size: int,
    colour: Colour,
    bold: bool = False,
    outline: Colour | None = None,
    max_width: int | None = None,
) -> Image.Image:
    """One line of text in any script, as an RGBA sprite. It is shared, so never draw on it."""
    text, stroke = text.replace("\n", " "), max(1, size // 10) if outline else 0
    if max_width and text_width(text, size, bold) > max_width:
        while text and text_width(text + "…", size, bold) > max_width:
            text = text[:-1]
        text += "…"
    with FREETYPE:
        ascent, descent = font(size, bold).getmetrics()
        width = int(text_width(text, size, bold)) + 2 * stroke + 1
        sprite = Image.new("RGBA", (width, ascent + descent + 2 * stroke))
        draw, x = ImageDraw.Draw(sprite), float(stroke)
        for family, piece in runs(text):
            typeface, start = face(family, size, bold), (x, stroke + ascent)
            draw.text(
                start, piece, colour, typeface, "ls", stroke_width=stroke, stroke_fill=outline
            )
            x += typeface.getlength(piece)
    return sprite


@lru_cache(maxsize=512)
def fitted(text: str, size: int, colour: Colour, width: int, bold: bool = True) -> Image.Image:
    """A label that shrinks by up to a third to fit `width`, and only then is cut short."""
    fitting = int(size * width / (text_width(text, size, bold) + 4))
    return label(text, max(min(size, fitting), size * 2 // 3), colour, bold, max_width=width)


@lru_cache(maxsize=384)
def plate(
    width: int, height: int, radius: int, fill: Colour, edge: Colour | None = None, thick: int = 2
) -> Image.Image:
    """A rounded rectangle with smooth corners. It is shared, so never draw on it."""
    large = Image.new("RGBA", (width * _SMOOTH, height * _SMOOTH), (*(edge or fill), 0))
    box = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(box, radius * _SMOOTH, fill, edge, thick * _SMOOTH)
    return large.reduce(_SMOOTH)


def overlay(image: Image.Image, sprite: Image.Image, corner: tuple[int, int]) -> None:
    """Lay an RGBA sprite on a picture. A plain paste would thin the alpha of another sprite."""
    if image.mode == "RGBA":
        image.alpha_composite(sprite, corner)
    else:
        image.paste(sprite, corner, sprite)


def png(image: Image.Image) -> bytes:
    work.give_way()
    if image.mode == "P" and not image.has_transparency_data and (palette := image.getpalette()):
        canvas = PaletteCanvas(*image.size)
        canvas.image.paste(image)
        return canvas.png(bytes(palette))
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
