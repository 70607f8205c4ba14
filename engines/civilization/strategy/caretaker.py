"""An absent player's turn: it looks after the nation, and starts nothing that cannot be undone."""

from collections.abc import Sequence
from random import Random

from engines.civilization.grid import Cell
from engines.civilization.orders import Move
from engines.civilization.strategy.budget import Budget, sure_income
from engines.civilization.strategy.draft import Draft
from engines.civilization.strategy.recruiting import garrison
from engines.civilization.strategy.research import choose_start, claim_treasures, research
from engines.civilization.strategy.settling import assimilate, found_cities
from engines.civilization.strategy.tasks import guard_posts
from engines.civilization.view import CivView
from engines.core.orders import Order


def caretaker(view: CivView, rng: Random, given: Sequence[Order]) -> list[Order]:
    """`given`, from the player's standing orders, stays at the top of the list."""
    draft = Draft(view, given)
    if view.turn == 1:
        choose_start(draft, rng)
        return draft.orders
    claim_treasures(draft)
    with draft.share(0.4):
        assimilate(draft)
    research(draft)
    posts = guard_posts(draft)
    cities = sorted(posts, key=lambda city: -posts[city])
    unguarded = [city for city in cities if not _guarded(draft, city)]
    budget = Budget(draft, sure_income(draft))
    garrison(draft, budget, [city for city in unguarded if not _reinforce(draft, city, cities)])
    found_cities(draft, budget)
    return draft.orders


def _guarded(draft: Draft, city: Cell) -> bool:
    return draft.seat in draft.board.present(city)


def _reinforce(draft: Draft, city: Cell, posts: Sequence[Cell]) -> bool:
    """Bring in an idle army from next door, if no stranger can get there first."""
    board, seat, routes = draft.board, draft.seat, draft.ledger.plans.routes
    near = board.grid.neighbours[city]
    for cell in (city, *near):
        if not draft.view.in_sight(cell) or {board.holder(cell), *board.present(cell)} - {
            seat,
            None,
        }:
            return False
    return draft.give_any(
        Move((unit.number,), (city,))
        for cell in near
        if board.tiles[cell].owner == seat and cell not in posts
        for unit in board.stacks.get(cell, ())
        if unit.kind == "army" and unit.number not in routes
    )
