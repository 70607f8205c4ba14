"""Sharing out the tasks among the units of one kind."""

from engines.civilization.model.grid import Cell
from engines.civilization.orders import Move
from engines.civilization.orders.unit_lists import MAX_UNITS
from engines.civilization.rules.routes import Route, within_reach
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.force import force_needed
from engines.civilization.strategy.shared.survey import Survey, spread
from engines.civilization.strategy.shared.tasks import Tasks

MAX_STRIDE = 5
"""House rules may give a longer range, but the search grows with its square."""
EXPLORING = 3.0
"""The worth of entering a wild cell, which may hold a treasure."""
STEP = 0.1


class Deployment:
    def __init__(self, draft: Draft, survey: Survey, kind: str, tasks: Tasks) -> None:
        self.draft = draft
        self.survey = survey
        self.kind = kind
        self.tasks = dict(tasks)
        self.ground = survey.ground(kind)
        self.wild = set(survey.wild)
        abilities = draft.ledger.abilities
        self.stride = min(abilities.range_of(kind), MAX_STRIDE)
        self.slow_at_sea = abilities.fleet_range < self.stride
        self.idle: dict[Cell, list[int]] = {}
        for unit in draft.ledger.units.values():
            if unit.kind == kind and unit.number not in draft.busy:
                self.idle.setdefault(unit.cell, []).append(unit.number)

    def order(self) -> None:
        """The best pairing of a task and a stack first. Units left over head for the rest."""
        if not self.idle:
            return
        approaches = self._approaches()
        options = [
            (self._worth(cell, route), cell, origin, route)
            for cell, routes in approaches.items()
            for origin, route in routes.items()
        ]
        options.sort(key=lambda option: -option[0])
        with self.draft.share(0.85):
            for _, cell, origin, route in options:
                if cell not in self.tasks or not self.idle[origin]:
                    continue
                if cell in self.survey.hostile:
                    self._attack(cell, approaches.pop(cell, {}))
                elif self._send(origin, route, 1):
                    del self.tasks[cell]
        self._advance()

    def _approaches(self) -> dict[Cell, dict[Cell, Route]]:
        """For each task, the way to it from each stack that gets there in this turn."""
        found: dict[Cell, dict[Cell, Route]] = {}
        for origin in self.idle:
            for cell, route in self._routes(origin).items():
                if cell in self.tasks and self._in_time(route):
                    found.setdefault(cell, {})[origin] = route
        return found

    def _routes(self, origin: Cell) -> dict[Cell, Route]:
        neighbours, hostile = self.draft.view.grid.neighbours, self.survey.hostile
        routes: dict[Cell, Route] = {origin: ()}
        edge = [origin]
        for _ in range(self.stride):
            wild: list[Cell] = []
            tame: list[Cell] = []
            for here in edge:
                for cell in neighbours[here]:
                    if cell not in routes and (cell in self.ground or cell in hostile):
                        routes[cell] = (*routes[here], cell)
                        if cell not in hostile:
                            (wild if cell in self.wild else tame).append(cell)
            # Of two ways to a cell, the one through wild land is found first.
            edge = wild + tame
        return routes

    def _in_time(self, route: Route) -> bool:
        if not self.slow_at_sea or self.survey.sea.isdisjoint(route):
            return True
        abilities, tiles = self.draft.ledger.abilities, self.draft.board.tiles
        return within_reach(route, self.kind, abilities, tiles) == route

    def _worth(self, cell: Cell, route: Route) -> float:
        explored = len(self.wild.intersection(route))
        return self.tasks[cell] + EXPLORING * explored - STEP * len(route)

    def _attack(self, cell: Cell, routes: dict[Cell, Route]) -> None:
        """Duels leave no wounds, so groups that arrive one after another are as good as one."""
        needed = force_needed(self.draft, self.kind, cell) if routes else None
        if needed is None or needed > sum(len(self.idle[origin]) for origin in routes):
            return
        if min(needed, len(routes)) > self.draft.room:
            return
        for origin in sorted(routes, key=lambda origin: len(routes[origin])):
            needed -= self._send(origin, routes[origin], needed)
        del self.tasks[cell]

    def _advance(self) -> None:
        if not any(self.idle.values()):
            return
        grid, hostile = self.draft.view.grid, self.survey.hostile
        goals = [
            c for c in self.tasks if c not in hostile or force_needed(self.draft, self.kind, c)
        ]
        away = spread(grid, goals, self.ground, len(grid.cells))
        for origin in sorted(self.idle, key=lambda origin: -len(self.idle[origin])):
            here = origin
            route: list[Cell] = []
            while away.get(here) and len(route) < self.stride:
                here = min((c for c in grid.neighbours[here] if c in away), key=away.__getitem__)
                if here in hostile:
                    break
                route.append(here)
            self._send(origin, tuple(route), MAX_UNITS)

    def _send(self, origin: Cell, route: Route, count: int) -> int:
        """Gives how many units it found. With no route, they stay where they are."""
        units = tuple(self.idle[origin][: min(count, MAX_UNITS)])
        if not units or (route and not self.draft.give(Move(units, route))):
            return 0
        del self.idle[origin][: len(units)]
        return len(units)
