"""The one way in which stored rulesets, states and events are read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engines.core.engine import AnyEngine, StoredPart
from engines.core.events import Event
from engines.core.phrases import MAX_QUOTE, Code, Phrase, Refusal

M = TypeVar("M", bound=BaseModel)
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument", "unknown_key")


def read_engine(kind: type[AnyEngine], text: str, version: int) -> AnyEngine:
    return kind(_read(kind.rules_type, "ruleset", _upgraded(kind, "ruleset", text, version)))


def read_state(engine: AnyEngine, text: str | bytes, version: int) -> Any:
    return _read(engine.state_type, "state", _upgraded(type(engine), "state", text, version))


def read_events(
    engine: AnyEngine, stored: Iterable[Mapping[str, Any]], version: int
) -> list[Event]:
    kinds, events = {kind.kind: kind for kind in engine.events}, []
    for event in stored:
        if version != engine.version:
            event = _upgrade(type(engine), "event", deepcopy(dict(event)), version)
        for key in event.keys() - {"kind", "facts"}:
            raise _unknown("event", [key])
        if (name := str(event.get("kind"))) not in kinds:
            raise Refusal("stored-unknown-event", kind=Code(name[:MAX_QUOTE]))
        events.append(_read(kinds[name], "event", event.get("facts", {}), name))
    return events


def _upgraded(
    kind: type[AnyEngine], part: StoredPart, text: str | bytes, version: int
) -> str | bytes:
    if version == kind.version:
        return text
    return json.dumps(_upgrade(kind, part, json.loads(text), version))


def _upgrade(
    kind: type[AnyEngine], part: StoredPart, data: dict[str, Any], version: int
) -> dict[str, Any]:
    if not 1 <= version <= kind.version:
        raise Refusal("stored-by-unknown-version", then=version, now=kind.version)
    for earlier in range(version, kind.version):
        data = kind.upgrade(part, data, earlier)
    return data


def _read(model: type[M], part: StoredPart, data: object, *where: str) -> M:
    """A key that the model would drop is an error, however lenient the model is."""
    validate: Any = (
        model.model_validate if part == "event" else model.model_validate_json  # Text is faster.
    )
    try:
        return validate(data, extra="forbid")  # type: ignore[no-any-return]
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
    unknown = [_path(fault) for fault in faults if fault["type"] in _UNKNOWN_KEY]
    try:
        read: M = validate(data)
    except ValidationError:
        if unknown:
            raise _unknown(part, [*where, *unknown[0]]) from None
        key, why = _dotted([*where, *faults[0]["loc"]]), faults[0]["msg"]
        raise Refusal("stored-is-damaged", part=_named(part), key=key, why=why) from None
    # A computed field, or an extra that the model keeps, is written again and so is not lost.
    written = read.model_dump(mode="json")
    for path in unknown:
        if not _holds(written, path):
            raise _unknown(part, [*where, *path])
    return read


def _path(fault: ErrorDetails) -> list[str | int]:
    return [*fault["loc"], *([fault["ctx"]["key"]] if fault["type"] == "unknown_key" else [])]


def _holds(data: Any, path: Sequence[str | int]) -> bool:
    try:
        for key in path:
            data = data[key]
    except (LookupError, TypeError):
        return False
    return True


def _unknown(part: StoredPart, path: Sequence[str | int]) -> Refusal:
    return Refusal("stored-unknown-key", part=_named(part), key=_dotted(path))


def _named(part: StoredPart) -> Phrase:
    return Phrase(f"stored-{part}")


def _dotted(path: Sequence[str | int]) -> Code:
    return Code(".".join(str(key)[:MAX_QUOTE] for key in path))
