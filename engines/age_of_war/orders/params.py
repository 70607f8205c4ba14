"""Castles, lines and faces, as people type them in any language."""

import re

from engines.age_of_war.model.lines import SYMBOLS, Face, Line, read_line
from engines.core.params import Context, Param, Word
from engines.core.phrases import MAX_QUOTE, Refusal
from engines.core.spelling import fold

CASTLE = Word(lambda rules: rules.castle_names)
_SYMBOL_OF = {fold(word): symbol for symbol, name in SYMBOLS.items() for word in (symbol, name)}


def _symbol(text: str, context: Context) -> str | None:
    meanings = context.lexicon.meanings(text)
    return next((_SYMBOL_OF[meaning] for meaning in meanings if meaning in _SYMBOL_OF), None)


def _letters(word: str, context: Context) -> str:
    """`archer`, `Л` and `🏹` are all `A`. What is no symbol stays as it is."""
    return _symbol(word, context) or "".join(_symbol(char, context) or char for char in word)


class LineName(Param[Line]):
    """`AC`, `archer cavalry`, `7` or `7 infantry`."""

    def __init__(self, max_words: int = 4) -> None:
        self.max_words = max_words

    def read(self, text: str, context: Context) -> Line | None:
        words = re.findall(r"\d+|[^\s\d+]+", fold(text))
        others = [word for word in words if "infantry" not in context.lexicon.meanings(word)]
        if len(others) == 1 and others[0].isdigit():
            return read_line(others[0])
        letters = "".join(_letters(word, context) for word in words)
        return read_line(letters) if letters.isalpha() else None

    def write(self, value: Line, context: Context) -> str:
        return "".join(context.lexicon.show(char, context.language or "") for char in value)

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("line-unknown", text=text[:MAX_QUOTE])


class FaceName(LineName):
    def __init__(self) -> None:
        super().__init__(max_words=1)

    def read(self, text: str, context: Context) -> Face | None:
        face = _letters(text, context)
        return face if face in context.rules.faces else None

    def complaint(self, text: str, context: Context) -> Refusal:
        faces = [self.write(face, context) for face in dict.fromkeys(context.rules.faces)]
        return Refusal("face-not-on-die", text=text[:MAX_QUOTE], faces=faces)
