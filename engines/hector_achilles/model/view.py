"""What one viewer may know."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from engines.core.seats import REFEREE, Seat, View, Viewer, may_see
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import PILES, RESERVE, Troop
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.state import Side, State


@dataclass(frozen=True, slots=True)
class Hand:
    """What a side knows of itself and the other does not."""

    troops: tuple[Troop, ...]
    hero: str | None
    discarded: tuple[Troop, ...]


@dataclass(frozen=True, slots=True)
class FaceDown:
    """What the referee alone knows of a side."""

    piles: Mapping[str, tuple[Troop, ...]]
    heroes: tuple[str, ...]
    deserted: tuple[Troop, ...]


@dataclass(frozen=True, slots=True)
class Camp:
    """A side as it looks from across the table, and its secrets if the viewer may know them."""

    piles: Mapping[str, int]
    heroes: int
    hand_size: int
    holds_hero: bool
    favours: int
    shame: int
    lost: tuple[Troop, ...]
    fallen: tuple[str, ...]
    hand: Hand | None
    face_down: FaceDown | None


@dataclass(frozen=True, kw_only=True)
class TroyView(View):
    rules: Rules
    attacker: Seat
    camps: tuple[Camp, ...]
    used_tiles: tuple[str, ...]
    ties: int
    battle: Battle | None

    @property
    def player(self) -> Seat | None:
        """The viewer's seat, unless it is the public or the referee."""
        return None if self.seat == REFEREE else self.seat

    def hero_in_hand(self, seat: Seat) -> str | None:
        """`None` also if the viewer may not know."""
        hand = self.camps[seat].hand
        return hand.hero if hand else None

    def troops_left(self, seat: Seat) -> int:
        played = len(self.battle.lines[seat]) if self.battle else 0
        return sum(self.camps[seat].piles.values()) + self.camps[seat].hand_size + played

    def unseen_troops(self, seat: Seat) -> Counter[Troop]:
        """The troops of `seat` that the viewer cannot place."""
        camp = self.camps[seat]
        seen = [*camp.lost, *(camp.hand.troops + camp.hand.discarded if camp.hand else ())]
        if self.battle:
            seen += [played.troop for played in self.battle.lines[seat]]
        return Counter(self.rules.deck) - Counter(seen)

    def unseen_heroes(self, seat: Seat) -> list[str]:
        deployed = self.battle.deployed(seat) if self.battle else None
        seen = {*self.camps[seat].fallen, self.hero_in_hand(seat), deployed}
        return [hero for hero in self.rules.heroes_of(seat) if hero not in seen]


def fighting_pile(piles: Mapping[str, object], army: str | None) -> str:
    """The reserve fights in place of an army that is gone."""
    return army if army is not None and army in piles else RESERVE


def look(state: State, viewer: Viewer, rules: Rules) -> TroyView:
    return TroyView(
        seat=viewer,
        progress=state.progress,
        rules=rules,
        attacker=state.attacker,
        camps=tuple(_camp(side, seat, viewer) for seat, side in enumerate(state.sides)),
        used_tiles=state.used_tiles,
        ties=state.ties,
        battle=state.battle,
    )


def _camp(side: Side, seat: Seat, viewer: Viewer) -> Camp:
    hand = face_down = None
    if may_see(viewer, (seat,)):
        hand = Hand(tuple(sorted(side.hand)), side.hero, side.discarded)
    if viewer == REFEREE:
        face_down = FaceDown(dict(side.piles), side.heroes, side.deserted)
    return Camp(
        piles={pile: len(side.piles[pile]) for pile in PILES if pile in side.piles},
        heroes=len(side.heroes),
        hand_size=len(side.hand),
        holds_hero=side.hero is not None,
        favours=side.favours,
        shame=side.shame,
        lost=side.lost,
        fallen=side.fallen,
        hand=hand,
        face_down=face_down,
    )
