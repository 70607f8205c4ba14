"""The chronicle's pictures, as many and as fine as time and room allow."""

import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from markupsafe import escape
from PIL import Image

from bot.reports.chronicle.chapters import Chapter
from engines.core.engine import AnyEngine
from engines.core.phrases import Say

T = TypeVar("T")

MOST_ILLUSTRATIONS = 40
"""Drawing is nearly all of the time that a chronicle takes."""
_MARKUP_BYTES = 200
_COLOURS = 96


@dataclass(frozen=True)
class Illustration:
    chapter: int
    webp: bytes
    alt: str

    @property
    def source(self) -> str:
        return f"data:image/webp;base64,{b64encode(self.webp).decode()}"

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(io.BytesIO(self.webp)).size

    @property
    def weight(self) -> int:
        """At least the bytes that it adds to the page."""
        return len(self.source) + len(escape(self.alt).encode()) + _MARKUP_BYTES


def draw_illustrations(
    engine: AnyEngine, say: Say, chapters: Sequence[Chapter]
) -> list[Illustration]:
    drawn = {
        n: engine.picture(chapters[n].view, say, chapters[n].events) for n in _chosen(chapters)
    }
    return [Illustration(n, _packed(each.png), each.alt) for n, each in drawn.items() if each]


def fit(illustrations: list[Illustration], room: int) -> list[Illustration]:
    """Some are left out, since smaller ones could not be read."""
    kept = illustrations
    while _weight(kept) > room:
        kept = _spread(illustrations, len(kept) - 1)
    return kept


def _chosen(chapters: Sequence[Chapter]) -> list[int]:
    """In a long game, the turns in which a score changed come first."""
    changed = {n + 1 for n, (a, b) in enumerate(pairwise(chapters)) if a.scores != b.scores}
    eventful = sorted(changed | {0, len(chapters) - 1})
    chosen = _spread(eventful, MOST_ILLUSTRATIONS)
    quiet = sorted(set(range(len(chapters))) - set(eventful))
    return sorted(chosen + _spread(quiet, MOST_ILLUSTRATIONS - len(chosen)))


def _spread(items: list[T], count: int) -> list[T]:
    """Up to `count` of them at even distances, with the last and then the first."""
    if count >= len(items):
        return items
    last = len(items) - 1
    return [items[last - n * last // max(count - 1, 1)] for n in reversed(range(count))]


def _weight(illustrations: list[Illustration]) -> int:
    return sum(illustration.weight for illustration in illustrations)


def _packed(png: bytes) -> bytes:
    """Flat colours and small letters come out smaller, and sharper, without loss than with it."""
    image: Image.Image = Image.open(io.BytesIO(png))
    if image.mode != "P":
        image = image.convert("RGB").quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    packed = io.BytesIO()
    image.convert("RGB").save(packed, "WEBP", lossless=True, method=1, quality=30)
    return packed.getvalue()
