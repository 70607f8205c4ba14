"""What things are worth to a nation now, in points at the end of the game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from math import ceil, exp
from statistics import mean

from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import BEST_COUNTS, Abilities
from engines.civilization.model.terms import RESOURCES
from engines.civilization.rules.pacing import city_price
from engines.civilization.strategy.shared.draft import Draft
from engines.core.seats import Seat

GROWTH = 2.4
"""A resource in the first turn is worth e to this power times as much as in the last."""
SCIENCE = 1.0
WEALTH = 0.6
CULTURE = 0.55
PRODUCTION = 0.4
FOOD = 0.03
SCARCE_FOOD = 0.25
"""Each as a part of the points that 1 science buys."""
CITIES_TO_COME = 4.0
LAND_TO_COME = 12.0
"""Expected in the first turn, and ever fewer later."""
ARMS = {
    "army_strength": 1.2,
    "army_range": 0.8,
    "city_defence": 0.45,
    "city_attack": 0.3,
    "fleet_strength": 0.01,
    "fleet_range": 0.03,
}
"""The worth of doubling each, in cells for every unit that the nation can field."""
GOAL = 0.4
"""As a part of the leading score."""
WAR_FACTOR = 1.5
EXPLORING = 2.0
"""How much more a range is worth in the first turn, when all the land is free."""


class Appraisal:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        rules, left = draft.rules, draft.turns_left
        self.youth = (left / rules.turns) ** 2
        """Near 1 in the first turn, and 0 in the last."""
        growth = [exp(GROWTH * (turns / rules.turns) ** 2) for turns in range(left + 1)]
        self._now, self._to_come = growth[-1], sum(growth[:-1])
        self.rates = self._rates()
        self.goal = GOAL * max(draft.view.scores) * (left > 0)
        """Of meeting one of the ruleset's other ways to win."""
        self._techs: tuple[str, ...] = ()
        self._known = rules.abilities(())
        self._margins: dict[str, float] = {}
        self._cities: dict[Abilities, float] = {}

    def _rates(self) -> dict[str, float]:
        """Points for one of each resource in the last turn."""
        draft, rules = self.draft, self.draft.rules
        ratios = [era.points / era.science for era in rules.eras.values() if era.science]
        science = (mean(ratios) if ratios else 0) or 1 / rules.score.wealth_per_point
        needed = city_price(draft.board, draft.seat).get("food", 0) + 2 * rules.upkeep.army.food
        scarce = draft.view.turn > 1 and draft.view.stocks[draft.seat].food <= needed
        return {
            "science": science * SCIENCE,
            "wealth": max(science * WEALTH, 1 / rules.score.wealth_per_point),
            "culture": max(science * CULTURE, 1 / rules.score.culture_per_point),
            "production": science * PRODUCTION,
            "food": science * (SCARCE_FOOD if scarce else FOOD),
        }

    def cost(self, price: Mapping[str, float]) -> float:
        """Of paying now. Food is lost if it is not spent."""
        return self._now * sum(self.rates[r] * n for r, n in price.items() if r != "food")

    def stream(self, income: Mapping[str, float]) -> float:
        """Of so much in every turn that is left."""
        return self._to_come * sum(self.rates[resource] * n for resource, n in income.items())

    def land(self, cell: Cell) -> float:
        waste = self.draft.board.tiles[cell].radioactive
        return self.draft.rules.score.land + (0 if waste else self.yields(cell))

    def yields(self, cell: Cell) -> float:
        rules, tile = self.draft.rules, self.draft.board.tiles[cell]
        terrain, rare = rules.terrains[tile.terrain], rules.rares.wealth * bool(tile.rare)
        income = {"food": terrain.food, "production": terrain.production, "wealth": rare}
        return self.stream(income)

    def city(self, seat: Seat) -> float:
        """Of any one city to a nation, without its cell."""
        rules, abilities = self.draft.rules, self.draft.board.abilities(seat)
        if abilities not in self._cities:
            income = {r: base + getattr(abilities, f"city_{r}") for r, base in rules.city_yield}
            net = self.stream(income) - self.stream(dict(rules.upkeep.city))
            self._cities[abilities] = rules.score.city + net
        return self._cities[abilities]

    def place(self, cell: Cell, seat: Seat) -> float:
        """Of a cell with all that stands on it."""
        return self.land(cell) + self.buildings(cell, seat) + self.capital(cell)

    def buildings(self, cell: Cell, seat: Seat) -> float:
        tile = self.draft.board.tiles[cell]
        worth = self.city(seat) if tile.city else 0
        return worth + (self.wonder(tile.wonder) if tile.wonder else 0)

    def wonder(self, name: str) -> float:
        rules = self.draft.rules
        steps = sum(1 / goal.wonders for goal in rules.goals.values() if goal.wonders)
        return self.effects(rules.wonders[name].effects, added=True) + steps * self.goal

    def capital(self, cell: Cell) -> float:
        """Much more as it brings its holder or a taker near to a goal of holding capitals."""
        draft, tiles = self.draft, self.draft.board.tiles
        if not tiles[cell].capital:
            return 0
        held = Counter(tile.holder for tile in tiles.values() if tile.capital)
        holder = tiles[cell].holder
        takers = draft.ledger.rivals() if holder == draft.seat else [draft.seat]
        most = max([held[holder], *(held[taker] + 1 for taker in takers)])
        shares = (goal.capitals / 100 for goal in draft.rules.goals.values() if goal.capitals)
        needs = (ceil(share * len(draft.board.nations)) for share in shares)
        return sum(self.goal * min(most / need, 1) ** 6 for need in needs)

    def army(self) -> float:
        """Of not losing one."""
        rules = self.draft.rules
        return self.cost(rules.prices.army) if self.draft.turns_left else rules.score.unit

    def effects(self, effects: Iterable[tuple[str, int]], added: bool = False) -> float:
        """Of a technology's. Those of anything else are `added` to the best known values."""
        techs = self.draft.ledger.nation.techs
        if techs != self._techs:
            self._techs, self._known, self._margins = techs, self.draft.rules.abilities(techs), {}
        worth = 0.0
        for effect, value in effects:
            if effect not in self._margins:
                self._margins[effect] = self._margin(effect)
            best_counts = effect in BEST_COUNTS and not added
            gain = max(value - getattr(self._known, effect), 0) if best_counts else value
            worth += gain * self._margins[effect]
        return worth

    def _margin(self, effect: str) -> float:
        """Of one more."""
        draft, board = self.draft, self.draft.board
        where, _, resource = effect.partition("_")
        if effect == "points":
            return 1
        if resource in RESOURCES:
            land = len(board.held(draft.seat)) + LAND_TO_COME * self.youth
            count = {"city": len(draft.cities()) + CITIES_TO_COME * self.youth, "land": land}
            return self.stream({resource: count.get(where, land * self._sea_share)})
        now = getattr(self._known, effect) + self._known.army_strength * (where == "city")
        stake = max(draft.rules.score.land, 1) * (len(draft.cities()) + 3) / max(now, 1)
        if any(isinstance(party, int) for party in draft.ledger.nation.at_war):
            stake *= WAR_FACTOR
        if resource == "range":
            stake *= 1 + EXPLORING * self.youth
        if where == "fleet" and not now:
            stake *= 1 + self._sea_share**2 / ARMS[effect]
        return ARMS.get(effect, 0) * stake * min(draft.turns_left + 1, 4) / 4

    @cached_property
    def _sea_share(self) -> float:
        tiles = self.draft.board.tiles
        return sum(tile.sea for tile in tiles.values()) / max(len(tiles), 1)

    def status(self, name: str) -> float:
        """The cost of earning a status in this turn."""
        draft, status = self.draft, self.draft.rules.status(name)
        last = draft.rules.turns
        until = min(draft.rules.lasts_until(name, draft.view.turn), last)
        already = draft.ledger.nation.statuses.get(name, 0)
        turns = max(until - max(already, draft.view.turn), 0)
        each = draft.rules.city_yield.culture + draft.ledger.abilities.city_culture
        culture = status.loses_culture * draft.purse["culture"]
        culture += status.stops_culture * turns * each * len(draft.cities())
        effects = (each for each in status.effects if each[0] != "points")
        worth = self.effects(effects, added=True) * turns / max(draft.turns_left, 1)
        worth += status.points if until == last > already else 0
        return self.cost({"culture": culture}) - worth
