"""The ruleset: `config/hector-achilles.yaml`."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engines.core.forms import FileModel
from engines.core.phrases import Invalid, Phrase, Term
from engines.core.seats import Seat
from engines.core.spelling import fold
from engines.hector_achilles.model.cards import (
    COLOURS,
    MAX_STRENGTH,
    PILES,
    SEATS,
    SIDES,
    Colour,
    Troop,
)

HERO = "hero"
"""In an order, it stands for the side's own hero."""

Strength = Annotated[int, Field(ge=1, le=MAX_STRENGTH)]
HeroName = Annotated[str, Field(pattern=r"^\p{L}+([ _'-]\p{L}+){0,2}$", max_length=24)]
Tile = tuple[Colour, Colour, Colour, Colour]


class Hero(FileModel):
    colour: Colour
    strength: Annotated[int, Field(ge=1, le=20)]


class Heroes(FileModel):
    achaeans: Annotated[dict[HeroName, Hero], Field(max_length=12)]
    trojans: Annotated[dict[HeroName, Hero], Field(max_length=12)]


class Rules(FileModel):
    tile_turns: Literal["each_move", "each_round"]
    rounds: Annotated[int, Field(ge=1, le=6)]
    favours: Annotated[int, Field(ge=0, le=20)]
    shame_markers: Annotated[int, Field(ge=0, le=20)]
    broken_at: Annotated[int, Field(ge=1, le=40)]
    stalemate: Annotated[int, Field(ge=1, le=100)]
    troops: dict[Strength, Annotated[int, Field(ge=0, le=5)]]
    heroes: Heroes
    tiles: Annotated[dict[str, Tile], Field(min_length=1, max_length=24)]

    @cached_property
    def deck(self) -> tuple[Troop, ...]:
        """The troops of one side."""
        return tuple(
            Troop(colour, strength)
            for colour in COLOURS
            for strength, copies in sorted(self.troops.items())
            for _ in range(copies)
        )

    @cached_property
    def hero(self) -> dict[str, Hero]:
        return self.heroes.achaeans | self.heroes.trojans

    def heroes_of(self, seat: Seat) -> tuple[str, ...]:
        """Sorted, so that a shuffle does not depend on how a ruleset's keys were stored."""
        return tuple(sorted(self.heroes.trojans if seat else self.heroes.achaeans))

    def name_hero(self, name: str | None) -> Phrase:
        if name is None:
            return Phrase("none")
        colour, strength = self.hero[name].colour, self.hero[name].strength
        return Phrase("hero", hero=Term(name), colour=Term(colour), strength=strength)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.broken_at < self.rounds:
            raise Invalid(["broken_at"], "rules-hand-too-large", rounds=self.rounds)
        if (size := len(self.deck) // len(PILES)) <= self.broken_at:
            raise Invalid(["troops"], "rules-piles-too-small", size=size, limit=self.broken_at)
        for name, tile in self.tiles.items():
            if len(set(tile)) < len(tile):
                raise Invalid(["tiles", name], "tile-repeats-colour")
        taken = {HERO}
        for seat in SEATS:
            for name in self.heroes_of(seat):
                if fold(name) in taken:
                    raise Invalid(["heroes", SIDES[seat], name], "rules-hero-twice", hero=name)
                taken.add(fold(name))
        return self
