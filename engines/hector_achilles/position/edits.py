"""The GM's changes to a position."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, ClassVar, Self

from engines.core.edits import Change, ChangeParam, complete_edit, read_edits
from engines.core.engine import Outcome
from engines.core.grammar import Part, write
from engines.core.orders import Order
from engines.core.params import Context, Name, Word
from engines.core.phrases import OpenRefusal, Refusal, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.cards import (
    COLOURS,
    FRONT,
    PILES,
    SIDES,
    Troop,
    name_troop,
    without,
)
from engines.hector_achilles.model.events import Edited
from engines.hector_achilles.model.state import Side, State
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.orders.params import SideName, TroopName
from engines.hector_achilles.position.integrity import verify

PLACES = (*PILES, "hand", "lost", "discarded", "deserted")
MOST_MARKERS = 20


@dataclass(frozen=True)
class Edit(Order, ABC):
    secret: ClassVar[bool] = False
    side: Annotated[Seat, SideName()]

    def settled(self, state: State) -> Self:
        """As it is applied and announced: with the result of any `+1`."""
        return self

    @abstractmethod
    def apply(self, state: State) -> State: ...

    def _change(self, state: State, **changes: object) -> State:
        return state.with_side(self.side, state.sides[self.side].but(**changes))


@dataclass(frozen=True)
class SetMarkers(Edit):
    markers: ClassVar[str]
    count: Annotated[Change, ChangeParam()]

    def settled(self, state: State) -> Self:
        count = max(self.count.applied(getattr(state.sides[self.side], self.markers)), 0)
        if count > MOST_MARKERS:
            raise Refusal("number-expected", text=str(count), low=0, high=MOST_MARKERS)
        return replace(self, count=Change(count))

    def apply(self, state: State) -> State:
        return self._change(state, **{self.markers: self.count.number})


@dataclass(frozen=True)
class SetFavours(SetMarkers):
    syntax = "favours {side} {count}"
    markers = "favours"


@dataclass(frozen=True)
class SetShame(SetMarkers):
    syntax = "shame {side} {count}"
    markers = "shame"


@dataclass(frozen=True)
class Rename(Edit):
    syntax = "name {side} {name}"
    name: Annotated[str, Name()]

    def apply(self, state: State) -> State:
        return self._change(state, name=self.name)


@dataclass(frozen=True)
class SetAttacker(Edit):
    syntax = "attacker {side}"

    def apply(self, state: State) -> State:
        if state.battle:
            raise OpenRefusal("edit-in-battle")
        return state.but(attacker=self.side)


@dataclass(frozen=True)
class SetFate(Edit):
    syntax = "fate {side} {colour}"
    colour: Annotated[str, Word(COLOURS)]

    def apply(self, state: State) -> State:
        battle = state.battle
        if battle is None or not battle.joined:
            raise OpenRefusal("no-tile")
        if self.colour not in battle.tile:
            raise OpenRefusal(
                "not-on-tile", colour=Term(self.colour), tile=[*map(Term, battle.tile)]
            )
        return state.but(battle=battle.pointing(self.colour, self.side))


@dataclass(frozen=True)
class MoveTroop(Edit):
    """To the top of `target`. Between battles, a front army that is emptied is gone."""

    syntax = "move {side} {troop} {source} {target}"
    secret = True
    troop: Annotated[Troop, TroopName()]
    source: Annotated[str, Word(PLACES)]
    target: Annotated[str, Word(PLACES)]

    def apply(self, state: State) -> State:
        side = state.sides[self.side]
        if self.troop not in (source := _troops_in(side, self.source)):
            raise Refusal("edit-not-there", troop=name_troop(self.troop), place=Term(self.source))
        side = _with_troops(side, self.source, without(source, self.troop))
        side = _with_troops(side, self.target, (self.troop, *_troops_in(side, self.target)))
        if state.battle is None:
            piles = {
                pile: cards for pile, cards in side.piles.items() if cards or pile not in FRONT
            }
            side = side.but(piles=piles)
        return state.with_side(self.side, side)


@dataclass(frozen=True)
class MoveHero(Edit):
    """Into the hand if that holds a hero, else to the top of the deck; or out of the game."""

    syntax = "hero {side} {hero} {target}"
    secret = True
    hero: Annotated[str, Word(lambda rules: rules.hero)]
    target: Annotated[str | None, Word(["lost"])] = None

    def apply(self, state: State) -> State:
        side = state.sides[self.side]
        if self.hero not in (*side.heroes, *side.fallen, side.hero):
            raise Refusal("edit-hero-unavailable", hero=Term(self.hero))
        deck = tuple(hero for hero in side.heroes if hero != self.hero)
        fallen = tuple(hero for hero in side.fallen if hero != self.hero)
        held = None if side.hero == self.hero else side.hero
        if self.target:
            return self._change(state, heroes=deck, hero=held, fallen=(*fallen, self.hero))
        if side.hero:
            deck += (held,) if held else ()
            return self._change(state, heroes=deck, hero=self.hero, fallen=fallen)
        return self._change(state, heroes=(self.hero, *deck), fallen=fallen)


EDITS: Sequence[type[Edit]] = (
    SetFavours,
    SetShame,
    SetAttacker,
    SetFate,
    MoveTroop,
    MoveHero,
    Rename,
)


def _troops_in(side: Side, place: str) -> tuple[Troop, ...]:
    return side.piles.get(place, ()) if place in PILES else getattr(side, place)


def _with_troops(side: Side, place: str, troops: tuple[Troop, ...]) -> Side:
    return side.with_pile(place, troops) if place in PILES else side.but(**{place: troops})


def apply(state: State, text: str, context: Context) -> Outcome[State]:
    """Only the result must be a valid position, so two edits can exchange two cards."""
    if state.over:
        raise OpenRefusal("war-over")
    events = []
    for typed in read_edits(EDITS, text, context, lambda: state.progress.names, lambda: (0, 1)):  # noqa: B023
        edit = typed.settled(state)
        state = edit.apply(state)
        audience = () if edit.secret else None
        events.append(Edited(seat=edit.side, text=write(edit, context), audience=audience))
        if edit.secret:
            events.append(Edited(seat=edit.side, text=None))
    verify(state, context.rules)
    return Outcome(state, events)


def suggest(view: TroyView, text: str) -> list[str]:
    """It uses nothing secret, so a GM who plays learns nothing from it."""
    return complete_edit(EDITS, text, partial(_values, view))


def _values(
    view: TroyView, form: type[Edit], part: Part, chosen: Sequence[str]
) -> Sequence[object]:
    if part.field == "side":
        return SIDES
    rules, seat = view.rules, SIDES.index(chosen[1])
    most = rules.favours if form is SetFavours else rules.shame_markers
    values: dict[str, Sequence[object]] = {
        "count": range(most + 1),
        "name": [view.progress.names[seat]],
        "colour": view.battle.tile if view.battle else (),
        "troop": list(dict.fromkeys(rules.deck)),
        "hero": rules.heroes_of(seat),
        "source": PLACES,
        "target": PLACES if form is MoveTroop else ["lost"],
    }
    return values[part.field]
