"""A view as a list of facts, for the GM's before-and-after lists."""

from collections.abc import Iterator

from engines.core.displays import Fact
from engines.core.phrases import Arg, Phrase, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.cards import PILES, SEATS, SIDES, name_pile, name_troops
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.text.reports import decision, name_line


def facts(view: TroyView) -> Iterator[Fact]:
    battle = view.battle
    yield Fact(Phrase("fact-turn"), view.progress.turn)
    yield Fact(Phrase("fact-attacker"), Term(SIDES[view.attacker]))
    yield Fact(Phrase("fact-next"), decision(view))
    yield Fact(Phrase("fact-ties"), view.ties)
    yield Fact(Phrase("fact-used-tiles"), _terms(view.used_tiles))
    if battle and battle.army:
        yield Fact(Phrase("fact-army"), name_pile(battle.army))
        yield Fact(Phrase("fact-tile"), _terms(battle.tile))
    for seat in SEATS:
        yield from _open_facts(view, seat)
        yield from _hidden_facts(view, seat)


def _open_facts(view: TroyView, seat: Seat) -> Iterator[Fact]:
    camp, side = view.camps[seat], Term(SIDES[seat])
    yield Fact(Phrase("fact-name", side=side), view.progress.names[seat])
    for pile in PILES:
        yield Fact(Phrase("fact-pile", side=side, pile=name_pile(pile)), camp.piles.get(pile, 0))
    yield Fact(Phrase("fact-heroes", side=side), camp.heroes)
    yield Fact(Phrase("fact-hand-size", side=side), camp.hand_size + camp.holds_hero)
    yield Fact(Phrase("fact-favours", side=side), camp.favours)
    yield Fact(Phrase("fact-shame", side=side), camp.shame)
    yield Fact(Phrase("fact-lost", side=side), name_troops(sorted(camp.lost)))
    yield Fact(Phrase("fact-fallen", side=side), _terms(camp.fallen))
    if view.battle:
        yield Fact(Phrase("fact-played", side=side), name_line(view.battle, seat, view.rules))


def _hidden_facts(view: TroyView, seat: Seat) -> Iterator[Fact]:
    camp, side = view.camps[seat], Term(SIDES[seat])
    if hand := camp.hand:
        yield Fact(Phrase("fact-hand", side=side), name_troops(hand.troops))
        yield Fact(Phrase("fact-hero", side=side), view.rules.name_hero(hand.hero))
        yield Fact(Phrase("fact-discarded", side=side), name_troops(hand.discarded))
    if face_down := camp.face_down:
        for pile in PILES:
            label = Phrase("fact-pile-order", side=side, pile=name_pile(pile))
            yield Fact(label, name_troops(face_down.piles.get(pile, ())))
        yield Fact(Phrase("fact-hero-order", side=side), _terms(face_down.heroes))
        yield Fact(Phrase("fact-deserted", side=side), name_troops(face_down.deserted))


def _terms(words: tuple[str, ...]) -> Arg:
    return [Term(word) for word in words] or Phrase("none")
