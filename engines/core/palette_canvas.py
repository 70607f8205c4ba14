"""A picture in one palette that is drawn straight into the rows of its PNG.

Copying the pixels out of an ordinary image takes half as long as compressing them. Pillow cannot be
given another compressor either, and ISA-L takes a fifth of the time of its own.
"""

import struct
from typing import Any

from PIL import Image

from engines.core import work
from engines.core.deflate import zlib


class PaletteCanvas:
    """It starts in the palette's first colour."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._stride = width + 1  # Each row starts with the zero that means "no filter".
        self._rows = memoryview(bytearray(self._stride * (height + 1)))
        self.image = self.part(0, 0, width, height)

    def part(self, left: int, top: int, width: int, height: int) -> Image.Image:
        """An image that shares these pixels, so nothing that is drawn on it strays outside them."""
        pixels: Any = self._rows[top * self._stride + 1 + left :]
        image = Image.frombuffer("P", (width, height), pixels, "raw", "P", self._stride, 1)
        image.readonly = 0
        return image

    def png(self, palette: bytes) -> bytes:
        work.give_way()
        chunks = (
            b"IHDR" + struct.pack(">IIBBBBB", self._width, self._height, 8, 3, 0, 0, 0),
            b"PLTE" + palette,
            b"IDAT" + zlib.compress(self._rows[: -self._stride], 2),
            b"IEND",
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )
