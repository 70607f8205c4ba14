"""Hector and Achilles as the bot sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from engines.core.dice import Dice
from engines.core.displays import Forecast, Menu, Standing, Topic
from engines.core.engine import Engine, Outcome
from engines.core.orders import Order
from engines.core.phrases import Phrase
from engines.core.seats import Progress, Seat, Viewer
from engines.hector_achilles import reports
from engines.hector_achilles.draft import Draft
from engines.hector_achilles.events import EVENTS
from engines.hector_achilles.menu import menu
from engines.hector_achilles.orders import ORDERS, Attack, check, forecast, orders_for
from engines.hector_achilles.rules import Rules
from engines.hector_achilles.state import State
from engines.hector_achilles.strategy import PLAYERS
from engines.hector_achilles.view import TroyView, look
from engines.hector_achilles.war import Step, muster


class HectorAchilles(Engine[Rules, State, TroyView]):
    name = "hector-achilles"
    command = "troy"
    rules_type = Rules
    state_type = State
    orders = ORDERS
    events = EVENTS
    options: ClassVar = {"tile_turns": ("each_move", "each_round")}
    levels = tuple(PLAYERS)

    @property
    def players(self) -> range:
        return range(2, 3)

    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[State]:
        return muster(names, self.rules, dice)

    def progress(self, state: State) -> Progress:
        return state.progress

    def view(self, state: State, viewer: Viewer) -> TroyView:
        return look(state, viewer, self.rules)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice
    ) -> Outcome[State]:
        """A submission is one move, so none of it is played unless all of it holds."""
        outcome, refused = Outcome(state), {}
        for seat, given in sorted(orders.items()):
            draft, refusals = check(self.view(state, seat), given)
            if any(refusals):
                refused[seat] = {place: why for place, why in enumerate(refusals) if why}
            elif draft and draft.acts:
                army = given[0].army if isinstance(given[0], Attack) else None
                outcome = Step(state, self.rules, dice).resolve(draft, army)
        return Outcome(outcome.state, outcome.events, refused)

    def forecast(self, view: TroyView, orders: Sequence[Order]) -> Forecast:
        return forecast(view, orders)

    def computer(self, view: TroyView, rng: Random, level: str) -> Sequence[Order]:
        if view.seat not in view.progress.awaited:
            return []
        return orders_for(PLAYERS[level](Draft.begin(view), rng).acts)

    def standings(self, view: TroyView) -> Sequence[Standing]:
        return reports.standings(view)

    def title(self, turn: int) -> Phrase:
        return Phrase("battle-title", turn=turn)

    def situation(self, view: TroyView) -> Sequence[Phrase]:
        return reports.situation(view)

    def briefing(self, view: TroyView, orders: Sequence[Order]) -> Sequence[Phrase]:
        return reports.briefing(view)

    def menu(self, view: TroyView, orders: Sequence[Order], path: str) -> Menu | None:
        return menu(view, path)

    def topics(self, view: TroyView | None) -> Sequence[Topic]:
        return reports.topics(self.rules)
