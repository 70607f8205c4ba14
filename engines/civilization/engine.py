"""Civilization, as the bot drives it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from engines.civilization.advice.belongings import belongings
from engines.civilization.advice.briefing import briefing
from engines.civilization.advice.groups import group_orders
from engines.civilization.advice.menu import menu
from engines.civilization.advice.news import news
from engines.civilization.advice.odds import odds
from engines.civilization.advice.topics import topics
from engines.civilization.advice.warnings import advice, warnings
from engines.civilization.model.events import EVENTS
from engines.civilization.model.grid import MAX_SIDE
from engines.civilization.model.ruleset import MIN_SIDE, NATIONS, Ruleset
from engines.civilization.model.state import State
from engines.civilization.model.terms import FOGS, WORLDS
from engines.civilization.model.view import CivView
from engines.civilization.orders import ORDERS, Start
from engines.civilization.orders.follow import STANDING, follow
from engines.civilization.orders.hints import CivHints
from engines.civilization.pace import CivPace
from engines.civilization.position.edit import edit, suggest_edits
from engines.civilization.position.read import read_position
from engines.civilization.position.validate import check_name
from engines.civilization.position.write import write_position
from engines.civilization.rules.forecast import forecast
from engines.civilization.rules.resolve import resolve
from engines.civilization.rules.sight import Visibility, progress_of
from engines.civilization.strategy import caretaker, greedy, strategist, suggest
from engines.civilization.text import overview
from engines.civilization.text.digest import Digest
from engines.civilization.text.headlines import headlines
from engines.civilization.text.story import story
from engines.civilization.text.summary import summary
from engines.civilization.worldgen import world
from engines.core.dice import Dice
from engines.core.displays import Fact, Forecast, Menu, Picture, Standing, Topic
from engines.core.engine import Engine, Outcome, Position
from engines.core.events import Event
from engines.core.headlines import Headline, Summary
from engines.core.orders import Order
from engines.core.phrases import Phrase, Say
from engines.core.planning import Advice, OrderGroup, Proposal
from engines.core.seats import Progress, Seat, Viewer
from engines.core.texts import Described


class Civilization(Engine[Ruleset, State, CivView]):
    name = "civilization"
    command = "civ"
    simultaneous = True
    rules_type = Ruleset
    state_type = State
    orders = (*ORDERS, *STANDING)
    events = EVENTS
    options: ClassVar = {"fog": FOGS, "size": range(MIN_SIDE, MAX_SIDE + 1), "world": WORLDS}
    levels = ("normal", "easy", "hard")

    @property
    def players(self) -> range:
        return range(NATIONS[0], len(self.rules.starts) + 1) if self.rules.map else NATIONS

    def described(self) -> Mapping[str, Described]:
        entries = (entry for section in self.rules.sections.values() for entry in section.items())
        return {word: entry for word, entry in entries if entry.title or entry.about}

    def check_name(self, name: str) -> None:
        check_name(name)

    def hints(self, view: CivView) -> CivHints:
        return CivHints(view)

    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[State]:
        return world.begin(self.rules, names, dice)

    def progress(self, state: State) -> Progress:
        return progress_of(state)

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice
    ) -> Outcome[State]:
        return resolve(self.rules, state, orders, dice)

    def view(self, state: State, viewer: Viewer) -> CivView:
        return Visibility(self.rules, state).view(viewer)

    def edit(self, state: State, text: str) -> Outcome[State]:
        return edit(state, text, self.context(progress_of(state).names))

    def charge(self, state: State, text: str) -> Outcome[State]:
        return edit(state, text, self.context(progress_of(state).names), as_cost=True)

    def options_in_force(self, position: State | None) -> Mapping[str, object]:
        """A position has its own map."""
        return {"fog": position.fog} if position else super().options_in_force(None)

    def suggest_edits(self, view: CivView, text: str) -> Iterable[str]:
        return suggest_edits(view, text)

    def read_position(self, data: Mapping[str, Any]) -> Position[State]:
        return read_position(self.rules, data)

    def write_position(self, outcome: Outcome[State]) -> dict[str, Any]:
        return write_position(self.rules, outcome)

    def forecast(self, view: CivView, orders: Sequence[Order]) -> Forecast:
        return forecast(view, orders)

    def computer(self, view: CivView, rng: Random, level: str) -> Sequence[Order]:
        return greedy(view, rng) if level == "easy" else strategist(view, rng, level == "hard")

    def caretaker(self, view: CivView, rng: Random, orders: Sequence[Order]) -> Sequence[Order]:
        return caretaker(view, rng, orders)

    def suggest_orders(self, view: CivView, rng: Random, orders: Sequence[Order]) -> list[Proposal]:
        return suggest(view, rng, orders)

    def follow(self, view: CivView, standing: Sequence[Order]) -> Sequence[Order]:
        return follow(view, standing)

    def pace(self) -> CivPace:
        return CivPace(self.rules)

    def opening(self, orders: Sequence[Order]) -> str:
        chosen = (order.tech for order in orders if isinstance(order, Start))
        return next(chosen, self.rules.start.technology)

    def standings(self, view: CivView) -> Sequence[Standing]:
        return overview.standings(view)

    def title(self, turn: int) -> Phrase:
        return overview.title(self.rules, turn)

    def story(self, view: CivView, events: Sequence[Event]) -> Sequence[Phrase]:
        return story(view, events)

    def headlines(
        self, view: CivView, events: Sequence[Event], before: CivView
    ) -> Iterable[Headline]:
        return headlines(Digest(view, events, before))

    def summary(
        self, view: CivView, events: Sequence[Event], before: CivView
    ) -> Sequence[Sequence[Summary]]:
        return summary(Digest(view, events, before))

    def countdown(self, view: CivView) -> Sequence[Phrase]:
        return overview.countdown(view)

    def result_notes(self, view: CivView) -> Sequence[Phrase]:
        return overview.result_notes(view)

    def score_sources(self, view: CivView, seat: Seat) -> Sequence[Fact]:
        return overview.score_sources(view, seat)

    def news(self, view: CivView, events: Sequence[Event]) -> Sequence[Phrase]:
        return news(view, events)

    def reports_privately(self, view: CivView) -> bool:
        return view.fog == "private"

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

        return draw_map(view, say, overview.moment(view), events, orders, area)

    def menu(self, view: CivView, orders: Sequence[Order], path: str) -> Menu | None:
        return menu(view, orders, path)

    def briefing(self, view: CivView, orders: Sequence[Order]) -> Sequence[Phrase]:
        return briefing(view, orders)

    def belongings(self, view: CivView) -> Sequence[Phrase]:
        return list(belongings(view))

    def warnings(self, view: CivView, orders: Sequence[Order]) -> Sequence[Phrase]:
        return warnings(view, orders)

    def advice(self, view: CivView, orders: Sequence[Order]) -> Sequence[Advice]:
        return advice(view, orders)

    def group_orders(
        self, view: CivView, orders: Sequence[Order], places: Sequence[int]
    ) -> Sequence[OrderGroup]:
        return group_orders(view, orders, places)

    def odds(self, view: CivView, orders: Sequence[Order], target: str | None) -> Sequence[Phrase]:
        return odds(view, orders, target)

    def topics(self, view: CivView | None) -> Sequence[Topic]:
        return topics(self.rules, view)

    def facts(self, view: CivView) -> Iterable[Fact]:
        return overview.facts(view)
