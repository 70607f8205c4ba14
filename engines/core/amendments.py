"""Laying house rules over a game's standard ruleset, or over a preset."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from engines.core.engine import AnyEngine
from engines.core.faults import as_invalid
from engines.core.overlay import overlay, spelling, under
from engines.core.phrases import Code, Invalid
from engines.core.presets import CLASSIC
from engines.core.spelling import nearest


def amend(game: type[AnyEngine], changes: Mapping[str, Any], preset: str = CLASSIC) -> Any:
    """Mappings are merged key by key, `null` removes an entry, and all else is replaced."""
    complete = game.preset(preset).rules.model_dump(mode="json")
    return overlay(game.preset_as_written(preset), complete, changes)


@contextmanager
def misspelt_entry(game: type[AnyEngine], preset: str = CLASSIC) -> Iterator[None]:
    """A new entry that lacks keys, and is named nearly like an old one, is a slip of the pen."""
    try:
        yield
    except ValidationError as error:
        fault, entries = as_invalid(error), game.preset_as_written(preset)
        for step in fault.path[:-1]:
            entries = under(entries, step)
        if fault.key == "key-missing" and fault.path and isinstance(entries, dict):
            name = str(fault.path[-1])
            if spelling(entries, name) is None and (match := nearest(name, map(str, entries))):
                why = fault.phrase
                raise Invalid(fault.path, "entry-misspelt", why=why, nearest=Code(match)) from None
        raise
