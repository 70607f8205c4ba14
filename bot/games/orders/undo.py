"""A seat's earlier lists, so that a change can be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.games import limits
from bot.games.open_game import OpenGame
from bot.store.tables import SeatRow


def _basis(game: OpenGame, seat: SeatRow) -> list[int]:
    """They are good for one position, and for the player who wrote them."""
    return [game.public_step(game.head), len(seat.former)]


def earlier_lists(game: OpenGame, seat: SeatRow) -> list[list[str]]:
    """The latest last."""
    kept = seat.undo
    return list(kept["lists"]) if kept and kept["basis"] == _basis(game, seat) else []


def keep(game: OpenGame, seat: SeatRow, lists: list[list[str]]) -> None:
    lists = lists[-limits.UNDO_STEPS :]
    while len(lists) > 1 and sum(len(text) for each in lists for text in each) > limits.UNDO_TEXT:
        lists = lists[1:]
    seat.undo = {"basis": _basis(game, seat), "lists": lists}


@contextmanager
def undoable(game: OpenGame, seat: SeatRow) -> Iterator[None]:
    """Whatever is done to the list inside it is one change."""
    before = seat.orders
    yield
    if seat.orders != before:
        keep(game, seat, [*earlier_lists(game, seat), before])
