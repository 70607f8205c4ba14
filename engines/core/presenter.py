"""The part of an `Engine` that shows a game. Only `standings` has no default."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from engines.core.displays import Fact, Menu, Picture, Standing, Topic
from engines.core.events import Event
from engines.core.headlines import Headline, Summary, new_leader
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal, Say
from engines.core.planning import Advice, OrderGroup
from engines.core.seats import Seat, View

V = TypeVar("V", bound=View)


class Presenter(ABC, Generic[V]):
    """Every method works from a view, and from the events that its viewer may see."""

    opening_rolls: ClassVar[Sequence[str]] = ()
    """The rolls that a step makes for the turn that it opens, and that are told with that turn."""

    @abstractmethod
    def standings(self, view: V) -> Sequence[Standing]:
        """The leader first."""

    def title(self, turn: int) -> Phrase:
        return Phrase("turn-title", turn=turn)

    def story(self, view: V, events: Sequence[Event]) -> Sequence[Phrase]:
        """Every move and roll of a turn. `view` is from after the events."""
        return [line for event in events if (line := event.tell(view))]

    def headlines(self, view: V, events: Sequence[Event], before: V) -> Iterable[Headline]:
        """What mattered in a turn, in any order. `before` is the same viewer's earlier view."""
        return new_leader(view.progress, self.standings(view), self.standings(before), 50)

    def summary(self, view: V, events: Sequence[Event], before: V) -> Sequence[Sequence[Summary]]:
        """Paragraphs to show in place of a long story. With none, the story is always shown."""
        return ()

    def countdown(self, view: V) -> Sequence[Phrase]:
        """How near the end is, once it is near."""
        return ()

    def result_notes(self, view: V) -> Sequence[Phrase]:
        """Why a game that is over came out as it did, such as how a tie was broken."""
        return ()

    def score_sources(self, view: V, seat: Seat) -> Sequence[Fact]:
        """The numbers that add up to a seat's score, from the referee's view."""
        return ()

    def news(self, view: V, events: Sequence[Event]) -> Sequence[Phrase]:
        """The part of one turn's story that concerns the viewer, for a briefing."""
        return self.story(view, events)

    def rollback_notes(self) -> Sequence[Phrase]:
        """What a rollback does to cards or dice that were drawn before the turn opened."""
        return ()

    def reports_privately(self, view: V) -> bool:
        """Whether so little is public that each player is sent their own report."""
        return False

    def situation(self, view: V) -> Sequence[Phrase]:
        """A few lines on what there is to decide now."""
        return ()

    def picture(
        self,
        view: V,
        say: Say,
        events: Sequence[Event] = (),
        orders: Sequence[Order] = (),
        area: str | None = None,
    ) -> Picture | None:
        """The table, with the turn's `events` and the viewer's planned `orders`.

        `area` is what a player typed to zoom in. Raises `Refusal` if it names nothing.
        """
        return None

    def menu(self, view: V, orders: Sequence[Order], path: str) -> Menu | None:
        """What can be ordered by touch after `orders`. A path that leads nowhere gives the top.

        A game without secrets may give the awaited seat's menu for the public view too.
        """
        return None

    def briefing(self, view: V, orders: Sequence[Order]) -> Sequence[Phrase]:
        return self.situation(view)

    def belongings(self, view: V) -> Sequence[Phrase]:
        """All that the seat has, for a player on a forum, who has no menu to look it up in."""
        return ()

    def warnings(self, view: V, orders: Sequence[Order]) -> Sequence[Phrase]:
        """What the seat is about to waste or lose."""
        return ()

    def advice(self, view: V, orders: Sequence[Order]) -> Sequence[Advice]:
        """The warnings as the panel shows them. Override it to give each a button."""
        return [Advice(warning) for warning in self.warnings(view, orders)]

    def group_orders(
        self, view: V, orders: Sequence[Order], places: Sequence[int]
    ) -> Sequence[OrderGroup]:
        """Which of the orders at `places` to show as one line. The rest get a line each."""
        return ()

    def odds(self, view: V, orders: Sequence[Order], target: str | None) -> Sequence[Phrase]:
        """The chances of `target`, or of whatever is planned or possible. Raises `Refusal`."""
        raise Refusal("odds-unsupported")

    def topics(self, view: V | None) -> Sequence[Topic]:
        """Help on the rules, beyond each order's own. The first is the introduction."""
        return ()

    def facts(self, view: V) -> Iterable[Fact]:
        names = view.progress.names
        for standing in self.standings(view):
            yield Fact(Phrase("fact-score", name=names[standing.seat]), standing.score)
