"""Making the entries of a menu out of orders."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import islice

from engines.civilization.advice.outlook import Outlook
from engines.civilization.advice.picks import conversions, idle_units, typed, units_at
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Unit
from engines.civilization.model.view import CivView
from engines.civilization.orders import CivOrder, Convert
from engines.civilization.orders.standing import marching
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amounts, unit_at
from engines.core.displays import Choice, Menu, Row
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Refusal

MAX_CHOICES = 100
Combine = Callable[[Sequence[Choice]], Choice]


class MenuContext:
    """A nation's position after its list so far, from which the pages of its menu are made."""

    def __init__(self, view: CivView, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = orders
        self.outlook = Outlook.of(view, orders)
        self.ledger, self.move_forecast = self.outlook.ledger, self.outlook.move_forecast
        self.on_march = marching(orders)
        self._most = MAX_CHOICES

    @cached_property
    def idle(self) -> set[Unit]:
        return set(idle_units(self.ledger, self.orders))

    @property
    def waiting(self) -> Mapping[Cell, list[Unit]]:
        return self.outlook.waiting

    def name_of(self, units: Sequence[Unit]) -> Phrase:
        """For units of one kind in one cell. It says so if others there are not among them."""
        first = units[0]
        if len(units) == 1:
            return unit_at(first)
        stack = self.ledger.board.stacks[first.cell]
        there = sum((unit.seat, unit.kind) == (first.seat, first.kind) for unit in stack)
        told = units_at(self.view, len(units), first.kind, first.cell)
        return told if there == len(units) else Phrase("units-out-of", units=told, there=there)

    def glancing(self) -> "MenuContext":
        """Its rows stop at their first choice, which is enough to tell whether a page has any."""
        context = copy(self)
        context._most = 1
        return context

    def offer(self, order: CivOrder, label: "Arg | None" = None, path: str = "") -> list[Choice]:
        """The order as a choice, with any conversions that it needs. None if it cannot hold."""
        ledger = self.ledger
        try:
            price = order.check(ledger)
        except Refusal:
            return []
        first = [] if isinstance(order, Convert) else conversions(ledger, price)
        if first is None or not (first or ledger.allows(order)):
            return []
        note = order.note(ledger, price)
        if first:
            spent = [amounts(conversion.check(ledger)) for conversion in first]
            note = Phrase("menu-converting", spent=spent, note=note or "")
        return [Choice(label or typed(self.view, order), [*first, order], path, note)]

    def offers(self, *forms: type[CivOrder], path: str = "") -> Iterator[Choice]:
        """Every order of some forms that can be given."""
        orders = (order for form in forms for order in form.candidates(self.ledger))
        return (choice for order in orders for choice in self.offer(order, path=path))

    def new(self, choices: Iterable[Choice]) -> Iterator[Choice]:
        """Without the orders that are in the list already."""
        return (choice for choice in choices if choice.orders[-1] not in self.orders)

    def together(self, choices: Sequence[Choice]) -> Choice:
        """Several purchases as one. Conversions are worked out again, for those that showed any."""
        ledger, orders = Ledger.after(self.view, self.orders), list[Order]()
        for choice in (choice for choice in choices if choice.orders):
            *converted, order = choice.orders
            first: Sequence[Order] = ()
            if converted and isinstance(order, CivOrder):
                with suppress(Refusal):
                    first = conversions(ledger, order.check(ledger)) or ()
            for each in (*first, order):
                ledger.attempt(each)
                orders.append(each)
        return Choice(choices[0].label, orders, choices[-1].path)

    def page(
        self,
        *rows: tuple[str, Iterable[Choice]] | tuple[str, Iterable[Choice], Combine],
        prompt: Phrase | None = None,
    ) -> Menu:
        """Each row is the key of its label, its choices, and any way to combine several of them.

        Empty rows are left out.
        """
        made = [Row(Phrase(row[0]), list(islice(row[1], self._most)), *row[2:]) for row in rows]
        return Menu([row for row in made if row.choices], prompt)
