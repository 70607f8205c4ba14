"""Giving each army its mission, and raising new ones for the missions that are worth it."""

from dataclasses import dataclass

from engines.civilization.advice.attack import finding_chance
from engines.civilization.model.grid import Cell
from engines.civilization.orders import BuildArmy, InspireUnit, Move
from engines.civilization.orders.unit_lists import MAX_UNITS
from engines.civilization.rules.routes import Route
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.assault import back_up, best_assault
from engines.civilization.strategy.planner.missions import (
    MOST_GUARDS,
    danger,
    intentions,
    missions,
)
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.budget import Budget
from engines.civilization.strategy.shared.deployment import Deployment
from engines.civilization.strategy.shared.survey import Survey
from engines.civilization.text.wording import chunks

EXPLORING = 1.0
"""As a part of the treasure that a wild cell is expected to hold."""
STEP = 0.02
RECRUIT = 0.55
"""A new army's first mission must repay this part of its price."""
WHILE_SAVING = 2.5
"""And so many times more while wealth is being saved."""
IDLE = 0.25
"""In cells: an army had better march towards other work than take a mission worth less."""
MOST_BATTLES = 30


@dataclass(frozen=True, slots=True)
class _Option:
    worth: float
    mission: int
    origin: Cell
    route: Route
    new: bool
    """The army has yet to be raised."""


class Campaign(Deployment):
    def __init__(
        self, appraisal: Appraisal, rivalry: Rivalry, survey: Survey, budget: Budget, saving: bool
    ) -> None:
        draft, rules = appraisal.draft, appraisal.draft.rules
        self.missions = dict(enumerate(missions(appraisal, rivalry, survey)))
        super().__init__(draft, survey, "army", {m.cell: m.worth for m in self.missions.values()})
        self.appraisal = appraisal
        self.rivalry = rivalry
        self.budget = budget
        self.price = RECRUIT * appraisal.cost(rules.prices.army) * (WHILE_SAVING if saving else 1)
        if not draft.turns_left:
            self.price = max(self.price - rules.score.unit, 0.01)
        prize = rules.prices.assimilate | {"wealth": rules.treasure_wealth}
        self.treasure = EXPLORING * finding_chance(rules, "treasure") * appraisal.cost(prize)
        self.posted: dict[Cell, list[int]] = {}
        self.moves: dict[tuple[Cell, Route], list[int]] = {}

    def order(self) -> None:
        cities = self.draft.cities() if self._can_recruit() else []
        barracks = set(cities)
        for city in cities:
            self.idle.setdefault(city, [])
        approaches = self._approaches()
        options = self._options(approaches, barracks)
        for option in sorted(options, key=lambda option: -option.worth):
            mission = self.missions.get(option.mission)
            if mission and mission.defenders:
                self._assault(option.mission, approaches[mission.cell], barracks)
            elif mission and self._enlist(option.origin, option.route, option.new):
                del self.missions[option.mission]
        with self.draft.step("move"):
            for (_, route), numbers in self.moves.items():
                self.draft.give_all(Move(tuple(part), route) for part in chunks(numbers, MAX_UNITS))
            least = IDLE * self.draft.rules.score.land
            self.tasks = {m.cell: m.worth for m in self.missions.values() if m.worth > 2 * least}
            if self.draft.turns_left:
                self._advance()
        self._inspire_guards()

    def _can_recruit(self) -> bool:
        draft = self.draft
        return any(draft.quote(BuildArmy(city)) is not None for city in draft.cities()[:1])

    def _options(
        self, approaches: dict[Cell, dict[Cell, Route]], barracks: set[Cell]
    ) -> list[_Option]:
        options, battles = [], 0
        least = IDLE * self.draft.rules.score.land
        for key, mission in sorted(self.missions.items(), key=lambda each: -each[1].worth):
            routes = approaches.get(mission.cell, {})
            if mission.defenders and routes and (battles := battles + 1) <= MOST_BATTLES:
                available = self._available(routes, barracks)
                if assault := best_assault(self.appraisal, self.rivalry, mission, available):
                    options.append(_Option(assault.gain / assault.armies, key, "", (), False))
            for origin, route in () if mission.defenders else routes.items():
                worth = mission.worth + self.treasure * len(self.wild.intersection(route))
                worth -= STEP * len(route)
                if self.idle[origin] and (worth > least or not route):
                    options.append(_Option(worth, key, origin, route, False))
                if origin in barracks and worth > self.price:
                    options.append(_Option(worth - self.price, key, origin, route, True))
        return options

    def _available(self, routes: dict[Cell, Route], barracks: set[Cell]) -> int:
        ready = sum(len(self.idle[origin]) for origin in routes)
        return ready + (0 if barracks.isdisjoint(routes) else self.budget.armies_within_reach())

    def _assault(self, key: int, routes: dict[Cell, Route], barracks: set[Cell]) -> None:
        """Duels leave no wounds, so groups that arrive one after another are as good as one."""
        mission = self.missions[key]
        available = self._available(routes, barracks)
        assault = best_assault(self.appraisal, self.rivalry, mission, available)
        if assault is None:
            return
        del self.missions[key]
        sent = self.posted.setdefault(mission.cell, [])
        for new in False, True:
            for origin in sorted(routes, key=lambda origin: len(routes[origin])):
                while len(sent) < assault.armies and (origin in barracks or not new):
                    if not self._enlist(origin, routes[origin], new):
                        break
        back_up(self.draft, assault, mission.cell, sent)

    def _enlist(self, origin: Cell, route: Route, new: bool) -> bool:
        draft, rules = self.draft, self.draft.rules
        if draft.room <= len(self.moves) + new:
            return False
        if new:
            number = draft.purse["next_unit"]
            with draft.step("recruit"):
                if not self.budget.buy(BuildArmy(origin), rules.prices.army, rules.upkeep.army):
                    return False
        elif self.idle[origin]:
            number = self.idle[origin].pop(0)
        else:
            return False
        self.posted.setdefault(route[-1] if route else origin, []).append(number)
        if route:
            self.moves.setdefault((origin, route), []).append(number)
        return True

    def _inspire_guards(self) -> None:
        draft, rivalry, intents = self.draft, self.rivalry, intentions(self.rivalry)
        for city in draft.cities():
            guards = self.posted.get(city, [])[:MOST_GUARDS]
            if not guards or (price := draft.quote(InspireUnit(guards[0]))) is None:
                continue
            plain, inspired = (
                danger(rivalry, intents, city, morale)[len(guards)]
                for morale in (0, draft.rules.inspiration)
            )
            gain = (plain - inspired) * self.appraisal.place(city, draft.seat)
            if gain > len(guards) * self.appraisal.cost(price):
                with draft.step("inspire"):
                    draft.give_all(map(InspireUnit, guards))
