"""Cutting a text into the pieces that are read apart."""

import re
from collections.abc import Iterator

_STRUCK = re.compile(
    r"~~[^~]{1,1000}~~|\[(s|strike|del)\].{0,1000}?\[/\1\]|<(s|del)>.{0,1000}?</\2>", re.I | re.S
)
_QUOTE_TAG = re.compile(r"\[(/?)quote([= ][^\]\n]{0,200})?\]", re.IGNORECASE)
_MARK = re.compile(
    r"(?:\s|[*_`>|]|\[\w{1,8}\])*(?:[-–—•*+](?=\s|[^\W\d])|\(?[0-9]{1,3}\)|[0-9]{1,3}\.(?!\d)"
    r"|[a-zа-я]\)|\[[ x]\]|>)"
)
_NUMBER = re.compile(r"(?<![^\s,.])([0-9]{1,3})(?:\)|\.(?=\s|[^\W\d]))")


def without_struck(text: str) -> str:
    """What is crossed out is taken back. The lines keep their numbers."""
    return _STRUCK.sub(lambda match: "\n" * match[0].count("\n") or " ", text)


def without_quoted(text: str, signed_only: bool = False) -> str:
    """Without BBCode's quotes, or only those that name an author. The lines keep their numbers."""
    kept, depth, at = [], 0, 0
    for tag in _QUOTE_TAG.finditer(text):
        between, at = text[at : tag.start()], tag.end()
        kept.append("\n" * between.count("\n") if depth else between)
        if tag[1]:
            depth = max(depth - 1, 0)
        elif depth or tag[2] or not signed_only:
            depth += 1
    return "".join([*kept, "\n" * text.count("\n", at) if depth else text[at:]])


def pieces(line: str) -> Iterator[str]:
    """Semicolons separate orders, unless they are in brackets."""
    parts = re.findall(r"(?:\([^()]{0,80}\)|[^;])+", re.sub(r"\\n|<br ?/?>|\r", ";", line))
    return (part.strip() for part in parts if part.strip())


def unmarked(piece: str) -> str:
    """Without the bullet or number of a list."""
    for _ in range(2):
        if mark := _MARK.match(piece):
            piece = piece[mark.end() :]
    return piece.strip()


def numbered(piece: str) -> list[str]:
    """The items of a numbered list that has lost its line breaks."""
    items, start, last = [], 0, None
    for number in _NUMBER.finditer(piece):
        before = piece[start : number.start()]
        follows = (
            int(number[1]) == last + 1 if last else number[0][-1] == ")" or int(number[1]) <= 2
        )
        if follows and before.count("(") <= before.count(")") and piece[number.end() :].strip():
            items.append(before)
            start, last = number.end(), int(number[1])
    return [item.strip() for item in (*items, piece[start:]) if item.strip()]
