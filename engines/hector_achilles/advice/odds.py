"""What can honestly be said about the chances, from a view."""

from collections import Counter

from engines.core.params import Context, Word
from engines.core.phrases import Phrase, Refusal, Term
from engines.core.seats import Seat
from engines.hector_achilles.advice.chances import beats, drawn_worth, final_scores, mean
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import COLOURS, FRONT, other
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.text import notes

_COLOUR = Word(COLOURS)


def odds(view: TroyView, target: str | None, context: Context) -> list[Phrase]:
    """`target` is a colour of the tile, to see that one alone."""
    if view.progress.over:
        raise Refusal("war-over")
    battle = view.battle
    colours = _colours(battle, target, context)
    if battle is None:
        lines = _vanguard(view)
    elif battle.stage == "army":
        lines = [notes.matchup(view, army) for army in FRONT]
    elif battle.stage == "fate":
        lines = [_laying(view, battle.pointing(colour, battle.attacker)) for colour in colours]
    else:
        seat = battle.attacker if view.player is None else view.player
        lines = [Phrase("odds-heading", name=view.progress.names[seat])]
        lines += [_ending(view, battle, seat, colour) for colour in colours]
        lines += _discard(view, battle, seat)
    return [*lines, Phrase("odds-basis")]


def _colours(battle: Battle | None, target: str | None, context: Context) -> tuple[str, ...]:
    tile = battle.tile if battle else ()
    if not target:
        return tile
    colour = _COLOUR.require(target, context)
    if not tile:
        raise Refusal("no-tile")
    if colour not in tile:
        raise Refusal("not-on-tile", colour=Term(colour), tile=[*map(Term, tile)])
    return (colour,)


def _vanguard(view: TroyView) -> list[Phrase]:
    strengths = Counter(troop.strength for troop in view.unseen_troops(view.attacker).elements())
    total = strengths.total()
    named = {army: strengths[int(army)] for army in FRONT}
    lines = [
        Phrase(
            "odds-vanguard",
            percent=_whole_percent(count / total),
            matchup=notes.matchup(view, army),
        )
        for army, count in named.items()
    ]
    return [
        *lines,
        Phrase("odds-free-choice", percent=_whole_percent(1 - sum(named.values()) / total)),
    ]


def _laying(view: TroyView, battle: Battle) -> Phrase:
    own, theirs = (
        round(mean(drawn_worth(view.unseen_troops(s), [battle.fate(s)], view.rules.rounds)), 1)
        for s in (battle.attacker, battle.defender)
    )
    return Phrase(
        "odds-laying",
        name=view.progress.names[battle.attacker], colour=Term(battle.fate(battle.attacker)),
        rival=view.progress.names[battle.defender], opposite=Term(battle.fate(battle.defender)),
        own=own, theirs=theirs,
    )  # fmt: skip


def _ending(view: TroyView, battle: Battle, seat: Seat, colour: str) -> Phrase:
    turned = battle.pointing(colour, seat)
    own, theirs = final_scores(view, turned, seat), final_scores(view, turned, other(seat))
    win, lose = beats(own, theirs), beats(theirs, own)
    return Phrase(
        "odds-fate",
        colour=Term(colour), now=colour == battle.fate(seat),
        win=_whole_percent(win), tie=_whole_percent(1 - win - lose), lose=_whole_percent(lose),
        own=round(mean(own), 1), theirs=round(mean(theirs), 1),
    )  # fmt: skip


def _discard(view: TroyView, battle: Battle, seat: Seat) -> list[Phrase]:
    hand, unseen = view.camps[seat].hand, view.unseen_troops(seat)
    if not (hand and hand.troops and unseen):
        return []
    colours = battle.scoring_colours(seat, hand.hero, view.rules)
    chance = 1 - drawn_worth(unseen, colours, 1).get(0, 0)
    return [Phrase("odds-discard", colours=[*map(Term, colours)], percent=_whole_percent(chance))]


def _whole_percent(chance: float) -> int:
    """Only what is certain shows as 0 or 100."""
    certain = min(chance, 1 - chance) < 1e-9
    return round(100 * chance) if certain else min(max(round(100 * chance), 1), 99)
