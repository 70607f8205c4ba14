"""Hector and Achilles as the bot sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from engines.core.dice import Dice
from engines.core.displays import Fact, Forecast, Menu, Picture, Standing, Topic
from engines.core.engine import Engine, Outcome, Position
from engines.core.events import Event
from engines.core.headlines import Headline
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal, Say
from engines.core.seats import Progress, Seat, Viewer
from engines.hector_achilles.advice.menu import menu
from engines.hector_achilles.advice.odds import odds
from engines.hector_achilles.model.events import EVENTS, BattleEnded
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.state import State
from engines.hector_achilles.model.view import TroyView, look
from engines.hector_achilles.orders.forms import ORDERS, Attack, check, forecast, orders_for
from engines.hector_achilles.position import edits, file
from engines.hector_achilles.rules import step
from engines.hector_achilles.rules.dealer import Dealer, muster, reshuffle
from engines.hector_achilles.rules.draft import Draft
from engines.hector_achilles.strategy import PLAYERS
from engines.hector_achilles.text import headlines, reports
from engines.hector_achilles.text.facts import facts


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
                outcome = step.resolve(Dealer(state, self.rules, dice), draft, army)
        return Outcome(outcome.state, outcome.events, refused)

    def reshuffle(self, state: State, dice: Dice) -> State:
        return reshuffle(state, dice)

    def rollback_notes(self) -> Sequence[Phrase]:
        return [Phrase("rollback-reshuffles")]

    def edit(self, state: State, text: str) -> Outcome[State]:
        return edits.apply(state, text, self.context(state.progress.names))

    def suggest_edits(self, view: TroyView, text: str) -> Iterable[str]:
        return edits.suggest(view, text)

    def read_position(self, data: Mapping[str, Any]) -> Position[State]:
        return file.read(data, self.context(()))

    def write_position(self, outcome: Outcome[State]) -> dict[str, Any]:
        return file.write(outcome)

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

    def story(self, view: TroyView, events: Sequence[Event]) -> Sequence[Phrase]:
        return list(headlines.story(view, events))

    def headlines(
        self, view: TroyView, events: Sequence[Event], before: TroyView
    ) -> Iterable[Headline]:
        return headlines.headlines(view, events, before.progress.turn)

    def countdown(self, view: TroyView) -> Sequence[Phrase]:
        return headlines.countdown(view)

    def result_notes(self, view: TroyView) -> Sequence[Phrase]:
        return headlines.why_it_ended(view)

    def news(self, view: TroyView, events: Sequence[Event]) -> Sequence[Phrase]:
        """Of a battle that is over, only the result and the losses."""
        ends = (place for place, event in enumerate(events) if isinstance(event, BattleEnded))
        return self.story(view, events[next(ends, 0) :])

    def situation(self, view: TroyView) -> Sequence[Phrase]:
        return reports.situation(view)

    def briefing(self, view: TroyView, orders: Sequence[Order]) -> Sequence[Phrase]:
        return reports.briefing(view)

    def menu(self, view: TroyView, orders: Sequence[Order], path: str) -> Menu | None:
        return menu(view, path)

    def picture(
        self,
        view: TroyView,
        say: Say,
        events: Sequence[Event] = (),
        orders: Sequence[Order] = (),
        area: str | None = None,
    ) -> Picture:
        from engines.hector_achilles.picture.layout import draw  # Pillow is slow to import.

        if area:
            raise Refusal("picture-no-areas")
        return draw(view, say, events)

    def odds(self, view: TroyView, orders: Sequence[Order], target: str | None) -> Sequence[Phrase]:
        return odds(view, target, self.context(view.progress.names))

    def facts(self, view: TroyView) -> Iterable[Fact]:
        return facts(view)

    def topics(self, view: TroyView | None) -> Sequence[Topic]:
        return reports.topics(self.rules)
