"""The ways in which an order may be said: which words it needs, and which it allows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, get_type_hints

from engines.core.events import kebab
from engines.core.grammar import Part, parts
from engines.core.orders import Order
from engines.core.params import Name, Number, Word
from engines.core.reading.vocabulary import Vocabulary

BARE = "bare"
_USUAL_MARKERS = (BARE, "in", "to", "on", "with")


@dataclass(frozen=True, eq=False)
class Slot:
    """A field, with the prepositions that may stand before its value."""

    part: Part
    markers: frozenset[str]
    needed: bool
    measures: str | None
    """The field that must stand next to this number, as `wealth` does in `4 wealth`."""


@dataclass(frozen=True, eq=False)
class Phrasing:
    """Its words and fields may come in any order."""

    form: type[Order]
    needed: tuple[str, ...]
    allowed: tuple[str, ...]
    slots: tuple[Slot, ...]
    fixed: Mapping[str, str]
    """Fields whose values its words imply."""
    sure: bool

    @property
    def is_condition(self) -> bool:
        return order_field(self.form) is not None


@cache
def _order_field(form: Any) -> str | None:
    hints = get_type_hints(form)
    kinds = ((part.field, hints[part.field]) for part in parts(form) if part.field)
    return next(
        (f for f, kind in kinds if isinstance(kind, type) and issubclass(kind, Order)), None
    )


def order_field(form: Any) -> str | None:
    """The field that holds another whole order, as a conditional order's does."""
    return _order_field(form)


def given_name(order: Order) -> str | None:
    """The name of the player's own choosing that it holds, if any."""
    for part in parts(type(order)):
        value = getattr(order, part.field, None)
        if isinstance(value, Order):
            return given_name(value)
        if isinstance(part.param, Name):
            return value
    return None


def own_words(forms: Sequence[type[Order]], rules: Any) -> frozenset[str]:
    params = (getattr(part.param, "item", part.param) for form in forms for part in parts(form))
    return frozenset(w for p in params if isinstance(p, Word) for w in p.words(rules).values())


@lru_cache(maxsize=16)
def all_phrasings(forms: tuple[Any, ...], vocabulary: Vocabulary) -> Sequence[Phrasing]:
    return [each for form in forms for each in _phrasings_of(form, vocabulary)]


def _phrasings_of(form: type[Order], vocabulary: Vocabulary) -> Iterator[Phrasing]:
    """The one that its syntax gives, and those listed. An empty list leaves it none."""
    name = kebab(form.__name__)
    listed = vocabulary.phrasings.get(name)
    if listed == []:
        return
    syntax, inner = parts(form), order_field(form)
    before_inner = {first for first, second in pairwise(syntax) if second.field == inner}
    keywords = tuple(p.keywords for p in syntax if p.keywords and p not in before_inner)
    written = [text.split() for text in listed or ()]
    if keywords and not any(_needed(words) == keywords for words in written):
        allowed = [word for words in written[:1] for word in words if word[0] == "("]
        written.append([*(keyword.replace(" ", "_") for keyword in keywords), *allowed])
    for words in written:
        fixed = {word.split("=")[0]: word.split("=")[1] for word in words if "=" in word}
        fields = [part for part in syntax if part.field and part.field not in (inner, *fixed)]
        slots = tuple(
            Slot(
                part,
                _markers(vocabulary.markers, name, part.field),
                needed=not part.optional or f"{{{part.field}}}" in words,
                measures=_measured(part, syntax) if len(fields) > 1 else None,
            )
            for part in fields
        )
        allowed = [word[1:-1] for word in words if word[0] == "("]
        yield Phrasing(form, _needed(words), tuple(allowed), slots, fixed, "?" not in words)


def _needed(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(w.replace("_", " ") for w in words if w[0] not in "({?" and "=" not in w)


def _measured(part: Part, syntax: Sequence[Part]) -> str | None:
    after = syntax[syntax.index(part) + 1 :]
    return after[0].field or None if after and isinstance(part.param, Number) else None


def _markers(listed: Mapping[str, Sequence[str]], form: str, field: str) -> frozenset[str]:
    markers = listed.get(f"{form}.{field}") or listed.get(field) or _USUAL_MARKERS
    return frozenset(marker if marker == BARE else f"#{marker}" for marker in markers)
