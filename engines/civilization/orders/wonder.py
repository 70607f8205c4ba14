"""Paying for stages of a wonder."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Nation, Work
from engines.civilization.orders.base import CivOrder, Cost
from engines.civilization.orders.params import CellName
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amounts, bonuses
from engines.core.params import Context, Number, Word
from engines.core.phrases import Arg, Phrase, Refusal, Term, Typed


class WonderName(Word):
    def __init__(self) -> None:
        super().__init__(lambda rules: rules.wonders)

    def complaint(self, text: str, context: Context) -> Refusal:
        return super().complaint(text, context) if context.rules.wonders else Refusal("no-wonders")


def stages_paid(nation: Nation, wonder: str) -> int:
    return sum(work.stages for work in nation.works if work.wonder == wonder)


@dataclass(frozen=True)
class BuildWonder(CivOrder):
    """The cell may be left out once work has begun. One stage is paid unless more are named."""

    syntax = "build wonder {wonder} {cell} {stages}"
    top_command = "wonder"
    slash = "build"
    wonder: Annotated[str, WonderName()]
    cell: Annotated[Cell | None, CellName()] = None
    stages: Annotated[int | None, Number(1, 20)] = None

    def check(self, ledger: Ledger) -> Cost:
        self._check_site(ledger, self._site(ledger))
        self._check_knowledge(ledger)
        self._check_stages(ledger)
        price = ledger.rules.wonders[self.wonder].price
        return {resource: cost * (self.stages or 1) for resource, cost in price.items()}

    def apply(self, ledger: Ledger) -> None:
        others = (work for work in ledger.nation.works if work.wonder != self.wonder)
        work = Work(self.wonder, self._site(ledger), self._paid_after(ledger))
        ledger.board.amend(ledger.seat, works=(*others, work))

    def _paid_after(self, ledger: Ledger) -> int:
        return stages_paid(ledger.nation, self.wonder) + (self.stages or 1)

    def _site(self, ledger: Ledger) -> Cell:
        holder = ledger.board.wonder_holders().get(self.wonder)
        if holder is not None:
            raise Refusal("wonder-exists", wonder=Term(self.wonder), name=ledger.name(holder))
        begun = next((w.cell for w in ledger.nation.works if w.wonder == self.wonder), None)
        if begun and self.cell not in (None, begun):
            raise Refusal("wonder-begun-elsewhere", wonder=Term(self.wonder), cell=begun)
        if site := begun or self.cell:
            return site
        example = next(iter(free_cities(ledger)), "C4")
        raise Refusal("wonder-where", order=Typed(f"build wonder {self.wonder} {example}"))

    def _check_site(self, ledger: Ledger, cell: Cell) -> None:
        ledger.city_held(cell)
        tile = ledger.owned_and_held(cell)
        rising = (w.wonder for w in ledger.nation.works if w.cell == cell)
        if (other := tile.wonder or next(rising, self.wonder)) != self.wonder:
            raise Refusal("wonder-one-a-city", cell=cell, wonder=Term(other))

    def _check_knowledge(self, ledger: Ledger) -> None:
        wonder = ledger.rules.wonders[self.wonder]
        if wonder.era and ledger.rules.era_techs[wonder.era].isdisjoint(ledger.nation.techs):
            raise Refusal("wonder-era", wonder=Term(self.wonder), era=Term(wonder.era))
        for tech in wonder.needs:
            ledger.knows_any([tech])

    def _check_stages(self, ledger: Ledger) -> None:
        rules, name = ledger.rules, self.wonder
        stages, pace = rules.wonders[name].stages, rules.wonder_pace
        at_opening = stages_paid(ledger.view.nations[ledger.seat], name)
        if self._paid_after(ledger) > stages:
            raise Refusal("wonder-stages-left", count=stages - stages_paid(ledger.nation, name))
        if self._paid_after(ledger) - at_opening > pace:
            raise Refusal("wonder-pace", count=pace)
        if at_opening + pace * (rules.turns - ledger.view.turn + 1) < stages:
            raise Refusal("wonder-too-late", wonder=Term(name))

    def purchase(self) -> Phrase:
        return Phrase("purchase-wonder")

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        wonder = ledger.rules.wonders[self.wonder]
        paid = self._paid_after(ledger)
        stage = Phrase("note-wonder", price=amounts(price), paid=paid, stages=wonder.stages)
        if stages_paid(ledger.nation, self.wonder):
            return stage
        return Phrase("story-and", first=stage, second=bonuses(wonder.effects))

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        return (order for wonder in ledger.rules.wonders for order in cls.ways(ledger, wonder))

    @classmethod
    def ways(cls, ledger: Ledger, wonder: str) -> Iterable[Self]:
        """Each city and number of stages that may do for a wonder."""
        begun = [work.cell for work in ledger.nation.works if work.wonder == wonder]
        return (
            cls(wonder, cell, stages if stages > 1 else None)
            for cell in begun or free_cities(ledger)
            for stages in range(1, ledger.rules.wonder_pace + 1)
        )

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        if not rules.wonders:
            return Phrase("no-wonders")
        return Phrase("help-build-wonder", pace=rules.wonder_pace)


def free_cities(ledger: Ledger) -> list[Cell]:
    """The nation's own that neither have a wonder nor are building one."""
    board, busy = ledger.board, {work.cell for work in ledger.nation.works}
    cities = ((cell, board.tiles[cell]) for cell in board.cities(ledger.seat) if cell not in busy)
    return [cell for cell, tile in cities if tile.owner == ledger.seat and not tile.wonder]
