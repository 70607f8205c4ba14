"""Work that was done before a deadline, found again by its inputs.

It is only a cache: other inputs find nothing, and the work is then done as usual.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property

from sqlmodel import Session

from bot.store.rows import find_rows
from bot.store.tables import PreparedResult


class Prepared:
    def __init__(self, session: Session, game_id: int) -> None:
        self._session, self._game_id = session, game_id
        self.used: dict[str, bytes] = {}
        """Each result that was asked for, by its key."""

    def result(self, inputs: Sequence[object], work: Callable[[], bytes]) -> bytes:
        """`inputs` must be all that `work` depends on."""
        key = hashlib.sha256(repr(inputs).encode()).hexdigest()
        self.used[key] = self._stored.get(key) or work()
        return self.used[key]

    @cached_property
    def _stored(self) -> dict[str, bytes]:
        found = find_rows(self._session, PreparedResult, "key", game_id=self._game_id)
        return {each.key: each.value for each in found}
