"""Laying the keys of one ruleset file over those of another."""

from collections.abc import Iterator, Mapping
from typing import Any

from engines.core.documents import KeyPath, key_form
from engines.core.faults import unknown_key
from engines.core.phrases import Invalid

_FREE_TEXT = ("title", "titles", "about")
"""Keys whose values are shown as they were typed."""


def overlay(written: Any, complete: Any, changes: Mapping[str, Any]) -> Any:
    """Mappings are merged key by key, `null` removes an entry, and all else is replaced.

    `complete` is `written` with the keys that its file leaves at their defaults.
    """
    words = list(_words(written))
    spellings = {key_form(key): key for key in (*_keys(changes), *words, *_keys(written))}
    return _merge(written, _respell(changes, spellings, set(words)), complete, ())


def _merge(old: Any, new: Any, complete: Any, path: KeyPath) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    merged = dict(old)
    for typed, value in new.items():
        key = spelling(old, typed)
        if value is not None:
            below = _merge(old.get(key), value, under(complete, typed), (*path, typed))
            merged[typed if key is None else key] = below
        elif key is not None:
            del merged[key]
        elif spelling(complete, typed) is None:
            why = unknown_key(typed, list(map(str, old)))
            raise Invalid((*path, typed), why.key, **why.args)
    return merged


def spelling(entries: Any, typed: str | int) -> Any:
    keys = entries if isinstance(entries, dict) else ()
    return next((key for key in keys if key_form(key) == key_form(typed)), None)


def under(entries: Any, typed: str | int) -> Any:
    key = spelling(entries, typed)
    return None if key is None else entries[key]


def _respell(value: Any, spellings: Mapping[str, str], exact: set[str]) -> Any:
    """`Iron Weapons` becomes `iron_weapons` wherever it refers to that entry."""
    if isinstance(value, dict):
        return {
            _respell(key, spellings, exact): (
                item if key_form(key) in _FREE_TEXT else _respell(item, spellings, exact)
            )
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
