"""The questions that a simultaneous game and a sequential one answer differently."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from bot.games.open_game import OpenGame
from bot.games.stored.history import Entry, Link
from bot.games.stored.notices import Report
from bot.store.tables import SeatRow, Step
from engines.core.orders import Order
from engines.core.phrases import Phrase, Typed
from engines.core.referee import Line, read_list
from engines.core.seats import Seat

T = TypeVar("T")


@dataclass(frozen=True)
class Receipt:
    accepted: Sequence[Line] = ()
    refused: Sequence[Line] = ()
    played: bool = False
    """Whether what was accepted is a move, to be resolved at once."""


class Policy(ABC):
    keeps_lists: ClassVar[bool]
    """Whether seats keep a list and say Ready, so that a GM can review a turn too."""
    edits_report: ClassVar[bool]
    """Whether a turn's one report is edited as the turn goes on."""

    # Orders

    @abstractmethod
    def require_fresh_button(self, game: OpenGame, step: int) -> None:
        """Refuse a button of the present turn that may no longer give orders."""

    @abstractmethod
    def require_orders_open(self, game: OpenGame) -> None:
        """Refuse an order that cannot be taken while the game is paused."""

    @abstractmethod
    def accept(self, game: OpenGame, seat: SeatRow, lines: Sequence[Line]) -> Receipt:
        """Which of these checked lines may be stored."""

    @abstractmethod
    def store(
        self, game: OpenGame, seat: SeatRow, kept: Sequence[str], receipt: Receipt
    ) -> None: ...

    @abstractmethod
    def restart_list(self, game: OpenGame, seat: SeatRow) -> None:
        """Start the seat's list afresh, from the standing orders in it."""

    @abstractmethod
    def set_list(self, game: OpenGame, seat: SeatRow, texts: Sequence[str]) -> None: ...

    # Resolving

    @abstractmethod
    def has_own_orders(self, seat: SeatRow) -> bool:
        """Whether the seat's list is played, rather than a stand-in's."""

    @abstractmethod
    def covers_at_once(self, everyone_away: bool) -> bool:
        """Whether stand-ins move before the deadline, while people are still in the game."""

    @abstractmethod
    def plays_out_at_once(self, had_people: bool) -> bool:
        """Whether computers finish the game without deadlines once no person is left in it."""

    @abstractmethod
    def starts_deadline(self, move_passed: bool) -> bool:
        """Whether a resolved step starts a new deadline."""

    # Corrections

    @abstractmethod
    def restarts_after_correction(self, move_passed: bool) -> bool:
        """Whether the awaited seats start again, rather than keep their lists and deadline."""

    @abstractmethod
    def recheck(self, game: OpenGame, seat: SeatRow, before: Sequence[Line]) -> None:
        """The position has changed under a list whose lines were `before`."""

    @abstractmethod
    def rollback_summary(self, turn: int) -> Phrase: ...

    @abstractmethod
    def orders_to_restore(self, game: OpenGame, turn: int) -> dict[Seat, list[Order]]:
        """The lists with which a rollback to `turn` leaves the seats."""

    @abstractmethod
    def after_rollback(self, game: OpenGame, seat: SeatRow) -> None: ...

    # Which steps a report tells

    @abstractmethod
    def turns_reporting(self, step: Step) -> Sequence[int]:
        """The turns whose reports a step changes."""

    @abstractmethod
    def steps_of_report(self, game: OpenGame, turn: int, last: int) -> list[Entry]: ...

    @abstractmethod
    def latest_report_step(self, game: OpenGame) -> int: ...

    @abstractmethod
    def steps_to_retell(self, serials: Sequence[int]) -> Sequence[int]:
        """Of an overridden step and the edits made again after it, those to report."""

    @abstractmethod
    def reported_links(self, line: Sequence[Link]) -> Sequence[Link]:
        """The steps with which a report can end."""

    @abstractmethod
    def is_live(self, game: OpenGame, report: Report) -> bool:
        """Whether this is the report under which orders are given now."""

    @abstractmethod
    def told_together(self, steps: Sequence[T]) -> Sequence[Sequence[T]]:
        """One turn's steps, in the groups that each make one story."""


def replaced(lines: Sequence[Line], first_new: int) -> set[int]:
    """The places of the orders that a new one further down leaves nothing to do."""
    return {
        earlier
        for place, line in enumerate(lines)
        if place >= first_new and line.order and not line.refusal
        for earlier in range(place)
        if (other := lines[earlier].order) and line.order.replaces(other)
    }


def orders_at(game: OpenGame, step: int, texts: Sequence[str], whole: bool) -> list[Order]:
    """With that step's names, which an edit may have changed. Unless `whole`, standing only."""
    names = game.engine.progress(game.history[step].state).names
    lines = read_list(game.engine, names, texts)
    return [line.order for line in lines if line.order and (whole or line.order.standing)]


def newly_failing(game: OpenGame, seat: SeatRow, before: Sequence[Line]) -> list[Phrase]:
    pairs = zip(before, game.checked(seat).lines, strict=True)
    return will_fail(now for then, now in pairs if not then.refusal)


def will_fail(lines: Iterable[Line]) -> list[Phrase]:
    """A sentence for each line that would be refused."""
    return [
        Phrase("order-will-fail", order=Typed(line.text), why=line.refusal.phrase)
        for line in lines
        if line.refusal
    ]
