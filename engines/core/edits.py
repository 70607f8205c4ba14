"""A GM's edits are written like orders, and read by the same grammar."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from engines.core.grammar import MAX_ORDER_LENGTH, Grammar, Part, parts, split_orders, usage
from engines.core.orders import Order
from engines.core.params import Context, Param, SeatName, Several
from engines.core.phrases import MAX_QUOTE, Code, OpenRefusal, Refusal
from engines.core.seats import Seat
from engines.core.spelling import fold

E = TypeVar("E", bound=Order)

ALL = "all"


@dataclass(frozen=True)
class Change:
    """A new value (`10`, `50%`), or a difference (`+5`, `-25%`)."""

    number: int
    relative: bool = False
    percent: bool = False

    def applied(self, old: int) -> int:
        """A percentage drops its fraction, so a loss of half of 5 is a loss of 2."""
        amount = self.number
        if self.percent:
            amount = abs(amount) * old // 100 * (-1 if amount < 0 else 1)
        return old + amount if self.relative else amount

    def __str__(self) -> str:
        return format(self.number, "+d" if self.relative else "d") + "%" * self.percent


class ChangeParam(Param[Change]):
    def read(self, text: str, context: Context) -> Change | None:
        match = re.fullmatch("(([+-]?)[0-9]{1,6})(%?)", text.replace("−", "-"))
        return Change(int(match[1]), bool(match[2]), bool(match[3])) if match else None

    def complaint(self, text: str, context: Context) -> Refusal:
        return Refusal("edit-number-expected", text=text[:MAX_QUOTE])


def read_edits(
    forms: Sequence[type[E]],
    text: str,
    context: Context,
    names: Callable[[], Sequence[str]],
    everyone: Callable[[], Sequence[Seat]] | None = None,
) -> Iterator[E]:
    """Apply each before taking the next: it is read with the `names` that a rename has left.

    With `everyone`, an edit whose second word names a seat may name several, or `all` of these.
    It is then given once for each.
    """
    grammar = Grammar(forms, context.lexicon)
    for line in split_orders(text) or [""]:
        now = replace(context, names=names())
        try:
            edits = [_read(grammar, line, now)]
        except Refusal:
            if not (everyone and (lines := _for_each_seat(line, now, everyone()))):
                raise
            edits = [_read(grammar, each, now) for each in lines]
        yield from cast(list[E], edits)


def _for_each_seat(line: str, context: Context, everyone: Sequence[Seat]) -> list[str]:
    """Nothing, unless the line names several seats after its verb."""
    verb, *words = line.split() or [""]
    if len(line) > MAX_ORDER_LENGTH or not words:
        return []
    size, seats = 1, everyone
    if ALL in context.lexicon.meanings(words[0]):
        # As in `add all war Rome`, which is for everyone else.
        seats = [seat for seat in seats if not _ends_with(words[2:], context.names[seat])]
    else:
        several = Several(SeatName(), 2 * len(context.names))
        sizes = range(min(len(words), several.max_words), 0, -1)
        found = ((n, several.read(" ".join(words[:n]), context)) for n in sizes)
        size, seats = next(((n, named) for n, named in found if named), (0, ()))
        _check_list_ends(words, size, context)
        if len(seats) < 2:
            return []
    return [" ".join([verb, context.names[seat], *words[size:]]) for seat in dict.fromkeys(seats)]


def _ends_with(words: Sequence[str], name: str) -> bool:
    return len(words) > 0 and f" {fold(' '.join(words))}".endswith(f" {fold(name)}")


def _check_list_ends(words: Sequence[str], size: int, context: Context) -> None:
    """After `Rome,` the next word was meant for a name, and its fault is the one to tell."""
    if 0 < size < len(words) and words[size - 1].endswith(","):
        raise SeatName().complaint(words[size].strip(","), context)


def _read(grammar: Grammar, text: str, context: Context) -> Order:
    """`/help` does not list a game's edits, so the refusal of an unknown one does."""
    try:
        return grammar.read(text, context)
    except Refusal as refusal:
        if refusal.key != "order-unknown":
            raise OpenRefusal(refusal.key, **refusal.phrase.args) from None
        usages = [Code(usage(form, context)) for form in grammar.forms]
        raise OpenRefusal("edit-unknown", text=text[:MAX_QUOTE], forms=usages) from None


def complete_edit(
    forms: Sequence[type[E]],
    text: str,
    values: Callable[[type[E], Part, Sequence[str]], Iterable[object]],
) -> list[str]:
    """Each way to finish the word being typed, or to add the next.

    `values` gives what a field of a form may be, after the parts chosen so far.
    """
    typed = fold(text) + (" " if text.endswith(" ") and text.strip() else "")

    def walk(form: type[E], chosen: Sequence[str]) -> Iterator[str]:
        part, *rest = parts(form)[len(chosen) :]
        for value in values(form, part, chosen) if part.field else [part.keywords]:
            longer = [*chosen, str(value)]
            folded = fold(" ".join(longer))
            if rest and f"{typed} ".startswith(f"{folded} "):
                yield from walk(form, longer)
            elif folded.startswith(typed):
                yield " ".join(longer)

    return list(dict.fromkeys(done for form in forms for done in walk(form, [])))
