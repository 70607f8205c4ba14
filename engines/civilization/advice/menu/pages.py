"""The pages of the menu.

The top page has a select of the likely next steps, and buttons to the other pages. A page that
has nothing to offer is neither shown nor linked to.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from engines.civilization import orders as civ
from engines.civilization.advice.groups import subject
from engines.civilization.advice.menu import moves, recruits
from engines.civilization.advice.menu.context import Combine, MenuContext
from engines.civilization.advice.menu.diplomacy import parties_page, party_page
from engines.civilization.advice.menu.wonders import next_stages, wonder_page, wonder_steps
from engines.civilization.advice.picks import SAFE, best_techs, some_of
from engines.civilization.model.terms import RESOURCES
from engines.civilization.model.view import CivView
from engines.civilization.orders.conditions import IfEnemy, IfStock, IfWar
from engines.civilization.orders.standing import (
    MAX_QUEUE,
    AutoAssimilate,
    Queue,
    queued,
    research_price,
)
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import science_price
from engines.civilization.text.cities import place_name
from engines.civilization.text.wording import amount, amounts, chunks, effects
from engines.core.displays import Choice, Menu
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term

SELECT = 25
"""The entries of a select that is not paged."""
FEW = 3
MOST_AT_ONCE = 40


def menu(view: CivView, orders: Sequence[Order], path: str) -> Menu | None:
    if view.progress.over or view.seat not in view.progress.awaited:
        return None
    context = MenuContext(view, orders)
    if view.turn == 1:
        return _first_turn(context)
    page = _page(context, path)
    return page if page and page.rows else _top(context)


def _page(context: MenuContext, path: str) -> Menu | None:
    if page := wonder_page(context, path):
        return page
    if path in _PAGES:
        return _PAGES[path](context)
    if path in _LISTS:
        row = f"menu-{path}", context.offers(*_LISTS[path], path=path)
        return context.page((*row, context.together) if path in _SEVERAL else row)
    parties = {f"party {party}": party for party in context.ledger.parties()}
    if path in parties:
        return party_page(context, parties[path])
    match path.split():
        case ["raise", kind, cell]:
            return recruits.count_page(context, kind, cell)
    return moves.page_at(context, path)


def _links(context: MenuContext, *paths: str) -> list[Choice]:
    pages = ((path, _page(context.glancing(), path)) for path in paths)
    return [Choice(Phrase(f"menu-{path}"), path=path) for path, page in pages if page and page.rows]


def _first_turn(context: MenuContext) -> Menu:
    ledger, rules = context.ledger, context.view.rules
    if "start" in ledger.used:
        return context.page(_queue_row(context), prompt=Phrase("menu-started"))
    choices = []
    for tech in best_techs(ledger, rules.of_era(rules.start.era)):
        safe = any(effect in SAFE for effect, _ in rules.technologies[tech].effects)
        choices += context.offer(civ.Start(tech), Phrase("menu-start", tech=Term(tech), safe=safe))
    return context.page(("menu-row-start", choices), prompt=Phrase("menu-start-prompt"))


def _top(context: MenuContext) -> Menu:
    steps = list(islice(_next_steps(context), SELECT))
    links = _links(context, "move", "research", "build", "diplomacy")
    # It is hardly ever empty, and finding out would cost more than the rest of this menu.
    links.append(Choice(Phrase("menu-more"), path="more"))
    prompt = None if steps else Phrase("menu-nothing-left")
    page = context.page(("menu-row-next", steps), ("menu-row-pages", links), prompt=prompt)
    return replace(page, finished=not steps)


def _next_steps(context: MenuContext) -> Iterator[Choice]:
    """What brings resources comes before what spends them, and land is kept before armies leave."""
    ledger = context.ledger
    if treasures := min(ledger.purse["treasures"], MOST_AT_ONCE):
        claim = context.offer(civ.Claim("wealth"), Phrase("menu-claim-wealth"))
        label = Phrase("menu-claim-all", count=treasures)
        yield from _at_once(context, claim * treasures, lambda _: label)
        yield from claim
        if _claims(context).rows:
            yield Choice(Phrase("menu-claim"), path="claim", note=Phrase("menu-claim-note"))
    assimilations = list(_assimilations(context))
    yield from _at_once(context, assimilations, _naming(context, "menu-assimilate-several"))
    yield from assimilations[:FEW]
    if len(assimilations) > 1:
        yield from _automatic(context)
    researches = [choice for choice in _researches(context) if len(choice.orders) == 1]
    yield from _at_once(context, researches, _naming(context, "menu-learn-several"))
    yield from researches[:FEW]
    foundings = list(_foundings(context))
    yield from _at_once(context, foundings, _naming(context, "menu-found-several"))
    yield from foundings[:FEW]
    yield from _at_once(context, next_stages(context), _naming(context, "menu-wonders-several"))
    yield from wonder_steps(context)
    yield from islice(recruits.levies(context), 1)
    for cell in recruits.sites(context, "army")[:1]:
        yield from recruits.all_that_are_fed(context, cell)
        yield from recruits.one(context, "army", cell)
        yield from recruits.several(context, "army", cell)
    yield from moves.waiting(context)


def _at_once(
    context: MenuContext, choices: Sequence[Choice], label: Callable[[Sequence[Order]], Phrase]
) -> Iterator[Choice]:
    """As many of the choices as can be paid for without converting, if that is more than one."""
    if len(choices) < 2:
        return
    after = Ledger.after(context.view, context.orders)
    orders = list(islice(filter(after.attempt, (c.orders[-1] for c in choices)), MOST_AT_ONCE))
    if len(orders) > 1:
        change = Counter(after.purse)
        change.subtract(context.ledger.purse)
        spent = {resource: n for resource, n in (-change).items() if resource in RESOURCES}
        note = amounts(spent) if spent else Phrase("note-gain", gain=amounts(+change))
        yield Choice(label(orders), orders, note=note)


def _naming(context: MenuContext, key: str) -> Callable[[Sequence[Order]], Phrase]:
    def label(orders: Sequence[Order]) -> Phrase:
        names = [subject(context.view, order) for order in dict.fromkeys(orders)]
        return Phrase(key, count=len(orders), names=some_of(names))

    return label


def _assimilations(context: MenuContext) -> Iterator[Choice]:
    return (
        choice
        for order in civ.Assimilate.candidates(context.ledger)
        for choice in context.offer(
            order, Phrase("menu-assimilate", cell=place_name(context.view, order.cell))
        )
    )


def _foundings(context: MenuContext) -> Iterator[Choice]:
    return (
        choice
        for site in civ.Found.candidates(context.ledger)
        for choice in context.offer(site, Phrase("menu-found", cell=site.cell))
    )


def _automatic(context: MenuContext) -> Iterator[Choice]:
    return context.new(context.offer(AutoAssimilate(), Phrase("menu-auto-assimilate")))


def _researches(context: MenuContext) -> Iterator[Choice]:
    return (
        choice
        for tech in best_techs(context.ledger, context.view.rules.technologies)
        for choice in context.offer(civ.Research(tech), Phrase("menu-learn", tech=Term(tech)))
    )


def _queue(context: MenuContext, path: str = "") -> Iterator[Choice]:
    """What cannot be researched now. Those whose era is closed come last."""
    ledger, rules = context.ledger, context.view.rules
    if context.view.turn == rules.turns:
        return
    waiting = queued(context.orders)
    techs = best_techs(ledger, rules.technologies)
    for tech in sorted(techs, key=lambda tech: research_price(ledger, tech) is None):
        if tech not in waiting and not ledger.allows(civ.Research(tech)):
            price = amount(science_price(ledger.board, ledger.seat, tech), "science")
            note = Phrase("note-priced", price=price, effect=effects(rules, tech))
            label = Phrase("menu-queue", tech=Term(tech), open=bool(research_price(ledger, tech)))
            yield Choice(label, [Queue((tech,))], path, note)


def _queue_row(context: MenuContext, path: str = "") -> tuple[str, Iterator[Choice], Combine]:
    def one_queue(choices: Sequence[Choice]) -> Choice:
        techs = queued(choice.orders[0] for choice in choices)
        return replace(choices[0], orders=[Queue(tuple(part)) for part in chunks(techs, MAX_QUEUE)])

    return "menu-row-queue", _queue(context, path), one_queue


def _research(context: MenuContext) -> Menu:
    researches = "menu-row-research", _researches(context), context.together
    return context.page(researches, _queue_row(context, "research"))


def _claims(context: MenuContext) -> Menu:
    techs = best_techs(context.ledger, context.view.rules.technologies)
    choices = [choice for tech in techs for choice in context.offer(civ.Claim(tech), Term(tech))]
    if context.ledger.purse["treasures"] > 1:
        return context.page(("menu-claim", choices, context.together))
    return context.page(("menu-claim", choices))


def _build(context: MenuContext) -> Menu:
    return context.page(
        ("menu-row-assimilate", _assimilations(context), context.together),
        ("menu-row-found", chain(_foundings(context), wonder_steps(context)), context.together),
        ("menu-row-recruit", chain(recruits.everywhere(context), context.offers(civ.BuildBomb))),
    )


def _standing(context: MenuContext) -> Menu:
    return context.page(
        ("menu-row-automatic", _automatic(context)),
        _queue_row(context, "standing"),
        (
            "menu-row-conditions",
            context.new(context.offers(IfEnemy, IfStock, IfWar, path="standing")),
        ),
        prompt=Phrase("menu-standing-prompt"),
    )


def _more(context: MenuContext) -> Menu:
    return context.page(
        ("menu-more", _links(context, "standing", "convert", "government", "inspire")),
        ("menu-row-drastic", _links(context, "intrigue", "land", "disband")),
    )


_PAGES: dict[str, Callable[[MenuContext], Menu]] = {
    "move": moves.units_page,
    "rally": moves.rally_page,
    "research": _research,
    "claim": _claims,
    "build": _build,
    "diplomacy": parties_page,
    "standing": _standing,
    "more": _more,
}
_LISTS: dict[str, tuple[type[civ.CivOrder], ...]] = {
    "convert": (civ.Convert,),
    "government": (civ.Govern,),
    "inspire": (civ.InspireUnit, civ.InspireCity),
    "intrigue": (civ.Revolt, civ.UnrestUnit, civ.UnrestCity),
    "land": (civ.Raze, civ.Clean, civ.Scorch, civ.Nuke),
    "disband": (civ.Disband,),
}
_SEVERAL = ("inspire", "disband")
"""The lists of which several entries can be picked at once."""
