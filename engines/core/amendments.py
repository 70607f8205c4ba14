"""Laying house rules over a game's standard ruleset."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from engines.core.documents import KeyPath, key_form
from engines.core.engine import AnyEngine
from engines.core.faults import as_invalid, unknown_key
from engines.core.phrases import Code, Invalid
from engines.core.spelling import nearest


def amend(game: type[AnyEngine], changes: Mapping[str, Any]) -> Any:
    """Mappings are merged key by key, `null` removes an entry, and all else is replaced."""
    standard = game.standard_as_written()
    words = list(_words(standard))
    spellings = {key_form(key): key for key in (*_keys(changes), *words, *_keys(standard))}
    complete = game.standard().rules.model_dump(mode="json")
    return _merge(standard, _respell(changes, spellings, set(words)), complete, ())


@contextmanager
def misspelt_entry(game: type[AnyEngine]) -> Iterator[None]:
    """A new entry that lacks keys, and is named nearly like an old one, is a slip of the pen."""
    try:
        yield
    except ValidationError as error:
        fault, entries = as_invalid(error), game.standard_as_written()
        for step in fault.path[:-1]:
            entries = _under(entries, step)
        if fault.key == "key-missing" and fault.path and isinstance(entries, dict):
            name = str(fault.path[-1])
            if _spelling(entries, name) is None and (match := nearest(name, map(str, entries))):
                why = fault.phrase
                raise Invalid(fault.path, "entry-misspelt", why=why, nearest=Code(match)) from None
        raise


def _merge(old: Any, new: Any, complete: Any, path: KeyPath) -> Any:
    """`complete` is `old` with the keys that the standard file leaves at their defaults."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    merged = dict(old)
    for typed, value in new.items():
        key = _spelling(old, typed)
        if value is not None:
            below = _merge(old.get(key), value, _under(complete, typed), (*path, typed))
            merged[typed if key is None else key] = below
        elif key is not None:
            del merged[key]
        elif _spelling(complete, typed) is None:
            why = unknown_key(typed, list(map(str, old)))
            raise Invalid((*path, typed), why.key, **why.args)
    return merged


def _spelling(entries: Any, typed: str | int) -> Any:
    keys = entries if isinstance(entries, dict) else ()
    return next((key for key in keys if key_form(key) == key_form(typed)), None)


def _under(entries: Any, typed: str | int) -> Any:
    key = _spelling(entries, typed)
    return None if key is None else entries[key]


def _respell(value: Any, spellings: Mapping[str, str], exact: set[str]) -> Any:
    """`Iron Weapons` becomes `iron_weapons` wherever it refers to that entry."""
    if isinstance(value, dict):
        return {
            _respell(key, spellings, exact): _respell(item, spellings, exact)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_respell(item, spellings, exact) for item in value]
    if isinstance(value, str) and value not in exact:
        return spellings.get(key_form(value), value)
    return value


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (key for key in value if isinstance(key, str))
    for item in _items(value):
        yield from _keys(item)


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from map(str, value)
    for item in _items(value):
        yield from _words(item)


def _items(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
