"""A game's set-up from a file: changes to a preset's rules, or a position to start from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Any

import yaml

from engines.core.amendments import amend, misspelt_entry
from engines.core.catalogue import engine_named, installed
from engines.core.dice import Dice
from engines.core.documents import Document, KeyPath, key_form, read_document
from engines.core.engine import AnyEngine, Position
from engines.core.faults import dotted, located
from engines.core.overlay import under
from engines.core.phrases import MAX_QUOTE, Code, Invalid, Phrase, Refusal, invalid_at
from engines.core.presets import CLASSIC, preset_named
from engines.core.spelling import nearest

Options = Mapping[str, str | int]
NO_OPTIONS: Options = MappingProxyType({})
_MAX_SHOWN = 150


@dataclass(frozen=True)
class Setup:
    engine: AnyEngine
    position: Position[Any] | None = None
    preset: str = CLASSIC


def load_setup(
    engine_type: type[AnyEngine],
    data: bytes | None,
    options: Options = NO_OPTIONS,
    preset: str | None = None,
) -> Setup:
    """`options` are top-level keys of the ruleset. They and `preset` prevail over the file."""
    document = Document({}, {}) if data is None else read_document(data)
    return read_setup(engine_type, document, options, preset)


def read_setup(
    engine_type: type[AnyEngine],
    document: Document,
    options: Options = NO_OPTIONS,
    preset: str | None = None,
) -> Setup:
    named = _named_game(document)
    if named and named is not engine_type:
        with located(document):
            raise Invalid(["engine"], "file-other-game", found=named.name, game=engine_type.name)
    preset = preset_of(engine_type, document, preset)
    if _is_position(engine_type, document):
        return Setup(*read_position_file(engine_type, document, options, preset), preset)
    changes = _without(document.data, "engine", "preset")
    return Setup(_bind(engine_type, preset, document, (), changes, options), None, preset)


def preset_of(game: type[AnyEngine], document: Document, chosen: str | None = None) -> str:
    """The preset that was chosen, or else the file's. A position may name it among its rules."""
    if chosen is not None:
        return preset_named(game.presets(), chosen).name
    rules = entry(document, "rules")
    places = {(): document.data, ("rules",): rules if isinstance(rules, dict) else {}}
    for section, keys in places.items():
        if (name := under(keys, "preset")) is not None:
            with located(document, section), invalid_at(["preset"]):
                return preset_named(game.presets(), str(name)).name
    return CLASSIC


def read_position_file(
    engine_type: type[AnyEngine],
    document: Document,
    options: Options = NO_OPTIONS,
    preset: str | None = None,
) -> tuple[AnyEngine, Position[Any]]:
    preset, changes = preset_of(engine_type, document, preset), entry(document, "rules") or {}
    engine = _bind(engine_type, preset, document, ("rules",), changes, options)
    data = _without(document.data, "engine", "preset", "rules")
    for key, value in options.items():
        if key_form(key) in {*map(key_form, data), *_position_keys(engine_type)}:
            data = _without(data, key) | {key: str(value)}
    with located(document):
        return engine, engine.read_position(data)


def game_of(document: Document) -> type[AnyEngine]:
    """The game that a file names, or else the only one whose keys it has the most of."""
    if named := _named_game(document):
        return named
    scores = {game: _likeness(game, document) for game in installed().values()}
    best = [game for game in scores if scores[game] == max(scores.values())]
    # Keys that no game has are wrong in any, so the first may as well say so.
    if len(best) > 1 and any(scores[best[0]]):
        raise Refusal("file-which-game", options=[Code(f"engine: {game.name}") for game in best])
    return best[0]


def entry(document: Document, key: str) -> Any:
    """The value of a top-level key, however it is spelt."""
    return under(document.data, key)


def differences(
    engine: AnyEngine, with_options: bool = False, preset: str = CLASSIC
) -> list[Phrase]:
    """How the ruleset differs from a preset's, a line each."""
    left_out = () if with_options else engine.options
    standard, own = (
        _without(each.rules.model_dump(mode="json"), *left_out)
        for each in (engine.preset(preset), engine)
    )
    return list(_differences(standard, own, ()))


def _named_game(document: Document) -> type[AnyEngine] | None:
    name = entry(document, "engine")
    if name is None:
        return None
    with located(document), invalid_at(["engine"]):
        return engine_named(str(name))


def _likeness(game: type[AnyEngine], document: Document) -> tuple[int, int]:
    """How many of the file's keys the game has, and how many more it nearly has."""
    keys, known = set(map(key_form, document.data)), _ruleset_keys(game) | _position_keys(game)
    return len(keys & known), sum(bool(nearest(key, known)) for key in sorted(keys - known)[:20])


def _is_position(game: type[AnyEngine], document: Document) -> bool:
    """Keys that both kinds have, and misspelt ones, decide nothing."""
    keys = set(map(key_form, document.data)) - {"engine", "preset"}
    rules = _ruleset_keys(game)
    return not keys <= rules and len(keys & _position_keys(game)) > len(keys & rules)


def _ruleset_keys(game: type[AnyEngine]) -> set[str]:
    return set(map(key_form, game.rules_type.model_fields))


@cache
def _position_keys(game: Any) -> set[str]:
    engine = game.standard()
    opening = engine.begin([f"Player {n + 1}" for n in range(engine.players[0])], Dice("", ""))
    keys = (*engine.write_position(opening), *game.state_type.model_fields)
    return {*map(key_form, keys), "rules", "orders", "rolls", "seed"}


def _bind(
    game: type[AnyEngine],
    preset: str,
    document: Document,
    section: KeyPath,
    changes: Any,
    options: Options,
) -> AnyEngine:
    if not changes and not options:
        return game.preset(preset)
    with located(document, section):
        if not isinstance(changes, dict):
            raise Invalid([], "value-wrong-kind", text=str(changes)[:MAX_QUOTE], expected="keys")
        changes = _without(changes, "preset", *options) | dict(options)
        with misspelt_entry(game, preset):
            return game(game.rules_type.model_validate(amend(game, changes, preset)))


def _without(data: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    dropped = set(map(key_form, keys))
    return {key: value for key, value in data.items() if key_form(key) not in dropped}


def _differences(old: Any, new: Any, path: KeyPath) -> Iterator[Phrase]:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield Phrase("rule-changed", key=dotted(path), old=_shown(old), new=_shown(new))
        return
    for key in old | new:
        if key not in new:
            yield Phrase("rule-removed", key=dotted((*path, key)))
        elif key not in old:
            yield Phrase("rule-added", key=dotted((*path, key)), new=_shown(new[key]))
        else:
            yield from _differences(old[key], new[key], (*path, key))


def _shown(value: Any) -> Code:
    text = yaml.safe_dump(
        [_brief(value)], default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30
    ).strip()[1:-1]
    return Code(text if len(text) <= _MAX_SHOWN else text[: _MAX_SHOWN - 1] + "…")


def _brief(value: Any) -> Any:
    """A new entry is shown without the many keys in which it has nothing."""
    if isinstance(value, dict):
        return {key: brief for key, item in value.items() if (brief := _brief(item))}
    return [_brief(item) for item in value] if isinstance(value, list) else value
