"""The referee's side of a step: dealing, turning up hidden cards, and settling a battle."""

from collections.abc import Sequence
from typing import Any, TypeVar

from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import Event
from engines.core.seats import Seat
from engines.hector_achilles import events
from engines.hector_achilles.battle import Battle, Played, greater
from engines.hector_achilles.cards import (
    FRONT,
    PILES,
    RESERVE,
    SEATS,
    SIDES,
    Troop,
    other,
    without,
)
from engines.hector_achilles.draft import Act, Draft
from engines.hector_achilles.rules import Rules
from engines.hector_achilles.state import Side, State
from engines.hector_achilles.view import fighting_pile, look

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


class Step:
    """Carries out one submission whose draft holds."""

    def __init__(self, state: State, rules: Rules, dice: Dice) -> None:
        self.state, self.rules, self.dice = state, rules, dice
        self.events: list[Event] = []

    def resolve(self, draft: Draft, army_if_free: str | None) -> Outcome[State]:
        self._carry_out(draft)
        if self.battle.stage == "army" and army_if_free:
            self._meet(army_if_free)
        if self.battle.stage == "troop":
            self._play_last_troop(draft.seat)
        if self.battle.stage == "score":
            self._settle(retreater=draft.seat if draft.did("retreat") else None)
        return Outcome(self.state, self.events)

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    def _carry_out(self, draft: Draft) -> None:
        seat = draft.seat
        self.state = self.state.but(battle=draft.field)
        self.events += draft.told
        for act in draft.acts:
            side = self.state.sides[seat]
            match act:
                case Act("attack", str(pile)):
                    self._attack(seat, pile)
                case Act("army", str(army)):
                    self._meet(army)
                case Act("fate", str(colour)):
                    self._join(colour)
                case Act("discard", Troop() as troop):
                    self._discard(seat, troop)
                case Act("swap"):
                    hero, *deck = *side.heroes, side.hero
                    self._change(seat, hero=hero, heroes=tuple(deck))
                    self._whisper(events.HeroDrawn, seat, hero=hero)
                case Act("deploy"):
                    self._change(seat, hero=None)
                case Act("favour"):
                    self._change(seat, favours=side.favours - 1)
                case Act("play", Troop() as troop):
                    self._change(seat, hand=without(side.hand, troop))

    def _play_last_troop(self, seat: Seat) -> None:
        """Only the size of a hand is public, so two equal troops are still asked about."""
        if len(hand := self.state.sides[seat].hand) == 1:
            draft = Draft.begin(look(self.state, seat, self.rules))
            self._carry_out(draft.take(Act("play", hand[0])))

    # Opening a battle

    def _attack(self, seat: Seat, pile: str) -> None:
        battle = Battle(attacker=seat, mover=seat, stage="army", lines=((), ()))
        self.state = self.state.but(battle=battle)
        vanguard = self._turn_up(seat, pile)
        if vanguard.strength <= len(FRONT):
            self._meet(FRONT[vanguard.strength - 1])

    def _meet(self, army: str) -> None:
        battle = self.battle.but(army=army, tile=self._draw_tile(), stage="fate")
        self.state = self.state.but(battle=battle)
        attacking, defending = self._fighting(battle.attacker), self._fighting(battle.defender)
        self.events.append(
            events.ArmiesMet(seat=battle.attacker, attacking=attacking, defending=defending)
        )

    def _draw_tile(self) -> tuple[str, ...]:
        tiles, used = self.rules.tiles, self.state.used_tiles
        unused = [name for name in sorted(tiles) if name not in used]
        name = unused[self.dice.pick("fate tile", [" ".join(tiles[name]) for name in unused])]
        self.state = self.state.but(used_tiles=(*used, name) if len(unused) > 1 else ())
        return tiles[name]

    def _join(self, colour: str) -> None:
        attacker, defender = self.battle.attacker, self.battle.defender
        battle = self.battle.pointing(colour, attacker).but(stage="action")
        self.state = self.state.but(battle=battle)
        self.events.append(events.TileLaid(seat=attacker, own=colour, theirs=battle.fate(defender)))
        self._draw_hand(attacker)
        self._turn_up(defender, self._fighting(defender))
        self._draw_hand(defender)

    def _turn_up(self, seat: Seat, pile: str) -> Troop:
        (vanguard,) = self._draw(seat, pile, 1)
        self.state = self.state.but(battle=self.battle.with_line(seat, (Played(troop=vanguard),)))
        self.events.append(events.VanguardTurned(seat=seat, pile=pile, troop=vanguard))
        return vanguard

    def _draw_hand(self, seat: Seat) -> None:
        hand = self._draw(seat, self._fighting(seat), self.rules.rounds)
        heroes = self.state.sides[seat].heroes
        hero = heroes[0] if heroes else None
        self._change(seat, hand=hand, hero=hero, heroes=heroes[1:])
        self._whisper(events.HandDrawn, seat, troops=sorted(hand), hero=hero)

    def _discard(self, seat: Seat, troop: Troop) -> None:
        side, pile = self.state.sides[seat], self._fighting(seat)
        (drawn,) = self._draw(seat, pile if side.piles[pile] else RESERVE, 1)
        hand = (*without(side.hand, troop), drawn)
        self._change(seat, hand=hand, discarded=(*side.discarded, troop))
        self._whisper(events.TroopDrawn, seat, troop=drawn)

    # Settling it

    def _settle(self, retreater: Seat | None) -> None:
        winner = self._score() if retreater is None else self._concede(retreater)
        for seat in SEATS:
            self._clear_field(seat, lost=winner == other(seat))
        if retreater is not None:
            self._shame(retreater)
        for seat in SEATS:
            self._disband(seat)
        self._close(winner)

    def _score(self) -> Seat | None:
        shown = self.state.sides[0].hero, self.state.sides[1].hero
        achaeans, trojans = (self.battle.score(seat, shown[seat], self.rules) for seat in SEATS)
        self.events += [events.HeroShown(seat=s, hero=hero) for s in SEATS if (hero := shown[s])]
        return self._declare(greater(achaeans, trojans), scores=(achaeans, trojans), shown=shown)

    def _concede(self, retreater: Seat) -> Seat | None:
        return self._declare(other(retreater))

    def _declare(self, winner: Seat | None, **scoring: Any) -> Seat | None:
        self.events.append(
            events.BattleEnded(turn=self.state.turn, battle=self.battle, winner=winner, **scoring)
        )
        return winner

    def _clear_field(self, seat: Seat, lost: bool) -> None:
        side, line = self.state.sides[seat], self.battle.lines[seat]
        troops, hero = tuple(played.troop for played in line), self.battle.deployed(seat)
        favours = sum(played.favours for played in line)
        if lost:
            self.events.append(
                events.LossesTaken(seat=seat, troops=troops, hero=hero, favours=favours)
            )
            self._change(seat, lost=side.lost + troops, fallen=side.fallen + _some(hero))
            troops, hero, favours = (), None, 0
        heroes = side.heroes + _some(side.hero or hero)
        self._change(seat, hand=(), hero=None, heroes=heroes, favours=side.favours + favours)
        self._shuffle_into(seat, self._fighting(seat), side.hand + troops)

    def _shame(self, seat: Seat) -> None:
        side = self.state.sides[seat]
        if deserters := self._draw(seat, self._fighting(seat), side.shame):
            self._change(seat, deserted=side.deserted + deserters)
            self.events.append(events.TroopsDeserted(seat=seat, count=len(deserters)))
        if sum(each.shame for each in self.state.sides) < self.rules.shame_markers:
            self._change(seat, shame=side.shame + 1)
            self.events.append(events.ShameTaken(seat=seat, shame=side.shame + 1))

    def _disband(self, seat: Seat) -> None:
        for army in FRONT:
            piles = dict(self.state.sides[seat].piles)
            if army in piles and len(piles[army]) <= self.rules.broken_at:
                survivors = piles.pop(army)
                self._change(seat, piles=piles)
                self._shuffle_into(seat, RESERVE, survivors)
                self.events.append(events.ArmyBroke(seat=seat, army=army))

    def _close(self, winner: Seat | None) -> None:
        state = self.state.but(
            battle=None,
            attacker=self.battle.defender if winner is None else winner,
            ties=self.state.ties + 1 if winner is None else 0,
        )
        beaten = [seat for seat in SEATS if self._collapses(seat)]
        if not beaten and state.ties < self.rules.stalemate:
            self.state = state.but(turn=state.turn + 1)
            return
        victor = other(beaten[0]) if len(beaten) == 1 else winner
        self.state = state.but(over=True, winners=_some(victor))
        self.events.append(events.WarEnded(winner=victor, stalemate=not beaten))

    def _collapses(self, seat: Seat) -> bool:
        piles = self.state.sides[seat].piles
        if piles.keys().isdisjoint(FRONT):
            self.events.append(events.SideCollapsed(seat=seat, cause="front"))
        elif len(piles[RESERVE]) <= self.rules.broken_at:
            self.events.append(events.SideCollapsed(seat=seat, cause="reserve"))
        else:
            return False
        return True

    # Handling the cards

    def _fighting(self, seat: Seat) -> str:
        return fighting_pile(self.state.sides[seat].piles, self.battle.army_of(seat))

    def _draw(self, seat: Seat, pile: str, count: int) -> tuple[Troop, ...]:
        side = self.state.sides[seat]
        self.state = self.state.with_side(seat, side.with_pile(pile, side.piles[pile][count:]))
        return side.piles[pile][:count]

    def _shuffle_into(self, seat: Seat, pile: str, troops: tuple[Troop, ...]) -> None:
        side = self.state.sides[seat]
        cards = shuffled(self.dice, f"shuffle {SIDES[seat]} {pile}", side.piles[pile] + troops)
        self.state = self.state.with_side(seat, side.with_pile(pile, cards))

    def _change(self, seat: Seat, **changes: Any) -> None:
        self.state = self.state.with_side(seat, self.state.sides[seat].but(**changes))

    def _whisper(self, event: type[events.Deed], seat: Seat, **fields: Any) -> None:
        self.events.append(event(seat=seat, audience=(seat,), **fields))


def _some(value: T | None) -> tuple[T, ...]:
    return () if value is None else (value,)
