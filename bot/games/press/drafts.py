"""What a text box belongs to, and a text that was refused, until its writer tries again."""

import json
from collections.abc import Mapping
from typing import Any

from bot.games import limits
from bot.games.open_game import Caller, OpenGame
from bot.games.orders.order_lists import mark
from bot.store.rows import find_rows
from bot.store.tables import Draft

KEPT = 10
"""For each person in a game."""


def key_of(box: str, options: Mapping[str, Any]) -> str:
    return f"{box}:{mark(json.dumps(options, sort_keys=True)) if options else ''}"


def find(game: OpenGame, caller: Caller, key: str) -> Draft | None:
    return next((draft for draft in _own(game, caller) if draft.key == key), None)


def refused_text(game: OpenGame, caller: Caller, box: str) -> str:
    """The latest, whatever its options were: it may have been those that were refused."""
    texts = [draft.text for draft in _of_box(game, caller, box) if draft.text]
    return texts[-1] if texts else ""


def keep(
    game: OpenGame, caller: Caller, box: str, options: Mapping[str, Any], text: str = ""
) -> None:
    key = key_of(box, options)
    draft = find(game, caller, key)
    if draft is None:
        for old in _own(game, caller)[: 1 - KEPT]:
            game.session.delete(old)
        draft = Draft(game_id=game.row.id, user_id=caller.user_id, key=key, at=game.now)
    draft.options = dict(options)
    draft.text, draft.at = text[: limits.PROSE] or draft.text, game.now
    game.session.add(draft)


def forget_texts(game: OpenGame, caller: Caller, box: str) -> None:
    """The options stay, as a second box may still be open."""
    for draft in _of_box(game, caller, box):
        draft.text = ""


def _of_box(game: OpenGame, caller: Caller, box: str) -> list[Draft]:
    return [draft for draft in _own(game, caller) if draft.key.startswith(f"{box}:")]


def _own(game: OpenGame, caller: Caller) -> list[Draft]:
    return find_rows(game.session, Draft, "at", game_id=game.row.id, user_id=caller.user_id)
