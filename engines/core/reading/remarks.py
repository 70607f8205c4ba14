"""What people write around an order: labels before it, and remarks after it."""

from collections.abc import Iterator

from engines.core.reading.sentence import PUNCTUATION, Sentence
from engines.core.reading.tokens import closing, is_stop
from engines.core.reading.vocabulary import COUNTED, FILLER, JOIN, NAMED


def versions(sentence: Sentence) -> Iterator[Sentence]:
    """The sentence with and without its label and remarks, in the order in which to try them."""
    remarks = list(_remarks(sentence))
    if any(sentence.doubt(*remark) for remark in remarks):
        remarks = []
    asides = [remark for remark in remarks if not _adds_to_order(sentence, *remark)]
    names = [remark for remark in asides if _is_title(sentence, *remark)]
    label = [(0, end)] if (end := label_end(sentence)) else []
    cuts: tuple[list[tuple[int, int]], ...] = ([r for r in asides if r not in names], asides, [])
    for cut in dict.fromkeys(tuple(each + more) for more in ([], label) for each in cuts):
        tokens = [t for at, t in enumerate(sentence.tokens) if not any(a <= at < b for a, b in cut)]
        yield Sentence(sentence.text, tokens, sentence.scope) if cut else sentence


def _remarks(sentence: Sentence) -> Iterator[tuple[int, int]]:
    at = 1
    while at < sentence.size:
        end = None
        if sentence.key(at) in ("(", "["):
            end = (closing(sentence.tokens, at, sentence.size) or sentence.size - 1) + 1
        elif sentence.key(at) == "//" or (sentence.key(at) == "#" and _is_spaced(sentence, at)):
            end = sentence.size
        elif reason := sentence.ends(at, "#reason"):
            later = range(max(reason), sentence.size)
            end = next(
                (place for place in later if sentence.key(place) in (",", "(")), sentence.size
            )
            # The next order of a flattened list must not be lost in it.
            end = None if sentence.has_keyword(max(reason), end) else end
        if end:
            yield at, end
        at = end or at + 1


def _is_spaced(sentence: Sentence, at: int) -> bool:
    after = sentence.tokens[at + 1 : at + 2]
    return bool(after) and after[0].start > sentence.tokens[at].end and after[0].text.isalpha()


def _adds_to_order(sentence: Sentence, start: int, end: int) -> bool:
    """`(x2)`, `(via B3)`, `(on turn 8)` and `(and move 1 C2)` must not be passed over."""
    first, inside = start + 1, range(start + 1, end)
    if first >= sentence.size or sentence.ends(start, "#reason"):
        return False
    words = [at for at in inside if sentence.tokens[at].is_word]
    has_digit = any(sentence.tokens[at].text[-1].isdigit() for at in words)
    dated = any(sentence.ends(at, "#turn") for at in inside) and has_digit
    priced = any(sentence.ends(at, "#currency") for at in inside)
    verb = sentence.has_keyword(first, first + 1) and not sentence.ends(first, "#label", COUNTED)
    number = sentence.cardinal(first + bool(sentence.ends(first, "#with"))) is not None
    joined = sentence.ends(first, JOIN, NAMED, "#via") and sentence.key(first) != "+"
    if joined or any(sentence.counts(first)):
        return True
    return not priced and (dated or number or (verb and (has_digit or len(words) == 1)))


def _is_title(sentence: Sentence, start: int, end: int) -> bool:
    """It may be the name that the order gives, as in `found D4 (Antium)`."""
    words = [at for at in range(start, end) if sentence.tokens[at].is_word]
    return bool(words) and all(
        sentence.tokens[at].text.istitle()
        and not sentence.tokens[at].text[-1].isdigit()
        and at not in sentence.names
        and not sentence.ends(at, "#label")
        for at in words
    )


def label_end(sentence: Sentence) -> int | None:
    """The place after a label such as `Rome's orders for turn 6:`, which may be all there is."""
    at, scope, titled = 0, sentence.scope, False
    while at < sentence.size and sentence.key(at) != ":":
        if (turn := sentence.ends(at, "#turn")) and _numbers_turn(sentence, at, max(turn)):
            titled = True
        own = [named.end for named in sentence.names.get(at, ()) if named.text == scope.own_name]
        own += [at + 1] if sentence.key(at) == f"{scope.own_name.casefold()}'s" else []
        heading = own + sentence.ends(at, "#orders", "#heading", "#currency")
        titled = titled or bool(own or sentence.ends(at, "#orders", "#heading"))
        small = sentence.ends(at, FILLER, JOIN, "#for", "#on", "#turn")
        token = sentence.tokens[at]
        if token.key in PUNCTUATION or is_stop(token) or _is_this_turn(sentence, at):
            small.append(at + 1)
        if not (heading or small) or token.key == "?":
            return None
        at = max(heading + small)
    if at < sentence.size:
        return at + 1
    return at if titled else None


def _numbers_turn(sentence: Sentence, start: int, end: int) -> bool:
    return any(_is_this_turn(sentence, at) for at in (start - 1, end, end + 1))


def _is_this_turn(sentence: Sentence, at: int) -> bool:
    number = sentence.numbers[at] if 0 <= at < sentence.size else None
    return (number or "").rstrip(".") == str(sentence.scope.view.progress.turn)
