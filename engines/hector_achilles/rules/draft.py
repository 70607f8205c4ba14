"""A submission, checked and laid out as far as its player can see.

A draft is made from a view, so no refusal or forecast can depend on a card not yet drawn. The
referee resolves a submission by making the same draft, and then turning up the hidden cards.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from engines.core.events import Event
from engines.core.phrases import Phrase, Refusal, Term
from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import TURNS, Battle, PlayedCard
from engines.hector_achilles.model.cards import (
    FRONT,
    RESERVE,
    Troop,
    name_troop,
    name_troops,
    other,
    without,
)
from engines.hector_achilles.model.ruleset import HERO
from engines.hector_achilles.model.view import Camp, TroyView, fighting_pile

Verb: TypeAlias = Literal[
    "attack", "army", "fate", "discard", "swap", "deploy", "favour", "retreat", "play", "turn"
]
ACTIONS: tuple[Verb, ...] = ("discard", "swap", "deploy", "favour", "retreat")
_VERBS: dict[str, tuple[Verb, ...]] = {
    "attack": ("attack",),
    "army": ("army",),
    "fate": ("fate",),
    "action": ("play", *ACTIONS),
    "troop": ("play",),
    "turn": ("turn",),
}


class Act(NamedTuple):
    """One decision. An order holds one or more."""

    verb: Verb
    what: Troop | str = ""


@dataclass(frozen=True, slots=True)
class Draft:
    view: TroyView
    seat: Seat
    field: Battle | None
    hand: tuple[Troop, ...]
    """The troops that the player knows it has: a discard's replacement is not among them."""
    acts: tuple[Act, ...] = ()
    told: tuple[Event | None, ...] = ()
    """The public event of each act, if it has one that needs no hidden card."""

    @classmethod
    def begin(cls, view: TroyView) -> "Draft":
        if view.progress.over:
            raise Refusal("war-over")
        (mover,) = view.progress.awaited
        hand = view.camps[mover].hand
        if view.seat != mover or hand is None:
            raise Refusal("not-your-move", name=view.progress.names[mover])
        return cls(view, mover, view.battle, hand.troops)

    @property
    def battle(self) -> Battle:
        assert self.field is not None
        return self.field

    @property
    def camp(self) -> Camp:
        return self.view.camps[self.seat]

    @property
    def stage(self) -> str:
        return self.field.stage if self.field else "attack"

    @property
    def blind(self) -> bool:
        """Whether the next decision waits for a card or tile that the referee must turn up."""
        return bool(self.acts) and self.acts[-1].verb in ("attack", "army", "fate")

    @property
    def complete(self) -> bool:
        """Whether nothing more can be added."""
        passed = self.field is not None and self.field.mover != self.seat
        return self.blind or passed or self.stage == "score"

    def did(self, verb: Verb) -> bool:
        return any(act.verb == verb for act in self.acts)

    def options(self) -> list[Act]:
        """Every act that may come next."""
        if self.complete:
            return []
        return [
            Act(verb, what)
            for verb in _VERBS[self.stage]
            if not self._bar(verb)
            for what in self._objects(verb)
        ]

    def after(self, acts: Iterable[Act]) -> "Draft":
        draft = self
        for act in acts:
            draft = draft.take(act)
        return draft

    def take(self, act: Act) -> "Draft":
        """Raises `Refusal`."""
        if act == Act("turn", "keep") and self.did("play") and self.complete:
            return self
        if self.stage == "turn" and act.verb in _VERBS["action"] and not self.complete:
            # Where the tile turns once a round, an attacker that moves on has left it as it is.
            kept = self.take(Act("turn", "keep"))
            if self.did("play") or not kept.complete:
                return kept.take(act)
        if refusal := self._mistimed(act.verb) or self._bar(act.verb):
            raise refusal
        act = self._in_plain_words(act)
        if act.what not in self._objects(act.verb):
            raise self._missing(act)
        return replace(self._lay_out(act), acts=(*self.acts, act))

    def sent(self) -> "Draft":
        """A player who names a troop and no turn leaves the tile as it is."""
        if self.stage == "turn" and self.did("play") and not self.complete:
            return self.take(Act("turn", "keep"))
        return self

    # What is allowed

    def _mistimed(self, verb: Verb) -> Refusal | None:
        if self.blind:
            return Refusal("see-first")
        if not self.complete and verb in _VERBS[self.stage]:
            return None
        if verb == "turn" and self.did("play") and self.acts[-1].verb != "turn":
            return self._may_not_turn()
        if self.complete:
            return Refusal("move-complete")
        if verb in ACTIONS and self.stage == "troop":
            return Refusal("one-action")
        return Refusal("not-now", stage=self.stage)

    def _may_not_turn(self) -> Refusal:
        rules, battle = self.view.rules, self.battle
        if rules.tile_turns == "each_round" and self.seat == battle.attacker:
            return Refusal("turn-after-round")
        own, theirs = battle.total(self.seat, rules), battle.total(other(self.seat), rules)
        return Refusal("turn-needs-lead", own=own, theirs=theirs)

    def _bar(self, verb: Verb) -> Refusal | None:
        """Why an action is impossible whatever card it names."""
        camp = self.camp
        match verb:
            case "discard":
                pile = fighting_pile(camp.piles, self.battle.army_of(self.seat))
                if not camp.piles[pile] and not camp.piles[RESERVE]:
                    return Refusal("nothing-to-draw")
            case "swap" | "deploy" if not camp.holds_hero:
                return Refusal("no-hero-in-hand")
            case "swap" if not camp.heroes:
                return Refusal("no-other-hero")
            case "favour" if not self.battle.deployed(self.seat):
                return Refusal("favour-needs-hero")
            case "favour" if not camp.favours:
                return Refusal("no-favours")
        return None

    def _objects(self, verb: Verb) -> list[Troop | str]:
        found: Iterable[Troop | str]
        match verb:
            case "attack":
                found = self.camp.piles
            case "army":
                found = FRONT
            case "fate":
                found = self.battle.tile
            case "play" | "discard":
                found = self.hand
            case "deploy" | "favour":
                found = map(_upper_card, self.battle.lines[self.seat])
            case "turn":
                found = TURNS
            case "swap" | "retreat":
                found = [""]
        return list(dict.fromkeys(found))

    def _in_plain_words(self, act: Act) -> Act:
        """A hero may be named, and a turn may be given by the colour that it brings."""
        if act.verb == "favour" and act.what == self.battle.deployed(self.seat):
            return Act("favour", HERO)
        if act.verb == "turn":
            for turn, quarters in TURNS.items():
                if self.battle.turned(quarters).fate(self.seat) == act.what:
                    return Act("turn", turn)
        return act

    def _missing(self, act: Act) -> Refusal:
        card = name_card(act.what)
        match act.verb:
            case "attack":
                return Refusal("army-gone", army=str(act.what))
            case "fate":
                return Refusal("not-on-tile", colour=card, tile=[*map(Term, self.battle.tile)])
            case "turn":
                left, right = (Term(self.battle.turned(way).fate(self.seat)) for way in (1, -1))
                return Refusal("turn-too-far", left=left, right=right)
            case "play" if self.did("discard"):
                return Refusal("not-in-known-hand", card=card, hand=name_troops(self.hand))
            case "play" | "discard":
                return Refusal("not-in-hand", card=card, hand=name_troops(self.hand))
        cards = [name_card(what) for what in self._objects(act.verb)]
        return Refusal("not-on-field", card=card, cards=cards)

    # What changes face up

    def _lay_out(self, act: Act) -> "Draft":
        match act:
            case Act("discard", Troop() as troop):
                draft = replace(self, hand=without(self.hand, troop))
                return draft._acted(self.battle, events.TroopDiscarded(seat=self.seat))
            case Act("swap"):
                return self._acted(self.battle, events.HeroSwapped(seat=self.seat))
            case Act("deploy" | "favour"):
                return self._strengthen(act)
            case Act("retreat"):
                return self._then(self.battle.but(stage="score"), events.Retreated(seat=self.seat))
            case Act("play", Troop() as troop):
                return self._play(troop)
            case Act("turn", str(turn)):
                return self._turn(turn)
        return self._then(self.field)

    def _strengthen(self, act: Act) -> "Draft":
        line = self.battle.lines[self.seat]
        place = [*map(_upper_card, line)].index(act.what)
        played = line[place]
        event: Event
        if act.verb == "deploy" and (hero := self.view.hero_in_hand(self.seat)):
            played = played.but(hero=hero)
            event = events.HeroDeployed(seat=self.seat, hero=hero, troop=played.troop)
        else:
            played = played.but(favours=played.favours + 1)
            event = events.FavourGranted(seat=self.seat, hero=played.hero, troop=played.troop)
        line = (*line[:place], played, *line[place + 1 :])
        return self._acted(self.battle.with_line(self.seat, line), event)

    def _play(self, troop: Troop) -> "Draft":
        rules, seat = self.view.rules, self.seat
        battle = self.battle.with_line(seat, (*self.battle.lines[seat], PlayedCard(troop=troop)))
        totals = battle.total(0, rules), battle.total(1, rules)
        leader = battle.leader(rules)
        turns = seat == (leader if rules.tile_turns == "each_move" else battle.defender)
        if turns and leader is not None:
            battle = battle.but(stage="turn", mover=leader)
        else:
            battle = self._passed_on(battle)
        draft = replace(self, hand=without(self.hand, troop))
        return draft._then(battle, events.TroopPlayed(seat=seat, troop=troop, totals=totals))

    def _turn(self, turn: str) -> "Draft":
        battle = self._passed_on(self.battle.turned(TURNS[turn]))
        if turn == "keep":
            return self._then(battle)
        own, theirs = battle.fate(self.seat), battle.fate(other(self.seat))
        return self._then(battle, events.TileTurned(seat=self.seat, own=own, theirs=theirs))

    def _passed_on(self, battle: Battle) -> Battle:
        if len(battle.lines[battle.defender]) > self.view.rules.rounds:
            return battle.but(stage="score")
        mover = battle.attacker if battle.level else battle.defender
        return battle.but(stage="action", mover=mover)

    def _acted(self, battle: Battle, event: Event) -> "Draft":
        return self._then(battle.but(stage="troop"), event)

    def _then(self, battle: Battle | None, event: Event | None = None) -> "Draft":
        return replace(self, field=battle, told=(*self.told, event))


def _upper_card(played: PlayedCard) -> Troop | str:
    return HERO if played.hero else played.troop


def name_card(card: Troop | str) -> Phrase | Term:
    return name_troop(card) if isinstance(card, Troop) else Term(card)
