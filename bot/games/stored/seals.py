"""The hashes that chain a game's steps. They are made of what was stored, before any upgrade."""

import hashlib
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, Protocol

import msgspec

from bot.games.stored.personal import NameMask, impersonal_record

_DECODER = msgspec.json.Decoder(float_hook=lambda text: msgspec.Raw(repr(float(text))))
"""Fractions keep Python's spelling."""


class StepFacts(Protocol):
    @property
    def parent(self) -> int | None: ...
    @property
    def turn(self) -> int: ...
    @property
    def at(self) -> datetime: ...
    @property
    def engine_version(self) -> int: ...


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def canonical(data: object) -> str:
    return json.dumps(
        data, sort_keys=True, separators=(",", ":"), ensure_ascii=False, check_circular=False
    )


def moment(at: datetime) -> str:
    return at.astimezone(UTC).isoformat()


def rules_digest(rules: object) -> str:
    """The order of its keys counts, as it can change how a game plays."""
    return sha256(json.dumps(rules, separators=(",", ":")))


def step_content(record: Mapping[str, Any], state: Any) -> str:
    return canonical([impersonal_record(record), state])


def content_of_json(record: str, state: str) -> str:
    """The same as `step_content`, in a quarter of the time, for JSON that we have just written."""
    parts = [impersonal_record(_DECODER.decode(record)), _DECODER.decode(state)]
    return msgspec.json.encode(parts, order="sorted").decode()


def step_seal(previous: str, step: StepFacts, content: str, mask: NameMask) -> str:
    """Of one list, the facts and then the content. `previous` covers all that came before."""
    facts = canonical([step.parent, step.turn, moment(step.at), step.engine_version])
    return sha256(previous + mask(f"{facts[:-1]},{content[1:]}"))


def format_1_seal(previous: str, parent: int | None, record: Mapping[str, Any], state: Any) -> str:
    step = [previous, parent, record, state]
    return sha256(json.dumps(step, sort_keys=True, separators=(",", ":"), check_circular=False))
