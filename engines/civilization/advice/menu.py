"""Playing a turn by touch.

The top page has a select of the likely next steps, and buttons to the other pages. A page that
has nothing to offer is neither shown nor linked to.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from engines.civilization import orders as civ
from engines.civilization.advice.briefing import relations
from engines.civilization.advice.choices import Desk
from engines.civilization.advice.move_menu import destinations_page, unit_choice, units_page
from engines.civilization.advice.picks import SAFE, best_techs, idle_units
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
    desk = Desk(view, orders)
    if view.turn == 1:
        return _first_turn(desk)
    page = _page(desk, path)
    return page if page and page.rows else _top(desk)


def _page(desk: Desk, path: str) -> Menu | None:
    if path in _PAGES:
        return _PAGES[path](desk)
    if path in _LISTS:
        return desk.page((f"menu-{path}", desk.offers(*_LISTS[path], path=path)))
    parties = {f"party {party}": party for party in desk.ledger.parties()}
    return _party(desk, parties[path]) if path in parties else destinations_page(desk, path)


def _links(desk: Desk, *paths: str) -> list[Choice]:
    pages = ((path, _page(desk.glancing(), path)) for path in paths)
    return [Choice(Phrase(f"menu-{path}"), path=path) for path, page in pages if page and page.rows]


def _first_turn(desk: Desk) -> Menu:
    ledger, rules = desk.ledger, desk.view.rules
    if "start" in ledger.used:
        return desk.page(("menu-row-queue", _queue(desk)), prompt=Phrase("menu-started"))
    choices = []
    for tech in best_techs(ledger, rules.of_era(rules.start.era)):
        safe = any(effect in SAFE for effect, _ in rules.technologies[tech].effects)
        choices += desk.offer(civ.Start(tech), Phrase("menu-start", tech=Term(tech), safe=safe))
    return desk.page(("menu-row-start", choices), prompt=Phrase("menu-start-prompt"))


def _top(desk: Desk) -> Menu:
    steps = list(islice(_next_steps(desk), SELECT))
    links = _links(desk, "move", "research", "build", "diplomacy")
    # It is hardly ever empty, and finding out would cost more than the rest of this menu.
    links.append(Choice(Phrase("menu-more"), path="more"))
    prompt = None if steps else Phrase("menu-nothing-left")
    return desk.page(("menu-row-next", steps), ("menu-row-pages", links), prompt=prompt)


def _next_steps(desk: Desk) -> Iterator[Choice]:
    """What brings resources comes before what spends them, and land is kept before armies leave."""
    ledger = desk.ledger
    if ledger.purse["treasures"]:
        yield from desk.offer(civ.Claim("wealth"), Phrase("menu-claim-wealth"))
        if _claims(desk).rows:
            yield Choice(Phrase("menu-claim"), path="claim", note=Phrase("menu-claim-note"))
    assimilations = _assimilations(desk)
    yield from assimilations[:FEW]
    if len(assimilations) > 1:
        yield from _automatic(desk)
    yield from [choice for choice in _researches(desk) if len(choice.orders) == 1][:FEW]
    yield from _foundings(desk)[:FEW]
    yield from islice(_recruits(desk), FEW)
    yield from (unit_choice(desk, unit) for unit in idle_units(ledger, desk.orders))


def _assimilations(desk: Desk) -> list[Choice]:
    return [
        choice
        for order in civ.Assimilate.candidates(desk.ledger)
        for choice in desk.offer(order, Phrase("menu-assimilate", cell=order.cell))
    ]


def _foundings(desk: Desk) -> list[Choice]:
    sites = list(civ.Found.candidates(desk.ledger))
    singly = [
        choice
        for site in sites
        for choice in desk.offer(site, Phrase("menu-found", cell=site.cell))
    ]
    if len(singly) < 2:
        return singly
    several = list(
        islice(filter(Ledger.after(desk.view, desk.orders).attempt, sites), MOST_AT_ONCE)
    )
    if len(several) < 2:
        return singly
    label = Phrase("menu-found-several", cells=[site.cell for site in several])
    price = {resource: n * len(several) for resource, n in desk.view.rules.prices.city.items()}
    return [Choice(label, several, note=amounts(price)), *singly]


def _automatic(desk: Desk) -> Iterator[Choice]:
    return desk.new(desk.offer(AutoAssimilate(), Phrase("menu-auto-assimilate")))


def _recruits(desk: Desk) -> Iterator[Choice]:
    """Each leads on to where the new unit should go."""
    path = f"unit {desk.ledger.purse['next_unit']}"
    labels = {
        civ.Levy: "menu-levy",
        civ.BuildArmy: "menu-build-army",
        civ.BuildFleet: "menu-build-fleet",
    }
    return (
        choice
        for form in (civ.Levy, civ.BuildArmy, civ.BuildFleet)
        for order in form.candidates(desk.ledger)
        for choice in desk.offer(order, Phrase(labels[form], cell=order.cell), path)
    )


def _researches(desk: Desk) -> list[Choice]:
    return [
        choice
        for tech in best_techs(desk.ledger, desk.view.rules.technologies)
        for choice in desk.offer(civ.Research(tech), Phrase("menu-learn", tech=Term(tech)))
    ]


def _queue(desk: Desk, path: str = "") -> list[Choice]:
    """What cannot be researched now. Those whose era is closed come last."""
    ledger, rules = desk.ledger, desk.view.rules
    if desk.view.turn == rules.turns:
        return []
    waiting = queued(desk.orders)
    techs = best_techs(ledger, rules.technologies)
    choices = []
    for tech in sorted(techs, key=lambda tech: research_price(ledger, tech) is None):
        if tech not in waiting and not ledger.allows(civ.Research(tech)):
            price = amount(rules.eras[rules.technologies[tech].era].science, "science")
            note = Phrase("note-priced", price=price, effect=effects(rules, tech))
            label = Phrase("menu-queue", tech=Term(tech), open=bool(research_price(ledger, tech)))
            choices.append(Choice(label, [Queue((tech,))], path, note))
    return choices


def _research(desk: Desk) -> Menu:
    return desk.page(
        ("menu-row-research", _researches(desk)), ("menu-row-queue", _queue(desk, "research"))
    )


def _claims(desk: Desk) -> Menu:
    techs = best_techs(desk.ledger, desk.view.rules.technologies)
    choices = [choice for tech in techs for choice in desk.offer(civ.Claim(tech), Term(tech))]
    return desk.page(("menu-claim", choices))


def _build(desk: Desk) -> Menu:
    return desk.page(
        ("menu-row-assimilate", _assimilations(desk)),
        ("menu-row-found", _foundings(desk)),
        ("menu-row-recruit", chain(_recruits(desk), desk.offers(civ.BuildBomb))),
    )


def _diplomacy(desk: Desk) -> Menu:
    choices = [
        Choice(_party_label(desk, party), path=f"party {party}", note=_ties(desk, party))
        for party in desk.ledger.parties()
    ]
    return desk.page(("menu-row-parties", choices))


def _party_label(desk: Desk, party: Party) -> Phrase:
    if isinstance(party, int):
        return Phrase("menu-nation", name=party_name(party, desk.view.progress.names))
    kind = Phrase("cell-polis", kind=desk.ledger.polis(party))
    return Phrase("menu-polis", kind=kind, cell=party)


def _ties(desk: Desk, party: Party) -> list[Phrase]:
    return relations(desk.ledger.board, desk.ledger.seat, party) or [Phrase("relation-peace")]


def _party(desk: Desk, party: Party) -> Menu:
    ledger = desk.ledger
    treaties, breaks, gifts = [], [], []
    for treaty in civ.Treaty.candidates(ledger):
        if treaty.party == party and (
            treaty.treaty == "peace" or party not in ledger.nation.at_war
        ):
            label = Phrase("relation-treaty", treaty=treaty.treaty, terms=treaty.terms or "plain")
            treaties += desk.offer(treaty, label)
    for cancel in civ.Cancel.candidates(ledger):
        if cancel.party == party:
            breaks += desk.offer(cancel, Phrase("menu-cancel", treaty=cancel.treaty))
    breaks += desk.offer(civ.War(party), Phrase("menu-war"))
    for form in civ.GiveTech, civ.GiveResource, civ.GiveCell:
        for gift in form.candidates(ledger):
            if gift.nation == party and ledger.allows(gift):
                gifts += desk.offer(gift)
    return desk.page(
        ("menu-row-treaties", desk.new(treaties)),
        ("menu-row-gifts", desk.new(gifts)),
        ("menu-row-breaks", desk.new(breaks)),
        prompt=Phrase("briefing-tie", name=_party_label(desk, party), relations=_ties(desk, party)),
    )


def _standing(desk: Desk) -> Menu:
    return desk.page(
        ("menu-row-automatic", _automatic(desk)),
        ("menu-row-queue", _queue(desk, "standing")),
        ("menu-row-conditions", desk.new(desk.offers(IfEnemy, IfStock, IfWar, path="standing"))),
        prompt=Phrase("menu-standing-prompt"),
    )


def _more(desk: Desk) -> Menu:
    return desk.page(
        ("menu-more", _links(desk, "standing", "convert", "government", "inspire")),
        ("menu-row-drastic", _links(desk, "intrigue", "land", "disband")),
    )


_PAGES: dict[str, Callable[[Desk], Menu]] = {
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
