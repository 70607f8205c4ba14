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
MAX_POST_STEPS = 250_000
"""Prose costs the reader steps too, and a post has far more words than a list."""
_BLOCK = re.compile(
    r"\[(?P<tag>spoiler|hide|code)(?:[= ](?P<title>[^\]\n]{0,100}))?\].*?(?:\[/(?P=tag)\]|\Z)"
    r"|```.*?(?:```|\Z)|\|\|[^|]+\|\|",
    re.IGNORECASE | re.DOTALL,
)
_PARAGRAPH = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} .*|(?:\*\*|\[(?:b|h[1-6]|size=\w+)\]).{1,80}(?:\*\*|\]):?", re.I)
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
        return Reader(engine, view, earlier, language, mentions, most_steps=MAX_POST_STEPS)

    finder = reader()
    text = _BLOCK.sub(lambda block: _unless_doubted(block, finder), text)
    marked = _marked(text, finder)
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


def _unless_doubted(block: re.Match[str], reader: Reader) -> str:
    """A spoiler with a title such as `Plans for next turn` is neither orders nor story."""
    return "\n" * block[0].count("\n") if reader.doubts(block["title"] or "") else block[0]


def _marked(text: str, reader: Reader) -> list[range]:
    """Blocks and sections that are titled as orders, or else the other blocks that hold some."""
    blocks = list(_BLOCK.finditer(text))
    titled = [range(*b.span()) for b in blocks if reader.heads_orders(b["title"] or "")]
    outside = _blanked(text, titled, inside=True, filler="\n")
    if found := [*titled, *_sections(outside, reader)]:
        spans = sorted(found, key=lambda span: span.start)
        return [b for a, b in pairwise([range(0), *spans]) if b.start >= a.stop]
    return [range(*block.span()) for block in blocks if _has_orders(block[0], reader)]


def _sections(text: str, reader: Reader) -> Iterator[range]:
    """From a heading such as `Orders:` to another heading, or to a paragraph without orders."""
    section, empty = None, False
    for paragraph in _PARAGRAPH.finditer(text):
        if section:
            first = paragraph[0].partition("\n")[0]
            leaves = _HEADING.fullmatch(first) and not _is_label_or_order(first, reader)
            if not leaves and (empty or _has_orders(paragraph[0], reader)):
                section, empty = range(section.start, paragraph.end()), False
                continue
            yield section
        headings = (m for m in re.finditer(".+", paragraph[0]) if reader.heads_orders(m[0]))
        heading = next(headings, None)
        section = range(paragraph.start() + heading.start(), paragraph.end()) if heading else None
        empty = bool(heading and not reader.read(paragraph[0][heading.start() :]))
    if section:
        yield section


def _is_label_or_order(line: str, reader: Reader) -> bool:
    return all(each.like_order for each in reader.read(line))


def _has_orders(text: str, reader: Reader) -> bool:
    return any(each.like_order for each in reader.read(text))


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
