"""What the pictures of all games share: fonts, labels, seat colours and PNG."""

import io
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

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


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    weight = "Bold" if bold else "Regular"
    folder = Path(font_source_sans_pro.__file__).parent / "files"
    return ImageFont.truetype(folder / f"SourceSansPro-{weight}.ttf", size)


@lru_cache(maxsize=2048)
def label(
    text: str,
    size: int,
    colour: Colour,
    bold: bool = False,
    outline: Colour | None = None,
    max_width: int | None = None,
) -> Image.Image:
    """One line of text as an RGBA sprite to paste. It is shared, so never draw on it."""
    face, stroke = font(size, bold), max(1, size // 10) if outline else 0
    if max_width and face.getlength(text) > max_width:
        while text and face.getlength(text + "…") > max_width:
            text = text[:-1]
        text += "…"
    width = int(face.getlength(text)) + 2 * stroke + 1
    sprite = Image.new("RGBA", (width, sum(face.getmetrics()) + 2 * stroke))
    ImageDraw.Draw(sprite).text(
        (stroke, stroke), text, colour, face, stroke_width=stroke, stroke_fill=outline
    )
    return sprite


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
