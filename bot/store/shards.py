"""Which servers' games a process looks after."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, true


@dataclass(frozen=True)
class Shards:
    """With no `ids`, all of them."""

    ids: tuple[int, ...] = ()
    count: int = 1

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))} of {self.count}" if self.ids else "all"

    def hold(self, guild_id: Any) -> ColumnElement[bool]:
        """Discord's own formula, on a column."""
        return (guild_id // 2**22 % self.count).in_(self.ids) if self.ids else true()
