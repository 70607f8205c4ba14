"""From a sentence to the orders that it may stand for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from engines.core.orders import Order
from engines.core.phrases import Refusal
from engines.core.reading.clauses import Clause, clauses, joined
from engines.core.reading.hints import Hints, Meanings, Shorthand
from engines.core.reading.phrasings import order_field
from engines.core.reading.sentence import PUNCTUATION, Sentence
from engines.core.reading.tokens import is_stop
from engines.core.reading.vocabulary import FILLER, JOIN

MAX_CHOICES = 5


class Path(NamedTuple):
    """The clauses of a sentence up to some place."""

    cost: int
    clauses: tuple[Clause, ...]
    joined: bool
    """Whether a comma or an `and` has followed the last, so that the next may go on from it."""


def cheapest(sentence: Sentence) -> list[tuple[Clause, ...]]:
    """The best ways to account for every token. There are none if one is left over."""
    possible = [p for p in sentence.scope.phrasings if sentence.present.issuperset(p.needed)]
    paths: dict[int, list[Path]] = defaultdict(list, {0: [Path(0, (), False)]})
    for at in range(sentence.size):
        found: dict[Clause | None, list[Clause]] = {}
        for path in _best(paths.pop(at, [])):
            for end, cost, joins in _passed_over(sentence, at, path):
                paths[end].append(Path(path.cost + cost, path.clauses, path.joined or joins))
            before = path.clauses[-1] if path.joined and path.clauses else None
            before = None if before and before.phrasing.is_condition else before
            if before not in found:
                sentence.scope.spend(len(possible))
                found[before] = [c for p in possible for c in clauses(sentence, p, at, before)]
            for clause in found[before]:
                if longer := joined(path.clauses, clause):
                    paths[clause.end].append(Path(path.cost + clause.cost, longer, False))
    whole = _best([p for p in paths[sentence.size] if not (p.clauses and p.clauses[-1].lacks)])
    return [path.clauses for path in whole if path.cost == whole[0].cost]


def _best(paths: list[Path]) -> list[Path]:
    distinct = {(p.cost, p.joined, *map(id, p.clauses)): p for p in paths}
    return sorted(distinct.values(), key=lambda path: path.cost)[: MAX_CHOICES + 3]


def _passed_over(sentence: Sentence, at: int, path: Path) -> Iterator[tuple[int, int, bool]]:
    """What may stand between orders: its end, its cost, and whether it joins them."""
    token = sentence.tokens[at]
    # With no order before it or after it, «потом» means another turn.
    follows = bool(path.clauses or sentence.scope.entered)
    for end in sentence.ends(at, JOIN):
        goes_on = any(later.is_word for later in sentence.tokens[end : end + 4])
        if end not in sentence.ends(at, "#then") or (follows and goes_on):
            yield end, 0, True
    yield from ((end, 1, False) for end in sentence.ends(at, FILLER))
    if token.key in PUNCTUATION or (is_stop(token) and token.key != "?"):
        yield at + 1, 0, False
    if not path.clauses and token.key == "−":
        yield from ((end, 0, False) for end in sentence.prices(at))
    if not path.clauses or path.joined:
        own = (n for n in sentence.names.get(at, ()) if n.text == sentence.scope.own_name)
        yield from ((named.end, 4, False) for named in own)


def meanings(ways: Sequence[Sequence[Clause]], hints: Hints) -> Meanings:
    """Raises `Refusal` if no way holds."""
    lists: list[Sequence[Order]] = []
    sure, refusals = False, []
    for way in ways:
        try:
            found = _of_way(way, hints)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        lists += [orders for orders in found.lists if orders not in lists]
        sure = sure or found.sure
    if not lists:
        raise refusals[0]
    return Meanings(lists[:MAX_CHOICES], sure and len(lists) == 1)


def _of_way(way: Sequence[Clause], hints: Hints) -> Meanings:
    options: list[Sequence[Sequence[Order]]] = []
    sure = all(clause.sure for clause in way)
    for clause in way:
        if clause.phrasing.is_condition:
            options.append([[]])
            continue
        earlier = [order for option in options for order in option[0]]
        found = _of_clause(clause, hints, earlier)
        options.append(found.lists)
        sure = sure and found.sure
    choices = islice(product(*options), MAX_CHOICES)
    lists = [orders for groups in choices for orders in _under_conditions(way, groups)]
    return Meanings([each for at, each in enumerate(lists) if each not in lists[:at]], sure)


def _of_clause(clause: Clause, hints: Hints, earlier: Sequence[Order]) -> Meanings:
    orders = [clause.phrasing.form(**fields) for fields in clause.fields()]
    if isinstance(orders[0], Shorthand):
        return orders[0].meanings(hints.after(earlier), clause.quantity)
    each = [hints.meanings(order) for order in orders]
    lists = (
        [order for group in groups for order in [*group] * (clause.quantity.number or 1)]
        for groups in product(*(found.lists for found in each))
    )
    return Meanings(list(islice(lists, MAX_CHOICES)), all(found.sure for found in each))


def _under_conditions(
    way: Sequence[Clause], groups: Sequence[Sequence[Order]]
) -> Iterator[list[Order]]:
    """A condition may govern every order on its side of the sentence, or only the nearest."""
    conditions = [at for at, clause in enumerate(way) if clause.phrasing.is_condition]
    trailing = bool(conditions) and conditions[-1] == len(way) - 1
    step = -1 if trailing else 1
    for at in conditions:
        if not 0 <= at + step < len(way) or at + step in conditions:
            raise Refusal("typed-condition-alone")
    for widely in True, False:
        condition, orders = None, []
        for at in range(len(way))[::step]:
            if at in conditions:
                condition = way[at]
                continue
            orders.append([_governed(order, condition) for order in groups[at]])
            condition = condition if widely else None
        yield [order for group in orders[::step] for order in group]


def _governed(order: Order, condition: Clause | None) -> Order:
    if condition is None:
        return order
    form = condition.phrasing.form
    return form(**condition.fields()[0], **{order_field(form) or "": order})
