"""Age of War, as the bot sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from engines.age_of_war import strategy
from engines.age_of_war.menu import menu
from engines.age_of_war.model.events import EVENTS
from engines.age_of_war.model.ruleset import PLAYERS, Rules
from engines.age_of_war.model.state import Board, BoardView, State
from engines.age_of_war.orders.forms import Drop, Fill, Queue, Siege
from engines.age_of_war.orders.params import CASTLE
from engines.age_of_war.position import edits, file
from engines.age_of_war.rules import submissions, turn
from engines.age_of_war.text import headlines, reports
from engines.age_of_war.text.topics import topics
from engines.core.dice import Dice
from engines.core.displays import Fact, Forecast, Menu, Picture, Standing, Topic
from engines.core.engine import Engine, Outcome, Position
from engines.core.events import Event
from engines.core.headlines import Headline
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal, Say, percent
from engines.core.seats import Progress, Seat, Viewer


class AgeOfWar(Engine[Rules, State, BoardView]):
    name = "age-of-war"
    command = "age"
    rules_type = Rules
    state_type = State
    orders = (Fill, Drop, Siege, Queue)
    events = EVENTS
    opening_rolls = ("opening roll",)

    @property
    def players(self) -> range:
        return PLAYERS

    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[State]:
        return turn.begin(self.rules, names, dice)

    def rollback_notes(self) -> Sequence[Phrase]:
        return [Phrase("rollback-keeps-roll")]

    def progress(self, state: State) -> Progress:
        return Board(self.rules, state).progress

    def resolve(
        self, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice
    ) -> Outcome[State]:
        board, outcome, refused = Board(self.rules, state), Outcome(state), {}
        for seat in sorted(orders):
            checked = submissions.check(board, seat, orders[seat])
            if checked.refusals:
                refused[seat] = checked.refusals
            for plan in checked.plans.values():
                outcome = turn.play(board, plan, dice)
        return Outcome(outcome.state, outcome.events, refused)

    def view(self, state: State, viewer: Viewer) -> BoardView:
        board = Board(self.rules, state)
        return BoardView(seat=viewer, progress=board.progress, board=board)

    def edit(self, state: State, text: str) -> Outcome[State]:
        return edits.edit(Board(self.rules, state), text, self.context(state.names))

    def suggest_edits(self, view: BoardView, text: str) -> Iterable[str]:
        return edits.suggest_edits(view.board, text, self.context(view.progress.names))

    def read_position(self, data: Mapping[str, Any]) -> Position[State]:
        return file.read_position(self.rules, data)

    def write_position(self, outcome: Outcome[State]) -> dict[str, Any]:
        return file.write_position(self.rules, outcome)

    def forecast(self, view: BoardView, orders: Sequence[Order]) -> Forecast:
        checked = submissions.check(view.board, view.seat, orders)
        notes = {place: percent(plan.move.chance) for place, plan in checked.plans.items()}
        places = range(len(orders))
        return Forecast([*map(checked.refusals.get, places)], [*map(notes.get, places)])

    def computer(self, view: BoardView, rng: Random, level: str) -> Sequence[Order]:
        return [strategy.choose(view.board)]

    def caretaker(self, view: BoardView, rng: Random, orders: Sequence[Order]) -> Sequence[Order]:
        if all(order.standing for order in orders):
            return [strategy.choose(view.board), *orders]
        return orders

    def follow(self, view: BoardView, standing: Sequence[Order]) -> Sequence[Order]:
        return (
            standing if view.seat is None else submissions.follow(view.board, view.seat, standing)
        )

    def standings(self, view: BoardView) -> Sequence[Standing]:
        return reports.standings(view.board)

    def story(self, view: BoardView, events: Sequence[Event]) -> Sequence[Phrase]:
        return list(reports.story(view, events))

    def headlines(
        self, view: BoardView, events: Sequence[Event], before: BoardView
    ) -> Iterable[Headline]:
        return headlines.headlines(view.board, events, before.board)

    def result_notes(self, view: BoardView) -> Sequence[Phrase]:
        return headlines.tie_break(view.board)

    def score_sources(self, view: BoardView, seat: Seat) -> Sequence[Fact]:
        return headlines.score_sources(view.board, seat)

    def situation(self, view: BoardView) -> Sequence[Phrase]:
        return list(reports.situation(view.board))

    def picture(
        self,
        view: BoardView,
        say: Say,
        events: Sequence[Event] = (),
        orders: Sequence[Order] = (),
        area: str | None = None,
    ) -> Picture:
        from engines.age_of_war.picture.layout import draw  # Pillow is slow to import.

        return draw(view.board, say, events, self.castle_named(area) if area else None)

    def menu(self, view: BoardView, orders: Sequence[Order], path: str) -> Menu | None:
        return menu(view, orders)

    def briefing(self, view: BoardView, orders: Sequence[Order]) -> Sequence[Phrase]:
        return list(reports.briefing(view, orders))

    def odds(
        self, view: BoardView, orders: Sequence[Order], target: str | None
    ) -> Sequence[Phrase]:
        if view.board.over:
            raise Refusal("war-over")
        if not target:
            return reports.all_odds(view)
        return list(reports.castle_odds(view.board, self.castle_named(target)))

    def topics(self, view: BoardView | None) -> Sequence[Topic]:
        return topics(self.rules)

    def facts(self, view: BoardView) -> Iterable[Fact]:
        return reports.facts(view.board)

    def castle_named(self, text: str) -> str:
        """In any letter case and language. Raises `Refusal`."""
        return CASTLE.require(text, self.context(()))
