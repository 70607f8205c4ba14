"""Limits, all well above real play. `docs/operating.md` lists them."""

import re

from engines.core.phrases import Refusal
from engines.core.spelling import one_line

ORDERS_PER_TURN = 200
ORDER_TEXT = 4000
UNDO_STEPS = 10
UNDO_TEXT = 20_000
GAME_NAME = 80
REASON = 300
EDIT_TEXT = 1500
GAMES_PER_SERVER = 200
GMS = 10
COMMANDS_PER_MINUTE = 300
"""For each person. Autocomplete has as many again."""
LIST_WORK = 250_000
REQUEST_WORK = 1_000_000
"""In the units of `engines.core.work`: to check a list that grows, and for odds or suggestions."""
PROSE = 4000
"""A post, a letter, a petition, a notepad or a GM's story: as much as a text box holds."""
TITLE = 100
WRITINGS_PER_HOUR = 30
WRITINGS_PER_GAME = 1000
"""Both for each person, and for each of posts, letters, petitions, rolls and votes."""
OPEN_PETITIONS = 5
SCHEDULED_EVENTS = 25
PITCH = 1000
PEOPLE_IN_A_ROLE = 100
"""In each game: of those invited, waiting, watching or kept out."""
HOLIDAY_DAYS = 60
HOLIDAY_TURNS_AHEAD = 3
"""How far ahead of the deadlines the caretaker plays for someone on holiday."""
MOVING_FILE = 9 * 2**20
MOVING_TEXT = 64 * 2**20
MOVING_STEPS = 5000
MOVING_WORK = 200_000_000
"""For a game that moves to or from a forum: its file, packed and unpacked, and its replay."""


def clean_reason(text: str | None) -> str:
    return clean_text(text or "—", REASON)


def clean_text(text: str, limit: int) -> str:
    return _within(one_line(text), limit)


def clean_prose(text: str, limit: int = PROSE) -> str:
    """As `clean_text`, but it keeps lines and paragraphs."""
    lines = "\n".join(map(one_line, text.splitlines()))
    return _within(re.sub(r"\n{3,}", "\n\n", lines).strip(), limit)


def clean_edits(text: str) -> str:
    """A text box has one on each line."""
    return clean_text("; ".join(filter(str.strip, text.splitlines())), EDIT_TEXT)


def _within(cleaned: str, limit: int) -> str:
    if not cleaned:
        raise Refusal("text-empty")
    if len(cleaned) > limit:
        raise Refusal("text-too-long", limit=limit, length=len(cleaned))
    return cleaned


def require_room(orders: int) -> None:
    if orders > ORDERS_PER_TURN:
        raise Refusal("too-many-orders", limit=ORDERS_PER_TURN)
