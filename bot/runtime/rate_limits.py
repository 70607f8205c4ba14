"""How often one person may ask for something."""

from collections import Counter
from datetime import datetime

from bot.games.limits import COMMANDS_PER_MINUTE
from engines.core.phrases import Refusal


class CommandLimit:
    def __init__(self) -> None:
        self._minute: datetime | None = None
        self._counts: Counter[int] = Counter()

    def count(self, user_id: int, now: datetime) -> None:
        minute = now.replace(second=0, microsecond=0)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        if self._counts[user_id] > COMMANDS_PER_MINUTE:
            raise Refusal("too-many-commands", limit=COMMANDS_PER_MINUTE)
