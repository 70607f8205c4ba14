"""A message before it is Discord's, and how a long one is split without losing a word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

TEXT_LIMIT = 2000
CARD_LIMIT = 4000
FOOT_LIMIT = 1900
"""With a full card it stays under Discord's 6,000 for all embeds of one message."""
OPTIONS_LIMIT = 25
BUTTONS_LIMIT = 5
ROWS_LIMIT = 5


@dataclass(frozen=True)
class Tag:
    """What a button or select means. It is all in the component's id, so it outlives restarts."""

    game: int
    step: int
    verb: str
    argument: str = ""

    def __str__(self) -> str:
        return f"tk:{self.game}:{self.step}:{self.verb}:{self.argument}"

    @classmethod
    def read(cls, text: str) -> "Tag | None":
        match = re.fullmatch(r"tk:([0-9]{1,9}):([0-9]{1,9}):([a-z-]+):(.*)", text)
        return cls(int(match[1]), int(match[2]), match[3], match[4]) if match else None


@dataclass(frozen=True)
class Button:
    label: str
    tag: Tag
    style: str = "secondary"
    disabled: bool = False


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    note: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    placeholder: str
    tag: Tag
    options: Sequence[Option]


Controls = Sequence[Button] | Select


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Post:
    text: str = ""
    card: str = ""
    """The long part, shown as an embed."""
    foot: str = ""
    """A second embed, which stays with the last message."""
    files: Sequence[File] = ()
    rows: Sequence[Controls] = ()
    ping: Sequence[int] = field(default=())
    quiet: bool = False


def length(text: str) -> int:
    """Counted in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    """For labels only: the text of a message is split instead."""
    if length(text) <= limit:
        return text
    return text[: _fitting(text, limit - 1)].rstrip() + "…"


def _fitting(text: str, limit: int) -> int:
    end = min(len(text), limit)
    while (over := length(text[:end]) - limit) > 0:
        end -= (over + 1) // 2
    return end


def chunks(text: str, limit: int) -> list[str]:
    """Split between lines where possible, else between words."""
    pieces = []
    while length(text) > limit:
        end = _fitting(text, limit)
        cut = next((at for mark in "\n " if (at := text.rfind(mark, 1, end + 1)) > 0), end)
        if cut == end and (len(text[:cut]) - len(text[:cut].rstrip("\\"))) % 2:
            cut -= 1  # An escape stays with the character that it makes harmless.
        pieces.append(text[:cut])
        text = text[cut:].lstrip("\n ")
    return [piece for piece in (*pieces, text) if piece.strip()]


def split(post: Post) -> list[Post]:
    """Messages within Discord's limits. The text leads; files and controls come last."""
    texts, cards = chunks(post.text, TEXT_LIMIT), chunks(post.card, CARD_LIMIT)
    bare = Post(ping=post.ping, quiet=post.quiet)
    parts = [replace(bare, text=text) for text in texts] or [bare]
    if cards:
        parts[-1] = replace(parts[-1], card=cards[0])
        parts += [replace(bare, card=card) for card in cards[1:]]
    if length(post.foot) > FOOT_LIMIT:
        parts += [replace(bare, card=card) for card in chunks(post.foot, CARD_LIMIT)]
    else:
        parts[-1] = replace(parts[-1], foot=post.foot)
    parts[-1] = replace(parts[-1], files=post.files, rows=post.rows)
    return parts
