"""What mattered in a battle, which cards scored in it, and why the war ended."""

from collections.abc import Iterator, Sequence

from engines.core.events import Event
from engines.core.headlines import Headline, varied
from engines.core.phrases import Arg, Phrase, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.cards import FRONT, SEATS, other
from engines.hector_achilles.model.events import ArmyBroke, BattleEnded, LossesTaken
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.text.reports import name_line

ROUT = 10
"""A battle won by this much is a rout."""


def story(view: TroyView, events: Sequence[Event]) -> Iterator[Phrase]:
    for event in events:
        if isinstance(event, BattleEnded) and event.scores:
            yield from (_scoring(view, event, seat, event.scores[seat]) for seat in SEATS)
        if line := event.tell(view):
            yield line


def _scoring(view: TroyView, end: BattleEnded, seat: Seat, score: int) -> Phrase:
    battle = end.battle
    colours = battle.scoring_colours(seat, end.shown[seat], view.rules)
    cards = zip(battle.lines[seat], name_line(battle, seat, view.rules), strict=False)
    return Phrase(
        "battle-scoring",
        name=view.progress.names[seat],
        score=score,
        cards=[name for played, name in cards if played.scores(colours)] or Phrase("none"),
        colours=[Term(colour) for colour in colours],
    )


def headlines(view: TroyView, events: Sequence[Event], turn: int) -> Iterator[Headline]:
    names = view.progress.names
    for event in events:
        match event:
            case LossesTaken(hero=str(hero)):
                name = names[event.seat]
                yield varied("headline-hero", 60, turn, name=name, hero=Term(hero))
            case ArmyBroke():
                yield varied("headline-army", 55, turn, name=names[event.seat], army=event.army)
            case BattleEnded(winner=int(winner)):
                yield _victory(view, event, winner)


def _victory(view: TroyView, end: BattleEnded, winner: Seat) -> Headline:
    names = view.progress.names
    facts: dict[str, Arg] = {"name": names[winner], "other": names[other(winner)]}
    if end.scores is None:
        return varied("headline-retreat", 12, end.turn, **facts)
    facts |= {"high": max(end.scores), "low": min(end.scores)}
    margin = max(end.scores) - min(end.scores)
    if end.battle.leader(view.rules) == other(winner):
        return varied("headline-upset", 40, end.turn, **facts)
    if margin >= ROUT:
        return varied("headline-rout", 25 + margin, end.turn, **facts)
    return varied("headline-victory", 8 + margin, end.turn, **facts)


def _front_armies(view: TroyView, seat: Seat) -> int:
    return sum(army in view.camps[seat].piles for army in FRONT)


def countdown(view: TroyView) -> list[Phrase]:
    last_stands = (seat for seat in SEATS if _front_armies(view, seat) == 1)
    return [Phrase("countdown-army", name=view.progress.names[seat]) for seat in last_stands]


def why_it_ended(view: TroyView) -> list[Phrase]:
    causes = {seat: "reserve" if _front_armies(view, seat) else "front" for seat in SEATS}
    return [
        Phrase("event-side-collapsed", name=view.progress.names[loser], cause=causes[loser])
        for loser in map(other, view.progress.winners)
    ]
