"""The part of a battle that lies face up, and what it adds up to."""

from collections.abc import Iterable
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

from engines.core.seats import Seat
from engines.hector_achilles.model.cards import StoredTroop, facing, other, replaced
from engines.hector_achilles.model.ruleset import Rules

Stage: TypeAlias = Literal["army", "fate", "action", "troop", "turn", "score"]
"""What the mover decides next. At `troop` its action is spent. `score` never outlasts a step."""

TURNS = {"keep": 0, "left": 1, "right": -1}
"""Quarter turns anticlockwise."""


class Piece(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class PlayedCard(Piece):
    """A troop on the field, perhaps covered by a hero. The favours lie on the upper card."""

    troop: StoredTroop
    hero: str | None = None
    favours: int = 0

    def strength(self, rules: Rules) -> int:
        return self.favours + (rules.hero[self.hero].strength if self.hero else self.troop.strength)

    def scores(self, colours: Iterable[str]) -> bool:
        return self.hero is not None or self.troop.colour in colours


Line: TypeAlias = tuple[PlayedCard, ...]


class Battle(Piece):
    attacker: Seat
    mover: Seat
    stage: Stage
    army: str | None = None
    """The attacker's number for the place in the front where it is fought."""
    tile: tuple[str, ...] = ()
    """Clockwise, from the colour that points at the Achaeans."""
    lines: tuple[Line, Line]
    """What each side has played, its vanguard first."""

    @property
    def defender(self) -> Seat:
        return other(self.attacker)

    @property
    def joined(self) -> bool:
        """Whether the tile is laid and the hands are drawn."""
        return self.stage not in ("army", "fate")

    @property
    def level(self) -> bool:
        """Whether the defender has answered the attacker's last troop."""
        return len(self.lines[0]) == len(self.lines[1])

    @property
    def round(self) -> int:
        """A turn of the tile belongs to the round of the troop before it."""
        return len(self.lines[self.defender]) - (self.stage == "turn" and self.level)

    def army_of(self, seat: Seat) -> str | None:
        return self.army and (self.army if seat == self.attacker else facing(self.army))

    def fate(self, seat: Seat) -> str:
        return self.tile[2 * seat]

    def deployed(self, seat: Seat) -> str | None:
        return next((played.hero for played in self.lines[seat] if played.hero), None)

    def total(self, seat: Seat, rules: Rules) -> int:
        return sum(played.strength(rules) for played in self.lines[seat])

    def leader(self, rules: Rules) -> Seat | None:
        return greater(self.total(0, rules), self.total(1, rules))

    def scoring_colours(self, seat: Seat, hero_in_hand: str | None, rules: Rules) -> list[str]:
        hero = self.deployed(seat) or hero_in_hand
        colours = [self.fate(seat), *([rules.hero[hero].colour] if hero else [])]
        return list(dict.fromkeys(colours))

    def score(self, seat: Seat, hero_in_hand: str | None, rules: Rules) -> int:
        colours = self.scoring_colours(seat, hero_in_hand, rules)
        return sum(played.strength(rules) for played in self.lines[seat] if played.scores(colours))

    def with_line(self, seat: Seat, line: Line) -> Self:
        return self.but(lines=replaced(self.lines, seat, line))

    def turned(self, quarters: int) -> Self:
        return self.but(tile=self.tile[quarters:] + self.tile[:quarters])

    def pointing(self, colour: str, seat: Seat) -> Self:
        """With the tile laid so that `colour` points at `seat`."""
        return self.turned(self.tile.index(colour) - 2 * seat)


def greater(achaeans: int, trojans: int) -> Seat | None:
    return None if achaeans == trojans else int(trojans > achaeans)
