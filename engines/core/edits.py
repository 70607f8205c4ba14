"""A GM's edits are written like orders, and read by the same grammar."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar, cast

from engines.core.grammar import Grammar, split_orders, usage
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import Code, Refusal

E = TypeVar("E", bound=Order)


def read_edit(forms: Sequence[type[E]], text: str, context: Context) -> E:
    """`/help` does not list a game's edits, so the refusal of an unknown one does."""
    try:
        return cast(E, Grammar(forms, context.lexicon).read(text, context))
    except Refusal as refusal:
        if refusal.key != "order-unknown":
            raise
        usages = [Code(usage(form, context)) for form in forms]
        raise Refusal("edit-unknown", text=text[:60], forms=usages) from None


def read_edits(
    forms: Sequence[type[E]], text: str, context: Context, names: Callable[[], Sequence[str]]
) -> Iterator[E]:
    """Apply each before taking the next: it is read with the `names` that a rename has left."""
    for line in split_orders(text) or [""]:
        yield read_edit(forms, line, replace(context, names=names()))
