"""Finding the runs of a sentence's tokens that each say one order."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.params import Name, Several
from engines.core.reading.hints import Quantity, Shorthand
from engines.core.reading.lists import lists
from engines.core.reading.names import names
from engines.core.reading.phrasings import BARE, Phrasing, Slot
from engines.core.reading.sentence import PUNCTUATION, Sentence, Value
from engines.core.reading.vocabulary import COUNTED, FILLER, NAMED

_NO_MARKER = frozenset([BARE])


class Clause(NamedTuple):
    """An order as far as it has been read. Of two readings, the one that costs less is taken."""

    phrasing: Phrasing
    end: int
    cost: int = 0
    words: frozenset[str] = frozenset()
    values: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    """Each field with its values, in the order said. One with several gives an order for each."""
    quantity: Quantity = Quantity()
    sure: bool = True
    marker: frozenset[str] = _NO_MARKER
    """What the preposition that still waits for its value may mean."""
    party: tuple[str, tuple[Any, ...]] | None = None
    """The field that names a seat, which the next clause may leave out."""
    last: str = ""
    """The field that was read last, unless a word has come since."""
    lacks: str = ""
    """The field that the next clause must give it, as in `build an army and a fleet at C4`."""

    def fields(self) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = [dict(self.phrasing.fixed)]
        for field, values in self.values:
            found = [each | {field: value} for each in found for value in values]
        return found


def clauses(sentence: Sentence, phrasing: Phrasing, at: int, before: Clause | None) -> list[Clause]:
    """Those that start here. They may leave out the words, and the seat, of the one `before`."""
    found, seen = [], set()
    pending = [Clause(phrasing, at)]
    while pending:
        clause = pending.pop()
        for step, complete in _steps(sentence, clause, at, before):
            sentence.scope.spend()
            if step not in seen:
                seen.add(step)
                pending.append(step)
                if complete and (whole := _finished(sentence, step, before)):
                    found.append(whole)
    return found


def _steps(
    sentence: Sentence, clause: Clause, start: int, before: Clause | None
) -> Iterator[tuple[Clause, bool]]:
    """The clause with one more thing read, and whether it may end with that thing."""
    at, phrasing = clause.end, clause.phrasing
    if at == sentence.size:
        return
    marked = clause.marker != _NO_MARKER
    if at > start:
        for end in sentence.ends(at, FILLER):
            yield clause._replace(end=end, cost=clause.cost + 1), False
        if sentence.key(at) in PUNCTUATION and sentence.key(at) != "+":
            yield clause._replace(end=at + 1), False
        elif sentence.key(at) == "," and not marked:
            yield clause._replace(end=at + 1, cost=clause.cost + 2), False
    yield from ((each, each.marker == _NO_MARKER) for each in _words(sentence, clause))
    if phrasing.is_condition and not clause.words:
        return
    if "effect" in phrasing.allowed and (after := sentence.effect_end(at)):
        yield clause._replace(end=after, marker=_NO_MARKER), True
    if not marked:
        yield from ((each, False) for each in _markers(sentence, clause))
        yield from ((each, True) for each in _counts(sentence, clause, before))
        for end in sentence.prices(at) if "price" in phrasing.allowed else ():
            yield clause._replace(end=end, cost=clause.cost + 1, last=""), True
    yield from ((each, True) for each in _values(sentence, clause, before))


def _words(sentence: Sentence, clause: Clause) -> Iterator[Clause]:
    phrasing, at = clause.phrasing, clause.end
    first = phrasing.needed[:1] if phrasing.is_condition and not clause.words else None
    for word in first or (*phrasing.needed, *phrasing.allowed):
        for end in sentence.ends(at, word) if word not in clause.words else ():
            # A verb is expected before its fields.
            late = word in phrasing.needed and bool(clause.values)
            yield clause._replace(
                end=end,
                cost=clause.cost + 2 * late,
                words=clause.words | {word},
                quantity=_noting_plural(sentence, clause, end),
                last="",
            )
            # `with army 2` keeps its preposition for the number; `with my hero` uses it up.
            if clause.marker & {"#with", "#in", "#on"} and word in phrasing.allowed:
                yield clause._replace(end=end, words=clause.words | {word}, marker=_NO_MARKER)


def _noting_plural(sentence: Sentence, clause: Clause, end: int) -> Quantity:
    return clause.quantity._replace(plural=True) if sentence.is_plural(end - 1) else clause.quantity


def _markers(sentence: Sentence, clause: Clause) -> Iterator[Clause]:
    wanted = {marker for slot in clause.phrasing.slots for marker in slot.markers}
    tags = sentence.tags[clause.end]
    for end in sorted({end for tag in wanted & tags.keys() for end in tags[tag]}):
        meanings = frozenset(tag for tag in wanted & tags.keys() if end in tags[tag])
        yield clause._replace(end=end, marker=meanings, last="")


def _counts(sentence: Sentence, clause: Clause, before: Clause | None) -> Iterator[Clause]:
    at = clause.end
    if clause.quantity.number is not None or "count" not in clause.phrasing.allowed:
        return
    found = list(sentence.counts(at))
    # `build 2 armies in C4 and 1 in F4`
    if before and before.quantity.number and not clause.words and (n := sentence.cardinal(at)):
        found += [(n, at + 1)] if n <= 100 and not sentence.ends(at + 1, COUNTED) else []
    for count, end in found:
        yield clause._replace(end=end, quantity=clause.quantity._replace(number=count), last="")


def _values(sentence: Sentence, clause: Clause, before: Clause | None) -> Iterator[Clause]:
    """A value without a preposition goes to the first free field that can read it."""
    given, slots = dict(clause.values), clause.phrasing.slots
    taken: set[int] = set()
    for place, slot in enumerate(slots):
        field = slot.part.field
        if field in given or not slot.markers & clause.marker:
            continue
        here = sentence.values(slot.part.param, clause.end)
        if not (here or isinstance(slot.part.param, Name)) or any(v.end in taken for v in here):
            continue
        # A name comes first only in `found Antium at D4 and Veii at B4`.
        begun = (
            clause.words or given or (before and before.values[:1] and before.values[0][0] == field)
        )
        if isinstance(slot.part.param, Name) and not begun:
            continue
        found = list(_read(sentence, clause, slot))
        taken |= {each.end for each in found} if clause.marker == _NO_MARKER else set()
        early = sum(later.part.field in given for later in slots[place + 1 :])
        for value in found:
            if (step := _with_value(sentence, clause, slot, value)) is not None:
                yield step._replace(cost=step.cost + early)


def _read(sentence: Sentence, clause: Clause, slot: Slot) -> Iterator[Value]:
    """Each with a tuple of the values that the field takes in turn."""
    param, at, phrasing = slot.part.param, clause.end, clause.phrasing
    if isinstance(param, Name):
        last = all(s.part.field in dict(clause.values) for s in phrasing.slots if s.needed)
        found = names(sentence, param, at, announced=NAMED in clause.marker, last=last)
        yield from (each._replace(value=(each.value,)) for each in found)
    elif isinstance(param, Several):
        if not (clause.values and sentence.key(at - 1) == ","):
            yield from (each._replace(value=(each.value,)) for each in lists(sentence, param, at))
    elif slot.needed and not (slot.measures or phrasing.is_condition):
        yield from lists(sentence, param, at)
    else:
        yield from (each._replace(value=(each.value,)) for each in sentence.values(param, at))


def _with_value(sentence: Sentence, clause: Clause, slot: Slot, value: Value) -> Clause | None:
    field, given = slot.part.field, dict(clause.values)
    sure = clause.sure and value.sure
    for other in clause.phrasing.slots:
        if other.measures == field and other.part.field in given:
            if clause.last != other.part.field:
                return None
        elif other is slot and slot.measures in given:
            if clause.last != slot.measures:
                return None
            sure = False
    # `Gaul declares war` tells what somebody else does.
    # So does «приказываю Галлии дать», but not «Галлии объявляю войну».
    named = (each.text for each in sentence.names.get(clause.end, ()))
    names_seat = any(text in sentence.scope.context.names for text in named)
    addressed = names_seat and clause.end > 0 and bool(sentence.ends(clause.end - 1, FILLER))
    subject = (value.nominative or addressed) and clause.marker == _NO_MARKER and not clause.values
    if subject and len(clause.words) <= clause.phrasing.is_condition:
        sure = False
    # So may `1 left C3`, where the direction is the only verb.
    if not clause.phrasing.needed and clause.marker == _NO_MARKER:
        sure = sure and not sentence.ends(clause.end, "#past")
    entry = (field, value.value)
    return clause._replace(
        end=value.end,
        cost=clause.cost + value.cost,
        values=(*clause.values, entry),
        quantity=_noting_plural(sentence, clause, value.end),
        sure=sure,
        marker=_NO_MARKER,
        party=entry if names_seat else clause.party,
        last=field,
    )


def _finished(sentence: Sentence, clause: Clause, before: Clause | None) -> Clause | None:
    phrasing, words, values = clause.phrasing, clause.words, dict(clause.values)
    borrows = not words.issuperset(phrasing.needed)
    if borrows:
        if not (before and (words | before.words).issuperset(phrasing.needed)):
            return None
        # `and a fleet` goes on from `build an army`, but `and C4` keeps to the same order.
        if not words & set(phrasing.needed) and before.phrasing.needed != phrasing.needed:
            return None
    missing = [s.part.field for s in phrasing.slots if s.needed and s.part.field not in values]
    if len(missing) > 1 or (borrows and not (values or missing)):
        return None
    if missing:
        completed = _completed(sentence, clause, missing[0], before)
        if completed is None:
            return None
        clause = completed
    form = phrasing.form
    if issubclass(form, Shorthand) and not form(**clause.fields()[0]).is_whole(clause.quantity):
        return None
    listed = sum(len(each) > 1 for each in values.values())
    if listed > 1:
        return None
    return clause._replace(
        words=words | set(phrasing.needed),
        cost=clause.cost + 10 + _vagueness(clause, borrows),
        sure=clause.sure and phrasing.sure and not _is_vague(clause, bool(listed)),
    )


def _completed(
    sentence: Sentence, clause: Clause, field: str, before: Clause | None
) -> Clause | None:
    """With a field that it shares with the clause before it, or the one after."""
    needed, shared = clause.phrasing.needed, None
    # Without a value it must name a thing that its verb makes: `an army and a fleet`.
    if not (clause.values or clause.words.intersection(needed[1:])):
        return None
    if issubclass(clause.phrasing.form, Shorthand) or clause.phrasing.is_condition:
        return None
    if before and clause.values and before.phrasing.needed == needed:
        shared = before.party
    elif before and not (clause.values or clause.words.issuperset(needed)):
        shared = next((each for each in before.values if each[0] == field), None)
    if shared and shared[0] == field:
        party = shared if clause.values else None
        return clause._replace(values=(*clause.values, shared), party=party)
    waits = needed and clause.words.issuperset(needed) and sentence.ends(clause.end, "#and")
    return clause._replace(lacks=field, cost=clause.cost + 1) if waits else None


def joined(earlier: tuple[Clause, ...], clause: Clause) -> tuple[Clause, ...] | None:
    """The clauses with one more, which must give the last of them what it lacks."""
    if not (earlier and (last := earlier[-1]).lacks):
        return *earlier, clause
    shared = tuple(each for each in clause.values if each[0] == last.lacks)
    if not shared or clause.phrasing.needed[:1] != last.phrasing.needed[:1]:
        return None
    return *earlier[:-1], last._replace(values=last.values + shared, lacks=""), clause


def _vagueness(clause: Clause, borrows: bool) -> int:
    """Clauses without any verb cost the same, so the player is asked if their readings differ."""
    phrasing = clause.phrasing
    if borrows:
        return 4 if clause.words & set(phrasing.needed) else 5
    return 0 if phrasing.needed and phrasing.sure else 5


def _is_vague(clause: Clause, listed: bool) -> bool:
    """`2 armies in C4 and F4` may be two or four, and `build armies` says no number."""
    count, plural = clause.quantity
    if issubclass(clause.phrasing.form, Shorthand):
        return False
    if listed:
        numbers = (slot.measures for slot in clause.phrasing.slots if slot.measures)
        shared = [field for field in numbers if len(dict(clause.values).get(field, ())) > 1]
        named = any(
            isinstance(s.part.param, Name) and s.part.field in dict(clause.values)
            for s in clause.phrasing.slots
        )
        return bool(shared) or named or ((count or 1) > 1 and "each" not in clause.words)
    return plural and count is None and "count" in clause.phrasing.allowed
