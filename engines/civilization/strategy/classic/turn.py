"""The computer player's turn, from what matters most to what matters least."""

from random import Random

from engines.civilization.strategy.classic import diplomacy
from engines.civilization.strategy.classic.politics import govern, stir_revolts
from engines.civilization.strategy.classic.research import choose_start, claim_treasures, research
from engines.civilization.strategy.classic.rivals import prey
from engines.civilization.strategy.shared import recruiting
from engines.civilization.strategy.shared.budget import Budget, likely_income
from engines.civilization.strategy.shared.deployment import Deployment
from engines.civilization.strategy.shared.draft import MAX_ORDERS, Draft
from engines.civilization.strategy.shared.settling import assimilate, found_cities
from engines.civilization.strategy.shared.survey import Survey
from engines.civilization.strategy.shared.tasks import (
    GUARD_IN_WAR,
    Tasks,
    fleet_tasks,
    guard_posts,
    land_to_win,
)

CITIES_PER_FLEET = 10
SCOUTS = 1.0
SCOUTS_PER_CITY = 0.5
"""So many armies come before new cities."""


def plan(draft: Draft, rng: Random) -> None:
    if draft.view.turn == 1:
        with draft.step("start"):
            choose_start(draft, rng)
        return
    _develop(draft)
    if not draft.temper.peaceful:
        _negotiate(draft, draft.temper.ruthless)
    survey = Survey(draft)
    posts = guard_posts(draft)
    tasks = posts | land_to_win(draft, survey)
    _build(draft, survey, posts, tasks)
    with draft.step("move"):
        _move(draft, survey, tasks)
    with draft.step("recruit"):
        _muster_for_the_count(draft, survey)


def _develop(draft: Draft) -> None:
    riches = ["wealth"] if draft.rich and draft.turns_left else []
    with draft.step("treasure", 0.1):
        claim_treasures(draft)
    with draft.step("assimilate", 0.3):
        assimilate(draft, riches)
    with draft.step("government"):
        govern(draft)
    with draft.step("research", 0.25):
        research(draft, ["culture"])


def _negotiate(draft: Draft, ruthless: bool) -> None:
    diplomacy.deal_with_nations(draft, prey(draft, ruthless))
    with draft.share(0.2):
        diplomacy.deal_with_polises(draft)
    with draft.share(0.2):
        stir_revolts(draft)


def _build(draft: Draft, survey: Survey, posts: Tasks, tasks: Tasks) -> None:
    budget = Budget(draft, likely_income(draft), ["production", "culture"])
    wanted = recruiting.armies_wanted(draft, survey, tasks)
    scouts = int(SCOUTS + SCOUTS_PER_CITY * len(draft.cities()))
    with draft.step("recruit", 0.2):
        recruiting.levy(draft, budget)
        urgent = [city for city, worth in posts.items() if worth >= GUARD_IN_WAR]
        recruiting.garrison(draft, budget, urgent)
        recruiting.raise_armies(draft, budget, survey, tasks, min(scouts, wanted))
    with draft.step("found", 0.35):
        settled = not draft.turns_left or found_cities(draft, budget)
    if settled or draft.rich:
        with draft.step("recruit", 0.4):
            recruiting.launch_fleet(draft, budget, survey, len(draft.cities()) // CITIES_PER_FLEET)
            recruiting.raise_armies(draft, budget, survey, tasks, wanted)


def _move(draft: Draft, survey: Survey, tasks: Tasks) -> None:
    if draft.count("fleet"):
        with draft.share(0.2):
            Deployment(draft, survey, "fleet", fleet_tasks(draft, survey)).order()
    Deployment(draft, survey, "army", tasks).order()


def _muster_for_the_count(draft: Draft, survey: Survey) -> None:
    """In the last turn all goes into armies, if they score more than the wealth that they cost."""
    score, price = draft.rules.score, draft.rules.prices.army
    if not draft.turns_left and score.unit * score.wealth_per_point > price.get("wealth", 0):
        budget = Budget(draft, {}, ["production"])
        recruiting.raise_armies(draft, budget, survey, {}, draft.count("army") + MAX_ORDERS)
