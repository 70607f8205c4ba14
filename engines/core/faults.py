"""What is wrong in a ruleset or a position, told with its line and its key."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engines.core.documents import Document, KeyPath, key_form
from engines.core.params import unknown
from engines.core.phrases import MAX_QUOTE, Code, Invalid, Phrase, Refusal, invalid_at
from engines.core.spelling import fold, nearest

_EXPECTED = {
    "int": "whole",
    "float": "number",
    "finite": "number",
    "decimal": "number",
    "fraction": "number",
    "bool": "switch",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "set": "list",
    "frozen": "list",
    "sequence": "list",
    "dict": "keys",
    "mapping": "keys",
    "model": "keys",
    "dataclass": "keys",
}
_BOUNDS = {
    "greater_than": "gt",
    "greater_than_equal": "ge",
    "less_than": "lt",
    "less_than_equal": "le",
}


@contextmanager
def located(document: Document, section: KeyPath = ()) -> Iterator[None]:
    """Refusals and pydantic's errors about a section come out with their place in the file."""
    try:
        yield
    except ValidationError as error:
        raise _place(document, section, as_invalid(error)) from None
    except Invalid as fault:
        raise _place(document, section, fault) from None


def as_invalid(error: ValidationError) -> Invalid:
    """The most telling of pydantic's errors: in a union, the branch that got farthest."""
    errors = error.errors(include_url=False)
    rivals = [other for other in errors if other["loc"][:1] == errors[0]["loc"][:1]]
    details = max(rivals, key=lambda other: (len(other["loc"]), other["type"] != "missing"))
    path, why = _explain(details)
    return Invalid(path, why.key, **why.args)


def known(path: Sequence[str | int], text: str, names: Collection[str]) -> str:
    """The name that `text` is, in any letter case. If there is none, the fault has the nearest."""
    if text in names:
        return text
    for name in names:
        if fold(name) == fold(text):
            return name
    with invalid_at(path):
        raise unknown(text, names, names)


def unknown_key(key: str, keys: Sequence[str]) -> Phrase:
    if match := nearest(key, keys):
        return Phrase("key-misspelt", nearest=Code(match))
    return Phrase("key-unknown", options=[Code(name) for name in keys[:45]])


def dotted(path: Sequence[str | int]) -> Code:
    """As in `nations.Rome.techs[2]`. People count a list's items from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
    return Code("".join(steps).removeprefix("."))


def _explain(error: ErrorDetails) -> tuple[KeyPath, Phrase]:
    path, kind, context = error["loc"], error["type"], error.get("ctx", {})
    text = _shown(error["input"])
    if kind == "unknown_key":
        return (*path, context["key"]), unknown_key(context["key"], context["known"])
    if kind == "missing":
        return path[:-1], Phrase("key-missing", key=dotted(path[-1:]))
    return path, _complaint(kind, text, context) or Phrase(
        "value-invalid", text=text, detail=str(context.get("error", error["msg"]))[:300]
    )


def _complaint(kind: str, text: str, context: dict[str, Any]) -> Phrase | None:
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        listed = context.get("expected") or context["expected_tags"]
        words = [word.strip("'") for word in re.split(", | or ", listed)]
        return unknown(context.get("tag", text), words, words).phrase
    if bound := _BOUNDS.get(kind):
        return Phrase("value-out-of-range", text=text, bound=bound, limit=str(context[bound]))
    if kind.endswith("too_short"):
        return Phrase("value-too-short", limit=context["min_length"])
    if kind.endswith("too_long"):
        return Phrase("value-too-long", limit=context["max_length"])
    family, _, fault = kind.partition("_")
    if family in _EXPECTED and fault != "pattern_mismatch":
        return Phrase("value-wrong-kind", text=text, expected=_EXPECTED[family])
    return None


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return "null" if value is None else str(value)[:MAX_QUOTE]


def _place(document: Document, section: KeyPath, fault: Invalid) -> Refusal:
    written, rest = _follow(document.data, (*section, *fault.path))
    key = dotted((*written, *rest))
    for size in range(len(written), 0, -1):  # What an alias brought in has the alias's line.
        if line := document.lines.get(written[:size]):
            return Refusal("file-fault", line=str(line), key=key, why=fault.phrase)
    return Refusal("file-fault-no-line", key=key, why=fault.phrase) if key.text else fault


def _follow(value: Any, path: KeyPath) -> tuple[KeyPath, KeyPath]:
    """As much of a path as the file has, in the file's spelling, and the rest of it."""
    written: list[str | int] = []
    rest: list[str | int] = []
    for step in path:
        keys = (key for key in _keys(value) if key_form(key) == key_form(step))
        key = next(keys, None)
        if key is not None:
            written.append(key)
            value, rest = value[key], []
        elif isinstance(step, int) or not re.search(r"\[|^(str|int|float|bool)$", step):
            rest.append(step)  # pydantic also names the branches of a union; those are left out.
    return tuple(written), tuple(rest)


def _keys(value: Any) -> Iterable[str | int]:
    if isinstance(value, list):
        return range(len(value))
    return value if isinstance(value, dict) else ()
