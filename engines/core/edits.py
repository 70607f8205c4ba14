"""A GM's edits are written like orders, and read by the same grammar."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from engines.core.grammar import Grammar, Part, parts, split_orders, usage
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import MAX_QUOTE, Code, Refusal
from engines.core.spelling import fold

E = TypeVar("E", bound=Order)


def read_edits(
    forms: Sequence[type[E]], text: str, context: Context, names: Callable[[], Sequence[str]]
) -> Iterator[E]:
    """Apply each before taking the next: it is read with the `names` that a rename has left."""
    grammar = Grammar(forms, context.lexicon)
    for line in split_orders(text) or [""]:
        yield cast(E, _read(grammar, line, replace(context, names=names())))


def _read(grammar: Grammar, text: str, context: Context) -> Order:
    """`/help` does not list a game's edits, so the refusal of an unknown one does."""
    try:
        return grammar.read(text, context)
    except Refusal as refusal:
        if refusal.key != "order-unknown":
            raise
        usages = [Code(usage(form, context)) for form in grammar.forms]
        raise Refusal("edit-unknown", text=text[:MAX_QUOTE], forms=usages) from None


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
