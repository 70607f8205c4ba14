"""What armies could do in this turn, and what each deed is worth."""

from collections.abc import Iterator
from dataclasses import dataclass

from engines.civilization.model.grid import Cell
from engines.civilization.model.state import BARBARIANS, Party
from engines.civilization.rules.battle import chance, strength
from engines.civilization.rules.pacing import city_too_near
from engines.civilization.strategy.planner.appraisal import Appraisal
from engines.civilization.strategy.planner.cities import wants_city
from engines.civilization.strategy.planner.rivalry import Rivalry
from engines.civilization.strategy.shared.force import winning_chance
from engines.civilization.strategy.shared.settling import sites
from engines.civilization.strategy.shared.survey import Survey, enemy_nations
from engines.core.seats import Seat

HOMELAND = 0.06
"""More, as a part, for each side that a cell shares with the nation's land."""
FIRST_SITE = 0.15
"""In cities: a cell where one can be founded, when the nation has no such cell."""
ATTACK_IN_WAR = 0.55
ATTACK_WITHOUT_TREATY = 0.4
ATTACK_BY_PARTNER = 0.07
ATTACK_AT_THE_END = 0.4
"""The chances that a rival strikes at a city that it can take. A likely winner's are higher."""
FIRST_TURNS = 3
"""So early, having no treaty is no sign of ill will."""
CAUTION = 2.0
"""A rival seldom tries at poor odds, so its chance of winning is raised to this power."""
MOST_GUARDS = 3
MOST_ATTACKERS = 4
"""Expected at one city, however many could come."""
NEW_GUARD = 0.4
"""The chance that an enemy raises an army in an empty city."""
RAID = 0.72
"""What is left of an enemy cell's worth, since it may change hands again."""


@dataclass(frozen=True, slots=True)
class Mission:
    """One army's: to end the turn in a cell. With `defenders`, a battle for it."""

    cell: Cell
    worth: float
    defenders: tuple[Party, ...] = ()


def missions(appraisal: Appraisal, rivalry: Rivalry, survey: Survey) -> list[Mission]:
    draft = appraisal.draft
    settled = {*draft.ledger.plans.bombs, *(cell for cell, _ in draft.ledger.plans.revolts)}
    settled.update(route[-1] for route in draft.ledger.plans.routes.values() if route)
    gains = [m for m in _gains(appraisal, rivalry, survey) if m.cell not in settled]
    return [*gains, *_guards(appraisal, rivalry)]


def _gains(appraisal: Appraisal, rivalry: Rivalry, survey: Survey) -> Iterator[Mission]:
    """With what is occupied already, which is lost if the army leaves."""
    draft, board, seat = appraisal.draft, appraisal.draft.board, appraisal.draft.seat
    own = set(board.held(seat))
    site = FIRST_SITE * appraisal.city(seat) if wants_city(appraisal) and not sites(draft) else 0
    usual = appraisal.land(board.held(seat)[0]) if own else draft.rules.score.land
    for cell in dict.fromkeys(
        (*survey.wild, *board.occupied(seat), *survey.exposed, *survey.hostile)
    ):
        tile = board.tiles.get(cell)
        if tile is None:
            yield Mission(cell, usual)
        elif tile.owner == tile.holder == seat:
            yield Mission(cell, 0, _defenders(survey, appraisal, cell))
        elif not tile.sea:
            worth = appraisal.place(cell, seat)
            if site and not (tile.city or city_too_near(board, cell)):
                worth += site
            loser = tile.owner if tile.holder == seat else tile.holder
            if loser is not None and loser in rivalry.spite:
                worth *= (1 + rivalry.spite[loser]) * (RAID if draft.turns_left else 1)
                if tile.city and cell in survey.exposed and rivalry.recruits(loser):
                    worth *= 1 - NEW_GUARD
            if draft.turns_left:
                worth *= 1 + HOMELAND * len(own.intersection(board.grid.neighbours[cell]))
            yield Mission(cell, worth, _defenders(survey, appraisal, cell))


def _defenders(survey: Survey, appraisal: Appraisal, cell: Cell) -> tuple[Party, ...]:
    if cell not in survey.hostile:
        return ()
    board, seat = appraisal.draft.board, appraisal.draft.seat
    tile = board.tiles[cell]
    guards = [unit.seat for unit in board.stacks.get(cell, ()) if unit.seat != seat]
    return (*guards, *[cell] * tile.armies, *[BARBARIANS] * tile.barbarians)


def _guards(appraisal: Appraisal, rivalry: Rivalry) -> Iterator[Mission]:
    """Each further guard of a city is worth the danger that it takes away."""
    draft = appraisal.draft
    intents = intentions(rivalry)
    for city in draft.cities():
        stake = appraisal.place(city, draft.seat)
        dangers = danger(rivalry, intents, city)
        scale = min(1.5 / dangers[0], 1) if dangers[0] else 0
        for guards in range(MOST_GUARDS if scale else 0):
            yield Mission(city, stake * scale * (dangers[guards] - dangers[guards + 1]))


def intentions(rivalry: Rivalry) -> dict[Seat, float]:
    return {rival: _intent(rivalry, rival) for rival in rivalry.rivals}


def _intent(rivalry: Rivalry, rival: Seat) -> float:
    draft = rivalry.draft
    if rival in enemy_nations(draft):
        return ATTACK_IN_WAR
    odds = ATTACK_BY_PARTNER if draft.board.treaties(draft.seat, rival) else ATTACK_WITHOUT_TREATY
    if draft.view.turn <= FIRST_TURNS:
        odds = ATTACK_BY_PARTNER
    odds = odds if draft.turns_left else max(2 * odds, ATTACK_AT_THE_END)
    return min(odds * (0.75 + rivalry.chances[draft.seat]), 1)


def danger(
    rivalry: Rivalry, intents: dict[Seat, float], city: Cell, morale: int = 0
) -> list[float]:
    """To a city with no guard, one, two…"""
    board, dangers = rivalry.draft.board, [0.0] * (MOST_GUARDS + 1)
    for rival, odds in intents.items():
        if attackers := min(rivalry.reach[rival][city], MOST_ATTACKERS):
            duel = chance(
                strength(board, rival, "army", city, True),
                strength(board, rivalry.draft.seat, "army", city, False, morale),
            )
            for guards in range(MOST_GUARDS + 1):
                falls = winning_chance(duel, attackers, guards) ** CAUTION
                dangers[guards] += odds * (1 + rivalry.spite[rival]) * falls
    return dangers
