"""Pearl Divers: the deeper the dive, the more pearls, and the smaller the chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated, Any

from pydantic import Field

from engines.core.dice import Dice
from engines.core.displays import Forecast, Standing
from engines.core.engine import Engine, Outcome
from engines.core.events import Event
from engines.core.forms import Form
from engines.core.orders import Order, Suggestion
from engines.core.params import Number
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import Progress, Seat, View, Viewer, may_see


class Rules(Form):
    turns: int = Field(ge=1, le=100)
    deepest: int = Field(ge=1, le=6)


class Diver(Form):
    name: str
    pearls: int = Field(default=0, ge=0)
    lucky: int = Field(ge=1, le=6)  # A secret: the depth at which this diver never fails.


class Sea(Form):
    turn: int = Field(default=1, ge=1)
    divers: tuple[Diver, ...] = Field(min_length=2, max_length=4)


@dataclass(frozen=True, kw_only=True)
class SeaView(View):
    pearls: tuple[int, ...]
    lucky: Mapping[Seat, int]
    depths: range


@dataclass(frozen=True)
class Dive(Order):
    syntax = "dive {depth}"
    depth: Annotated[int, Number(1, 6)]

    @classmethod
    def suggest(cls, field: str, given: Any, view: SeaView, earlier: Any) -> list[Suggestion]:
        return [] if earlier else [Suggestion(depth) for depth in view.depths]


class Surfaced(Event):
    seat: Seat
    depth: int
    roll: int
    pearls: int


class Pearls(Engine[Rules, Sea, SeaView]):
    name = command = "pearls"
    config = Path(__file__).parent / "config"
    simultaneous = True
    rules_type, state_type = Rules, Sea
    orders = (Dive,)
    events = (Surfaced,)

    @property
    def players(self) -> range:
        return range(2, 5)

    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[Sea]:
        divers = []
        for seat, name in enumerate(names):
            (lucky,) = dice.throw(f"luck {name}", sides=self.rules.deepest, audience=(seat,))
            divers.append(Diver(name=name, lucky=lucky))
        return Outcome(Sea(divers=tuple(divers)))

    def progress(self, state: Sea) -> Progress:
        names, seats = tuple(diver.name for diver in state.divers), range(len(state.divers))
        if state.turn <= self.rules.turns:
            return Progress(state.turn, names, awaited=tuple(seats))
        most = max(diver.pearls for diver in state.divers)
        winners = tuple(seat for seat in seats if state.divers[seat].pearls == most)
        return Progress(self.rules.turns, names, awaited=(), over=True, winners=winners)

    def view(self, state: Sea, viewer: Viewer) -> SeaView:
        return SeaView(
            seat=viewer,
            progress=self.progress(state),
            pearls=tuple(diver.pearls for diver in state.divers),
            lucky={
                seat: d.lucky for seat, d in enumerate(state.divers) if may_see(viewer, (seat,))
            },
            depths=range(1, self.rules.deepest + 1),
        )

    def resolve(self, state: Sea, orders: Mapping[Seat, Sequence[Any]], dice: Dice) -> Outcome[Sea]:
        depths, refused = {}, {}
        for seat in sorted(orders):
            refusals = self.forecast(self.view(state, seat), orders[seat]).refusals
            refused[seat] = {place: why for place, why in enumerate(refusals) if why}
            if refusals and not refusals[0]:
                depths[seat] = orders[seat][0].depth
        divers, events = list(state.divers), []
        for seat, depth in depths.items():
            diver, (roll,) = divers[seat], dice.throw(f"dive {divers[seat].name}")
            found = roll >= depth or depth == diver.lucky
            pearls = depth // list(depths.values()).count(depth) if found else 0
            divers[seat] = diver.model_copy(update={"pearls": diver.pearls + pearls})
            events.append(Surfaced(seat=seat, depth=depth, roll=roll, pearls=pearls))
        return Outcome(Sea(turn=state.turn + 1, divers=tuple(divers)), events, refused)

    def forecast(self, view: SeaView, orders: Sequence[Any]) -> Forecast:
        refusals: list[Refusal | None] = [Refusal("one-dive") for _ in orders]
        if orders:
            too_deep = orders[0].depth not in view.depths
            refusals[0] = Refusal("too-deep", deepest=view.depths[-1]) if too_deep else None
        return Forecast(refusals)

    def computer(self, view: SeaView, rng: Random, level: str) -> list[Dive]:
        return [Dive(max(rng.choice(view.depths), *view.lucky.values()))]

    def standings(self, view: SeaView) -> list[Standing]:
        table = [Standing(seat, pearls) for seat, pearls in enumerate(view.pearls)]
        return sorted(table, key=lambda standing: -standing.score)

    def situation(self, view: SeaView) -> list[Phrase]:
        names = view.progress.names
        return [Phrase("lucky", name=names[seat], depth=at) for seat, at in view.lucky.items()]
