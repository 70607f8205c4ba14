"""Why a sentence was not read, and what it may have been meant for."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from engines.core.engine import AnyEngine
from engines.core.grammar import usage
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import MAX_QUOTE, Arg, Code, Phrase, Refusal
from engines.core.reading.hints import Shorthand
from engines.core.reading.phrasings import Phrasing
from engines.core.reading.sentence import Sentence
from engines.core.reading.vocabulary import FILLER, JOIN
from engines.core.reading.word_forms import is_in_dictionary, is_russian

_LIKENESS = 0.75
_SURE_LIKENESS = 0.85
"""For a verb that is suggested though the rest of the sentence makes no order with it."""
_SLIP_LIKENESS = 0.8
_SHORT = 12
"""Words, in a sentence that is examined for slips of the fingers."""
_PREPOSITIONS = ("#in", "#to", "#on", "#with", "#from", "#for")


class Question(Refusal):
    """The refusal of words that were understood, in the light of the seat's view.

    It may offer readings, each as the strict texts of its orders.
    """

    def __init__(self, why: Phrase, choices: Sequence[Sequence[str]]) -> None:
        super().__init__(why.key, **why.args)
        self.choices = choices


def respelt(sentence: Sentence) -> Iterator[tuple[Sentence, Phrase]]:
    """The sentence with the nearest known words for its one or two unknown ones."""
    unknown, scope = sentence.unknown, sentence.scope
    if not 0 < len(unknown) <= 2 or sentence.size > (40 if sentence.has_keyword() else 6):
        return
    scope.spend(300 * len(unknown))
    words = {word: word for word in scope.vocabulary.single_words}
    words |= {name.casefold(): name for name in (*scope.context.names, *scope.hints.names())}
    near = {
        at: get_close_matches(sentence.tokens[at].key, words, 3, _LIKENESS)
        for at in unknown
        if len(sentence.tokens[at].key) > 2
    }
    near = {at: found for at, found in near.items() if found}
    for attempt in range(max(map(len, near.values()), default=0)):
        tokens = list(sentence.tokens)
        for at, found in near.items():
            word = found[min(attempt, len(found) - 1)]
            tokens[at] = tokens[at]._replace(text=words[word], key=word)
        first = min(near)
        typed, meant = sentence.tokens[first].text[:MAX_QUOTE], Code(tokens[first].text)
        yield (
            Sentence(sentence.text, tokens, scope),
            Phrase("word-misspelt", text=typed, nearest=meant),
        )


def why_not(sentence: Sentence, engine: AnyEngine, context: Context) -> Refusal:
    text = sentence.source(0, sentence.size)
    if doubt := sentence.doubt():
        return Refusal("typed-doubt", kind=doubt[0], text=doubt[1][:MAX_QUOTE])
    wordy = any(sentence.ends(at, FILLER, JOIN, *_PREPOSITIONS) for at in range(sentence.size))
    if engine.grammar.forms_for(text) and not wordy:
        try:
            engine.grammar.read(text.rstrip(".!"), context)
        except Refusal as refusal:
            # Its guess at another verb goes by the letters alone.
            if not text.startswith(str(refusal.phrase.args.get("text", "\n"))):
                return refusal
    usages = _usages(sentence, context)
    if not usages:
        first, verbs = sentence.tokens[0], sorted(sentence.scope.keywords)
        spellings = [spelt for verb in verbs for spelt in context.lexicon.spellings(verb)]
        slip = sentence.unknown[:1] == [0] and sentence.size <= 6
        if slip and (near := get_close_matches(first.key, spellings, 1, _SURE_LIKENESS)):
            return Refusal("word-misspelt", text=first.text[:MAX_QUOTE], nearest=Code(near[0]))
        return Refusal("order-unknown", text=text[:MAX_QUOTE])
    if unknown := sentence.unknown:
        word = min((sentence.tokens[at].text for at in unknown), key=str.istitle)
        return Refusal("order-extra-words", text=word[:MAX_QUOTE], usage=usages)
    return Refusal("typed-no-form", usage=usages)


def _usages(sentence: Sentence, context: Context) -> list[Arg]:
    """Of the orders whose words and values it has the most of."""
    fits = {phrasing: _fit(sentence, phrasing) for phrasing in sentence.scope.phrasings}
    best = max(fits.values(), default=0)
    likely = (phrasing.form for phrasing, fit in fits.items() if fit == best > 1)
    forms = dict.fromkeys(each for form in likely for each in _stored_forms(form))
    return [Code(usage(form, context)) for form in list(forms)[:3]]


def _stored_forms(form: type[Order]) -> Sequence[type[Order]]:
    return form.stands_for if issubclass(form, Shorthand) else [form]


def _fit(sentence: Sentence, phrasing: Phrasing) -> int:
    words = sum(word in sentence.present for word in phrasing.needed)
    params = {type(s.part.param): s.part.param for s in phrasing.slots}.values()
    places = range(min(sentence.size, 20))
    values = sum(any(sentence.values(param, at) for at in places) for param in params)
    return phrasing.sure * (4 * words - 2 * len(phrasing.needed) + min(values, 2))


def is_like_order(sentence: Sentence) -> bool:
    """It has an order's verb, something to apply it to, and few words that no order has."""
    words = sum(token.is_word for token in sentence.tokens)
    if not sentence.has_keyword() or words > 60:
        return False
    unknown = len(sentence.unknown)
    if any(map(str.isdigit, sentence.source(0, sentence.size))) or sentence.has_keyword(0, 1):
        return 2 * unknown <= words
    return unknown <= 1 and bool(sentence.names or words <= 5)


def may_be_order(sentence: Sentence) -> bool:
    """Looser than `is_like_order`: it is jotted down without a stop, or is all terms and slips."""
    if not 1 < sum(token.is_word for token in sentence.tokens) <= _SHORT:
        return False
    if sentence.has_keyword() and sentence.tokens[-1].is_word:
        return True
    unknown = [sentence.tokens[at].key for at in sentence.unknown]
    if not 0 < len(unknown) <= 3:
        return False
    if all(map(is_russian, unknown)):  # Their endings keep them far from the listed forms.
        return 2 * sum(map(is_in_dictionary, unknown)) <= len(unknown)
    sentence.scope.spend(100 * len(unknown))
    words = sentence.scope.vocabulary.single_words
    return all(get_close_matches(word, words, 1, _SLIP_LIKENESS) for word in unknown)
