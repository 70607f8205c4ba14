"""Which servers' games a process looks after."""

from dataclasses import dataclass
from math import gcd
from typing import Any

from sqlalchemy import ColumnElement, true


@dataclass(frozen=True)
class Shards:
    """With no `ids`, all of them."""

    ids: tuple[int, ...] = ()
    count: int = 1

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))} of {self.count}" if self.ids else "all"

    @classmethod
    def from_text(cls, text: str) -> "Shards":
        ids, _, count = text.partition(" of ")
        return cls(tuple(map(int, ids.split(","))), int(count)) if count else cls()

    @property
    def share(self) -> float:
        return len(self.ids) / self.count if self.ids else 1

    def overlap(self, other: "Shards") -> bool:
        """Whether a server can be in both."""
        common = gcd(self.count, other.count)
        mine, theirs = ({shard % common for shard in each.ids} for each in (self, other))
        return not (mine and theirs and mine.isdisjoint(theirs))

    def hold(self, guild_id: Any) -> ColumnElement[bool]:
        """Discord's own formula, on a column."""
        return (guild_id // 2**22 % self.count).in_(self.ids) if self.ids else true()
