"""A list of orders while it is written. Only what the ledger accepts gets into it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Party
from engines.civilization.model.view import CivView
from engines.civilization.orders import CivOrder
from engines.civilization.orders.base import Cost
from engines.civilization.orders.standing import marching, queued, research_price
from engines.civilization.rules.ledger import Ledger
from engines.civilization.strategy.shared.temper import PEACEFUL, Temper
from engines.core.orders import Order
from engines.core.phrases import Refusal

MAX_ORDERS = 150
RICH = 30


class Draft:
    def __init__(
        self,
        view: CivView,
        given: Sequence[Order] = (),
        most: int = MAX_ORDERS,
        temper: Temper = PEACEFUL,
    ) -> None:
        self.temper = temper
        self.view = view
        self.rules = view.rules
        self.seat = view.me
        self.ledger = Ledger.after(view, given)
        self.board = self.ledger.board
        self.purse = self.ledger.purse
        self.orders = list(given)
        self.turns_left = view.rules.turns - view.turn
        self.rich = view.stocks[self.seat].wealth >= RICH
        """Whether wealth has ceased to be what holds the nation back."""
        self.reasons: list[str] = []
        """For each order after the given ones, the step of planning that gave it."""
        self.reason = ""
        self.busy = {*self.ledger.plans.routes, *marching(given)}
        """The units that the given orders have already sent somewhere, or told to stay."""
        self._limit = most

    @property
    def room(self) -> int:
        return max(self._limit - len(self.orders), 0)

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """Let one concern fill only a part of the room, so that later ones get their turn."""
        limit, self._limit = self._limit, len(self.orders) + int(self.room * part)
        try:
            yield
        finally:
            self._limit = limit

    @contextmanager
    def step(self, reason: str, part: float = 1) -> Iterator[None]:
        """A step of planning. `reason` selects the wording of the message `suggestion-reason`."""
        outer, self.reason = self.reason, reason
        with self.share(part):
            yield
        self.reason = outer

    def give(self, order: CivOrder) -> bool:
        accepted = self.room > 0 and self.ledger.attempt(order)
        if accepted:
            self.orders.append(order)
            self.reasons.append(self.reason)
        return accepted

    def give_any(self, orders: Iterable[CivOrder]) -> bool:
        """The first that holds."""
        return any(map(self.give, orders))

    def give_all(self, orders: Iterable[CivOrder]) -> None:
        """Those that hold."""
        for order in orders:
            self.give(order)

    def quote(self, order: CivOrder) -> Cost | None:
        """An order's price, affordable or not. `None` if it is refused for another reason."""
        try:
            return order.check(self.ledger)
        except Refusal:
            return None

    @contextmanager
    def keeping(self, reserve: Mapping[str, int]) -> Iterator[None]:
        """Put some of the purse out of reach."""
        kept = {resource: min(n, self.purse[resource]) for resource, n in reserve.items()}
        for resource, n in kept.items():
            self.purse[resource] -= n
        yield
        for resource, n in kept.items():
            self.purse[resource] += n

    def open_techs(self) -> dict[str, Cost]:
        """Those that can be researched now, affordable or not."""
        known = self.ledger.nation.techs
        unknown = (tech for tech in self.rules.technologies if tech not in known)
        return {tech: price for tech in unknown if (price := research_price(self.ledger, tech))}

    def saves_science(self) -> bool:
        """Whether a `queue` in the list is waiting for it."""
        return any(research_price(self.ledger, tech) for tech in queued(self.orders))

    def spoken_to(self) -> set[Party]:
        """The parties that the list has a war, a cancellation or an offer for."""
        plans = self.ledger.plans
        return {*plans.wars, *(party for party, _ in (*plans.cancellations, *plans.offers))}

    def knows_how(self, order: str) -> bool:
        """`order` is one that a technology unlocks."""
        return any(tech in self.ledger.nation.techs for tech in self.rules.unlocking(order))

    def affords(self, price: Mapping[str, int]) -> bool:
        return all(self.purse[resource] >= cost for resource, cost in price.items())

    def cities(self) -> list[Cell]:
        return self.board.cities(self.seat)

    def stands_in(self, cell: Cell) -> bool:
        """Whether a unit of the nation is in a cell, with no order to leave it."""
        stack, plans = self.board.stacks.get(cell, ()), self.ledger.plans
        return any(unit.seat == self.seat and not plans.leaves(unit.number) for unit in stack)

    def count(self, kind: str) -> int:
        return sum(unit.kind == kind for unit in self.ledger.units.values())
