"""The government, and what it makes cheap: revolts in enemy land."""

from engines.civilization.orders import Govern, Revolt
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.survey import enemy_nations


def govern(draft: Draft) -> None:
    """Cheap revolts in war; else cheap science while there is much to learn; else safety."""
    rules, nation = draft.rules, draft.ledger.nation
    studying = 2 * len(nation.techs) < len(rules.technologies)
    fighting = bool(enemy_nations(draft))

    def drawbacks(name: str) -> tuple[int, ...]:
        government = rules.governments[name]
        return (
            government.intrigue * fighting,
            government.inspire_city * studying,
            -government.intrigue_against,
            name != nation.government,
        )

    allowed = [
        name
        for name in rules.governments
        if not (techs := rules.founding(name)) or any(tech in nation.techs for tech in techs)
    ]
    best = min(allowed, key=drawbacks, default=nation.government)
    if best != nation.government:
        draft.give(Govern(best))


def stir_revolts(draft: Draft) -> None:
    """In the unguarded cells on the border of each enemy, cities first."""
    board, enemies = draft.board, enemy_nations(draft)
    own = set(board.held(draft.seat))
    cells = [
        cell
        for enemy in enemies
        for cell in board.held(enemy)
        if cell not in board.stacks and not own.isdisjoint(board.grid.neighbours[cell])
    ]
    for cell in sorted(cells, key=lambda cell: not board.tiles[cell].city):
        draft.give(Revolt(cell))
