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
from engines.core import work
from engines.core.engine import AnyEngine
from engines.core.phrases import Say

T = TypeVar("T")

MOST_ILLUSTRATIONS = 40
"""Drawing is nearly all of the time that a chronicle takes."""
_MARKUP_BYTES = 200
_COLOURS = 96
_SAMPLE = 3

Packing = tuple[int, int] | None
"""A width and a quality, or no loss at all."""
_PACKINGS: tuple[Packing, ...] = (None, (768, 35), (704, 22), (640, 18), (576, 18))


@dataclass(frozen=True)
class Illustration:
    chapter: int
    data: bytes
    """A PNG as it is drawn, and a WebP once `fit` has packed it."""
    alt: str

    @property
    def source(self) -> str:
        return f"data:image/webp;base64,{b64encode(self.data).decode()}"

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(io.BytesIO(self.data)).size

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
    return [Illustration(n, each.png, each.alt) for n, each in drawn.items() if each]


def fit(illustrations: list[Illustration], room: int) -> list[Illustration]:
    """Coarser pictures first, and then fewer: smaller ones could not be read."""
    if not illustrations:
        return []
    packing = _packing_for(illustrations, room)
    illustrations = [_packed(each, packing) for each in illustrations]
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


def _packing_for(illustrations: list[Illustration], room: int) -> Packing:
    """The finest that should fit, going by a sample, since packing them all is slow."""
    sample = _spread(illustrations, _SAMPLE)
    share = sum(len(each.data) for each in sample) / sum(len(each.data) for each in illustrations)
    for packing in _PACKINGS[:-1]:
        if _weight([_packed(each, packing) for each in sample]) <= 0.97 * share * room:
            return packing
    return _PACKINGS[-1]


def _packed(drawn: Illustration, packing: Packing) -> Illustration:
    work.give_way()
    image: Image.Image = Image.open(io.BytesIO(drawn.data))
    packed = io.BytesIO()
    if packing is None:
        if image.mode != "P":
            image = image.convert("RGB").quantize(_COLOURS, Image.Quantize.FASTOCTREE)
        image.convert("RGB").save(packed, "WEBP", lossless=True, method=1, quality=30)
    else:
        width, quality = packing
        image = image.convert("RGB")
        image.thumbnail((width, 4 * width), Image.Resampling.LANCZOS)
        image.save(packed, "WEBP", quality=quality, method=3)
    return replace(drawn, data=packed.getvalue())
