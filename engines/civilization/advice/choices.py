"""Making the entries of a menu out of orders."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice

from engines.civilization.advice.picks import conversions, typed
from engines.civilization.model.view import CivView
from engines.civilization.orders import CivOrder, Convert
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.move_forecast import MoveForecast
from engines.civilization.text.wording import amounts
from engines.core.displays import MAX_CHOICE_TEXT, Choice, Menu, Row
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Refusal

MAX_CHOICES = 100


class MenuContext:
    """A nation's position after its list so far, from which the pages of its menu are made."""

    def __init__(self, view: CivView, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = orders
        self.ledger = Ledger.after(view, orders)
        self.move_forecast = MoveForecast(self.ledger)
        self._most = MAX_CHOICES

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

    def page(self, *rows: tuple[str, Iterable[Choice]], prompt: Phrase | None = None) -> Menu:
        """Each row is the key of its label, and its choices. Empty ones are left out."""
        fitting = [(key, list(islice(filter(self._fits, row), self._most))) for key, row in rows]
        return Menu([Row(Phrase(key), kept) for key, kept in fitting if kept], prompt)

    def _fits(self, choice: Choice) -> bool:
        return len(typed(self.view, *choice.orders).text) <= MAX_CHOICE_TEXT
