"""Renaming a seat that has its player's Discord name, in all that a game has stored."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.games.export import sealing
from bot.games.export.build import whole_export
from bot.games.export.verify import replay_steps
from bot.games.open_game import OpenGame
from bot.games.privacy.traces import outbox_items
from bot.games.stored.history import pack, unpack
from bot.store.rows import find_rows
from bot.store.tables import PendingCorrection, SeatRow, Step
from engines.core.phrases import Refusal

_STRUCTURAL = ("key", "kind", "term", "verb")


def anonymise_seat(game: OpenGame, seat: SeatRow) -> bool:
    """Nothing changes if the game would no longer verify.

    That is so when the name is also a word of the game, or part of a roll's name.
    """
    undo: list[tuple[object, str, Any]] = []
    try:
        before = whole_export(game)
        rename = partial(_renamed, partial(sealing.name_mask(before), only=seat.number))
        for row, column, value in list(_new_values(game, rename)):
            undo.append((row, column, getattr(row, column)))
            setattr(row, column, value)
        after = whole_export(game)
        replay_steps(after, game.row.secrets)
        if sealing.game_seal(after) == sealing.game_seal(before):
            return True
    except (Refusal, ValueError):
        pass
    for changed, column, value in undo:
        setattr(changed, column, value)
    return False


def _new_values(game: OpenGame, rename: Callable[[Any], Any]) -> Iterator[tuple[object, str, Any]]:
    def in_json(text: str | bytes) -> str:
        return json.dumps(rename(json.loads(text)), ensure_ascii=False, separators=(",", ":"))

    row = game.row
    yield row, "name", rename(row.name)
    yield row, "position", row.position and in_json(row.position)
    for step in find_rows(game.session, Step, "serial", game_id=row.id):
        yield step, "record", pack(in_json(unpack(step.record)))
        yield step, "state", pack(in_json(unpack(step.state)))
    for seat in game.seats:
        for column in ("name", "leader", "orders", "offers", "undo"):
            yield seat, column, rename(getattr(seat, column))
    for entry in game.entries.find():
        yield entry, "facts", rename(entry.facts)
    for item in outbox_items(game):
        yield item, "notice", in_json(item.notice)
    for pending in find_rows(game.session, PendingCorrection, "user_id", game_id=row.id):
        yield pending, "change", in_json(pending.change)


def _renamed(mask: Callable[[str], str], data: Any) -> Any:
    renamed = json.loads(mask(json.dumps(data, ensure_ascii=False)))
    if _structure(renamed) != _structure(data):
        raise ValueError("the name is also a key")
    return renamed


def _structure(data: Any) -> Any:
    if isinstance(data, dict):
        return [(k, item if k in _STRUCTURAL else _structure(item)) for k, item in data.items()]
    return [*map(_structure, data)] if isinstance(data, list) else None
