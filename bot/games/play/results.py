"""How a game ended, and who won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.open_game import OpenGame
from engines.core.seats import Progress, Seat


@dataclass(frozen=True)
class Result:
    how: str
    """By the `rules` or by the `gm`, or by a vote to `draw`, `concede` or `end`."""
    winners: tuple[Seat, ...]
    """In a draw, all who share it."""

    @classmethod
    def of(cls, progress: Progress, endings: Sequence[Mapping[str, Any]]) -> "Result":
        """`endings` are the facts of the log's `end` entries: a game can be reopened."""
        if progress.over:
            return cls("rules", progress.winners)
        last = endings[-1] if endings else {}
        return cls(last.get("how", "gm"), tuple(last.get("winners", ())))


def result_of(game: OpenGame) -> Result:
    """Of a game that began and is over."""
    return Result.of(game.progress, [entry.facts for entry in game.entries.find(kind="end")])
