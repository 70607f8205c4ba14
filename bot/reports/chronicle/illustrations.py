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

MOST_ILLUSTRATIONS = 40
"""Drawing is nearly all of the time that a chronicle takes."""
_MARKUP_BYTES = 200


@dataclass(frozen=True)
class Illustration:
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


def draw_illustrations(
    engine: AnyEngine, say: Say, chapters: Sequence[Chapter]
) -> list[Illustration]:
    drawn = {
        n: engine.picture(chapters[n].view, say, chapters[n].events) for n in _chosen(chapters)
    }
    return [Illustration(n, picture.png, picture.alt) for n, picture in drawn.items() if picture]


def fit(illustrations: list[Illustration], room: int) -> list[Illustration]:
    """Fewer colours first, and then fewer pictures: smaller ones could not be read."""
    if _weight(illustrations) > room:
        illustrations = [_in_fewer_colours(illustration) for illustration in illustrations]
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


def _in_fewer_colours(illustration: Illustration) -> Illustration:
    image = Image.open(io.BytesIO(illustration.png))
    if image.mode == "P":
        return illustration
    smaller = png(image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE))
    return replace(illustration, png=min(illustration.png, smaller, key=len))
