"""Faces and battle lines, and the dice that a line takes."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Face: TypeAlias = str
"""A symbol, or a digit for that many infantry."""
Line: TypeAlias = str
"""Symbols that must all show in one roll (`AC`), or a number of infantry to reach (`7`)."""

SYMBOLS = {"D": "daimyo", "A": "archer", "C": "cavalry"}
FACES: tuple[Face, ...] = (*SYMBOLS, *"987654321")
"""Every face that a ruleset may use, in the order in which dice are laid out."""


def arranged(faces: Iterable[Face]) -> tuple[Face, ...]:
    return tuple(sorted(faces, key=FACES.index))


def read_line(text: str) -> Line | None:
    text = text.strip().upper()
    if re.fullmatch("[1-9][0-9]?", text):
        return text
    return "".join(arranged(text)) if re.fullmatch("[DAC]{1,9}", text) else None


def dice_for(line: Line, roll: tuple[Face, ...]) -> int:
    """The fewest dice of an arranged roll that fill the line, or 0 if it cannot be filled."""
    if not line.isdigit():
        shown = all(roll.count(symbol) >= line.count(symbol) for symbol in line)
        return len(line) if shown else 0
    missing = int(line)
    for used, face in enumerate(filter(str.isdigit, roll), 1):
        missing -= int(face)
        if missing <= 0:
            return used
    return 0


def without(lines: Sequence[Line], filled: Iterable[Line]) -> tuple[Line, ...]:
    """A castle may have the same line twice, and each is filled on its own."""
    rest = list(lines)
    for line in filled:
        rest.remove(line)
    return tuple(rest)
