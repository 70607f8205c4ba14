"""The levels `normal` and `hard`, and which way of playing suits a game's rules."""

from random import Random

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.view import CivView
from engines.civilization.strategy.classic import turn as classic
from engines.civilization.strategy.planner import turn as planner
from engines.civilization.strategy.shared.draft import MAX_ORDERS, Draft
from engines.civilization.strategy.shared.temper import Temper
from engines.core.orders import Order

PERSONS_PACE = 30
"""Orders in a turn. With more, nobody reads the report, and nobody keeps up."""


def strategist(view: CivView, rng: Random, ruthless: bool) -> list[Order]:
    draft = Draft(view, most=MAX_ORDERS if ruthless else PERSONS_PACE, temper=Temper(ruthless))
    plan(draft, rng)
    return draft.orders


def plan(draft: Draft, rng: Random) -> None:
    (planner if needs_planner(draft.rules) else classic).plan(draft, rng)


def needs_planner(rules: Ruleset) -> bool:
    """Whether growth has limits, or there is more to play for than growth."""
    limited = rules.city_spacing > 1 or any(rules.city_price_rise.values()) or rules.unit_limit
    return bool(limited or rules.wonders or rules.goals)
