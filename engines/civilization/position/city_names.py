"""A city's name in a position file, where `true` and `false` have meanings of their own."""

import re

from engines.civilization.model.grid import Cell
from engines.core.spelling import clean_name

_FLAGS = {"true": True, "false": False}
_MISREAD = re.compile(r"true|false|[-+._\d]{10,}|[-+._\d]+e[-+_\d]+", re.IGNORECASE)
"""What would be taken for a flag, or refused as too large a number."""


def read_city(cell: Cell, name: bool | str | None) -> str | None:
    """`true` is a city with no name of its own. The loader leaves it as text."""
    if isinstance(name, str):
        name = _FLAGS.get(name.lower(), name)
    if not name:
        return None
    if name is True:
        return cell
    bare = name.strip("“”")
    return clean_name(bare if _MISREAD.fullmatch(bare) else name)


def write_city(name: str | None) -> str | None:
    return f"“{name}”" if name and _MISREAD.fullmatch(name) else name
