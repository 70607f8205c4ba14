"""What the computer would add to a player's own list."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from engines.civilization.model.view import CivView
from engines.civilization.strategy.player import PERSONS_PACE, plan
from engines.civilization.strategy.shared.draft import Draft
from engines.core.orders import Order
from engines.core.phrases import Phrase
from engines.core.planning import Proposal


def suggest(view: CivView, rng: Random, given: Sequence[Order]) -> list[Proposal]:
    """Orders to put after `given`, in this order. They start no war and break no treaty."""
    draft = Draft(view, given, most=len(given) + PERSONS_PACE)
    plan(draft, rng)
    added = zip(draft.reasons, draft.orders[len(given) :], strict=True)
    return [
        Proposal(Phrase("suggestion-reason", step=reason), tuple(order for _, order in group))
        for reason, group in groupby(added, key=lambda each: each[0])
    ]
