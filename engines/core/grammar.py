"""Between an order and its text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, get_type_hints

from engines.core import work
from engines.core.orders import Order
from engines.core.params import Context, Number, Param, Several, Word
from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.spelling import Lexicon, fold, nearest, one_line

MAX_ORDER_LENGTH = 400
_LIST_MARK = re.compile(r"^(?:[-–—•*]|[0-9]{1,3}[.)])(?: |$)")
_CODE_SPAN = re.compile(r"^`([^`]*)`$")


@dataclass(frozen=True, slots=True)
class Part:
    """A field of an order, or a run of its keywords."""

    param: Param[Any]
    field: str = ""
    keywords: str = ""
    optional: bool = False
    needed_after: int = 0
    """How many of the parts after it cannot be left out."""


@cache
def _read_syntax(form: Any) -> tuple[Part, ...]:
    hints = get_type_hints(form, include_extras=True)
    optional = {field.name for field in fields(form) if field.default is not MISSING}
    found = [
        Part(hints[field].__metadata__[0], field=field, optional=field in optional)
        if field
        else Part(Word([keywords.strip()]), keywords=keywords.strip())
        for field, keywords in re.findall(r"\{(\w+)\}|([^{}\s][^{}]*)", form.syntax)
    ]
    return tuple(
        replace(part, needed_after=sum(not later.optional for later in found[place + 1 :]))
        for place, part in enumerate(found)
    )


parts: Callable[[Any], tuple[Part, ...]] = _read_syntax


def split_orders(text: str) -> list[str]:
    """A pasted list may have bullets or numbers, and the backticks of the bot's own replies."""
    pieces = (one_line(piece) for piece in re.split(r"[;\r\n]", text))
    orders = (_LIST_MARK.sub("", piece) for piece in pieces)
    return [bare for order in orders if (bare := _CODE_SPAN.sub(r"\1", order).strip())]


def write(order: Order, context: Context) -> str:
    words, count = [], None
    for part in parts(type(order)):
        value = getattr(order, part.field) if part.field else part.keywords
        if part.keywords and isinstance(count, int) and context.language:
            words.append(context.lexicon.after_number(value, count, context.language))
        elif value is not None:
            words.append(part.param.write(value, context))
        count = value if isinstance(part.param, Number) else None
    return " ".join(words)


def usage(form: type[Order], context: Context) -> str:
    """As in `found CELL [NAME]`. The lexicon translates a field's name like any word."""
    words = []
    for part in parts(form):
        word = context.lexicon.show(part.field or part.keywords, context.language or "")
        word = word.upper() if part.field else word
        words.append(f"[{word}]" if part.optional else word)
    return " ".join(words)


@dataclass(slots=True)
class _Failure:
    """The farthest that any form got."""

    word: int = -1
    attempts: list[tuple[type[Order], int]] | None = None

    def note(self, form: type[Order], part: int, word: int) -> None:
        if self.attempts is None or word > self.word:
            self.word, self.attempts = word, [(form, part)]
        elif word == self.word:
            self.attempts.append((form, part))


