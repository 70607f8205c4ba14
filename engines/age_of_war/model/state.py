"""The state of a game, and what follows from it: targets, scores and winners."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from engines.age_of_war.model.lines import Face, Line, without
from engines.age_of_war.model.ruleset import Rules
from engines.core.seats import Progress, Seat, View


class State(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    names: tuple[str, ...]
    castles: tuple[tuple[str, ...], ...]
    """Each seat's, in alphabetical order. All others are in the centre."""
    turn: int = 1
    attacker: Seat
    """Whose turn it is."""
    roll: tuple[Face, ...]
    """The arranged dice that await a move. There are none once the game is over."""
    target: str | None = None
    filled: tuple[Line, ...] = ()


class Tally(NamedTuple):
    """Tallies compare as the rules rank players."""

    score: int
    castles: int
    clans: int


@dataclass(frozen=True)
class Board:
    rules: Rules
    state: State

    def but(self, **changes: Any) -> "Board":
        return Board(self.rules, self.state.model_copy(update=changes))

    def with_owner(self, castle: str, owner: Seat | None) -> "Board":
        castles = tuple(
            tuple(sorted({*held, castle} if seat == owner else set(held) - {castle}))
            for seat, held in enumerate(self.state.castles)
        )
        return self.but(castles=castles)

    @property
    def seats(self) -> range:
        return range(len(self.state.names))

    @property
    def attacker_name(self) -> str:
        return self.state.names[self.state.attacker]

    @cached_property
    def owners(self) -> Mapping[str, Seat]:
        return {castle: seat for seat, held in enumerate(self.state.castles) for castle in held}

    @cached_property
    def united(self) -> Mapping[str, Seat]:
        """The clans that lie face down, and whose they are."""
        return {
            clan: owner
            for clan, castles in self.rules.clan_castles.items()
            if (owner := self.owners.get(castles[0])) is not None
            and all(self.owners.get(castle) == owner for castle in castles)
        }

    @property
    def centre(self) -> list[str]:
        return [castle for castle in self.rules.castle_names if castle not in self.owners]

    @property
    def over(self) -> bool:
        return len(self.owners) == len(self.rules.castles)

    def face_down(self, castle: str) -> bool:
        return self.rules.castles[castle].clan in self.united

    def ends_game(self, castle: str) -> bool:
        return self.centre == [castle]

    def open_to(self, seat: Seat) -> list[str]:
        """The castles that a seat may attack at the start of a turn."""
        return [
            castle
            for castle in self.rules.castle_names
            if self.owners.get(castle) != seat and not self.face_down(castle)
        ]

    @property
    def targets(self) -> list[str]:
        """The castles that the attacker may attack now."""
        return [self.state.target] if self.state.target else self.open_to(self.state.attacker)

    def lines(self, castle: str) -> tuple[Line, ...]:
        return self.rules.lines(castle, stolen=castle in self.owners)

    def open_lines(self, castle: str) -> tuple[Line, ...]:
        return without(self.lines(castle), self.state.filled if castle == self.state.target else ())

    def fresh_chance(self, castle: str) -> float:
        return self.rules.fresh_chance(castle, stolen=castle in self.owners)

    def clans_of(self, seat: Seat) -> list[str]:
        return [clan for clan, owner in self.united.items() if owner == seat]

    def face_up_castles(self, seat: Seat) -> list[str]:
        return [castle for castle in self.state.castles[seat] if not self.face_down(castle)]

    def tally(self, seat: Seat) -> Tally:
        clans = self.clans_of(seat)
        score = sum(self.rules.clans[clan] for clan in clans)
        score += sum(self.rules.castles[castle].points for castle in self.face_up_castles(seat))
        return Tally(score, len(self.state.castles[seat]), len(clans))

    @property
    def ranking(self) -> list[Seat]:
        return sorted(self.seats, key=self.tally, reverse=True)

    @property
    def winners(self) -> tuple[Seat, ...]:
        if not self.over:
            return ()
        best = max(map(self.tally, self.seats))
        return tuple(seat for seat in self.seats if self.tally(seat) == best)

    @property
    def progress(self) -> Progress:
        awaited = () if self.over else (self.state.attacker,)
        return Progress(
            self.state.turn, self.state.names, awaited, over=self.over, winners=self.winners
        )


@dataclass(frozen=True, kw_only=True)
class BoardView(View):
    """The game has no secrets, so every viewer sees the whole table."""

    board: Board

    @property
    def waiting_seat(self) -> Seat | None:
        """The viewer's seat, if the viewer is a player whose turn it is not."""
        waits = self.seat in self.board.seats and self.seat != self.board.state.attacker
        return self.seat if waits else None
