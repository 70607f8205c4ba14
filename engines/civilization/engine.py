"""Civilization, as the bot drives it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from engines.civilization import overview, world
from engines.civilization.events import EVENTS
from engines.civilization.forecast import forecast
from engines.civilization.greedy import greedy
from engines.civilization.grid import MAX_SIDE, read_cell
from engines.civilization.orders import ORDERS, Start
from engines.civilization.resolve import resolve
from engines.civilization.ruleset import MIN_SIDE, NATIONS, Ruleset
from engines.civilization.sight import Lookout, progress_of
from engines.civilization.state import State
from engines.civilization.story import story
from engines.civilization.strategy import caretaker, strategist
from engines.civilization.terms import FOGS, WORLDS
from engines.civilization.view import CivView
from engines.core.dice import Dice
from engines.core.displays import Fact, Forecast, Picture, Standing
from engines.core.engine import Engine, Outcome
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal, Say
from engines.core.seats import Progress, Seat, Viewer


class Civilization(Engine[Ruleset, State, CivView]):
    name = "civilization"
    command = "civ"
    simultaneous = True
    rules_type = Ruleset
    state_type = State
    orders = ORDERS
    events = EVENTS
    options: ClassVar = {"fog": FOGS, "size": range(MIN_SIDE, MAX_SIDE + 1), "world": WORLDS}
    levels = ("normal", "easy")

    @property
    def players(self) -> range:
        return NATIONS

    def check_name(self, name: str) -> None:
        if read_cell(name):
            raise Refusal("name-like-cell", name=name)

    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[State]:
        return world.begin(self.rules, names, dice)

    def progress(self, state: State) -> Progress:
        return progress_of(state)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice
    ) -> Outcome[State]:
        return resolve(self.rules, state, orders, dice)

    def view(self, state: State, viewer: Viewer) -> CivView:
        return Lookout(self.rules, state).view(viewer)

    def forecast(self, view: CivView, orders: Sequence[Order]) -> Forecast:
        return forecast(view, orders)

    def computer(self, view: CivView, rng: Random, level: str) -> Sequence[Order]:
        return greedy(view, rng) if level == "easy" else strategist(view, rng)

    def caretaker(self, view: CivView, rng: Random, orders: Sequence[Order]) -> Sequence[Order]:
        return caretaker(view, rng, orders)

    def opening(self, orders: Sequence[Order]) -> str:
        chosen = (order.tech for order in orders if isinstance(order, Start))
        return next(chosen, self.rules.start.technology)

    def standings(self, view: CivView) -> Sequence[Standing]:
        return overview.standings(view)

    def title(self, turn: int) -> Phrase:
        return overview.title(self.rules, turn)

    def story(self, view: CivView, events: Sequence[Event]) -> Sequence[Phrase]:
        return story(view, events)

    def situation(self, view: CivView) -> Sequence[Phrase]:
        return overview.situation(view)

    def picture(
        self,
        view: CivView,
        say: Say,
        events: Sequence[Event] = (),
        orders: Sequence[Order] = (),
        area: str | None = None,
    ) -> Picture:
        from engines.civilization.picture import draw_map

        return draw_map(view, say, self.title(view.turn), events, orders, area)

    def facts(self, view: CivView) -> Iterable[Fact]:
        return overview.facts(view)
