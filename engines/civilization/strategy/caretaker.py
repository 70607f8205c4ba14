"""An absent player's turn: it looks after the nation, and starts no quarrel."""

from collections.abc import Collection, Sequence
from random import Random

from engines.civilization.model.grid import Cell
from engines.civilization.model.view import CivView
from engines.civilization.orders import Move
from engines.civilization.orders.standing import (
    AutoAssimilate,
)
from engines.civilization.rules.economy import total
from engines.civilization.strategy.classic import research as classic
from engines.civilization.strategy.planner import research as planner
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.wonders import continue_wonders
from engines.civilization.strategy.player import needs_planner, plan
from engines.civilization.strategy.shared.budget import Budget, sure_income
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.recruiting import garrison
from engines.civilization.strategy.shared.settling import assimilate, found_cities
from engines.civilization.strategy.shared.tasks import guard_posts
from engines.core.orders import Order


def caretaker(view: CivView, rng: Random, given: Sequence[Order]) -> list[Order]:
    """`given`, from the player's standing orders, stays at the top of the list."""
    draft = Draft(view, given)
    if view.turn == 1:
        plan(draft, rng)
        return draft.orders
    appraisal = Appraisal(draft) if needs_planner(view.rules) else None
    debt = -total(sure_income(draft), "wealth")
    if appraisal:
        planner.claim_treasures(appraisal, debt)
    else:
        classic.claim_treasures(draft, debt)
    if not _saving_culture(draft):
        with draft.share(0.4):
            assimilate(draft)
    if appraisal:
        planner.research(appraisal)
    else:
        classic.research(draft)
    budget = Budget(draft, sure_income(draft))
    _defend(draft, budget)
    found_cities(draft, budget)
    continue_wonders(draft)
    return draft.orders


def _saving_culture(draft: Draft) -> bool:
    named = {order.cell for order in draft.orders if isinstance(order, AutoAssimilate)}
    return not named.isdisjoint(draft.board.occupied(draft.seat))


def _defend(draft: Draft, budget: Budget) -> None:
    posts = guard_posts(draft)
    for city in sorted(posts, key=lambda city: -posts[city]):
        if not (draft.stands_in(city) or _reinforce(draft, city, posts)):
            garrison(draft, budget, [city])


def _reinforce(draft: Draft, city: Cell, posts: Collection[Cell]) -> bool:
    """Bring in an idle army from next door, unless a stranger could get there first."""
    board, near = draft.board, draft.view.grid.neighbours[city]
    if not all(_is_quiet(draft, cell) for cell in (city, *near)):
        return False
    busy = {*draft.busy, *draft.ledger.plans.routes}
    return draft.give_any(
        Move((unit.number,), (city,))
        for cell in near
        if board.tiles[cell].owner == draft.seat and cell not in posts
        for unit in board.stacks.get(cell, ())
        if unit.number not in busy
    )


def _is_quiet(draft: Draft, cell: Cell) -> bool:
    if not draft.view.in_sight(cell):
        return False
    return {draft.board.holder(cell), *draft.board.present(cell)} <= {draft.seat, None}
