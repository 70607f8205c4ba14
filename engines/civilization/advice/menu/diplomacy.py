"""The pages of treaties, gifts and war."""

from engines.civilization import orders as civ
from engines.civilization.advice.briefing import relations
from engines.civilization.advice.menu.context import MenuContext
from engines.civilization.model.state import Party
from engines.civilization.text.wording import party_name
from engines.core.displays import Choice, Menu
from engines.core.phrases import Phrase


def parties_page(context: MenuContext) -> Menu:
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


def party_page(context: MenuContext, party: Party) -> Menu:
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
