"""Which words of a sentence may be a name of the player's own choosing, such as a new city's."""

from collections.abc import Iterator
from typing import Any

from engines.core.params import Param
from engines.core.reading.sentence import Sentence, Value
from engines.core.reading.tokens import closing
from engines.core.reading.vocabulary import FILLER, JOIN
from engines.core.reading.word_forms import may_be_name, nominative

_LONGEST = 12
_LOOSE_ENDS = (FILLER, JOIN, "#in", "#to", "#on", "#for", "#with", "#from", "#via", "#named", "#as")
_INSIDE = {"-", ".", "&", "/"}
_OF_ANOTHER_ORDER = 24


def names(
    sentence: Sentence, param: Param[Any], at: int, *, announced: bool, last: bool
) -> Iterator[Value]:
    """`announced` is after a word such as `named`, and `last` after all the other fields."""
    context = sentence.scope.context
    if sentence.key(at) == '"':
        end = closing(sentence.tokens, at, 2 * _LONGEST)
        if end and (value := param.read(sentence.source(at, end + 1), context)):
            yield Value(value, end + 1)
        return
    if at == sentence.size or not sentence.tokens[at].text[0].isalpha():
        return
    for end in range(at + 1, min(at + _LONGEST, sentence.size) + 1):
        sentence.scope.spend()
        token = sentence.tokens[end - 1]
        if token.key in _INSIDE and token.start == sentence.tokens[end - 2].end:
            continue
        if not token.is_word or _is_other_field(sentence, end - 1):
            return
        verdict = _Name(sentence, at, end).judge(announced, last)
        text = sentence.source(at, end)
        value = param.read(text if announced or last else nominative(text), context)
        if verdict is None or value is None:
            continue
        foreign = _words_of_orders(sentence, at, end)
        # In `found D4 Antium Inspire Roma (science)` the brackets are no remark to pass over.
        cut = sentence.key(end) != "(" and sentence.text[token.end :].lstrip().startswith("(")
        if not (foreign and cut):
            yield Value(value, end, _OF_ANOTHER_ORDER * foreign - 2 * (end - at) * verdict, verdict)


def is_plain(name: Sentence, loosely: bool) -> bool:
    """Whether all that the strict grammar took for a name is one, with no remark or order in it."""
    words = [at for at, token in enumerate(name.tokens) if token.is_word]
    if any(_is_other_field(name, at) for at in words) or name.doubt():
        return False
    if loosely:
        titled = all(
            not name.tokens[at].text[0].islower() or name.ends(at, *_LOOSE_ENDS) for at in words
        )
        ends = (at for at in words[:1] + words[-1:] if not name.ends(at, "#article"))
        titled = titled and not any(name.tokens[at].text[0].islower() for at in ends)
        return titled and not name.has_keyword(1) and not any(name.numbers)
    if name.text[0] in "*_`[(|-–—:" or name.text[-1] in ".,!*_`])|":
        return not words
    if " " not in name.text:
        odd = name.text.isalpha() and name.text.islower() and not may_be_name(name.text)
        return not (odd or name.ends(0, *_LOOSE_ENDS, "#label"))
    return False


def _starts_order(sentence: Sentence, at: int) -> bool:
    return sentence.has_keyword(at, at + 1) and not sentence.ends(at, "#label", "new")


def _words_of_orders(sentence: Sentence, start: int, end: int) -> int:
    """How many may belong to the next order, which needs no verb: `alliance with Gaul`."""
    found = 0
    for at in range(start, end):
        goes_on = at + 1 < sentence.size and sentence.tokens[at + 1].is_word
        known = any(tag[0] != "#" for tag in sentence.tags[at])
        known = known and not sentence.ends(at, "#label", "new")
        with_party = sentence.ends(at, "#with") and at + 1 in sentence.names
        found += bool(_starts_order(sentence, at) or (goes_on and (known or with_party)))
    return found


def _is_other_field(sentence: Sentence, at: int) -> bool:
    """Letters with digits, as a cell has them."""
    text = sentence.tokens[at].text
    return text[0].isalpha() and text[-1].isdigit() and len(text) <= 3


class _Name:
    def __init__(self, sentence: Sentence, start: int, end: int) -> None:
        self.sentence, self.start, self.end = sentence, start, end
        self.words = [at for at in range(start, end) if sentence.tokens[at].text[0].isalpha()]
        shouted = sentence.source(0, sentence.size).isupper()
        self.lower = [at for at in self.words if shouted or sentence.tokens[at].text[0].islower()]

    def judge(self, announced: bool, last: bool) -> bool | None:
        """Whether it is surely a name. `None` if it surely is not."""
        sentence, first, final = self.sentence, self.words[0], self.words[-1]
        if any(sentence.doubt(at, at + 1) or _starts_order(sentence, at) for at in self.lower):
            return None
        if self._is(final, *_LOOSE_ENDS) and (final in self.lower or final != first):
            return None
        if self._is(first, "#named", "#as"):
            return None
        if first in self.lower and self._is(first, *_LOOSE_ENDS, "#label"):
            titled = self._is(first, "#article") and not self._is(first + 1, "#label", "new")
            return False if titled and final != first else None
        if len(self.lower) == len(self.words) and all(
            self._is(at, "#label", "new") for at in self.words
        ):
            return None
        if announced:
            return True
        if not all(may_be_name(sentence.tokens[at].key) for at in {first, final} & {*self.lower}):
            return False
        known = [at for at in self.words if sentence.tags[at] or at in sentence.names]
        if not last:
            if self._is(first, "#label", "#article") or self._is(final, *_LOOSE_ENDS):
                return None
            return first not in self.lower and (len(known) < len(self.words) or len(known) > 1)
        if all(map(sentence.tags.__getitem__, self.words)) and sentence.doubt(self.start, self.end):
            return False
        if sentence.key(self.start - 1) in (",", "-", "(") and first in self.lower:
            return False
        if final in self.lower and sentence.tags[final] and not self._is(final, "#label"):
            return None if final != first else False
        return final not in self.lower or len(self.words) <= 2

    def _is(self, at: int, *tags: str) -> bool:
        return bool(self.sentence.ends(at, *tags))
