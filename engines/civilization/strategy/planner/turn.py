"""The planner's turn, from what matters most to what matters least."""

from random import Random

from engines.civilization.strategy.planner import cities, diplomacy, intrigue, polises
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.bombs import drop_bombs
from engines.civilization.strategy.planner.campaign import Campaign
from engines.civilization.strategy.planner.government import govern
from engines.civilization.strategy.planner.research import (
    cash_in,
    choose_start,
    claim_treasures,
    research,
)
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.planner.wonders import build_wonders
from engines.civilization.strategy.shared import recruiting
from engines.civilization.strategy.shared.budget import Budget, likely_income
from engines.civilization.strategy.shared.deployment import Deployment
from engines.civilization.strategy.shared.draft import MAX_ORDERS, Draft
from engines.civilization.strategy.shared.settling import assimilate
from engines.civilization.strategy.shared.survey import Survey, enemy_nations
from engines.civilization.strategy.shared.tasks import fleet_tasks, land_to_win

SCOUTS = 2.5
SCOUTS_PER_CITY = 0.5
"""So many armies come before new cities."""
RESERVE = 3
"""In prices of an army."""
SAVINGS = 4
"""The reserve of wealth is so many times larger while it is being saved."""


def plan(draft: Draft, rng: Random) -> None:
    appraisal = Appraisal(draft)
    if draft.view.turn == 1:
        with draft.step("start"):
            choose_start(appraisal, rng)
        return
    rivalry = Rivalry(appraisal)
    _develop(appraisal, rivalry)
    _negotiate(appraisal, rivalry)
    saving = _build_and_move(appraisal, rivalry)
    _spend_the_rest(appraisal, rivalry, saving)


def _develop(appraisal: Appraisal, rivalry: Rivalry) -> None:
    draft = appraisal.draft
    with draft.step("treasure", 0.1):
        claim_treasures(appraisal)
    if not draft.temper.peaceful:
        cities.raze_what_cannot_be_kept(appraisal, rivalry)
    with draft.step("assimilate", 0.3):
        assimilate(draft, ["wealth"] if draft.rich and draft.turns_left else [])
    if draft.turns_left:
        with draft.step("research", 0.25):
            research(appraisal)


def _negotiate(appraisal: Appraisal, rivalry: Rivalry) -> None:
    draft = appraisal.draft
    with draft.step("treaties", 0.4):
        diplomacy.deal_with_nations(appraisal, rivalry)
        polises.deal_with_polises(appraisal)
    with draft.step("government"):
        govern(appraisal)
    if not draft.temper.peaceful:
        with draft.share(0.3):
            intrigue.stir_revolts(appraisal, rivalry, intrigue.BARGAIN)
            drop_bombs(appraisal, rivalry)


def _build_and_move(appraisal: Appraisal, rivalry: Rivalry) -> bool:
    """Gives whether wealth is being saved for a city or a wonder."""
    draft, survey = appraisal.draft, Survey(appraisal.draft)
    budget = Budget(draft, likely_income(draft), ["production", "culture"])
    with draft.step("recruit", 0.2):
        recruiting.levy(draft, budget)
        tasks = land_to_win(draft, survey)
        scouts = int(SCOUTS + SCOUTS_PER_CITY * len(draft.cities()))
        wanted = min(scouts, recruiting.armies_wanted(draft, survey, tasks))
        recruiting.raise_armies(draft, budget, survey, tasks, wanted)
    saving, at_war = False, bool(enemy_nations(draft))
    if not at_war:
        with draft.step("found", 0.4):
            saving = cities.found_cities(appraisal, budget)
    with draft.share(0.85):
        Campaign(appraisal, rivalry, survey, budget, saving).order()
    if at_war:
        with draft.step("found"):
            saving = cities.found_cities(appraisal, budget)
    with draft.step("wonder"):
        saving |= build_wonders(appraisal, saving)
    with draft.step("recruit"):
        foes_at_sea = sum(draft.board.tiles[cell].sea for cell in survey.hostile)
        recruiting.launch_fleet(draft, budget, survey, min(foes_at_sea, len(draft.cities()) // 2))
    if draft.count("fleet"):
        with draft.step("move"):
            Deployment(draft, survey, "fleet", fleet_tasks(draft, survey)).order()
    return saving


def _spend_the_rest(appraisal: Appraisal, rivalry: Rivalry, saving: bool) -> None:
    draft, rules = appraisal.draft, appraisal.draft.rules
    with draft.step("clean"):
        cities.clean(appraisal)
    if not draft.temper.peaceful:
        intrigue.stir_revolts(appraisal, rivalry, intrigue.REVOLT_BAR if draft.turns_left else 1)
        intrigue.stir_unrest(appraisal, rivalry)
    if not draft.turns_left and rules.score.unit > appraisal.cost(rules.prices.army):
        with draft.step("recruit"):
            budget = Budget(draft, {}, ["production"])
            recruiting.raise_armies(draft, budget, Survey(draft), {}, MAX_ORDERS)
    with draft.step("research"):
        if draft.turns_left:
            with draft.keeping(_reserve(draft, saving)):
                research(appraisal, ["culture", "wealth"])
        else:
            cash_in(appraisal)


def _reserve(draft: Draft, saving: bool) -> dict[str, int]:
    """What is not turned into science. Nothing is kept that a world event is about to take."""
    armies = draft.rules.prices.army.get("wealth", 0) * RESERVE
    reserve = {"wealth": armies * (SAVINGS if saving else 1), "culture": armies * (1 + saving)}
    omen = draft.view.omen
    if omen and draft.seat in omen.seats:
        for stock, change in draft.rules.world_events[omen.event].stocks.items():
            if -change >= reserve.get(stock, 0):
                reserve.pop(stock, None)
    return reserve
