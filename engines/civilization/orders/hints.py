"""What a nation's view adds to the reading of its orders."""

import re
from collections.abc import Mapping, Sequence
from typing import Self

from engines.civilization.model.grid import latin, read_cell
from engines.civilization.model.view import CivView
from engines.civilization.orders import BuildFleet
from engines.civilization.orders.shorthands import (
    ClaimWealth,
    DisbandUnits,
    Exchange,
    InspireUnits,
    Investment,
    Journey,
    Purchase,
    Travel,
)
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.cities import known_names
from engines.core import work
from engines.core.orders import Order
from engines.core.reading.hints import Hints, Meanings
from engines.core.reading.phrasings import given_name

_ODD_CELL = re.compile(r"([^\W\d_])([- ]?)([0-9]{1,2})")
_BY_SOUND = dict(zip("БДФГЦИЛПЗ", "BDFGCILPZ", strict=True))
_SURE_LETTERS = "BCDFGHJKLMБДФ"
"""The others are words too, or might count the columns in the Russian alphabet's order."""


class CivHints(Hints):
    shorthands = (
        Travel,
        Journey,
        DisbandUnits,
        InspireUnits,
        Exchange,
        Purchase,
        ClaimWealth,
        Investment,
    )

    def __init__(self, view: CivView, earlier: Sequence[Order] = ()) -> None:
        self.view, self._earlier = view, earlier
        self._begun: tuple[Ledger, int] | None = None
        """A ledger, and how many of the earlier orders it has."""

    def after(self, orders: Sequence[Order]) -> Self:
        """Moves change nothing that is asked of the ledger, and finding their routes is slow."""
        entered = [order for order in orders if not hasattr(order, "to")]
        if not entered:
            return self
        later = type(self)(self.view, [*self._earlier, *entered])
        later._begun, self._begun = self._begun, None
        return later

    @property
    def ledger(self) -> Ledger:
        ledger, done = self._begun or (Ledger(self.view), 0)
        work.spend(15 * (len(self._earlier) - done))
        for order in self._earlier[done:]:
            ledger.attempt(order)
        self._begun = ledger, len(self._earlier)
        return ledger

    def just_raised(self) -> list[int]:
        """The units that `it` or `them` means: those raised by the last orders that raised any."""
        new = [unit for n, unit in self.ledger.units.items() if n not in self.view.own_units]
        return [unit.number for unit in new if unit[2:] == new[-1][2:]]

    def names(self) -> Mapping[str, Sequence[str]]:
        names = {name: list(cells) for name, cells in known_names(self.view).items()}
        names.setdefault("capital", list(self.view.cities(self.view.me)))
        for order in self._earlier:
            if (name := given_name(order)) and (cell := getattr(order, "cell", None)):
                names[name] = list(dict.fromkeys([*names.get(name, ()), cell]))
        return names

    def meanings(self, order: Order) -> Meanings:
        """A fleet that is built in a city is built on the sea beside it."""
        tiles = self.view.tiles
        if isinstance(order, BuildFleet) and order.cell in self.view.cities(self.view.me):
            near = self.view.grid.neighbours[order.cell]
            if seas := [cell for cell in near if cell in tiles and tiles[cell].sea]:
                return Meanings([[BuildFleet(sea)] for sea in seas])
        return super().meanings(order)

    def respell(self, text: str) -> tuple[str, bool] | None:
        """A cell as `C 2`, `C-2` or `Б3`."""
        match = _ODD_CELL.fullmatch(text)
        if match is None or read_cell(text):
            return None
        letter, gap = match[1].upper(), match[2]
        cell = _BY_SOUND.get(letter, latin(letter)) + match[3]
        if cell not in self.view.grid or (gap == " " and match[1] in "асвкуоиa"):
            return None
        return cell, letter in _SURE_LETTERS or (gap == "-" and letter not in _BY_SOUND)
