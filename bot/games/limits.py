"""Limits, all well above real play. `docs/operating.md` lists them."""

from engines.core.phrases import Refusal
from engines.core.spelling import one_line

ORDERS_PER_TURN = 200
ORDER_TEXT = 4000
GAME_NAME = 80
REASON = 300
NARRATION = 1500
GAMES_PER_SERVER = 200
GMS = 10
COMMANDS_PER_MINUTE = 300


def clean_text(text: str, limit: int) -> str:
    cleaned = one_line(text)
    if not cleaned:
        raise Refusal("text-empty")
    if len(cleaned) > limit:
        raise Refusal("text-too-long", limit=limit, length=len(cleaned))
    return cleaned
