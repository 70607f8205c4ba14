"""Playing a turn by touch.

The top page has a select of the likely next steps, and buttons to the other pages. A page that
has nothing to offer is neither shown nor linked to.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from engines.civilization import orders as civ
from engines.civilization.advice.briefing import relations
from engines.civilization.advice.choices import MenuContext
from engines.civilization.advice.move_menu import destinations_page, unit_choice, units_page
from engines.civilization.advice.picks import SAFE, best_techs, idle_units
from engines.civilization.advice.wonder_menu import wonder_page, wonder_steps
from engines.civilization.model.state import Party
from engines.civilization.model.view import CivView
from engines.civilization.orders.conditions import IfEnemy, IfStock, IfWar
from engines.civilization.orders.standing import (
    AutoAssimilate,
    Queue,
    queued,
    research_price,
)
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.pacing import science_price
from engines.civilization.text.wording import amount, amounts, effects, party_name
from engines.core.displays import Choice, Menu
from engines.core.orders import Order
from engines.core.phrases import Phrase, Term

SELECT = 25
"""The entries of a select that is not paged."""
FEW = 4
MOST_AT_ONCE = 9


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
        return context.page((f"menu-{path}", context.offers(*_LISTS[path], path=path)))
    parties = {f"party {party}": party for party in context.ledger.parties()}
    return _party(context, parties[path]) if path in parties else destinations_page(context, path)


def _links(context: MenuContext, *paths: str) -> list[Choice]:
    pages = ((path, _page(context.glancing(), path)) for path in paths)
    return [Choice(Phrase(f"menu-{path}"), path=path) for path, page in pages if page and page.rows]


def _first_turn(context: MenuContext) -> Menu:
    ledger, rules = context.ledger, context.view.rules
    if "start" in ledger.used:
        return context.page(("menu-row-queue", _queue(context)), prompt=Phrase("menu-started"))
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
    return context.page(("menu-row-next", steps), ("menu-row-pages", links), prompt=prompt)


def _next_steps(context: MenuContext) -> Iterator[Choice]:
    """What brings resources comes before what spends them, and land is kept before armies leave."""
    ledger = context.ledger
    if ledger.purse["treasures"]:
        yield from context.offer(civ.Claim("wealth"), Phrase("menu-claim-wealth"))
        if _claims(context).rows:
            yield Choice(Phrase("menu-claim"), path="claim", note=Phrase("menu-claim-note"))
    assimilations = _assimilations(context)
    yield from assimilations[:FEW]
    if len(assimilations) > 1:
        yield from _automatic(context)
    yield from [choice for choice in _researches(context) if len(choice.orders) == 1][:FEW]
    yield from _foundings(context)[:FEW]
    yield from wonder_steps(context)
    yield from islice(_recruits(context), FEW)
    yield from (unit_choice(context, unit) for unit in idle_units(ledger, context.orders))


def _assimilations(context: MenuContext) -> list[Choice]:
    return [
        choice
        for order in civ.Assimilate.candidates(context.ledger)
        for choice in context.offer(order, Phrase("menu-assimilate", cell=order.cell))
    ]


def _foundings(context: MenuContext) -> list[Choice]:
    sites = list(civ.Found.candidates(context.ledger))
    singly = [
        choice
        for site in sites
        for choice in context.offer(site, Phrase("menu-found", cell=site.cell))
    ]
    if len(singly) < 2:
        return singly
    after = Ledger.after(context.view, context.orders)
    several = list(islice(filter(after.attempt, sites), MOST_AT_ONCE))
    if len(several) < 2:
        return singly
    label = Phrase("menu-found-several", cells=[site.cell for site in several])
    price = {resource: n - after.purse[resource] for resource, n in context.ledger.purse.items()}
    return [Choice(label, several, note=amounts(price)), *singly]


def _automatic(context: MenuContext) -> Iterator[Choice]:
    return context.new(context.offer(AutoAssimilate(), Phrase("menu-auto-assimilate")))


def _recruits(context: MenuContext) -> Iterator[Choice]:
    """Each leads on to where the new unit should go."""
    path = f"unit {context.ledger.purse['next_unit']}"
    labels = {
        civ.Levy: "menu-levy",
        civ.BuildArmy: "menu-build-army",
        civ.BuildFleet: "menu-build-fleet",
    }
    return (
        choice
        for form in (civ.Levy, civ.BuildArmy, civ.BuildFleet)
        for order in form.candidates(context.ledger)
        for choice in context.offer(order, Phrase(labels[form], cell=order.cell), path)
    )


def _researches(context: MenuContext) -> list[Choice]:
    return [
        choice
        for tech in best_techs(context.ledger, context.view.rules.technologies)
        for choice in context.offer(civ.Research(tech), Phrase("menu-learn", tech=Term(tech)))
    ]


def _queue(context: MenuContext, path: str = "") -> list[Choice]:
    """What cannot be researched now. Those whose era is closed come last."""
    ledger, rules = context.ledger, context.view.rules
    if context.view.turn == rules.turns:
        return []
    waiting = queued(context.orders)
    techs = best_techs(ledger, rules.technologies)
    choices = []
    for tech in sorted(techs, key=lambda tech: research_price(ledger, tech) is None):
        if tech not in waiting and not ledger.allows(civ.Research(tech)):
            price = amount(science_price(ledger.board, ledger.seat, tech), "science")
            note = Phrase("note-priced", price=price, effect=effects(rules, tech))
            label = Phrase("menu-queue", tech=Term(tech), open=bool(research_price(ledger, tech)))
            choices.append(Choice(label, [Queue((tech,))], path, note))
    return choices


def _research(context: MenuContext) -> Menu:
    return context.page(
        ("menu-row-research", _researches(context)), ("menu-row-queue", _queue(context, "research"))
    )


def _claims(context: MenuContext) -> Menu:
    techs = best_techs(context.ledger, context.view.rules.technologies)
    choices = [choice for tech in techs for choice in context.offer(civ.Claim(tech), Term(tech))]
    return context.page(("menu-claim", choices))


def _build(context: MenuContext) -> Menu:
    return context.page(
        ("menu-row-assimilate", _assimilations(context)),
        ("menu-row-found", chain(_foundings(context), wonder_steps(context))),
        ("menu-row-recruit", chain(_recruits(context), context.offers(civ.BuildBomb))),
    )


def _diplomacy(context: MenuContext) -> Menu:
    choices = [
        Choice(_party_label(context, party), path=f"party {party}", note=_ties(context, party))
        for party in context.ledger.parties()
    ]
    return context.page(("menu-row-parties", choices))


def _party_label(context: MenuContext, party: Party) -> Phrase:
    if isinstance(party, int):
        return Phrase("menu-nation", name=party_name(party, context.view.progress.names))
    kind = Phrase("cell-polis", kind=context.ledger.polis(party))
    return Phrase("menu-polis", kind=kind, cell=party)


def _ties(context: MenuContext, party: Party) -> list[Phrase]:
    return relations(context.ledger.board, context.ledger.seat, party) or [Phrase("relation-peace")]


def _party(context: MenuContext, party: Party) -> Menu:
    ledger = context.ledger
    treaties, breaks, gifts = [], [], []
    for treaty in civ.Treaty.candidates(ledger):
        if treaty.party == party and (
            treaty.treaty == "peace" or party not in ledger.nation.at_war
        ):
            label = Phrase("relation-treaty", treaty=treaty.treaty, terms=treaty.terms or "plain")
            treaties += context.offer(treaty, label)
    for cancel in civ.Cancel.candidates(ledger):
        if cancel.party == party:
            breaks += context.offer(cancel, Phrase("menu-cancel", treaty=cancel.treaty))
    breaks += context.offer(civ.War(party), Phrase("menu-war"))
    for form in civ.GiveTech, civ.GiveResource, civ.GiveCell:
        for gift in form.candidates(ledger):
            if gift.nation == party and ledger.allows(gift):
                gifts += context.offer(gift)
    return context.page(
        ("menu-row-treaties", context.new(treaties)),
        ("menu-row-gifts", context.new(gifts)),
        ("menu-row-breaks", context.new(breaks)),
        prompt=Phrase(
            "briefing-tie", name=_party_label(context, party), relations=_ties(context, party)
        ),
    )


def _standing(context: MenuContext) -> Menu:
    return context.page(
        ("menu-row-automatic", _automatic(context)),
        ("menu-row-queue", _queue(context, "standing")),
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
    "move": units_page,
    "research": _research,
    "claim": _claims,
    "build": _build,
    "diplomacy": _diplomacy,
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
