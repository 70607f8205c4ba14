"""The face-down cards in the referee's hands: dealing, drawing and shuffling."""

from collections.abc import Sequence
from typing import Any, TypeVar

from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import Event
from engines.core.seats import Seat
from engines.hector_achilles.model import events
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import (
    FRONT,
    PILES,
    RESERVE,
    SEATS,
    SIDES,
    Troop,
)
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.state import Side, State
from engines.hector_achilles.model.view import fighting_pile

T = TypeVar("T")


def shuffled(dice: Dice, name: str, cards: Sequence[T]) -> tuple[T, ...]:
    order = dice.shuffle(name, [str(card) for card in cards], audience=()) if cards else []
    return tuple(cards[index] for index in order)


def deal(troops: tuple[Troop, ...]) -> dict[str, tuple[Troop, ...]]:
    """Equal piles. What is left over goes to the reserve."""
    size = len(troops) // len(PILES)
    front = {army: troops[n * size : (n + 1) * size] for n, army in enumerate(FRONT)}
    return front | {RESERVE: troops[len(FRONT) * size :]}


def muster(names: Sequence[str], rules: Rules, dice: Dice) -> Outcome[State]:
    achaeans, trojans = (
        Side(
            name=names[seat],
            piles=deal(shuffled(dice, f"troops {SIDES[seat]}", rules.deck)),
            heroes=shuffled(dice, f"heroes {SIDES[seat]}", rules.heroes_of(seat)),
            favours=rules.favours,
        )
        for seat in SEATS
    )
    return Outcome(State(sides=(achaeans, trojans)), [events.WarBegan()])


def reshuffle(state: State, dice: Dice) -> State:
    """Each pile keeps its cards, as players may rightly know which went back into it."""
    for seat, side in enumerate(state.sides):
        piles = {
            pile: shuffled(dice, f"shuffle {SIDES[seat]} {pile}", side.piles[pile])
            for pile in PILES
            if pile in side.piles
        }
        heroes = shuffled(dice, f"heroes {SIDES[seat]}", side.heroes)
        state = state.with_side(seat, side.but(piles=piles, heroes=heroes))
    return state


class Dealer:
    """The state as one step changes it, and the events so far."""

    def __init__(self, state: State, rules: Rules, dice: Dice) -> None:
        self.state, self.rules, self.dice = state, rules, dice
        self.events: list[Event] = []

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    def lay(self, battle: Battle | None) -> None:
        self.state = self.state.but(battle=battle)

    def fighting(self, seat: Seat) -> str:
        return fighting_pile(self.state.sides[seat].piles, self.battle.army_of(seat))

    def draw(self, seat: Seat, pile: str, count: int) -> tuple[Troop, ...]:
        side = self.state.sides[seat]
        self.state = self.state.with_side(seat, side.with_pile(pile, side.piles[pile][count:]))
        return side.piles[pile][:count]

    def shuffle_into(self, seat: Seat, pile: str, troops: tuple[Troop, ...]) -> None:
        side = self.state.sides[seat]
        cards = shuffled(self.dice, f"shuffle {SIDES[seat]} {pile}", side.piles[pile] + troops)
        self.state = self.state.with_side(seat, side.with_pile(pile, cards))

    def change(self, seat: Seat, **changes: Any) -> None:
        self.state = self.state.with_side(seat, self.state.sides[seat].but(**changes))

    def whisper(self, event: type[events.Deed], seat: Seat, **fields: Any) -> None:
        self.events.append(event(seat=seat, audience=(seat,), **fields))
