"""The game's fixed words: sides, colours, piles and troops."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeAlias, TypeVar, get_args

from pydantic import PlainSerializer, PlainValidator

from engines.core.phrases import Phrase, Term
from engines.core.seats import Seat
from engines.core.spelling import fold

T = TypeVar("T")

Colour: TypeAlias = Literal["red", "brown", "blue", "green", "purple", "yellow"]
COLOURS: Final[tuple[str, ...]] = get_args(Colour)

SEATS: Final = (0, 1)
SIDES: Final = ("achaeans", "trojans")
FRONT: Final = ("1", "2", "3")
RESERVE: Final = "reserve"
PILES: Final = (*FRONT, RESERVE)
MAX_STRENGTH: Final = 9


class Troop(NamedTuple):
    colour: str
    strength: int

    def __str__(self) -> str:
        return f"{self.colour} {self.strength}"


def split_troop(text: str) -> tuple[str, int] | None:
    """The word and the number of `green 3`, `green3` or `3 green`."""
    match = re.fullmatch(r"([0-9]?) ?([^\W\d]+) ?([0-9]?)", fold(text))
    if match is None or len(number := match[1] + match[3]) != 1:
        return None
    return match[2], int(number)


def _load_troop(value: Any) -> Troop:
    if isinstance(value, Troop):
        return value
    colour, strength = str(value).split()
    return Troop(colour, int(strength))


StoredTroop: TypeAlias = Annotated[
    Troop, PlainValidator(_load_troop), PlainSerializer(str, return_type=str)
]


def other(seat: Seat) -> Seat:
    return 1 - seat


def facing(army: str) -> str:
    """Each side numbers its armies from its own left."""
    return FRONT[-1 - FRONT.index(army)]


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    """`cards` less one copy of `card`."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def replaced(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


def name_troop(troop: Troop) -> Phrase:
    return Phrase("troop", colour=Term(troop.colour), strength=troop.strength)


def name_troops(troops: Iterable[Troop]) -> list[Phrase]:
    return [name_troop(troop) for troop in troops] or [Phrase("none")]


def name_pile(pile: str) -> Phrase:
    return Phrase("pile-reserve") if pile == RESERVE else Phrase("pile-army", number=pile)
