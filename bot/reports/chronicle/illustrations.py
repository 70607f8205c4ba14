"""The chronicle's pictures, as many and as fine as time and room allow."""

import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from markupsafe import escape
from PIL import Image

from bot.reports.chronicle.chapters import Chapter
from engines.core.drawing import png
from engines.core.engine import AnyEngine
from engines.core.phrases import Say

T = TypeVar("T")

MOST_PLATES = 40
"""Drawing is nearly all of the time that a chronicle takes."""
_MARKUP_BYTES = 200


@dataclass(frozen=True)
class Plate:
    chapter: int
    png: bytes
    alt: str

    @property
    def source(self) -> str:
        return f"data:image/png;base64,{b64encode(self.png).decode()}"

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(io.BytesIO(self.png)).size

    @property
    def weight(self) -> int:
        """At least the bytes that it adds to the page."""
        return len(self.source) + len(escape(self.alt).encode()) + _MARKUP_BYTES


def draw_plates(engine: AnyEngine, say: Say, chapters: Sequence[Chapter]) -> list[Plate]:
    drawn = {
        n: engine.picture(chapters[n].view, say, chapters[n].events) for n in _chosen(chapters)
    }
    return [Plate(n, picture.png, picture.alt) for n, picture in drawn.items() if picture]


def fit(plates: list[Plate], room: int) -> list[Plate]:
    """Fewer colours first, and then fewer pictures: smaller ones could not be read."""
    if _weight(plates) > room:
        plates = [_in_fewer_colours(plate) for plate in plates]
    kept = plates
    while _weight(kept) > room:
        kept = _spread(plates, len(kept) - 1)
    return kept


def _chosen(chapters: Sequence[Chapter]) -> list[int]:
    """In a long game, the turns in which a score changed come first."""
    changed = {n + 1 for n, (a, b) in enumerate(pairwise(chapters)) if a.scores != b.scores}
    eventful = sorted(changed | {0, len(chapters) - 1})
    chosen = _spread(eventful, MOST_PLATES)
    quiet = sorted(set(range(len(chapters))) - set(eventful))
    return sorted(chosen + _spread(quiet, MOST_PLATES - len(chosen)))


def _spread(items: list[T], count: int) -> list[T]:
    """Up to `count` of them at even distances, with the last and then the first."""
    if count >= len(items):
        return items
    last = len(items) - 1
    return [items[last - n * last // max(count - 1, 1)] for n in reversed(range(count))]


def _weight(plates: list[Plate]) -> int:
    return sum(plate.weight for plate in plates)


def _in_fewer_colours(plate: Plate) -> Plate:
    image = Image.open(io.BytesIO(plate.png))
    if image.mode == "P":
        return plate
    smaller = png(image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE))
    return replace(plate, png=min(plate.png, smaller, key=len))
