"""Sentences that are no orders themselves, but put the orders around them in doubt."""

from dataclasses import dataclass

from engines.core.phrases import MAX_QUOTE, Refusal
from engines.core.reading.meanings import cheapest
from engines.core.reading.sentence import Sentence
from engines.core.reading.vocabulary import DOUBTS, FILLER, JOIN

_SHORT = 8


@dataclass(frozen=True)
class Doubt:
    refusal: Refusal
    backwards: bool
    """It takes back the sentence before, as `Or maybe not.` does."""
    forwards: bool
    """It governs the rest of its paragraph, as `If they attack:` does."""


def doubt_in(sentence: Sentence, refusal: Refusal) -> Doubt | None:
    """Of a sentence that was refused."""
    last, found = sentence.key(sentence.size - 1), sentence.doubt()
    if found is None:
        if last != ":" or not _is_for_others(sentence):
            return None
        text = sentence.source(0, sentence.size)[:MAX_QUOTE]
        return Doubt(Refusal("typed-under-heading", text=text), False, True)
    kind, words = found
    why = Refusal("typed-doubt", kind=kind, text=words[:MAX_QUOTE])
    corrects = sentence.doubt(0, 1) and sentence.key(1) == "," and kind in ("negation", "musing")
    if corrects or sentence.ends(0, "#or"):
        return Doubt(why, True, sentence.size == 1)
    if last in (":", ",", "-") or _breaks_off(sentence):
        return Doubt(why, False, True)
    if refusal.key == "typed-condition-alone" or _is_bare_condition(sentence):
        return Doubt(why, True, True)
    if _says_nothing_else(sentence, kind):
        return Doubt(why, True, kind == "later" or last == "...")
    return None


def _is_for_others(heading: Sentence) -> bool:
    """`Gaul:` and `Turn 7:` head orders that are not this seat's, or not for now."""
    others = set(heading.scope.context.names) - {heading.scope.own_name}
    named = {name.text for names in heading.names.values() for name in names}
    named |= {name for name in others if f"{name.casefold()}'s" in heading.text.casefold()}
    return heading.size <= _SHORT and bool(named & others or "#turn" in heading.present)


def _breaks_off(sentence: Sentence) -> bool:
    """`If they attack, I will` and `Do not` go on in the next line."""
    last = sentence.size - 1
    if sentence.ends(0, "#condition") and sentence.ends(last, FILLER, JOIN):
        return True
    return sentence.size in sentence.ends(0, "#forbids")


def _is_bare_condition(sentence: Sentence) -> bool:
    """It has an `if`, but nothing that follows from it."""
    unfinished = sentence.ends(0, "#condition") and sentence.tokens[-1].is_word
    if not (unfinished or sentence.ends(0, "#if") or sentence.ends(1, "#if")):
        return False
    if any(sentence.key(at) == "," for at in range(2, sentence.size)):
        return False
    starts = [at for at in range(2, sentence.size) if sentence.has_keyword(at, at + 1)]
    return not any(
        cheapest(Sentence(sentence.text, sentence.tokens[at:], sentence.scope))
        for at in starts[-3:]
    )


def _says_nothing_else(sentence: Sentence, kind: str) -> bool:
    if sentence.size > _SHORT or any(map(str.isdigit, sentence.source(0, sentence.size))):
        return False
    keywords = (at for at in range(sentence.size) if sentence.has_keyword(at, at + 1))
    topical = any(not sentence.ends(at, *DOUBTS, "#aside") for at in keywords)
    if topical or sentence.names or sentence.present & {"#orders", "#heading"}:
        return False
    return len(sentence.unknown) <= (kind == "musing")
