"""What happens at the table.

A roll is told with the move that answers it. So the opening roll of a turn, which is made in the
last step of the turn before, still appears in the story of its own turn.
"""

from engines.age_of_war.model.lines import Face, Line
from engines.age_of_war.model.state import BoardView
from engines.age_of_war.text.signs import dice_signs, line_signs
from engines.core.events import Event
from engines.core.phrases import Arg, Phrase, Term, percent
from engines.core.seats import Seat


class FirstPlayerChosen(Event):
    seat: Seat


class SiegeLaid(Event):
    seat: Seat
    castle: str
    chance: float

    def details(self, view: BoardView) -> dict[str, Arg]:
        return {"castle": Term(self.castle), "chance": percent(self.chance)}


class LineFilled(Event):
    seat: Seat
    roll: tuple[Face, ...]
    castle: str
    line: Line

    def details(self, view: BoardView) -> dict[str, Arg]:
        return {
            "dice": dice_signs(self.roll),
            "castle": Term(self.castle),
            "line": line_signs(self.line),
        }


class DieDropped(Event):
    seat: Seat
    roll: tuple[Face, ...]

    def details(self, view: BoardView) -> dict[str, Arg]:
        return {"dice": dice_signs(self.roll)}


class AttackFailed(Event):
    seat: Seat
    roll: tuple[Face, ...] = ()
    """The roll that left no chance, unless a move did."""

    def tell(self, view: BoardView) -> Phrase:
        name = view.progress.names[self.seat]
        if self.roll:
            return Phrase("event-attack-failed-roll", name=name, dice=dice_signs(self.roll))
        return Phrase("event-attack-failed", name=name)


class CastleTaken(Event):
    seat: Seat
    castle: str
    loser: Seat | None = None

    def tell(self, view: BoardView) -> Phrase:
        names, castle = view.progress.names, Term(self.castle)
        if self.loser is None:
            return Phrase("event-castle-taken", name=names[self.seat], castle=castle)
        return Phrase(
            "event-castle-stolen", name=names[self.seat], castle=castle, loser=names[self.loser]
        )


class ClanUnited(Event):
    seat: Seat
    clan: str
    points: int

    def details(self, view: BoardView) -> dict[str, Arg]:
        return {"clan": Term(self.clan), "points": self.points}


class GameEnded(Event):
    winners: tuple[Seat, ...]

    def tell(self, view: BoardView) -> Phrase:
        names = [view.progress.names[seat] for seat in self.winners]
        return Phrase("event-game-ended", names=names, count=len(names))


class CastleMoved(Event):
    """By the GM: to a seat, or else to the centre."""

    castle: str
    seat: Seat | None = None

    def tell(self, view: BoardView) -> Phrase:
        if self.seat is None:
            return Phrase("event-castle-returned", castle=Term(self.castle))
        name = view.progress.names[self.seat]
        return Phrase("event-castle-given", castle=Term(self.castle), name=name)


class DiceSet(Event):
    roll: tuple[Face, ...]

    def details(self, view: BoardView) -> dict[str, Arg]:
        return {"dice": dice_signs(self.roll)}


class TargetSet(Event):
    castle: str | None = None
    filled: tuple[Line, ...] = ()

    def tell(self, view: BoardView) -> Phrase:
        if self.castle is None:
            return Phrase("event-target-cleared")
        return Phrase("event-target-set", castle=Term(self.castle), lines=line_signs(*self.filled))


class TurnGiven(Event):
    seat: Seat


class PlayerRenamed(Event):
    old: str
    new: str


EVENTS = (
    FirstPlayerChosen,
    SiegeLaid,
    LineFilled,
    DieDropped,
    AttackFailed,
    CastleTaken,
    ClanUnited,
    GameEnded,
    CastleMoved,
    DiceSet,
    TargetSet,
    TurnGiven,
    PlayerRenamed,
)
