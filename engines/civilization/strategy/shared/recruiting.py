"""Raising armies and fleets."""

from collections.abc import Iterable
from itertools import cycle, islice

from engines.civilization.model.grid import Cell
from engines.civilization.orders import BuildArmy, BuildFleet, Levy
from engines.civilization.strategy.shared.budget import Budget
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.survey import Survey, spread
from engines.civilization.strategy.shared.tasks import Tasks, fleet_tasks

CRUISE_TURNS = 2
ARMIES_PER_BATTLE = 3
MARCH_TURNS = 2


def garrison(draft: Draft, budget: Budget, cities: Iterable[Cell]) -> None:
    """An army in each of `cities` that has none."""
    for city in cities:
        if not draft.stands_in(city):
            _build_army(draft, budget, city)


def levy(draft: Draft, budget: Budget) -> None:
    for order in Levy.candidates(draft.ledger):
        budget.buy(order, draft.rules.prices.levy, draft.rules.upkeep.army)


def armies_wanted(draft: Draft, survey: Survey, tasks: Tasks) -> int:
    """Enough for the tasks within a short march of the nation's land."""
    grid, reach = draft.view.grid, MARCH_TURNS * draft.ledger.abilities.army_range + 1
    ground = survey.ground("army").union(survey.hostile)
    near = spread(grid, draft.board.held(draft.seat), ground, reach)
    return sum(ARMIES_PER_BATTLE if c in survey.hostile else 1 for c in tasks if c in near)


def raise_armies(draft: Draft, budget: Budget, survey: Survey, tasks: Tasks, wanted: int) -> None:
    """Up to `wanted` in all, in turn in the cities nearest to the tasks."""
    missing, cities, grid = wanted - draft.count("army"), draft.cities(), draft.view.grid
    if missing <= 0 or not cities:
        return
    far = len(grid.cells)
    goals = [cell for cell in tasks if not draft.stands_in(cell)]
    away = spread(grid, goals, survey.ground("army"), far)
    cities.sort(key=lambda city: away.get(city, far))
    reach = max(away.get(cities[0], far), 1)
    front = [city for city in cities if away.get(city, far) <= reach]
    for city in islice(cycle(front), missing):
        if not _build_army(draft, budget, city):
            return


def launch_fleet(draft: Draft, budget: Budget, survey: Survey, wanted: int) -> None:
    """One a turn up to `wanted`, from the harbour nearest to work for it."""
    reach = CRUISE_TURNS * draft.ledger.abilities.fleet_range
    if not reach or draft.count("fleet") >= wanted:
        return
    goals = [cell for cell in fleet_tasks(draft, survey) if not draft.stands_in(cell)]
    harbours = {order.cell for order in BuildFleet.candidates(draft.ledger)} & survey.sea
    for cell in spread(draft.view.grid, goals, survey.sea, reach):
        if cell in harbours:
            budget.buy(BuildFleet(cell), draft.rules.prices.fleet, draft.rules.upkeep.fleet)
            return


def _build_army(draft: Draft, budget: Budget, city: Cell) -> bool:
    return budget.buy(BuildArmy(city), draft.rules.prices.army, draft.rules.upkeep.army)
