"""How troops, heroes and sides are written."""

from engines.core.params import Context, Param, SeatName, Word
from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.seats import Seat
from engines.hector_achilles.model.cards import COLOURS, SIDES, Troop, split_troop
from engines.hector_achilles.model.ruleset import HERO

_COLOUR = Word(COLOURS)
_PLAY = Word(["play"])


class TroopName(Param[Troop]):
    max_words = 2

    def read(self, text: str, context: Context) -> Troop | None:
        word, strength = split_troop(text) or ("", 0)
        colour = _COLOUR.read(word, context)
        return Troop(colour, strength) if colour else None

    def write(self, value: Troop, context: Context) -> str:
        return f"{_COLOUR.write(value.colour, context)} {value.strength}"

    def complaint(self, text: str, context: Context) -> Refusal:
        if split := split_troop(text):
            return _COLOUR.complaint(split[0], context)
        example = Code(_TROOP.write(Troop("green", 3), context))
        return Refusal("troop-expected", text=text[:MAX_QUOTE], example=example)


_TROOP = TroopName()


class ThenPlay(TroopName):
    """The troop that follows an action, as in `swap play blue 4`. The verb may be left out."""

    max_words = 3

    def read(self, text: str, context: Context) -> Troop | None:
        return super().read(self._without_verb(text, context), context)

    def write(self, value: Troop, context: Context) -> str:
        return f"{_PLAY.write('play', context)} {super().write(value, context)}"

    def complaint(self, text: str, context: Context) -> Refusal:
        return super().complaint(self._without_verb(text, context), context)

    def _without_verb(self, text: str, context: Context) -> str:
        first, _, rest = text.partition(" ")
        return rest if rest and _PLAY.read(first, context) else text


class CardName(Param[Troop | str]):
    """A troop, a hero's name, or the word `hero`."""

    max_words = 3
    _hero = Word(lambda rules: [HERO, *rules.hero])

    def read(self, text: str, context: Context) -> Troop | str | None:
        return _TROOP.read(text, context) or self._hero.read(text, context)

    def write(self, value: Troop | str, context: Context) -> str:
        if isinstance(value, Troop):
            return _TROOP.write(value, context)
        return self._hero.write(value, context)

    def complaint(self, text: str, context: Context) -> Refusal:
        is_troop = split_troop(text) or _COLOUR.read(text, context)
        return (_TROOP if is_troop else self._hero).complaint(text, context)


class SideName(SeatName):
    """`achaeans`, `trojans`, or else the name of whoever leads them."""

    _side = Word(SIDES)

    def read(self, text: str, context: Context) -> Seat | None:
        side = self._side.read(text, context)
        return SIDES.index(side) if side else super().read(text, context)

    def write(self, value: Seat, context: Context) -> str:
        return self._side.write(SIDES[value], context)

    def complaint(self, text: str, context: Context) -> Refusal:
        return self._side.complaint(text, context)
