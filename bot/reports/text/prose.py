"""What a person wrote, in any markup.

Bold, italics, paragraphs and quotations are kept. Everything else is escaped, so it shows as typed.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from bot.reports.text.markup import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_QUOTE_MARK = re.compile(r"^(?:>+(?: |$))+")
_STYLES = {"strong": "bold", "em": "italic"}


def write_prose(markup: Markup, text: str) -> str:
    """For a text that stands alone, such as a card of its own."""
    paragraphs = (_paragraph(markup, each) for each in re.split(r"\n\s*\n", text) if each.strip())
    return markup.paragraphs(list(paragraphs))


def frame_prose(markup: Markup, text: str) -> str:
    """For a text that ends a line of the bot's. Further lines could pass for the bot's own."""
    if "\n" not in text and not _QUOTE_MARK.match(text):
        return _lines(markup, text)[0]
    return markup.line_break + markup.quoted(write_prose(markup, text))


def _paragraph(markup: Markup, text: str) -> str:
    runs = []
    for quoted, lines in groupby(text.split("\n"), lambda line: bool(_QUOTE_MARK.match(line))):
        bare = "\n".join(_QUOTE_MARK.sub("", line) for line in lines)
        run = markup.line_break.join(_lines(markup, bare))
        runs.append(markup.quoted(run) if quoted else run)
    return markup.line_break.join(runs)


def _lines(markup: Markup, text: str) -> list[str]:
    """Each line closes its own styles, so a message may be split between any two."""
    lines: list[list[tuple[tuple[str, ...], str]]] = [[]]
    for styles, words in _spans(text):
        first, *others = words.split("\n")
        lines[-1].append((styles, first))
        lines += [[(styles, other)] for other in others]
    return [_styled(markup, line).strip() for line in lines]


def _spans(text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each piece of text with its styles, the outermost first."""
    opened: list[str] = []
    for token in _parser().parseInline(text)[0].children or ():
        if token.nesting > 0:
            opened.append(_STYLES[token.tag])
        elif token.nesting < 0:
            opened.pop()
        elif token.content:
            yield tuple(dict.fromkeys(opened)), token.content


def _styled(markup: Markup, spans: list[tuple[tuple[str, ...], str]]) -> str:
    pieces = []
    for outer, group in groupby(spans, lambda span: span[0][:1]):
        inside = [(styles[1:], words) for styles, words in group]
        typed = "".join(words for _, words in inside)
        if not typed.strip():
            pieces.append(" " if typed else "")
            continue
        if outer:
            written = markup.styled(outer[0], _styled(markup, inside).strip())
        else:
            written = markup.escape(typed)
        pieces.append(" " * typed[0].isspace() + written + " " * typed[-1].isspace())
    return "".join(pieces)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Loaded only once somebody writes.

    return MarkdownIt("zero").enable(["emphasis", "escape"])
