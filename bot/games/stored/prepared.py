"""Work that was done before a deadline, found again by its inputs.

It is only a cache: other inputs find nothing, and the work is then done as usual.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Generic, TypeVar

from pydantic import TypeAdapter
from sqlmodel import Session, col, delete, select

from bot.store.rows import read_rows
from bot.store.shards import Shards
from bot.store.tables import Game, PreparedResult

T = TypeVar("T")
_SIZE = 4
"""So many bytes before each part give its length."""


@dataclass(frozen=True)
class Codec(Generic[T]):
    """A result is stored in parts, which `read` gets as its arguments."""

    write: Callable[[T], Sequence[bytes]]
    read: Callable[..., T]


def as_json(kind: type[T]) -> Codec[T]:
    adapter = TypeAdapter(kind)
    return Codec(lambda value: [adapter.dump_json(value)], adapter.validate_json)


class Prepared:
    def __init__(self, session: Session, game_id: int) -> None:
        self._session, self._game_id = session, game_id
        self._made: dict[str, bytes] | None = None

    def collect(self) -> dict[str, bytes]:
        """For a rehearsal: it is filled with each result from now on, by its key."""
        self._made = {}
        return self._made

    def recall(self, earlier: "Prepared") -> None:
        if "_stored" in vars(earlier):
            self._stored = earlier._stored

    def result(self, inputs: Sequence[object], work: Callable[[], T], codec: Codec[T]) -> T:
        """`inputs` must be all that `work` depends on."""
        if self._made is not None:
            made = work()
            self._made[_key(inputs)] = _joined(codec.write(made))
            return made
        found = self._stored.get(_key(inputs)) if self._stored else None
        return work() if found is None else codec.read(*_parts(found))

    @cached_property
    def _stored(self) -> dict[str, bytes]:
        found = read_rows(self._session, PreparedResult, "key", game_id=self._game_id)
        return {each.key: each.value for each in found}


def forget_all(session: Session, shards: Shards) -> None:
    """At a start, as the results may be those of other rules and other words."""
    own = select(Game.id).where(shards.hold(Game.guild_id))
    session.exec(delete(PreparedResult).where(col(PreparedResult.game_id).in_(own)))


def _joined(parts: Sequence[bytes]) -> bytes:
    return b"".join(len(part).to_bytes(_SIZE) + part for part in parts)


def _parts(data: bytes) -> Iterator[bytes]:
    stream = BytesIO(data)
    while size := stream.read(_SIZE):
        yield stream.read(int.from_bytes(size))


def _key(inputs: Sequence[object]) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()
