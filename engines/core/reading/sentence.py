"""A sentence, with all that each run of its tokens may mean."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product
from typing import Any, NamedTuple

from engines.core.params import Name, Param
from engines.core.phrases import Refusal
from engines.core.reading.scope import Named, Scope
from engines.core.reading.tokens import Token
from engines.core.reading.vocabulary import COUNTED, DOUBTS, FILLER, JOIN
from engines.core.reading.word_forms import is_russian, is_singular_after, typed_forms

MAX_COUNT = 100
MAX_TOKENS = 1000
PUNCTUATION = frozenset(['"', "(", ")", "[", "]", ":", "-", "=", "@", "#", "...", "+"])
_LONGEST_VALUE = 4
_OF_NOUNS = (COUNTED, "#currency")
_TIMES = re.compile("[xх×]([0-9]{1,3})")


class Value(NamedTuple):
    value: Any
    end: int
    cost: int = 0
    sure: bool = True
    nominative: bool = False
    """Whether it is a seat's name just as it is written, which may be the sentence's subject."""


class Sentence:
    def __init__(self, text: str, tokens: Sequence[Token], scope: Scope) -> None:
        """The tokens' places are in `text`."""
        if len(tokens) > MAX_TOKENS:
            raise Refusal("typed-too-much")
        scope.spend(10 + 3 * len(tokens))
        self.text, self.tokens, self.scope = text, tokens, scope
        self.size = len(tokens)
        self.tags: list[dict[str, list[int]]] = [defaultdict(list) for _ in range(self.size + 1)]
        """At each place, the ends of the phrases that start there."""
        self.numbers = [self._number(token) for token in tokens]
        self.names: dict[int, list[Named]] = defaultdict(list)
        self._values: dict[tuple[Param[Any], int], list[Value]] = {}
        self._texts: dict[int, list[tuple[str, int, int, bool]]] = {}
        self._tag()
        for at, named in scope.names_in(tokens):
            self.names[at].append(named)
        self.present = {tag for tags in self.tags for tag in tags}

    def _number(self, token: Token) -> str | None:
        if token.key.isdecimal():
            return token.key if len(token.key) < 8 else None
        numbers = self.scope.vocabulary.numbers
        return next((numbers[f] for f in sorted(typed_forms(token.key)) if f in numbers), None)

    def _tag(self) -> None:
        vocabulary = self.scope.vocabulary
        words = [
            typed_forms(token.key) | ({number.rstrip(".")} if number else set())
            for token, number in zip(self.tokens, self.numbers, strict=True)
        ]
        indexes = vocabulary.indexes(any(is_russian(token.key) for token in self.tokens))
        for at, token in enumerate(self.tokens):
            found = dict.fromkeys(each for index in indexes for each in index.find(words, at))
            for tag, end in found:
                groups = [group for group, words in vocabulary.groups.items() if tag in words]
                for each in tag, *groups:
                    self.tags[at][each].append(end)
            if not found and unicodedata.category(token.text[0]) in ("So", "Sk"):
                self.tags[at][FILLER].append(at + 1)

    def ends(self, at: int, *tags: str) -> list[int]:
        here = self.tags[at]
        return [end for tag in tags if tag in here for end in here[tag]]

    def key(self, at: int) -> str | None:
        return self.tokens[at].key if 0 <= at < self.size else None

    def source(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def doubt(self, start: int = 0, end: int | None = None) -> tuple[str, str] | None:
        """The role and text of the first word that keeps these tokens from being a plain order."""
        at, end = start, self.size if end is None else end
        while at < end:
            role = next((role for role in DOUBTS if self.ends(at, role)), None)
            harmless = max(self.ends(at, FILLER, "#in"), default=at + 1)
            if role and harmless <= max(self.ends(at, role)):
                return role[1:], self.source(at, max(self.ends(at, role)))
            at = harmless
        return None

    def has_keyword(self, start: int = 0, end: int | None = None) -> bool:
        return any(self.scope.keywords & tags.keys() for tags in self.tags[start:end])

    @cached_property
    def unknown(self) -> list[int]:
        """The places of the words that mean nothing in any order."""
        found, known_until = [], 0
        for at, token in enumerate(self.tokens):
            ends = [end for ends in self.tags[at].values() for end in ends]
            known_until = max(known_until, *ends, *(n.end for n in self.names.get(at, ())), 0)
            if token.is_word and at >= known_until and not self.numbers[at]:
                found += [] if self.scope.is_value(token.text) else [at]
        return found

    # Counts

    def cardinal(self, at: int) -> int | None:
        """`2` or `two`, but not `2nd` or `second`, which the lists write as `2.`."""
        number = self.numbers[at] if at < self.size else None
        if not number or not number.isdecimal():
            return None
        token = self.tokens[at]
        return None if token.text[0].isdigit() and not token.text.isdigit() else int(number)

    def counts_noun(self, at: int) -> bool:
        """As in `2 new armies`."""
        after = max(self.ends(min(at + 1, self.size), FILLER, "new"), default=at + 1)
        return self.cardinal(at) is not None and bool(self.ends(after, COUNTED))

    @cached_property
    def _counting(self) -> set[int]:
        return set(filter(self.counts_noun, range(self.size)))

    def counts(self, at: int) -> Iterator[tuple[int, int]]:
        """Each count that starts here, with its end: `2 armies`, `x2`, `2x`, `2 times`, `twice`."""
        number, key = self.cardinal(at), self.key(at) or ""
        found = [(2, end) for end in self.ends(at, "#twice")]
        if times := _TIMES.fullmatch(key):
            found.append((int(times[1]), at + 1))
        if self.ends(at, "#times") and (after := self.cardinal(at + 1)):
            found.append((after, at + 2))
        if number:
            found += [(number, end) for end in self.ends(at + 1, "#times")]
            found += [(number, at + 1)] if self.counts_noun(at) else []
        return (each for each in found if 0 < each[0] <= MAX_COUNT)

    def prices(self, at: int) -> list[int]:
        """The ends of what only says what an order costs: `for 3 wealth`, `-2 culture`."""
        starts = self.ends(at, "#for", "#costs") + ([at + 1] if self.key(at) in ("−", "-") else [])
        ends = []
        for start in starts:
            while self.cardinal(start) and (after := self.ends(start + 1, "#currency")):
                ends.append(max(after))
                start = max(self.ends(ends[-1], JOIN), default=ends[-1])
                start += self.key(start) == "−"
        return ends

    def effect_end(self, at: int) -> int | None:
        """The end of the `+1` in `+1 science`, which only says what an order does."""
        at += self.key(at) in ("−", "-", "+")
        signed = self.key(at) == "1" and self.text[: self.tokens[at].start].endswith(tuple("+-−–"))
        return at + 1 if signed else None

    def is_plural(self, at: int) -> bool:
        word = self.tokens[at].key
        listed = word in self.scope.vocabulary.plurals
        return listed and not is_singular_after(self.key(at - 1) or "", word)

    # Values

    def values(self, param: Param[Any], at: int) -> list[Value]:
        """What a field may read here. A list's field reads one item."""
        param = getattr(param, "item", param)
        if (param, at) not in self._values:
            self.scope.spend()
            found: dict[tuple[Any, int], Value] = {}
            if at < self.size and at not in self._counting:
                for value in self._read_names(param, at) or self._read_words(param, at):
                    found.setdefault((value.value, value.end), value)
            self._values[param, at] = list(found.values())
        return self._values[param, at]

    def _read_names(self, param: Param[Any], at: int) -> list[Value]:
        """A name as it is written hides those that it resembles, and a seat its namesake city."""
        seats, found = self.scope.context.names, []
        here = self.names.get(at)
        if not here:
            return []
        self.scope.spend(len(here) // 2)
        to_seat = min((n.distance for n in here if n.text in seats), default=math.inf)
        nearest: dict[int, tuple[int, bool]] = {}
        for text, end, distance in sorted(here, key=lambda n: (n.distance, n.text not in seats)):
            value, rank = self.scope.read(param, text), (distance, text in seats)
            if value is not None and nearest.setdefault(end, rank) == rank:
                inflected = distance and is_russian(self.source(at, end))
                found.append(Value(value, end, nominative=to_seat <= distance and not inflected))
        return found and [*found, *(v for v in self._read_words(param, at) if v.end not in nearest)]

    def _read_words(self, param: Param[Any], at: int) -> Iterator[Value]:
        if isinstance(param, Name):
            return
        # `a` and `к` may be values, but are likelier to be the small words that they look like.
        small = len(self.tokens[at].text) == 1 and self.tokens[at].text.islower()
        small = small and any(tag[0] == "#" and tag not in _OF_NOUNS for tag in self.tags[at])
        if at not in self._texts:
            self._texts[at] = list(dict.fromkeys(self._texts_at(at)))
        for text, end, words, sure in self._texts[at]:
            if words <= (1 if small else param.max_words):
                value = self.scope.read(param, text)
                if value is not None:
                    yield Value(value, end, 3 * (small and end == at + 1), sure)

    def _texts_at(self, at: int) -> Iterator[tuple[str, int, int, bool]]:
        """Each strict text that may start here: its end, its words, and whether it is sure."""
        if self.key(at) in PUNCTUATION or self.key(at) == "−":
            return
        if any(end > at + 1 for end in self.ends(at, FILLER)):  # `right now` is no direction.
            return
        for tag, ends in self.tags[at].items():
            yield from ((tag, end, 1, True) for end in ends if tag[0] != "#")
        for end in range(at + 1, min(at + _LONGEST_VALUE, self.size) + 1):
            last = self.tokens[end - 1]
            if last.key == "," or (end > at + 1 and len(last.key) > 1 and self._is_small(end - 1)):
                return
            if last.key in PUNCTUATION or last.key == "−":
                continue
            if end - at <= 3 and (respelt := self.scope.hints.respell(self.source(at, end))):
                yield respelt[0], end, 1, respelt[1]
            words = sum(token.key != "-" for token in self.tokens[at:end])
            yield self.source(at, end), end, words, True
            for spelt in islice(product(*map(self._spellings, range(at, end))), 8):
                yield " ".join(spelt), end, words, True

    def _is_small(self, at: int) -> bool:
        return bool(self.tags[at]) and all(tag[0] == "#" for tag in self.tags[at])

    def _spellings(self, at: int) -> list[str]:
        if number := self.numbers[at]:
            return [number.rstrip(".")]
        words = (tag for tag, ends in self.tags[at].items() if tag[0] != "#" and at + 1 in ends)
        return list(dict.fromkeys([self.tokens[at].text, *words]))
