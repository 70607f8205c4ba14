"""The menu's pages for building wonders."""

from collections.abc import Iterator
from itertools import islice

from engines.civilization.advice.menu.context import MenuContext
from engines.civilization.orders.wonder import BuildWonder
from engines.civilization.text.wording import amounts, bonuses
from engines.core.displays import Choice, Menu
from engines.core.phrases import Phrase, Term

PATH = "wonders"


def wonder_steps(context: MenuContext) -> Iterator[Choice]:
    """For the top page: going on with each wonder that is begun, and a way to begin another."""
    for work in context.ledger.nation.works:
        yield from _offers(context, work.wonder)
    if first := next(_new_wonders(context), None):
        if not context.ledger.nation.works:
            yield from islice(_offers(context, first.path.removeprefix(f"{PATH} ")), 1)
        yield Choice(Phrase("menu-wonders"), path=PATH, note=Phrase("menu-wonders-note"))


def next_stages(context: MenuContext) -> list[Choice]:
    """Those of the wonders that are begun, one by one, to be tried in this order."""
    return [
        choice
        for work in context.ledger.nation.works
        for choice in islice(_offers(context, work.wonder), 1)
        for _ in range(context.view.rules.wonders[work.wonder].stages)
    ]


def wonder_page(context: MenuContext, path: str) -> Menu | None:
    if path == PATH:
        return context.page(("menu-row-wonders", _new_wonders(context)))
    wonder = path.removeprefix(f"{PATH} ")
    if path == f"{PATH} {wonder}" and wonder in context.view.rules.wonders:
        return context.page(("menu-row-wonder-sites", _offers(context, wonder)))
    return None


def _new_wonders(context: MenuContext) -> Iterator[Choice]:
    begun = {work.wonder for work in context.ledger.nation.works}
    for name, wonder in context.view.rules.wonders.items():
        if name not in begun and next(_offers(context, name), None):
            price, effects = amounts(wonder.price), bonuses(wonder.effects)
            note = Phrase("menu-wonder-note", stages=wonder.stages, price=price, effects=effects)
            yield Choice(Term(name), path=f"{PATH} {name}", note=note)


def _offers(context: MenuContext, wonder: str) -> Iterator[Choice]:
    for order in BuildWonder.ways(context.ledger, wonder):
        label = Phrase(
            "menu-wonder", wonder=Term(wonder), cell=order.cell or "", stages=order.stages or 1
        )
        yield from context.offer(order, label)
