"""What a game must provide. `docs/writing-a-game.md` has a whole small one."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

import yaml
from pydantic import BaseModel

from engines.core import config
from engines.core.dice import Dice
from engines.core.displays import (  # noqa: F401 (games import these from here too)
    Fact,
    Forecast,
    Menu,
    Picture,
    Standing,
    Topic,
)
from engines.core.events import Event
from engines.core.faults import located
from engines.core.forms import Form
from engines.core.grammar import Grammar
from engines.core.orders import Order
from engines.core.overlay import overlay
from engines.core.pace import Pace
from engines.core.params import Context
from engines.core.phrases import Phrase, Refusal
from engines.core.planning import Proposal
from engines.core.presenter import Presenter
from engines.core.presets import CLASSIC, Preset, load_presets, preset_named
from engines.core.reading.hints import Hints
from engines.core.seats import Progress, Seat, View, Viewer
from engines.core.spelling import Lexicon, load_lexicon
from engines.core.texts import Described, with_words

R = TypeVar("R", bound=Form)
S = TypeVar("S", bound=BaseModel)
V = TypeVar("V", bound=View)
StoredPart: TypeAlias = Literal["ruleset", "state", "event"]


@dataclass(frozen=True)
class Outcome(Generic[S]):
    state: S
    events: Sequence[Event] = ()
    refused: Mapping[Seat, Mapping[int, Refusal]] = field(default_factory=dict)
    """For each seat, the orders that failed their check, by their place in its list from 0."""


@dataclass(frozen=True)
class Position(Generic[S]):
    """A position file: a state, and what is needed to resolve one step from it."""

    state: S
    orders: Mapping[Seat, Sequence[str]] = field(default_factory=dict)
    rolls: Mapping[str, str] = field(default_factory=dict)
    seed: str = ""


class Engine(Presenter[V], Generic[R, S, V]):
    """A game under one ruleset. No method changes its arguments, or keeps anything between calls.

    Methods that take a state belong to the referee. Every computer player is made from a view,
    and so is all that is shown: those methods are in `Presenter`.
    """

    name: ClassVar[str]
    """As in `/game create`. The ruleset is `NAME.yaml`, the words `locales/LANGUAGE/NAME/`."""
    command: ClassVar[str]
    """The slash command that has a subcommand for each order."""
    config: ClassVar[Path] = config.ROOT
    version: ClassVar[int] = 1
    """Raised whenever a step would resolve differently, or stored data needs `upgrade`."""
    simultaneous: ClassVar[bool] = False
    """Whether seats keep a list until the deadline. If not, orders resolve as they arrive."""
    rules_type: type[R]
    state_type: type[S]
    orders: ClassVar[Sequence[type[Order]]]
    events: ClassVar[Sequence[type[Event]]]
    options: ClassVar[Mapping[str, Sequence[str] | range]] = {}
    """Top-level keys of the ruleset that `/game create` offers, with their values."""
    levels: ClassVar[Sequence[str]] = ("normal",)
    """The computer players, the default first."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @classmethod
    def from_json(cls, rules: str) -> Self:
        return cls(cls.rules_type.model_validate_json(rules))

    @classmethod
    def upgrade(cls, part: StoredPart, data: dict[str, Any], version: int) -> dict[str, Any]:
        """JSON that `version` stored, as the next version would have stored it.

        `data` is a copy, and may be changed. An event is `{"kind": ..., "facts": {...}}`.
        """
        return data

    @classmethod
    @cache
    def standard(cls) -> Self:
        return cls(cls.rules_type.model_validate(cls.standard_as_written()))

    @classmethod
    @cache
    def standard_as_written(cls) -> Any:
        """The file, from which people copy their house rules. It is shared, so never change it."""
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        return yaml.load((cls.config / f"{cls.name}.yaml").read_bytes(), loader)

    @classmethod
    def presets(cls) -> Mapping[str, Preset]:
        return load_presets(cls.config, cls.name)

    @classmethod
    @cache
    def preset(cls, name: str) -> Self:
        """The game under a preset's rules. Raises `Refusal` if there is no such preset."""
        changes = preset_named(cls.presets(), name).changes
        if not changes.data:
            return cls.standard()
        with located(changes):
            return cls(cls.rules_type.model_validate(cls.preset_as_written(name)))

    @classmethod
    def preset_as_written(cls, name: str) -> Any:
        """The standard file with a preset laid over it. Parts are shared, so never change it."""
        complete = cls.standard().rules.model_dump(mode="json")
        preset = preset_named(cls.presets(), name)
        below = preset.heading.preset
        written = cls.standard_as_written() if below == CLASSIC else cls.preset_as_written(below)
        return overlay(written, complete, preset.changes.data)

    @classmethod
    def lexicon(cls) -> Lexicon:
        return load_lexicon(cls.config, cls.name)

    def described(self) -> Mapping[str, Described]:
        """The words of the ruleset that carry their own title or description."""
        return {}

    @cached_property
    def words(self) -> Lexicon:
        """The lexicon, with the texts of this ruleset and of the presets."""
        headings = {preset.word: preset.heading for preset in self.presets().values()}
        return with_words(self.lexicon(), self.described(), headings)

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.orders, self.lexicon())

    def context(self, names: Sequence[str], language: str | None = None) -> Context:
        return Context(self.rules, names, self.words, language)

    def hints(self, view: V) -> Hints:
        """What the seat's view adds to the reading of typed orders, such as the names of cities."""
        return Hints()

    # The referee's side

    @property
    @abstractmethod
    def players(self) -> range:
        """How many seats a game may have."""

    @abstractmethod
    def begin(self, names: Sequence[str], dice: Dice) -> Outcome[S]: ...

    @abstractmethod
    def progress(self, state: S) -> Progress: ...

    @abstractmethod
    def resolve(self, state: S, orders: Mapping[Seat, Sequence[Order]], dice: Dice) -> Outcome[S]:
        """One step. An order that fails its check is listed as refused; nothing is raised."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> V: ...

    def check_name(self, name: str) -> None:
        """Refuse a seat's name that orders could mistake for something else."""
        return

    def edit(self, state: S, text: str) -> Outcome[S]:
        """The GM's changes, separated by `;`. Its events announce them. Raises `Refusal`."""
        raise Refusal("edit-unsupported")

    def charge(self, state: S, text: str) -> Outcome[S]:
        """An edit that is a ruling's cost. Override it to refuse what cannot be paid in full."""
        return self.edit(state, text)

    def reshuffle(self, state: S, dice: Dice) -> S:
        """After a rollback: draw anew what is still face down, as some of it has been seen."""
        return state

    def options_in_force(self, position: S | None) -> Mapping[str, object]:
        """The values of `options` in a game that starts from this position, or from none."""
        return {key: getattr(position, key, getattr(self.rules, key)) for key in self.options}

    def suggest_edits(self, view: V, text: str) -> Iterable[str]:
        """Ways to go on with one edit that starts with `text`, each as its whole text."""
        return ()

    def read_position(self, data: Mapping[str, Any]) -> Position[S]:
        """A position file without its `engine` key. Any scalar may arrive as text.

        Raises `Invalid` or pydantic's `ValidationError`.
        """
        return Position(self.state_type.model_validate(data))

    def write_position(self, outcome: Outcome[S]) -> dict[str, Any]:
        return outcome.state.model_dump(mode="json")

    # A player's side

    @abstractmethod
    def forecast(self, view: V, orders: Sequence[Order]) -> Forecast:
        """Check a list, standing orders included, with the code that resolves it."""

    @abstractmethod
    def computer(self, view: V, rng: Random, level: str) -> Sequence[Order]: ...

    def caretaker(self, view: V, rng: Random, orders: Sequence[Order]) -> Sequence[Order]:
        """The whole list of an absent player, whose standing orders have given `orders`."""
        return orders or self.computer(view, rng, self.levels[0])

    def suggest_orders(self, view: V, rng: Random, orders: Sequence[Order]) -> Sequence[Proposal]:
        """What to add to a player's `orders`. The bot drops any that are refused or `hostile`.

        By default, the computer's orders, except for the kinds that the player has given.
        """
        given = {type(order) for order in orders}
        planned = self.computer(view, rng, self.levels[0])
        return [Proposal(Phrase("computer-would"), [o for o in planned if type(o) not in given])]

    def follow(self, view: V, standing: Sequence[Order]) -> Sequence[Order]:
        """The list with which an awaited seat starts a step.

        It holds the standing orders that still stand, and the ordinary ones that they give now.
        """
        return standing

    def pace(self) -> Pace:
        """What `simulate` measures of a game as it unfolds, and warns of."""
        return Pace()

    def opening(self, orders: Sequence[Order]) -> str | None:
        """A word for a seat's first orders, by which `simulate` counts wins."""
        return None


AnyEngine = Engine[Any, Any, Any]
