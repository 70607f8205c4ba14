"""How many armies to send into a battle, and how much culture to back them with."""

from dataclasses import dataclass
from itertools import product

from engines.civilization.model.grid import Cell
from engines.civilization.orders import InspireUnit, UnrestUnit
from engines.civilization.orders.base import scaled
from engines.civilization.rules.battle import chance, strength
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.missions import Mission
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.force import winning_chance

MOST_ARMIES = 8
MOST_KILLS = 12
MOST_INSPIRED = 3
"""Times for one army."""
OTHER_WORK = 0.8
"""In cells: what an army could do elsewhere."""


@dataclass(frozen=True, slots=True)
class Assault:
    gain: float
    armies: int
    inspired: int
    """Times for each army."""
    unrest: int
    """Times for each defender."""


def best_assault(
    appraisal: Appraisal, rivalry: Rivalry, mission: Mission, available: int
) -> Assault | None:
    draft, board, rules = appraisal.draft, appraisal.draft.board, appraisal.draft.rules
    cell, defenders = mission.cell, len(mission.defenders)
    foe = max(mission.defenders, key=lambda party: strength(board, party, "army", cell, False))
    spite = rivalry.spite.get(foe, 0) if isinstance(foe, int) else 0
    kill = rules.score.victory + spite * appraisal.army()
    loss = appraisal.army() + spite * rules.score.victory
    government = rules.governments[draft.ledger.nation.government]
    inspiring = scaled(rules.prices.inspire_unit, government.inspire_unit)
    stirring = draft.quote(orders[0]) if (orders := _unrest(draft, cell)) else None
    elsewhere = OTHER_WORK * rules.score.land
    best, best_net = None, 0.0
    for inspired, unrest in product(range(MOST_INSPIRED + 1), range(1 + (stirring is not None))):
        duel = chance(
            strength(board, draft.seat, "army", cell, True, inspired * rules.inspiration),
            strength(board, foe, "army", cell, False, -unrest * rules.unrest),
        )
        for armies in range(1, min(available, MOST_ARMIES) + 1) if duel else ():
            price = {resource: n * inspired * armies for resource, n in inspiring.items()}
            for resource, n in (stirring or {}).items():
                price[resource] = price.get(resource, 0) + n * unrest * defenders
            if not draft.affords(price):
                break
            chances = [
                winning_chance(duel, armies, n + 1) for n in range(min(defenders, MOST_KILLS))
            ]
            wins, kills = winning_chance(duel, armies, defenders), sum(chances)
            gain = wins * mission.worth + kills * (kill - loss * (1 - duel) / duel)
            gain -= appraisal.cost(price)
            if gain - elsewhere * (armies - 1) > best_net:
                best_net = gain - elsewhere * (armies - 1)
                best = Assault(gain, armies, inspired, unrest)
    return best


def back_up(draft: Draft, assault: Assault, cell: Cell, attackers: list[int]) -> None:
    with draft.step("inspire"):
        draft.give_all(InspireUnit(number) for number in attackers * assault.inspired)
        draft.give_all(_unrest(draft, cell) * assault.unrest)


def _unrest(draft: Draft, cell: Cell) -> list[UnrestUnit]:
    units = draft.board.stacks.get(cell, ()) if not draft.temper.peaceful else ()
    return [UnrestUnit(unit.seat, unit.number) for unit in units if unit.seat != draft.seat]
