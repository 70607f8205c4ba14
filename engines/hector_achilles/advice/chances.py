"""Chances from a view. Each card that the viewer cannot place is taken to be equally likely."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import lru_cache
from math import comb

from engines.core.seats import Seat
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import Troop
from engines.hector_achilles.model.view import TroyView

Spread = dict[int, float]
"""The chance of each score."""


def final_scores(view: TroyView, battle: Battle, seat: Seat) -> Spread:
    """What `seat` scores if it deploys its hero, plays out its hand, and the tile stays."""
    camp = view.camps[seat]
    hidden = camp.hand is None
    heroes = view.unseen_heroes(seat) if hidden and camp.holds_hero else [view.hero_in_hand(seat)]
    unseen = view.unseen_troops(seat)
    spread: Spread = defaultdict(float)
    for hero in heroes:
        colours = battle.scoring_colours(seat, hero, view.rules)
        score = field_score(view, battle, seat, hero)
        score += worth(camp.hand.troops, colours) if camp.hand else 0
        for more, chance in drawn_worth(unseen, colours, camp.hand_size * hidden).items():
            spread[score + more] += chance / len(heroes)
    return spread


def field_score(view: TroyView, battle: Battle, seat: Seat, hero: str | None) -> int:
    """The score of the cards now on the field, with `hero` deployed if he can be, and gains."""
    rules = view.rules
    score = battle.score(seat, hero, rules)
    actions = view.camps[seat].hand_size - (battle.mover == seat and battle.stage == "troop")
    if hero is None or not actions:
        return score
    colours = battle.scoring_colours(seat, hero, rules)
    covered = min(worth([played.troop], colours) for played in battle.lines[seat])
    return score + max(rules.hero[hero].strength - covered, 0)


def worth(troops: Collection[Troop], colours: Collection[str]) -> int:
    return sum(troop.strength for troop in troops if troop.colour in colours)


def drawn_worth(troops: Counter[Troop], colours: Collection[str], draws: int) -> Spread:
    """What `draws` cards out of `troops` add to a score."""
    values: dict[int, int] = defaultdict(int)
    for troop, copies in troops.items():
        values[troop.strength if troop.colour in colours else 0] += copies
    return _sums(tuple(sorted(values.items())), draws)


@lru_cache(maxsize=4096)
def _sums(values: tuple[tuple[int, int], ...], draws: int) -> Spread:
    ways = {(0, 0): 1}
    for value, copies in values:
        extended: dict[tuple[int, int], int] = defaultdict(int)
        for (drawn, total), count in ways.items():
            for more in range(min(copies, draws - drawn) + 1):
                extended[drawn + more, total + more * value] += count * comb(copies, more)
        ways = extended
    hands = comb(sum(copies for _, copies in values), draws)
    return {total: count / hands for (drawn, total), count in ways.items() if drawn == draws}


def beats(spread: Spread, rival: Spread) -> float:
    return sum(
        chance * theirs
        for score, chance in spread.items()
        for their_score, theirs in rival.items()
        if score > their_score
    )


def mean(spread: Spread) -> float:
    return sum(score * chance for score, chance in spread.items())
