"""Dividing a whole forum post into its orders and the prose that everyone may read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any

from engines.core.engine import AnyEngine
from engines.core.phrases import Refusal
from engines.core.reading import lines
from engines.core.reading.failures import Question
from engines.core.reading.reader import Reader, Reading
from engines.core.reading.tokens import BBCODE

MAX_POST = 20_000
MAX_POST_STEPS = 250_000
"""Prose costs the reader steps too, and a post has far more words than a list."""
_BLOCK = re.compile(
    r"\[(?P<tag>spoiler|hide|hidden|private|code)(?:[= ](?P<title>[^\]\n]{0,100}))?\]"
    r".*?(?:\[/(?P=tag)\]|\Z)"
    r"|```.*?(?:```|\Z)|\|\|[^|]+\|\|",
    re.IGNORECASE | re.DOTALL,
)
_PARAGRAPH = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} .*|(?:\*\*|\[(?:b|h[1-6]|size=\w+)\]).{1,80}(?:\*\*|\]):?", re.I)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)
_HIDING_TAG = re.compile(r"\[(/?)(?:spoiler|hide|hidden|private)(?:[= ][^\]\n]{0,100})?\]", re.I)
_BETWEEN_BARS = re.compile(r"\|\|[^|]+\|\|")
_CELL = re.compile(r"\b[^\W\d_][0-9]{1,2}\b")


@dataclass(frozen=True)
class Post:
    orders: Sequence[Reading] = ()
    """The sentences that were read. Their `texts` are yet to be checked against the rules."""
    unclear: Sequence[Reading] = ()
    """What looks like an order but gave none, each with its `refusal`."""
    withheld: Sequence[Reading] = ()
    """What is neither played nor published, since it may have been meant as an order."""
    prose: str = ""
    """The rest, in its own markup and paragraphs, without what is quoted, struck or hidden."""


def read_post(
    engine: AnyEngine,
    view: Any,
    text: str,
    earlier: Sequence[str] = (),
    language: str | None = None,
) -> Post:
    """`view` is the seat's own. Where the post marks its orders, only those count."""

    def reader() -> Reader:
        return Reader(engine, view, earlier, language, most_steps=MAX_POST_STEPS)

    text, finder = _own_words(text), reader()
    unhidden = _without_hidden(text)
    text = _BLOCK.sub(lambda block: _unless_doubted(block, finder), text)
    shown = "".join(a if a == b else " " for a, b in zip(unhidden, text, strict=True))
    if marked := _marked(text, finder):
        meant = reader().read(_blanked(text, marked, inside=False))
        shown = _blanked(shown, marked, inside=True)
        withheld = _doubtful(shown, reader().read(shown), finder)
        prose = _without(shown, withheld)
    else:
        readings = reader().read(text)
        meant = [each for each in readings if each.like_order]
        withheld = [each for each in _doubtful(text, readings, finder) if not each.like_order]
        prose = _without(shown, [*meant, *withheld])
    orders = [each for each in meant if each.texts]
    return Post(orders, [each for each in meant if each.refusal], withheld, _tidy(prose))


def read_story(text: str) -> Post:
    """A post that is known to be public, and is not searched for orders."""
    return Post(prose=_tidy(_without_hidden(_own_words(text))))


def _own_words(text: str) -> str:
    if len(text) > MAX_POST:
        raise Refusal("typed-post-too-long", limit=MAX_POST)
    text = lines.without_quoted(re.sub(r"\r\n?", "\n", text))
    return lines.without_struck(_QUOTED_LINE.sub("", text))


def _tidy(prose: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, prose.split("\n")))).strip()


def _spaces(text: str) -> str:
    return re.sub(".", " ", text)


def _without_hidden(text: str) -> str:
    """Spoilers may be nested, or never closed. All else keeps its place in the text."""
    spans, depth, start = [], 0, 0
    for tag in _HIDING_TAG.finditer(text):
        if not tag[1]:
            start, depth = start if depth else tag.start(), depth + 1
        elif depth and not (depth := depth - 1):
            spans.append(range(start, tag.end()))
    spans += [range(start, len(text))] if depth else []
    text = _blanked(text, spans, inside=True, filler=" ")
    return _BETWEEN_BARS.sub(lambda block: _spaces(block[0]), text)


def _unless_doubted(block: re.Match[str], reader: Reader) -> str:
    """A spoiler with a title such as `Plans for next turn` is neither orders nor story."""
    return _spaces(block[0]) if reader.doubts(block["title"] or "") else block[0]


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


def _doubtful(text: str, readings: Sequence[Reading], reader: Reader) -> list[Reading]:
    """The sentences that may be orders, however badly written. Publishing one tells a secret."""
    listed = _lines_among_orders(text, readings)
    return [
        each
        for each in readings
        if each.like_order
        or each.line in listed
        or _CELL.search(each.source)
        or is_slip(each)
        or reader.may_be_order(each.source)
    ]


def is_slip(reading: Reading) -> bool:
    """Whether its refusal says what order it may have been meant for."""
    why = reading.refusal
    return why is not None and (isinstance(why, Question) or why.key == "word-misspelt")


def _lines_among_orders(text: str, readings: Sequence[Reading]) -> set[int]:
    """In a paragraph with a line of orders: all lines from it on, and list items before it."""
    of_orders = {each.line for each in readings} - {r.line for r in readings if not r.like_order}
    found: set[int] = set()
    for _, group in groupby(enumerate(text.split("\n")), lambda line: bool(line[1].strip())):
        paragraph = dict(group)
        if firsts := paragraph.keys() & of_orders:
            first = min(firsts)
            found |= {
                number
                for number, line in paragraph.items()
                if number >= first or lines.unmarked(line) != line.strip()
            }
    return found


def _without(text: str, readings: Sequence[Reading]) -> str:
    """A line goes whole if no words are left on it, or if the sentence cannot be cut out."""
    rest: list[str | None] = list(text.split("\n"))
    for reading in readings:
        if (line := rest[reading.line]) is not None:
            line, cut = re.subn(re.escape(reading.source) + "[; ]*", "", line, count=1)
            has_words = re.search(r"[^\W\d_]", re.sub(BBCODE, "", line, flags=re.IGNORECASE))
            rest[reading.line] = line if cut and has_words else None
    return "\n".join(line for line in rest if line is not None)
