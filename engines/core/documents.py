"""YAML and JSON files, as people save them.

Every scalar but null stays text, so that a nation may be called `No` or `1984`. The model that
reads a value decides what it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import yaml

from engines.core.decoding import decode
from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.spelling import fold

MAX_FILE_BYTES = 1024 * 1024
MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_ALIASES = 1_000
MAX_TEXT = 10_000
MAX_FILE_NUMBER = 1_000_000_000

KeyPath: TypeAlias = tuple[str | int, ...]

_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")
_NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:e(?P<exponent>[-+]?\d++))?", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    data: dict[str, Any]
    lines: dict[KeyPath, int]
    """The line of each key and list item, from 1."""


def key_form(key: object) -> str:
    """The form in which two spellings of a key are equal."""
    text = str(key)
    return text if text.removeprefix("-").isdecimal() else fold(text)


def read_document(data: bytes) -> Document:
    if re.search(rb'"turnkeeper":\s*"export"', data):
        raise Refusal("file-is-an-export")
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 1024)
    text = decode(data)
    try:
        return _Reader(text).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text) from None


class _Reader:
    """It works from the parser's events, so that a limit stops it before the rest is parsed."""

    def __init__(self, text: str) -> None:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self._events: Iterator[Any] = yaml.parse(text, loader)
        self._lines: dict[KeyPath, int] = {}
        self._anchors: dict[str, Any] = {}
        self._line = self._values = self._characters = self._aliases = 0

    def document(self) -> Document:
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self._events)
                value, line = self._value(first, ()), first.start_mark.line + 1
                if value is not None and found is not None:
                    raise Refusal("file-several-documents", line=str(line))
                found = found if value is None else value
        if found is None:
            raise Refusal("file-empty")
        if not isinstance(found, dict):
            raise Refusal("file-not-keys")
        return Document(found, self._lines)

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._line = event.start_mark.line + 1
        self._lines.setdefault(path, self._line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), path)
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise Refusal("file-tag", line=str(self._line), tag=Code(event.tag[:MAX_QUOTE]))
        self._count(path, getattr(event, "value", ""))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = enumerate(self._until(yaml.SequenceEndEvent))
            value = [self._value(item, (*path, place)) for place, item in items]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _until(self, end: type[yaml.Event]) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _scalar(self, event: Any, path: KeyPath) -> str | None:
        text: str = event.value
        if text in _NULLS and not event.style and event.tag != "tag:yaml.org,2002:str":
            return None
        if [key_form(key) for key in path[:1]] != ["seed"]:  # A seed is any text.
            self._check_number(text)
        return text

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        inherited: list[Any] = []
        seen: dict[str, int] = {}
        for event in self._until(yaml.MappingEndEvent):
            key = self._key(event)
            if (form := key_form(key)) in seen:
                line, first = str(self._line), str(seen[form])
                raise Refusal(
                    "file-duplicate-key", line=line, key=Code(key[:MAX_QUOTE]), first=first
                )
            seen[form] = self._lines[*path, key] = self._line
            value = self._value(next(self._events), (*path, key))
            if key == "<<":
                inherited = value if isinstance(value, list) else [value]
            else:
                own[key] = value
        merged: dict[str, Any] = {}
        for parent in inherited:
            if not isinstance(parent, dict):
                raise Refusal("file-merge", line=str(seen["<<"]))
            merged |= {key: item for key, item in parent.items() if key_form(key) not in seen}
            seen |= dict.fromkeys(map(key_form, parent), self._line)
        return merged | own

    def _key(self, event: Any) -> str:
        self._line = event.start_mark.line + 1
        key = getattr(event, "value", None)
        if isinstance(event, yaml.AliasEvent):
            key = self._alias(str(event.anchor), ())
        elif event.anchor:
            self._anchors[event.anchor] = key
        if not isinstance(key, str):
            raise Refusal("file-odd-key", line=str(self._line))
        self._count((), key)
        self._check_number(key)
        return key.strip()

    def _alias(self, anchor: str, path: KeyPath) -> Any:
        self._aliases += 1
        if self._aliases > MAX_ALIASES:
            raise Refusal("file-too-many-aliases", line=str(self._line), limit=MAX_ALIASES)
        if anchor not in self._anchors:
            raise Refusal(
                "file-unknown-alias", line=str(self._line), alias=Code(anchor[:MAX_QUOTE])
            )
        return self._copy(self._anchors[anchor], path)

    def _copy(self, value: Any, path: KeyPath) -> Any:
        """What an alias stands for counts towards the limits as if it were written out."""
        self._count(path, value if isinstance(value, str) else "")
        if isinstance(value, list):
            return [self._copy(item, (*path, place)) for place, item in enumerate(value)]
        if isinstance(value, dict):
            self._characters += sum(map(len, value))
            return {key: self._copy(item, (*path, key)) for key, item in value.items()}
        return value

    def _count(self, path: KeyPath, text: str) -> None:
        self._values += 1
        self._characters += len(text)
        if len(path) > MAX_DEPTH:
            raise Refusal("file-too-deep", line=str(self._line), limit=MAX_DEPTH)
        if len(text) > MAX_TEXT:
            raise Refusal("file-text-too-long", line=str(self._line), limit=MAX_TEXT)
        if self._values > MAX_VALUES:
            raise Refusal("file-too-many-values", line=str(self._line), limit=MAX_VALUES)
        if self._characters > MAX_FILE_BYTES:
            raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 1024)

    def _check_number(self, text: str) -> None:
        number = _NUMBER.fullmatch(text.strip().replace("_", ""))
        if number and (
            abs(float(number[0])) > MAX_FILE_NUMBER or len(number["exponent"] or "") > 3
        ):
            line = str(self._line)
            raise Refusal("file-number-too-large", line=line, text=text[:30], limit=MAX_FILE_NUMBER)


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> Refusal:
    line = error.problem_mark.line if error.problem_mark else 0
    if "depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit first.
        return Refusal("file-too-deep", line=str(line + 1), limit=MAX_DEPTH)
    if re.match(r"[ -]*\t", "".join(text.split("\n")[line : line + 1])):
        return Refusal("file-tab", line=str(line + 1))
    if error.context_mark and re.search("flow|quoted", error.context or ""):
        line = error.context_mark.line
        if "escape" not in (error.problem or ""):
            return Refusal("file-unclosed", line=str(line + 1))
    return Refusal("file-syntax", line=str(line + 1), detail=Code(error.problem or ""))
