"""The orders. A move is `deploy green 2; play green 3 left`, with or without the semicolon."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from engines.core.displays import Forecast
from engines.core.events import kebab
from engines.core.orders import Order, Suggestion
from engines.core.params import Word
from engines.core.phrases import Phrase, Refusal
from engines.hector_achilles.model.battle import TURNS
from engines.hector_achilles.model.cards import COLOURS, FRONT, PILES, Troop
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.orders.params import CardName, ThenPlay, TroopName
from engines.hector_achilles.rules.draft import Act, Draft, Verb
from engines.hector_achilles.text import notes

_TURN = Word([*TURNS, *COLOURS])
ThenTroop = Annotated[Troop | None, ThenPlay()]
ThenTurn = Annotated[str | None, _TURN]


class TroyOrder(Order):
    verbs: ClassVar[Mapping[str, Verb]]
    """The act that each field gives, in the order of play. An act that names nothing has `""`."""

    def acts(self) -> list[Act]:
        return self._acts_of(vars(self))

    @classmethod
    def _acts_of(cls, values: Mapping[str, Any], before: str | None = None) -> list[Act]:
        acts = []
        for field, verb in cls.verbs.items():
            if field == before:
                break
            if not field or values.get(field) is not None:
                acts.append(Act(verb, values.get(field, "")))
        return acts

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: TroyView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        verb = cls.verbs.get(field)
        try:
            draft = Draft.begin(view).after(acts_of(earlier)).after(cls._acts_of(given, field))
        except Refusal:
            return []
        if draft.stage == "turn" and verb != "turn" and not draft.complete:
            draft = draft.take(Act("turn", "keep"))
        options = [act for act in draft.options() if act.verb == verb]
        return [Suggestion(act.what, notes.effect(draft, act)) for act in options]

    @classmethod
    def help(cls, rules: Rules) -> Phrase:
        return Phrase(f"help-{kebab(cls.__name__)}", timing=rules.tile_turns.removeprefix("each_"))


@dataclass(frozen=True)
class Attack(TroyOrder):
    syntax = "attack {pile} {army}"
    verbs: ClassVar = {"pile": "attack"}
    pile: Annotated[str, Word(PILES)]
    army: Annotated[str | None, Word(FRONT)] = None
    """The army to fight with if the vanguard leaves the choice free."""

    @classmethod
    def suggest(
        cls, field: str, given: Mapping[str, Any], view: TroyView, earlier: Sequence[Order]
    ) -> Iterable[Suggestion]:
        piles = super().suggest("pile", given, view, earlier)
        if field == "pile" or not piles:
            return piles
        return [Suggestion(army, notes.matchup(view, army)) for army in FRONT]


@dataclass(frozen=True)
class Army(TroyOrder):
    syntax = "army {army}"
    verbs: ClassVar = {"army": "army"}
    army: Annotated[str, Word(FRONT)]


@dataclass(frozen=True)
class Fate(TroyOrder):
    syntax = "fate {colour}"
    verbs: ClassVar = {"colour": "fate"}
    colour: Annotated[str, Word(COLOURS)]


@dataclass(frozen=True)
class Play(TroyOrder):
    syntax = "play {troop} {turn}"
    verbs: ClassVar = {"troop": "play", "turn": "turn"}
    troop: Annotated[Troop, TroopName()]
    turn: ThenTurn = None


@dataclass(frozen=True)
class Discard(TroyOrder):
    syntax = "discard {troop} {play} {turn}"
    verbs: ClassVar = {"troop": "discard", "play": "play", "turn": "turn"}
    troop: Annotated[Troop, TroopName()]
    play: ThenTroop = None
    turn: ThenTurn = None


@dataclass(frozen=True)
class Swap(TroyOrder):
    syntax = "swap {play} {turn}"
    verbs: ClassVar = {"": "swap", "play": "play", "turn": "turn"}
    play: ThenTroop = None
    turn: ThenTurn = None


@dataclass(frozen=True)
class Deploy(TroyOrder):
    syntax = "deploy {troop} {play} {turn}"
    verbs: ClassVar = {"troop": "deploy", "play": "play", "turn": "turn"}
    troop: Annotated[Troop, TroopName()]
    play: ThenTroop = None
    turn: ThenTurn = None


@dataclass(frozen=True)
class Favour(TroyOrder):
    syntax = "favour {card} {play} {turn}"
    verbs: ClassVar = {"card": "favour", "play": "play", "turn": "turn"}
    card: Annotated[Troop | str, CardName()]
    play: ThenTroop = None
    turn: ThenTurn = None


@dataclass(frozen=True)
class Retreat(TroyOrder):
    syntax = "retreat"
    verbs: ClassVar = {"": "retreat"}


@dataclass(frozen=True)
class Turn(TroyOrder):
    syntax = "turn {turn}"
    verbs: ClassVar = {"turn": "turn"}
    turn: Annotated[str, _TURN]


ORDERS = (Attack, Army, Fate, Play, Discard, Swap, Deploy, Favour, Retreat, Turn)
_BY_VERB: dict[str, Any] = {form.slash: form for form in ORDERS}


def acts_of(orders: Iterable[Order]) -> list[Act]:
    return [act for order in orders if isinstance(order, TroyOrder) for act in order.acts()]


def orders_for(acts: Iterable[Act]) -> list[Order]:
    orders: list[Order] = []
    for verb, what in acts:
        if verb == "turn" and orders and isinstance(orders[-1], Play):
            orders[-1] = Play(orders[-1].troop, None if what == "keep" else str(what))
        else:
            orders.append(_BY_VERB[verb](what) if what else _BY_VERB[verb]())
    return orders


def check(view: TroyView, orders: Sequence[Order]) -> tuple[Draft | None, list[Refusal | None]]:
    """The draft of the orders that hold, and a refusal or `None` for each order."""
    try:
        draft = Draft.begin(view)
    except Refusal as refusal:
        return None, [refusal] * len(orders)
    refusals: list[Refusal | None] = []
    for order in orders:
        try:
            draft = draft.after(acts_of([order]))
            refusals.append(None)
        except Refusal as refusal:
            refusals.append(refusal)
    return draft.sent(), refusals


def forecast(view: TroyView, orders: Sequence[Order]) -> Forecast:
    draft, refusals = check(view, orders)
    holds = draft is not None and draft.acts and not any(refusals)
    return Forecast(refusals, lines=notes.outlook(draft) if draft and holds else ())
