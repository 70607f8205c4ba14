"""All that one seat's text is read against."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engines.core import work
from engines.core.engine import AnyEngine
from engines.core.orders import Order
from engines.core.params import Name, Param
from engines.core.phrases import Refusal
from engines.core.reading.phrasings import all_phrasings, given_name, own_words
from engines.core.reading.tokens import Token, tokenize
from engines.core.reading.vocabulary import Forms, Index, load_vocabulary
from engines.core.reading.word_forms import is_russian, name_forms, sound, typed_forms
from engines.core.seats import Seat
from engines.core.spelling import fold

MAX_STEPS = 60_000
"""For one text. A list of 200 orders in free words takes about 17,000."""
STEP_WORK = 10
"""What a step costs in the units of `engines.core.work`."""
_LONG_LIST = 400
"""Beyond so many orders, it costs much to tell the position after them."""


class Named(NamedTuple):
    """A name in a sentence."""

    text: str
    """What it stands for, in strict text."""
    end: int
    distance: int
    """0 as it is written, 1 in another case, 2 in another alphabet or language."""


class Scope:
    def __init__(
        self,
        engine: AnyEngine,
        view: Any,
        mentions: Mapping[int, Seat],
        most_steps: int = MAX_STEPS,
    ) -> None:
        self.view, self.hints = view, engine.hints(view)
        self.context = engine.context(view.progress.names)
        replaced = {form for short in self.hints.shorthands for form in short.stands_for}
        forms: list[Any] = [
            *(form for form in engine.orders if form not in replaced),
            *self.hints.shorthands,
        ]
        self.vocabulary = load_vocabulary(
            engine.config, engine.name, self.context.lexicon, own_words(forms, engine.rules)
        )
        self.phrasings = all_phrasings(tuple(forms), self.vocabulary)
        self.keywords = {word for phrasing in self.phrasings for word in phrasing.needed}
        self.own_name = view.progress.names[view.seat]
        self._mentions, self._steps, self.entered = mentions, 0, 0
        self._most_steps = most_steps
        self._values: dict[tuple[Param[Any], str], Any] = {}
        self._indexes: dict[int, Index] = {}
        self._met: set[str] = set()

    def spend(self, steps: int = 1) -> None:
        work.spend(STEP_WORK * steps)
        self._steps += steps
        if self._steps > self._most_steps:
            raise Refusal("typed-too-much")

    def read(self, param: Param[Any], text: str) -> Any:
        if (param, text) not in self._values:
            self._values[param, text] = param.read(text, self.context)
        return self._values[param, text]

    def is_value(self, word: str) -> bool:
        """Whether any field reads it, apart from a name, which may be anything."""
        read = (self.read(param, word) for param in self._params)
        return any(value is not None for value in read) or bool(self.hints.respell(word))

    @cached_property
    def _params(self) -> set[Param[Any]]:
        params = {slot.part.param for phrasing in self.phrasings for slot in phrasing.slots}
        return {getattr(each, "item", each) for each in params if not isinstance(each, Name)}

    def names_in(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Named]]:
        """Each name, with the place at which it starts."""
        russian = any(is_russian(token.key) for token in tokens)
        keys = [token.key for token in tokens]
        # The forms of a Russian word are slow to find the first time.
        self.spend(20 * sum(map(is_russian, set(keys) - self._met)))
        self._met.update(keys)
        forms = [
            [frozenset([key]) for key in keys],
            [name_forms(key) for key in keys],
            [name_forms(key) | _sounds(key) for key in keys],
        ]
        for distance, words in enumerate(forms):
            index = self._index(distance, russian)
            for at in range(len(tokens)):
                for text, end in index.find(words, at):
                    yield at, Named(text, end, distance)

    def enter(self, orders: Sequence[Order]) -> None:
        """These come before whatever is read next, and may have named something."""
        self.hints = self.hints.after(orders)
        self.entered += len(orders)
        self.spend(len(orders) + max(self.entered - _LONG_LIST, 0))
        if any(map(given_name, orders)):
            self._indexes.clear()
            vars(self).pop("_names", None)

    @cached_property
    def _names(self) -> list[tuple[str, str]]:
        seats = self.context.names
        return [
            *((name, name) for name in seats),
            *((f"<@{user}>", seats[seat]) for user, seat in self._mentions.items()),
            *((name, text) for name, texts in self.hints.names().items() for text in texts),
        ]

    def _index(self, distance: int, russian: bool) -> Index:
        key = 2 * distance + russian
        if key not in self._indexes:
            index = self._indexes[key] = Index()
            self.spend(2 * len(self._names))
            for name, text in self._names:
                for spelling in self._same(name) if distance == 2 else [name]:
                    index.add(_phrase(spelling, distance, russian), text)
        return self._indexes[key]

    def _same(self, name: str) -> list[str]:
        return self.vocabulary.same_names.get(fold(name), [name])


@lru_cache(maxsize=8192)
def _phrase(name: str, distance: int, russian: bool) -> Sequence[Forms]:
    """Most names are those that a game gives its places, and so are the same in every game."""
    if distance and is_russian(name) and not russian:
        return ()
    return [_listed(token.key, distance) for token in tokenize(name)]


def _listed(word: str, distance: int) -> frozenset[str]:
    if distance == 0:
        return frozenset([word])
    return name_forms(word) | ({f"~{sound(word)}"} if distance == 2 else set())


def _sounds(word: str) -> frozenset[str]:
    return frozenset(f"~{sound(form)}" for form in typed_forms(word) if len(form) > 3)