class Grammar:
    """Reads the text of any of some orders."""

    def __init__(self, forms: Iterable[type[Order]], lexicon: Lexicon) -> None:
        self.forms = tuple(forms)
        self._by_first_word: dict[str, list[type[Order]]] = {}
        self._open_forms = [form for form in self.forms if parts(form)[0].field]
        self._verbs: list[str] = []
        for form in self.forms:
            keywords = parts(form)[0].keywords
            spellings = lexicon.spellings(keywords) if keywords else []
            self._verbs += spellings
            for first in dict.fromkeys(fold(spelling).split()[0] for spelling in spellings):
                self._by_first_word.setdefault(first, []).append(form)

    def forms_for(self, text: str) -> list[type[Order]]:
        """Those that its first word allows."""
        return self._forms_for(one_line(text).partition(" ")[0])

    def _forms_for(self, word: str) -> list[type[Order]]:
        return self._by_first_word.get(fold(word).partition(" ")[0], []) + self._open_forms

    def read(self, text: str, context: Context) -> Order:
        if len(text) > MAX_ORDER_LENGTH:
            raise Refusal("order-too-long", limit=MAX_ORDER_LENGTH)
        words = one_line(text).split()
        failure = _Failure()
        for form in self._forms_for(words[0] if words else ""):
            values = _match(form, 0, words, 0, context, failure)
            if values is not None:
                return form(**values)
        raise self._explain(words, failure, context)

    def fill(self, slash: str, options: Mapping[str, str], context: Context) -> Order:
        """The order that a slash subcommand's options make."""
        forms = [form for form in self.forms if form.slash == slash]
        refusal = None
        for form in forms:
            named = {part.field: part for part in parts(form) if part.field}
            needed = {field for field, part in named.items() if not part.optional}
            if needed <= options.keys() <= named.keys():
                try:
                    return form(**{f: read_field(named[f], options[f], context) for f in options})
                except Refusal as error:
                    refusal = refusal or error
        raise refusal or Refusal("order-incomplete", usage=_usages(forms, context))

    def _explain(self, words: Sequence[str], failure: _Failure, context: Context) -> Refusal:
        at, attempts = failure.word, failure.attempts or []
        forms = list(dict.fromkeys(form for form, _ in attempts))
        if at <= 0 and not any(parts(form)[0].field for form in forms):
            return self._unknown_order(words, forms, context)
        if at == 1 and self._is_half_a_verb(words, attempts):
            return self._unknown_order(words, self._forms_for(words[0]), context)
        if at == len(words):
            return Refusal("order-incomplete", usage=_usages(forms, context))
        complaints = [
            parts(form)[index].param.complaint(_culprit(form, index, words[at:]), context)
            for form, index in attempts
            if index < len(parts(form))
        ]
        if not complaints:
            extra = " ".join(words[at:])[:MAX_QUOTE]
            return Refusal("order-extra-words", text=extra, usage=_usages(forms, context))
        best = next((c for c in complaints if c.key == "word-misspelt"), None)
        if best or len(forms) == 1:
            return best or complaints[0]
        if at == 0:
            return self._unknown_order(words, [], context)
        return Refusal("order-no-form", why=complaints[0].phrase, usage=_usages(forms, context))

    def _is_half_a_verb(
        self, words: Sequence[str], attempts: Sequence[tuple[type[Order], int]]
    ) -> bool:
        """`build armi` is a slip for `build army`, though `build 5 armies` got further."""
        failed = (part.param for form, index in attempts for part in parts(form)[index:][:1])
        return (
            not "".join(words[1:2]).isdecimal()
            and all(isinstance(param, Number) for param in failed)
            and any(" " in parts(form)[0].keywords for form in self._forms_for(words[0]))
        )

    def _unknown_order(
        self, words: Sequence[str], forms: Sequence[type[Order]], context: Context
    ) -> Refusal:
        if forms and len(words) == 1:
            return Refusal("order-incomplete", usage=_usages(forms, context))
        for size in (2, 1) if forms else (1, 2):
            verbs = [verb for verb in self._verbs if len(verb.split()) >= size]
            if match := nearest(" ".join(words[:size]), verbs):
                typed = " ".join(words[: len(match.split())])
                return Refusal("word-misspelt", text=typed[:MAX_QUOTE], nearest=Code(match))
        if forms:
            return Refusal("order-incomplete", usage=_usages(forms, context))
        return Refusal("order-unknown", text=" ".join(words)[:MAX_QUOTE])


def read_field(part: Part, text: str, context: Context) -> Any:
    if len(text) > MAX_ORDER_LENGTH:
        raise Refusal("order-too-long", limit=MAX_ORDER_LENGTH)
    text = one_line(text)
    value = part.param.read(text, context) if text else None
    if value is None:
        raise part.param.complaint(text, context)
    return value


def _usages(forms: Iterable[type[Order]], context: Context) -> list[Code]:
    return [Code(usage(form, context)) for form in forms]


def _culprit(form: type[Order], index: int, rest: Sequence[str]) -> str:
    """The words that were probably meant for this part: all but one for each part after it."""
    part = parts(form)[index]
    size = min(part.param.max_words, len(rest) - part.needed_after)
    return " ".join(rest[: max(size, 1)])


@lru_cache(maxsize=4096)
def _sizes(form: Any, index: int, left: int) -> tuple[int, ...]:
    """How many of the words that are `left` a part may take, in the order in which to try."""
    part, *later = parts(form)[index:]
    # A closing list takes every word, so that a slip in its second item is told as one.
    fewest = left if not later and isinstance(part.param, Several) else 1
    sizes = range(min(left, part.param.max_words), max(fewest, 1) - 1, -1)
    # A reading that leaves too few words for the rest comes last: it only helps to explain.
    return tuple(sorted(sizes, key=lambda size: left - size < part.needed_after))


def _match(
    form: Any,
    index: int,
    words: Sequence[str],
    at: int,
    context: Context,
    failure: _Failure,
) -> dict[str, Any] | None:
    pattern = parts(form)
    if index == len(pattern):
        if at == len(words):
            return {}
        failure.note(form, index, at)
        return None
    part = pattern[index]
    for size in _sizes(form, index, len(words) - at):
        end = at + size
        text = " ".join(words[at:end])
        work.spend(len(text))
        value = part.param.read(text, context)
        if value is not None:
            values = _match(form, index + 1, words, end, context, failure)
            if values is not None:
                if part.field:
                    values[part.field] = value
                return values
    failure.note(form, index, at)
    return _match(form, index + 1, words, at, context, failure) if part.optional else None
