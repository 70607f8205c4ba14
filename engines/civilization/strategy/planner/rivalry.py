"""Who is likely to win, how strong each nation is, and what harming one is worth."""

from collections import Counter
from functools import cached_property
from math import exp

from engines.civilization.model.grid import Cell
from engines.civilization.rules.pacing import most_units
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.shared.deployment import MAX_STRIDE
from engines.civilization.strategy.shared.survey import spread
from engines.core.seats import Seat

DOUBT = 0.05
DOUBT_AT_FIRST = 0.35
"""How far off a forecast of scores may be, as a part of the highest: always, and more at first."""
FUTURE = 0.6
"""The part of its cities' yield that a nation is expected to turn into points."""
MOST_RECRUITS = 3
"""The armies that a city is expected to raise in a turn."""


class Rivalry:
    def __init__(self, appraisal: Appraisal) -> None:
        self.draft = draft = appraisal.draft
        self.rivals = draft.ledger.rivals()
        seats = [draft.seat, *self.rivals]
        self.prospects = {seat: _prospect(appraisal, seat) for seat in seats}
        """The score that each nation is heading for."""
        best = max(self.prospects.values())
        doubt = max(best, 1) * (DOUBT + DOUBT_AT_FIRST * draft.turns_left / draft.rules.turns)
        odds = {seat: exp((self.prospects[seat] - best) / doubt) for seat in seats}
        self.chances = {seat: odds[seat] / sum(odds.values()) for seat in seats}
        """Of winning."""
        others = sum(odds[seat] for seat in self.rivals) or 1
        self.spite = {seat: odds[seat] / others for seat in self.rivals}
        """What a point that a rival loses is worth: the chance that it is the one to beat."""

    def recruits(self, seat: Seat) -> int:
        """The armies that a nation may raise in this turn."""
        board = self.draft.board
        most, able = most_units(board, seat), len(board.cities(seat))
        return able if most is None else max(min(most - len(board.roster(seat)), able), 0)

    def power(self, seat: Seat) -> float:
        board = self.draft.board
        abilities = board.abilities(seat)
        strength = abilities.army_strength + (abilities.city_attack + abilities.city_defence) / 6
        units = len(board.roster(seat)) + 0.8 * self.recruits(seat)
        return float(units * (strength + 1) * abilities.army_range**0.5)

    @cached_property
    def reach(self) -> dict[Seat, Counter[Cell]]:
        """For each rival, how many of its armies could be in each cell by the end of the turn."""
        return {seat: self._reach(seat) for seat in self.rivals}

    def _reach(self, seat: Seat) -> Counter[Cell]:
        board, grid = self.draft.board, self.draft.view.grid
        stride = min(board.abilities(seat).army_range, MAX_STRIDE)
        stacks = Counter(unit.cell for unit in board.roster(seat).values() if unit.kind == "army")
        reach: Counter[Cell] = Counter()
        for origin, armies in stacks.items():
            reach.update(dict.fromkeys(spread(grid, [origin], grid.neighbours, stride), armies))
        if recruits := min(self.recruits(seat), MOST_RECRUITS):
            near = spread(grid, board.cities(seat), grid.neighbours, stride)
            reach.update(dict.fromkeys(near, recruits))
        return reach


def _prospect(appraisal: Appraisal, seat: Seat) -> float:
    draft = appraisal.draft
    each = appraisal.city(seat) - draft.rules.score.city
    prospect = draft.view.scores[seat] + FUTURE * each * len(draft.board.cities(seat))
    nation = draft.board.nations[seat]
    for work in nation.works:
        wonder = draft.rules.wonders[work.wonder]
        prospect += wonder.points * work.stages / wonder.stages
    return prospect + (2 * max(draft.view.scores) if nation.countdowns else 0)
