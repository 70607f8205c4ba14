"""Finding the orders in a whole forum post."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from engines.core.engine import AnyEngine
from engines.core.phrases import Refusal
from engines.core.reading import lines
from engines.core.reading.reader import Reader, Reading
from engines.core.reading.tokens import BBCODE
from engines.core.seats import Seat

MAX_POST = 20_000
_BLOCK = re.compile(
    r"\[(?P<tag>spoiler|hide|code)(?:[= ](?P<title>[^\]\n]{0,100}))?\].*?(?:\[/(?P=tag)\]|\Z)"
    r"|```.*?(?:```|\Z)|\|\|[^|]+\|\|",
    re.IGNORECASE | re.DOTALL,
)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)


@dataclass(frozen=True)
class Post:
    orders: Sequence[Reading]
    """The sentences that were read. Their `texts` are yet to be checked against the rules."""
    unclear: Sequence[Reading]
    """What looks like an order but gave none, each with its `refusal`."""
    prose: str
    """The rest, in its own markup and paragraphs, without others' quoted posts."""

    @property
    def texts(self) -> list[str]:
        return [text for reading in self.orders for text in reading.texts]


def read_post(
    engine: AnyEngine,
    view: Any,
    text: str,
    earlier: Sequence[str] = (),
    language: str | None = None,
    mentions: Mapping[int, Seat] | None = None,
) -> Post:
    """`view` is the seat's own. Where the post marks its orders, only those count."""
    if len(text) > MAX_POST:
        raise Refusal("typed-post-too-long", limit=MAX_POST)
    text = _QUOTED_LINE.sub("", lines.without_quoted(re.sub(r"\r\n?", "\n", text)))

    def reader() -> Reader:
        return Reader(engine, view, earlier, language, mentions)

    marked = _marked(text, reader())
    if marked:
        readings = reader().read(_blanked(text, marked, inside=False))
        prose = _blanked(text, marked, inside=True)
    else:
        readings = [each for each in reader().read(text) if each.like_order]
        prose = _without_orders(text, readings)
    return Post(
        [each for each in readings if each.texts],
        [each for each in readings if each.refusal],
        re.sub(r"\n{3,}", "\n\n", re.sub(r"[ \t]+\n", "\n", prose)).strip(),
    )


def _marked(text: str, reader: Reader) -> list[range]:
    """Blocks and sections that are titled as orders, or else the untitled blocks that hold some."""
    blocks = list(_BLOCK.finditer(text))
    titled = [range(*b.span()) for b in blocks if reader.heads_orders(b["title"] or "")]
    outside = _blanked(text, titled, inside=True, filler=" ")
    if found := [*titled, *_sections(outside, reader)]:
        return sorted(found, key=lambda span: span.start)
    return [
        range(*block.span())
        for block in blocks
        if any(each.like_order for each in reader.read(block[0]))
    ]


def _sections(text: str, reader: Reader) -> Iterator[range]:
    """From a heading such as `Orders:` to the first paragraph that has nothing like an order."""
    start = end = None
    for paragraph in re.finditer(r"(?:.*\S.*\n?)+", text):
        if start is not None and end is not None:
            title_only = not text[start:end].strip().partition("\n")[2] and not reader.read(
                text[start:end]
            )
            if title_only or any(each.like_order for each in reader.read(paragraph[0])):
                end = paragraph.end()
                continue
            yield range(start, end)
            start = None
        for line in re.finditer(r".+", paragraph[0]):
            if reader.heads_orders(line[0]):
                start, end = paragraph.start() + line.start(), paragraph.end()
                break
    if start is not None and end is not None:
        yield range(start, end)


def _blanked(text: str, spans: Sequence[range], inside: bool, filler: str = "") -> str:
    """Without what is inside the spans, or else outside them. Then lines keep their numbers."""
    edges = [0, *(edge for span in spans for edge in (span.start, span.stop)), len(text)]
    kept = []
    for place, (start, end) in enumerate(pairwise(edges)):
        part = text[start:end]
        if place % 2 != inside:
            kept.append(part)
        elif filler:
            kept.append(re.sub(".", filler, part))
        else:
            kept.append("\n" * (part.endswith("\n") if inside else part.count("\n")) or " ")
    return "".join(kept)


def _without_orders(text: str, readings: Sequence[Reading]) -> str:
    """A line that held only orders goes whole. What was not understood stays."""
    rest: list[str | None] = list(text.split("\n"))
    for reading in readings:
        if reading.texts and (line := rest[reading.line]) is not None:
            line = re.sub(re.escape(reading.source) + "[; ]*", "", line, count=1)
            has_words = re.search(r"[^\W\d_]", re.sub(BBCODE, "", line, flags=re.IGNORECASE))
            rest[reading.line] = line if has_words else None
    return "\n".join(line for line in rest if line is not None)
