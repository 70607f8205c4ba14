"""The whole position, secrets included."""

from engines.core.seats import Progress, Seat
from engines.hector_achilles.model.battle import Battle, Piece
from engines.hector_achilles.model.cards import StoredTroop, Troop, replaced


class Side(Piece):
    name: str
    piles: dict[str, tuple[StoredTroop, ...]]
    """Top card first. An army that is gone has no entry."""
    heroes: tuple[str, ...]
    """The deck, top card first."""
    favours: int
    shame: int = 0
    hand: tuple[StoredTroop, ...] = ()
    hero: str | None = None
    """The one in the hand."""
    lost: tuple[StoredTroop, ...] = ()
    """Lost in battle, face up."""
    discarded: tuple[StoredTroop, ...] = ()
    """Known to their owner alone."""
    deserted: tuple[StoredTroop, ...] = ()
    """Lost to shame, and seen by nobody."""
    fallen: tuple[str, ...] = ()
    """Heroes lost in battle."""

    def with_pile(self, pile: str, troops: tuple[Troop, ...]) -> "Side":
        return self.but(piles=self.piles | {pile: troops})


class State(Piece):
    turn: int = 1
    """The number of the battle."""
    attacker: Seat = 0
    sides: tuple[Side, Side]
    used_tiles: tuple[str, ...] = ()
    ties: int = 0
    """Tied battles in a row."""
    battle: Battle | None = None
    over: bool = False
    winners: tuple[Seat, ...] = ()

    @property
    def progress(self) -> Progress:
        mover = self.battle.mover if self.battle else self.attacker
        return Progress(
            turn=self.turn,
            names=tuple(side.name for side in self.sides),
            awaited=() if self.over else (mover,),
            over=self.over,
            winners=self.winners,
        )

    def with_side(self, seat: Seat, side: Side) -> "State":
        return self.but(sides=replaced(self.sides, seat, side))
