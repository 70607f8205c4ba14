"""What happens in a war. Pairs of figures give the Achaeans first."""

from typing import Literal

from engines.core.events import Event
from engines.core.phrases import Arg, Code, Phrase, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.battle import Battle
from engines.hector_achilles.model.cards import (
    StoredTroop,
    name_pile,
    name_troop,
    name_troops,
    other,
)
from engines.hector_achilles.model.view import TroyView


class Deed(Event):
    """Something that one side does or suffers."""

    seat: Seat


class WarBegan(Event):
    def tell(self, view: TroyView) -> Phrase:
        achaeans, trojans = view.progress.names
        return Phrase("event-war-began", achaeans=achaeans, trojans=trojans)


class VanguardTurned(Deed):
    pile: str
    troop: StoredTroop

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"pile": name_pile(self.pile), "troop": name_troop(self.troop)}


class ArmiesMet(Deed):
    attacking: str
    defending: str

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"attacking": name_pile(self.attacking), "defending": name_pile(self.defending)}


class TileMoved(Deed):
    own: str
    theirs: str

    def details(self, view: TroyView) -> dict[str, Arg]:
        rival = view.progress.names[other(self.seat)]
        return {"own": Term(self.own), "theirs": Term(self.theirs), "rival": rival}


class TileLaid(TileMoved):
    pass


class TileTurned(TileMoved):
    pass


class HandDrawn(Deed):
    troops: tuple[StoredTroop, ...]
    hero: str | None

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"troops": name_troops(self.troops), "hero": view.rules.name_hero(self.hero)}


class TroopDiscarded(Deed):
    pass


class TroopDrawn(Deed):
    discarded: StoredTroop
    troop: StoredTroop

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"discarded": name_troop(self.discarded), "troop": name_troop(self.troop)}


class HeroSwapped(Deed):
    pass


class HeroDrawn(Deed):
    hero: str

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"hero": view.rules.name_hero(self.hero)}


class HeroDeployed(Deed):
    hero: str
    troop: StoredTroop

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"hero": view.rules.name_hero(self.hero), "troop": name_troop(self.troop)}


class FavourGranted(Deed):
    troop: StoredTroop
    hero: str | None
    """The hero that covers `troop`, and so has the favour."""

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"card": Term(self.hero) if self.hero else name_troop(self.troop)}


class TroopPlayed(Deed):
    troop: StoredTroop
    totals: tuple[int, int]

    def details(self, view: TroyView) -> dict[str, Arg]:
        own, theirs = self.totals[self.seat], self.totals[other(self.seat)]
        return {"troop": name_troop(self.troop), "own": own, "theirs": theirs}


class Retreated(Deed):
    pass


class HeroShown(Deed):
    hero: str

    def details(self, view: TroyView) -> dict[str, Arg]:
        return {"hero": view.rules.name_hero(self.hero)}


class BattleEnded(Event):
    """It keeps the field as it lay, because the state is cleared for the next battle."""

    turn: int
    battle: Battle
    winner: Seat | None
    scores: tuple[int, int] | None = None
    """A retreat is not scored."""
    shown: tuple[str | None, str | None] = (None, None)
    """The heroes that were still in hand at the scoring."""

    def tell(self, view: TroyView) -> Phrase:
        name = "" if self.winner is None else view.progress.names[self.winner]
        if self.scores is None:
            return Phrase("event-battle-yielded", name=name)
        if self.winner is None:
            return Phrase("event-battle-tied", score=self.scores[0])
        return Phrase("event-battle-won", name=name, high=max(self.scores), low=min(self.scores))


class LossesTaken(Deed):
    troops: tuple[StoredTroop, ...]
    hero: str | None
    favours: int

    def details(self, view: TroyView) -> dict[str, Arg]:
        losses: list[Arg] = [*map(name_troop, self.troops)]
        losses += [Term(self.hero)] if self.hero else []
        losses += [Phrase("favours", count=self.favours)] if self.favours else []
        return {"losses": losses}


class TroopsDeserted(Deed):
    count: int


class ShameTaken(Deed):
    shame: int


class ArmyBroke(Deed):
    army: str


class SideCollapsed(Deed):
    cause: Literal["front", "reserve"]


class WarEnded(Event):
    winner: Seat | None
    stalemate: bool = False

    def tell(self, view: TroyView) -> Phrase:
        if self.stalemate:
            return Phrase("event-stalemate", ties=view.rules.stalemate)
        return verdict(view, self.winner)


class Edited(Event):
    """One of the GM's edits, as its text. The public one of a secret edit has no text."""

    seat: Seat
    text: str | None

    def tell(self, view: TroyView) -> Phrase:
        if self.text is None:
            return Phrase("event-edited-secretly", name=view.progress.names[self.seat])
        return Phrase("event-edited", edit=Code(self.text))


def verdict(view: TroyView, winner: Seat | None) -> Phrase:
    if winner is None:
        return Phrase("war-drawn")
    return Phrase("war-won", name=view.progress.names[winner])


EVENTS = (
    WarBegan, VanguardTurned, ArmiesMet, TileLaid, HandDrawn, TroopDiscarded, TroopDrawn,
    HeroSwapped, HeroDrawn, HeroDeployed, FavourGranted, TroopPlayed, TileTurned, Retreated,
    HeroShown, BattleEnded, LossesTaken, TroopsDeserted, ShameTaken, ArmyBroke, SideCollapsed,
    WarEnded, Edited,
)  # fmt: skip
