"""The computer players. Each gives the acts of one submission, from a draft and so from a view."""

from functools import cached_property
from math import exp
from random import Random

from engines.hector_achilles.advice.chances import (
    drawn_worth,
    field_score,
    final_scores,
    mean,
    worth,
)
from engines.hector_achilles.model.battle import TURNS, Battle
from engines.hector_achilles.model.cards import FRONT, RESERVE, Troop, facing, other
from engines.hector_achilles.model.ruleset import HERO
from engines.hector_achilles.model.view import fighting_pile
from engines.hector_achilles.rules.draft import Act, Draft

_GAIN_PER_ACTION = 0.5
"""What a side is expected to add to its score with an action that it has yet to take."""
_WORTH_A_SWAP = 1.5
_WORTH_A_CARD = 0.08
"""The gain in the chance of winning a battle for which a troop is discarded."""
_WORTH_A_FAVOUR = 0.02
_HOPELESS = 0.15


def at_random(draft: Draft, rng: Random) -> Draft:
    """Every legal act is as likely as any other."""
    while options := draft.options():
        draft = draft.take(rng.choice(options))
        if draft.acts[-1].verb in ("discard", "swap"):
            break
    return draft


def with_care(draft: Draft, rng: Random) -> Draft:
    match draft.stage:
        case "attack":
            return draft.take(Act("attack", _pile_to_attack_from(draft)))
        case "army":
            return draft.take(Act("army", max(FRONT, key=lambda army: _edge(draft, army))))
        case "fate":
            colours = rng.sample(draft.battle.tile, len(draft.battle.tile))
            return draft.take(Act("fate", max(colours, key=lambda c: _promise(draft, c))))
    captain = _Captain(draft)
    if draft.stage == "turn":
        return draft.take(captain.turn())
    if draft.stage == "action" and (action := captain.action()):
        draft = draft.take(action)
        if action.verb in ("discard", "swap", "retreat"):
            return draft
    draft = draft.take(captain.troop())
    return draft if draft.complete else draft.take(captain.turn())


def _pile_to_attack_from(draft: Draft) -> str:
    """The vanguard leaves its pile, so it comes from the one that can best spare it."""
    piles = draft.camp.piles
    spare_reserve = piles[RESERVE] > draft.view.rules.broken_at + 2
    return RESERVE if spare_reserve else max(piles, key=lambda pile: piles[pile])


def _edge(draft: Draft, army: str) -> int:
    own, theirs = draft.camp.piles, draft.view.camps[other(draft.seat)].piles
    return own[fighting_pile(own, army)] - theirs[fighting_pile(theirs, facing(army))]


def _promise(draft: Draft, colour: str) -> float:
    """The lead to expect with this fate colour, before the hands are drawn."""
    view, battle = draft.view, draft.battle.pointing(colour, draft.seat)
    own, theirs = (
        battle.score(seat, None, view.rules)
        + mean(drawn_worth(view.unseen_troops(seat), [battle.fate(seat)], view.rules.rounds))
        for seat in (draft.seat, other(draft.seat))
    )
    return own - theirs


class _Captain:
    """Weighs a move by the lead in score that it promises at the end of the battle."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.view, self.rules = draft, draft.view, draft.view.rules
        self.seat, self.battle = draft.seat, draft.battle
        self.hero = self.view.hero_in_hand(self.seat)
        self.options = draft.options()
        self.rival_moves = self.view.camps[other(self.seat)].hand_size

    def action(self) -> Act | None:
        moves = len(self.draft.hand)
        lead = self._lead(self._aim) + _GAIN_PER_ACTION * (moves - self.rival_moves)
        if self._should_retreat(self._chance(lead)):
            return Act("retreat")
        if moves > 1 and Act("swap") in self.options and self._swap_gain() > _WORTH_A_SWAP:
            return Act("swap")
        discard = self._discard(lead)
        if self.hero and (moves == 1 or not discard):
            cover = min(self.battle.lines[self.seat], key=lambda p: self._value(p.troop)).troop
            if moves == 1 or cover.colour not in self._colours:
                return Act("deploy", cover)
        favour = Act("favour", HERO)
        helps = self._chance(lead + 1) - self._chance(lead) > _WORTH_A_FAVOUR
        return discard or (favour if helps and favour in self.options else None)

    def troop(self) -> Act:
        """Strong troops first, to gain the tile. Weak ones may yet be discarded."""
        return Act("play", max(self.draft.hand, key=lambda t: (t.strength, self._value(t))))

    def turn(self) -> Act:
        return Act("turn", max(TURNS, key=lambda turn: self._lead(self.battle.turned(TURNS[turn]))))

    @cached_property
    def _aim(self) -> Battle:
        """The battle with the tile as it will probably end."""
        own = self.battle.total(self.seat, self.rules) + sum(t.strength for t in self.draft.hand)
        theirs = self.battle.total(other(self.seat), self.rules)
        theirs += (
            self.rival_moves * sum(t.strength for t in self.rules.deck) // len(self.rules.deck)
        )
        if own <= theirs:
            return self.battle
        return max(map(self.battle.turned, TURNS.values()), key=self._lead)

    @cached_property
    def _colours(self) -> list[str]:
        return self._aim.scoring_colours(self.seat, self.hero, self.rules)

    def _lead(self, battle: Battle) -> float:
        rival = final_scores(self.view, battle, other(self.seat))
        return self._own_score(battle, self.hero) - mean(rival)

    def _own_score(self, battle: Battle, hero: str | None) -> int:
        colours = battle.scoring_colours(self.seat, hero, self.rules)
        return field_score(self.view, battle, self.seat, hero) + worth(self.draft.hand, colours)

    def _chance(self, lead: float) -> float:
        """A logistic curve, which steepens as the other side runs out of surprises."""
        doubt = 0.8 + 0.4 * self.rival_moves + self.view.camps[other(self.seat)].holds_hero * 0.6
        return 1 / (1 + exp(-lead / doubt))

    def _value(self, troop: Troop) -> tuple[bool, int]:
        return troop.colour in self._colours, troop.strength

    def _should_retreat(self, chance: float) -> bool:
        saved = len(self.draft.hand) - self.draft.camp.shame
        return chance < _HOPELESS * saved / self.rules.rounds

    def _swap_gain(self) -> float:
        scores = [self._own_score(self._aim, hero) for hero in self.view.unseen_heroes(self.seat)]
        return sum(scores) / len(scores) - self._own_score(self._aim, self.hero)

    def _discard(self, lead: float) -> Act | None:
        troop = min(self.draft.hand, key=self._value)
        if Act("discard", troop) not in self.options or troop.colour in self._colours:
            return None
        gains = drawn_worth(self.view.unseen_troops(self.seat), self._colours, 1)
        hoped = sum(chance * self._chance(lead + gain) for gain, chance in gains.items())
        return Act("discard", troop) if hoped - self._chance(lead) > _WORTH_A_CARD else None


PLAYERS = {"normal": with_care, "random": at_random}
