"""What an act or a draft would do, in a few words."""

from engines.core.phrases import Phrase, Term
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import facing, name_pile, other
from engines.hector_achilles.model.view import TroyView, fighting_pile
from engines.hector_achilles.rules.draft import Act, Draft


def effect(draft: Draft, act: Act) -> Phrase | None:
    match act:
        case Act("attack", str(pile)):
            return Phrase("cards", count=draft.camp.piles[pile])
        case Act("army", str(army)):
            return matchup(draft.view, army)
        case Act("fate", str(colour)):
            return _fates(draft, draft.battle.pointing(colour, draft.seat))
        case Act("turn"):
            return _fates(draft, draft.take(act).battle)
        case Act("play" | "deploy" | "favour"):
            return _totals(draft.take(act))
    return None


def matchup(view: TroyView, army: str) -> Phrase:
    own, theirs = view.camps[view.attacker].piles, view.camps[other(view.attacker)].piles
    attacking, defending = fighting_pile(own, army), fighting_pile(theirs, facing(army))
    return Phrase(
        "note-matchup",
        attacking=name_pile(attacking), own=own[attacking],
        defending=name_pile(defending), theirs=theirs[defending],
    )  # fmt: skip


def retreat_cost(draft: Draft) -> Phrase:
    played = len(draft.battle.lines[draft.seat])
    return Phrase("note-retreat", played=played, shame=draft.camp.shame)


def outlook(draft: Draft) -> list[Phrase]:
    if draft.did("retreat"):
        return [retreat_cost(draft)]
    if draft.blind:
        return []
    return [Phrase("note-outlook", totals=_totals(draft), fates=_fates(draft, draft.battle))]


def _totals(draft: Draft) -> Phrase:
    own, theirs = (draft.battle.total(s, draft.view.rules) for s in (draft.seat, other(draft.seat)))
    return Phrase("note-totals", own=own, theirs=theirs)


def _fates(draft: Draft, battle: Battle) -> Phrase:
    own, theirs = battle.fate(draft.seat), battle.fate(other(draft.seat))
    return Phrase("note-fates", own=Term(own), theirs=Term(theirs))
