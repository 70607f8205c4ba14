"""A message before it is Discord's, and how a long one is split without losing a word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

TEXT_LIMIT = 2000
CARD_LIMIT = 4000
EMBEDS_LIMIT = 5700
"""Discord allows 6,000 for all embeds of one message, with a title of up to 256."""
OPTIONS_LIMIT = 25
BUTTONS_LIMIT = 5
ROWS_LIMIT = 5
_SPAN = re.compile(
    r"\\.|<[@#t][^<> ]*>|(?P<block>```).+?```|(?P<code>`)[^`]+`"
    r"|(?P<emphasis>\*\*|~~|\|\|)(?:\\.|[^\\\n])+?(?P=emphasis)",
    re.DOTALL,
)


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
    several: bool = False


Controls = Sequence[Button] | Select


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True)
class Message:
    text: str = ""
    card: str = ""
    """The long part, shown as an embed."""
    foot: str = ""
    """A second embed. After a card that is too long for one, it is the end of that text."""
    files: Sequence[File] = ()
    rows: Sequence[Controls] = ()
    ping: Sequence[int] = field(default=())
    quiet: bool = False
    title: str = ""
    """Of the card."""
    colour: int | None = None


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


def _cut(text: str, limit: int) -> tuple[str, str]:
    """A quoted line goes on as a quotation, or its rest could pass for the bot's own words."""
    first, rest = _cut_spans(text, limit)
    last_line = first.rpartition("\n")[2]
    broken = rest and last_line.startswith("> ") and len(last_line) > 4
    return first, f"> {rest}" if broken and not text.startswith(f"{first}\n") else rest


def _cut_spans(text: str, limit: int) -> tuple[str, str]:
    """What fits, and the rest. Between lines where possible, else between words.

    A code span or an emphasis is kept whole. One that is too long is closed, and opened again.
    """
    if length(text) <= limit:
        return text, ""
    cut = _last_break(text, limit)
    span = next((s for s in _SPAN.finditer(text) if s.end() > cut), None)
    if span is None or span.start() >= cut:
        return text[:cut], text[cut:].lstrip("\n ")
    if text[: span.start()].strip():
        return text[: span.start()].rstrip(), text[span.start() :]
    mark = span[span.lastgroup or 0]
    opened = span.start() + len(mark)
    room = limit - length(text[:opened]) - len(mark)
    cut = opened + _last_break(text[opened : span.end() - len(mark)], room)
    return text[:cut] + mark, mark + text[cut:].lstrip("\n ")


def _last_break(text: str, limit: int) -> int:
    end = _fitting(text, limit)
    cut = next((at for mark in "\n " if (at := text.rfind(mark, 1, end + 1)) > 0), end)
    if cut == end and (len(text[:cut]) - len(text[:cut].rstrip("\\"))) % 2:
        cut -= 1  # An escape stays with the character that it makes harmless.
    return cut


def chunks(text: str, limit: int) -> list[str]:
    pieces = []
    while text:
        piece, text = _cut(text, limit)
        pieces.append(piece)
    return [piece for piece in pieces if piece.strip()]


def split(message: Message) -> list[Message]:
    """Messages within Discord's limits. The text leads; files and controls come last."""
    bare = Message(ping=message.ping, quiet=message.quiet, colour=message.colour)
    parts = [replace(bare, text=text) for text in chunks(message.text, TEXT_LIMIT)] or [bare]
    parts[-1] = replace(parts[-1], title=message.title)
    card, foot = message.card if message.card.strip() else "", message.foot
    if max(length(card), length(foot)) > CARD_LIMIT or length(card + foot) > EMBEDS_LIMIT:
        # Each message counts towards Discord's rate limit, so both embeds of each are filled.
        rest = f"{card}\n\n{foot}".strip()
        card, foot, rest = _embeds(rest)
        while rest:
            parts[-1:] = replace(parts[-1], card=card, foot=foot), bare
            card, foot, rest = _embeds(rest)
    parts[-1] = replace(parts[-1], card=card, foot=foot, files=message.files, rows=message.rows)
    return parts


def _embeds(text: str) -> tuple[str, str, str]:
    """As much as the two embeds of one message hold, and the rest."""
    first, text = _cut(text, CARD_LIMIT)
    second, text = _cut(text, min(CARD_LIMIT, EMBEDS_LIMIT - length(first)))
    return first, second, text
