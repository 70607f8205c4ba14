"""Reading one seat's text, a line at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from engines.core.engine import AnyEngine
from engines.core.grammar import MAX_ORDER_LENGTH, parts, write
from engines.core.orders import Order
from engines.core.params import Name, Param, Several
from engines.core.phrases import Phrase, Refusal, Typed
from engines.core.reading import lines
from engines.core.reading.doubts import Doubt, doubt_in
from engines.core.reading.failures import Question, is_like_order, may_be_order, respelt, why_not
from engines.core.reading.hints import Meanings
from engines.core.reading.lists import lists
from engines.core.reading.meanings import cheapest, meanings
from engines.core.reading.names import is_plain
from engines.core.reading.phrasings import given_name
from engines.core.reading.remarks import label_end, versions
from engines.core.reading.scope import MAX_STEPS, Scope
from engines.core.reading.sentence import Sentence
from engines.core.reading.tokens import sentences, tokenize
from engines.core.referee import Line, check_list
from engines.core.seats import Seat
from engines.core.spelling import one_line

MAX_ORDERS = 200
"""From one sentence."""


@dataclass(frozen=True)
class Reading:
    """One sentence: the strict texts of its orders, or a refusal, which may be a `Question`."""

    source: str
    texts: Sequence[str] = ()
    refusal: Refusal | None = None
    line: int = 0
    """The line that it is on, from 0."""
    like_order: bool = True
    """False for what is plainly prose."""


class Reader:
    """It knows the seat's view and no more. Use one for one text: its work is counted."""

    def __init__(
        self,
        engine: AnyEngine,
        view: Any,
        earlier: Sequence[str] = (),
        language: str | None = None,
        mentions: Mapping[int, Seat] | None = None,
        stored: Collection[str] = (),
        most_steps: int = MAX_STEPS,
    ) -> None:
        """`earlier` is the list so far. An order in `stored` is never read anew."""
        self._engine, self._view, self._mentions = engine, view, mentions or {}
        self._context = engine.context(view.progress.names, language)
        self._writing = engine.context(view.progress.names)
        self._most_steps = most_steps
        self._stored = {*earlier, *stored}
        self._unentered: list[Order | str] = list(earlier)

    def read(self, text: str) -> list[Reading]:
        """Headings and what is crossed out give nothing."""
        text = lines.without_quoted(lines.without_struck(text), signed_only=True)
        found: list[Reading] = []
        governing: Refusal | None = None
        for number, line in enumerate(text.split("\n")):
            governing = governing if line.strip() else None
            for piece in lines.pieces(line):
                for reading, doubt in self._piece(piece):
                    if doubt and doubt.backwards:
                        _take_back(found, doubt.refusal, number)
                    if governing and reading.texts:
                        reading = replace(reading, texts=(), refusal=governing)
                    governing = doubt.refusal if doubt and doubt.forwards else governing
                    found.append(replace(reading, line=number))
        return found

    def fill(self, slash: str, options: Mapping[str, str]) -> Reading:
        """What a subcommand's options make. Raises a `Refusal` that is no `Question`."""
        try:
            return self._accept("", [self._engine.grammar.fill(slash, options, self._context)])
        except Refusal:
            for form in self._engine.orders:
                if form.slash == slash and options.keys() <= {part.field for part in parts(form)}:
                    readings = self.read(_as_text(form, options))
                    if len(readings) == 1 and self._is_of(slash, readings[0]):
                        return readings[0]
            raise

    def value(self, param: Param[Any], text: str) -> Any:
        """What one option surely names, or `None`."""
        text = one_line(text[:MAX_ORDER_LENGTH])
        if (strict := param.read(text, self._context)) is not None:
            return strict
        sentence = Sentence(text, tokenize(text), self._scope)
        found = (
            lists(sentence, param, 0) if isinstance(param, Several) else sentence.values(param, 0)
        )
        whole = {each.value for each in found if each.sure and each.end == sentence.size}
        return whole.pop() if len(whole) == 1 else None

    def heads_orders(self, line: str) -> bool:
        """Whether it is, or starts with, a label such as `Orders:`."""
        title = line.partition(":")[0]
        if not 0 < len(title) <= 100:
            return False
        sentence = Sentence(title, tokenize(title), self._scope)
        return "#orders" in sentence.present and label_end(sentence) is not None

    def doubts(self, title: str) -> bool:
        """Whether it has a negation, a condition or the like."""
        return bool(title and Sentence(title, tokenize(title), self._scope).doubt())

    def may_be_order(self, text: str) -> bool:
        """Of a sentence that was read as prose. If there is no work left to tell, it may."""
        try:
            return any(map(may_be_order, self._sentences(text)))
        except Refusal:
            return True

    def _is_of(self, slash: str, reading: Reading) -> bool:
        asked = reading.refusal.choices if isinstance(reading.refusal, Question) else None
        if asked is None and not reading.texts:
            return False
        orders = (self._strict(text) for texts in asked or [reading.texts] for text in texts)
        return all(order and order.slash == slash for order in orders)

    @cached_property
    def _lazy_scope(self) -> Scope:
        return Scope(self._engine, self._view, self._mentions, self._most_steps)

    @property
    def _scope(self) -> Scope:
        """Strict text never needs it, and so never pays for it."""
        if self._unentered:
            orders = (self._strict(o) if isinstance(o, str) else o for o in self._unentered)
            self._lazy_scope.enter([order for order in orders if order])
            self._unentered = []
        return self._lazy_scope

    def _strict(self, text: str) -> Order | None:
        if not self._engine.grammar.forms_for(text):  # Saying why not is slow.
            return None
        try:
            return self._engine.grammar.read(text, self._context)
        except Refusal:
            return None

    def _accept(self, source: str, orders: Sequence[Order]) -> Reading:
        self._unentered += orders
        return Reading(source, self._written(orders))

    def _written(self, orders: Sequence[Order]) -> list[str]:
        return [write(order, self._writing) for order in orders]

    def _piece(self, piece: str) -> list[tuple[Reading, Doubt | None]]:
        try:
            return self._read_piece(piece)
        except Refusal as refusal:
            return [(Reading(piece, refusal=refusal), None)]

    def _read_piece(self, piece: str) -> list[tuple[Reading, Doubt | None]]:
        text = lines.unmarked(piece)
        order = self._strict(text)
        if order and (not given_name(order) or self._keeps_name(order)):
            return [(self._accept(piece, [order]), None)]
        self._scope.spend(5 + len(text) // 8)
        items = lines.numbered(text)
        if len(items) < 2 or not all(map(self._is_readable, items)):
            items = [text]
        found = [
            each for item in items for s in self._sentences(item) if (each := self._sentence(s))
        ]
        # A name that only the strict grammar can read, such as `Washington, D.C.`, stays good.
        if order and any(reading.refusal for reading, _ in found):
            name = list(self._sentences(given_name(order) or ""))
            if len(name) == 1 and is_plain(name[0], loosely=True):
                return [(self._accept(piece, [order]), None)]
        return found

    def _keeps_name(self, order: Order) -> bool:
        if write(order, self._writing) in self._stored:
            return True
        name = given_name(order) or ""
        return is_plain(Sentence(name, tokenize(name), self._scope), loosely=False)

    def _sentences(self, text: str) -> Iterator[Sentence]:
        return (Sentence(text, tokens, self._scope) for tokens in sentences(tokenize(text)))

    def _is_readable(self, text: str) -> bool:
        with suppress(Refusal):
            return all(self._meanings(sentence) for sentence in self._sentences(text))
        return True

    def _meanings(self, sentence: Sentence) -> Meanings | None:
        """A label alone has one meaning, without orders."""
        for version in versions(sentence):
            if ways := cheapest(version):
                found = meanings(ways, self._scope.hints)
                return found if all(map(self._can_be_stored, found.lists)) else None
        return None

    def _can_be_stored(self, orders: Sequence[Order]) -> bool:
        if len(orders) > MAX_ORDERS:
            raise Refusal("too-many-items", limit=MAX_ORDERS)
        return all(self._strict(text) for text in set(self._written(orders)))

    def _sentence(self, sentence: Sentence) -> tuple[Reading, Doubt | None] | None:
        source = sentence.source(0, sentence.size)
        try:
            found = self._meanings(sentence)
        except Refusal as error:
            return Reading(source, refusal=Question(error.phrase, ())), doubt_in(sentence, error)
        if found is None:
            refusal = self._suggestion(sentence) or why_not(sentence, self._engine, self._context)
            reading = Reading(source, refusal=refusal, like_order=is_like_order(sentence))
            return reading, doubt_in(sentence, refusal)
        if not any(found.lists):
            return None
        if found.sure:
            return self._accept(source, found.lists[0]), None
        choices = [self._written(orders) for orders in found.lists]
        shown = [Phrase("typed-choice", orders=list(map(Typed, texts[:8]))) for texts in choices]
        why = Phrase("typed-which", choices=shown, count=len(choices))
        return Reading(source, refusal=Question(why, choices)), None

    def _suggestion(self, sentence: Sentence) -> Question | None:
        """A near word is suggested only if it makes the sentence an order."""
        if sentence.doubt() and not sentence.ends(0, "if"):
            return None
        for mended, why in respelt(sentence):
            with suppress(Refusal):
                if (found := self._meanings(mended)) and any(found.lists):
                    return Question(why, [self._written(orders) for orders in found.lists])
        return None


def check_readings(
    engine: AnyEngine, view: Any, earlier: Sequence[str], readings: Sequence[Reading]
) -> list[list[Line]]:
    """The lines of each reading, with their prices or refusals, as they follow `earlier`."""
    texts = [text for reading in readings for text in reading.texts]
    checked = iter(check_list(engine, view, [*earlier, *texts]).lines[len(earlier) :])
    return [
        list(islice(checked, len(each.texts))) or [Line(each.source, None, each.refusal)]
        for each in readings
    ]


def _as_text(form: type[Order], options: Mapping[str, str]) -> str:
    words = []
    for part in parts(form):
        text = options.get(part.field, "") if part.field else part.keywords
        words.append(f"“{text}”" if text and isinstance(part.param, Name) else text)
    return " ".join(words)


def _take_back(found: list[Reading], refusal: Refusal, line: int) -> None:
    """The sentence before, if it is on this line or the one above."""
    if found and found[-1].texts and found[-1].line >= line - 1:
        found[-1] = replace(found[-1], texts=(), refusal=refusal)
