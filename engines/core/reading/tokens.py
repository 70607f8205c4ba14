"""Cutting text into words, numbers and signs, without its markup."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.reading.word_forms import is_russian
from engines.core.spelling import fold

QUOTES = "\"'«»“”„‘’"
BBCODE = (
    r"\[/?(?:[biu]|spoiler|hide|code|quote|list|li|ul|ol|color|size|font|center|left|right|url"
    r"|h[1-6]|p|br|hr)(?:[= ][^\]\n]{0,100})?\]"
)
_TOKEN = re.compile(
    rf"(?P<markup>{BBCODE}|</?(?:[biup]|br|li|ul|ol|code) ?/?>|```(?:text|txt|yaml)\b"
    r"|[*_`|\\\ufe0f\u200b-\u200f\ufeff]|(?<=[^\W\d])-(?=[^\W\d])|<a?:\w+:\d+>|(?<=\s)\+(?=\d))"
    r"|(?P<bullet>\[\*\]|[•·▪●◦‣])"
    r"|(?P<arrow>[-=–—]{1,3}>|[→⇒➔➜➡⟶])"
    r"|(?P<ordinal>\d{1,3})-?(?:st|nd|rd|th|[аьу]?[яю]|[оы]?й)\b"
    r"|(?P<minus>(?<![\w)])[-−–](?=\d))|(?P<dash>[-−–—]{1,2})|(?P<mention><@!?\d{1,20}>)"
    r"|>=|//|\.{2,}|\d+|[^\W\d_][^\W_]*(?:['’][^\W\d_]+)*|\S",
    re.IGNORECASE,
)
_KEYS = {"bullet": "•", "arrow": "→", "dash": "-", "minus": "−"}
_ABBREVIATIONS = {"st", "ft", "mt", "г", "св", "шт", "ед"}
_CYRILLIC = str.maketrans("ABCEHKMOPTXaceopxy", "АВСЕНКМОРТХасеорху")
"""For a Russian word with a letter from the wrong keyboard layout."""
_STOPS = {".", "...", "!", "?", "。"}


class Token(NamedTuple):
    text: str
    key: str
    """The form in which it is compared."""
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


def tokenize(text: str) -> list[Token]:
    return [
        Token(match[0], _key(match), *match.span())
        for match in _TOKEN.finditer(text)
        if match.lastgroup != "markup"
    ]


def _key(match: re.Match[str]) -> str:
    if match["ordinal"]:
        return match["ordinal"]
    if match["mention"]:
        return match[0].replace("!", "")
    if match[0] == "№":
        return "#"
    if match[0].startswith(".."):
        return "..."
    if match[0].isalpha() and not match[0].isascii() and is_russian(match[0]):
        return fold(match[0].translate(_CYRILLIC))
    return '"' if match[0] in QUOTES else _KEYS.get(match.lastgroup or "") or fold(match[0])


def sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each with the stops that end it. Brackets and quotes that close later hold it together."""
    start, held_until = 0, -1
    for at, token in enumerate(tokens):
        if at > held_until and token.key in ("(", '"'):
            held_until = closing(tokens, at, 12) or -1
        elif at > held_until and _ends_sentence(tokens, at):
            yield tokens[start : at + 1]
            start = at + 1
    if start < len(tokens):
        yield tokens[start:]


def closing(tokens: Sequence[Token], at: int, within: int) -> int | None:
    """The place of the bracket or quote that closes the one at `at`."""
    wanted = {"(": ")", "[": "]"}.get(tokens[at].key, '"')
    later = range(at + 1, min(at + 1 + within, len(tokens)))
    return next((place for place in later if tokens[place].key == wanted), None)


def is_stop(token: Token) -> bool:
    return token.key in _STOPS


def _ends_sentence(tokens: Sequence[Token], at: int) -> bool:
    token, before, after = tokens[at], tokens[max(at - 1, 0)], tokens[at + 1 : at + 2]
    if not is_stop(token) or not after or is_stop(after[0]):
        return False
    if token.key == "...":  # What trails off goes on: `if they attack... build army C4`.
        return after[0].text[0].isupper()
    if token.key != ".":
        return True
    joined = after[0].start == token.end and after[0].is_word
    initial = len(before.text) == 1 or before.text.isdigit()
    return before.key not in _ABBREVIATIONS and not (joined and initial)
