"""The parts of a stored game that belong to a person. Seals leave room for erasing them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from bot.games.stored.log import WRITTEN

_OF_AN_ACT = {"by": "", "user_id": 0, "reason": ""}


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
        written = {
            seat: json.dumps(name, ensure_ascii=False)[1:-1] for seat, name in enumerate(names)
        }
        self._seats = sorted(written, key=lambda seat: -len(written[seat]))
        choices = "|".join(f"({re.escape(written[seat])})" for seat in self._seats)
        # In JSON, a word also starts after the two characters of an escaped new line.
        self._pattern = re.compile(rf"(?:(?<![\w\\])|(?<=\\n))(?:{choices})(?!\w)", re.IGNORECASE)

    def __call__(self, json_text: str, only: int | None = None) -> str:
        def replacement(match: re.Match[str]) -> str:
            seat = self._seats[(match.lastindex or 1) - 1]
            return anonymous_name(seat) if only in (None, seat) else match[0]

        return self._pattern.sub(replacement, json_text) if self._seats else json_text
