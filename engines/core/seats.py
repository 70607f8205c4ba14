"""Who plays, and who is looking."""

from dataclasses import dataclass
from typing import Final, TypeAlias

Seat: TypeAlias = int
"""A place at the table, from 0. It stays the same when its name or its player changes."""

Viewer: TypeAlias = int | None
PUBLIC: Final = None
REFEREE: Final = -1
"""The viewer who sees everything: the GM, and anyone once the game is over."""

Audience: TypeAlias = tuple[Seat, ...] | None
"""The seats that may know of something. `None` is everybody, and `()` the referee alone."""


def may_see(viewer: Viewer, audience: Audience) -> bool:
    return audience is None or viewer == REFEREE or viewer in audience


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a game stands. All of it is public."""

    turn: int
    names: tuple[str, ...]
    awaited: tuple[Seat, ...]
    out: tuple[Seat, ...] = ()
    over: bool = False
    winners: tuple[Seat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class View:
    """What one viewer may know. A game's own view adds to this, and shares nothing mutable."""

    seat: Viewer
    progress: Progress
