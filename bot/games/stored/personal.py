"""The parts of a stored game that belong to a person. Seals leave room for erasing them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from bot.games.stored.log import WRITTEN

_OF_AN_ACT = {"by": "", "user_id": 0, "reason": ""}
# In JSON, a word also starts after the two characters of an escaped new line.
_WORD_START = re.compile(r"(?<![\w\\])|(?<=\\n)")
_WORD_END = re.compile(r"(?!\w)")


class Part(NamedTuple):
    """A personal value, where it stands in some JSON. Erased, it is `""` or 0."""

    path: str
    holder: dict[str, Any]
    key: str

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    @property
    def is_authors(self) -> bool:
        """Whether it is the author's own words. If not, it names somebody."""
        return self.key == "prose" or self.key in WRITTEN

    def erase(self) -> None:
        self.holder[self.key] = 0 if isinstance(self.value, int) else ""


def acts_of(record: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """What has an author in a step, by the start of its paths: the step, and each override."""
    overrides = enumerate(record.get("overrides", ()))
    return {"": record, **{f"overrides.{index}.": override for index, override in overrides}}


def step_parts(record: dict[str, Any]) -> Iterator[Part]:
    for prefix, act in acts_of(record).items():
        yield from (Part(prefix + key, act, key) for key in _OF_AN_ACT if key in act)


def fact_parts(facts: dict[str, Any]) -> Iterator[Part]:
    for key, fact in facts.items():
        if key in (*WRITTEN, "name") and isinstance(fact, str):
            yield Part(f"facts.{key}", facts, key)
        elif key in WRITTEN and isinstance(fact, dict) and fact.keys() == {"prose"}:
            yield Part(f"facts.{key}", fact, "prose")
        else:
            yield from people_in(fact, f"facts.{key}")


def entry_parts(entry: dict[str, Any]) -> Iterator[Part]:
    yield Part("by", entry, "by")
    yield from fact_parts(entry["facts"])


def people_in(data: Any, path: str = "") -> Iterator[Part]:
    """Each `Person` in a stored phrase."""
    if isinstance(data, dict) and data.keys() == {"person"} and isinstance(data["person"], int):
        yield Part(path, data, "person")
    elif isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from people_in(item, f"{path}.{key}")


def impersonal_record(record: Mapping[str, Any]) -> dict[str, Any]:
    overrides = [{**override, **_OF_AN_ACT} for override in record.get("overrides", ())]
    return {**record, **_OF_AN_ACT, "overrides": overrides}


def impersonal_entry(entry: dict[str, Any]) -> dict[str, Any]:
    entry = deepcopy(entry)
    for part in entry_parts(entry):
        part.erase()
    return entry


def anonymous_name(seat: int) -> str:
    return f"Anonymous{seat + 1}"


class NameMask:
    """Puts `AnonymousN` for each name with which a seat began, in any letter case.

    A seat may be named after its player, and its name is then all over the game. Hashes are made
    of masked text, so they hold when erasure makes the same replacement for good.
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._names = [_caseless(json.dumps(name, ensure_ascii=False)[1:-1]) for name in names]

    def __call__(self, json_text: str, only: int | None = None) -> str:
        pieces: list[str] = []
        done = 0
        # Of two names that start together, the longer counts.
        found = sorted(self._occurrences(json_text), key=lambda each: (each[0], -each[1]))
        for start, end, seat in found:
            if start >= done:
                masked = anonymous_name(seat) if only in (None, seat) else json_text[start:end]
                pieces += json_text[done:start], masked
                done = end
        return "".join([*pieces, json_text[done:]])

    def _occurrences(self, json_text: str) -> Iterator[tuple[int, int, int]]:
        """Searching is ten times as fast as a pattern, which each game would have to compile."""
        text = _caseless(json_text)
        for seat, name in enumerate(self._names):
            start = -1
            while (start := text.find(name, start + 1)) >= 0:
                end = start + len(name)
                if _WORD_START.match(json_text, start) and _WORD_END.match(json_text, end):
                    yield start, end, seat


def _caseless(text: str) -> str:
    """Of the same length: `İ` is the only letter that is longer in lower case."""
    return text.replace("İ", "i").lower().replace("ı", "i").replace("ς", "σ")
