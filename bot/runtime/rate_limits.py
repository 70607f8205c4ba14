"""How often one person may ask for something."""

from collections import Counter
from datetime import datetime

from engines.core.phrases import Refusal


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute: datetime | None = None
        self._counts: Counter[int] = Counter()

    def count(self, user_id: int, now: datetime) -> None:
        minute = now.replace(second=0, microsecond=0)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        if self._counts[user_id] > self._per_minute:
            raise Refusal("too-many-commands", limit=self._per_minute)
