"""The order of keys in a ruleset or a position can change play, and saving JSON may sort them."""

import json
from collections.abc import Iterator
from itertools import islice, permutations
from typing import Any

from bot.games.export.document import Export
from bot.games.stored.seals import format_1_seal, rules_digest
from bot.games.stored.upgrade import read_state
from engines.core.engine import Outcome
from engines.core.phrases import Refusal

SEARCH_BYTES = 100 * 2**20
"""How much JSON may be hashed in looking for a format-1 ruleset's order."""


def note(ruleset: Any, position: Any) -> str:
    """Their keys without their values, as one string, which no tool sorts."""
    return json.dumps(_outline([ruleset, position]), separators=(",", ":"))


def restore(export: Export) -> None:
    if export.key_order:
        both = ordered_like([export.ruleset, export.position], json.loads(export.key_order))
        export.ruleset, export.position = both
    elif export.steps and is_sorted(export.ruleset):
        export.ruleset = _format_1_ruleset(export)
        if export.position:
            export.position = ordered_like(export.position, _as_a_file_gives_it(export))


def ordered_like(data: Any, example: Any) -> Any:
    """Keys that the example lacks come last."""
    if isinstance(data, dict) and isinstance(example, dict):
        keys = [*(key for key in example if key in data), *(k for k in data if k not in example)]
        return {key: ordered_like(data[key], example.get(key)) for key in keys}
    if isinstance(data, list) and isinstance(example, list):
        return [*map(ordered_like, data, example), *data[len(example) :]]
    return data


def is_sorted(keys: dict[str, Any]) -> bool:
    return list(keys) == sorted(keys)


def _outline(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _outline(item) for key, item in data.items()}
    outlines = [_outline(item) for item in data] if isinstance(data, list) else []
    return outlines if any(outlines) else 0


def _format_1_ruleset(export: Export) -> Any:
    """It was in the standard ruleset's order. The first seal tells that of house rules' entries."""
    engine, first = export.bound_engine(), export.steps[0]
    own, standard = (each.rules.model_dump(mode="json") for each in (engine, engine.standard()))
    guess, record = ordered_like(ordered_like(export.ruleset, own), standard), first.stored_record

    def fits(ruleset: Any) -> bool:
        return format_1_seal(rules_digest(ruleset), None, record, first.state) == first.seal

    if fits(export.ruleset):
        return export.ruleset
    tries = 1 + SEARCH_BYTES // len(json.dumps([guess, record, first.state]))
    for _ in islice(_rearrange(list(_added_keys(guess, standard))[:20]), tries):
        if fits(guess):
            return guess
    return ordered_like(ordered_like(export.ruleset, own), standard)


def _added_keys(data: Any, standard: Any) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """The mappings with keys whose order nothing has told."""
    if isinstance(data, dict):
        known = standard if isinstance(standard, dict) else {}
        added = [key for key in data if key not in known]
        if len(added) > 1 and added == sorted(added):
            yield data, added
        for key, item in data.items():
            yield from _added_keys(item, known.get(key))
    elif isinstance(data, list) and data != standard:
        for item in data:
            yield from _added_keys(item, None)


def _rearrange(groups: list[tuple[dict[str, Any], list[str]]]) -> Iterator[None]:
    """Puts the keys into each of their orders in turn, in place."""
    if not groups:
        yield
        return
    mapping, keys = groups[0]
    for order in permutations(keys):
        for key in order:
            mapping[key] = mapping.pop(key)
        yield from _rearrange(groups[1:])


def _as_a_file_gives_it(export: Export) -> Any:
    engine = export.bound_engine()
    state = read_state(engine, json.dumps(export.position), export.first_version)
    try:
        state = engine.read_position(engine.write_position(Outcome(state))).state
    except (Refusal, ValueError):
        return None
    return state.model_dump(mode="json")
