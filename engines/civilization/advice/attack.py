"""An attack as its author can foresee it."""

from collections import Counter
from collections.abc import Sequence

from engines.civilization.advice.chances import Losses, expected_losses, line_of, win_chance
from engines.civilization.model.grid import Cell
from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import Unit
from engines.civilization.rules import battle
from engines.civilization.rules.move_forecast import MoveForecast


def finding_chance(rules: Ruleset, finding: str) -> float:
    table, faces = rules.tables.barbarians, range(1, 7)
    return sum(table[a + b] == finding for a in faces for b in faces) / 36


def _morale(move_forecast: MoveForecast) -> battle.Morale:
    plans = move_forecast.ledger.plans
    morale = Counter({(move_forecast.seat, number): n for number, n in plans.inspiration.items()})
    for unrest in plans.unrest:
        if unrest.number is not None:
            morale[unrest.target, unrest.number] -= move_forecast.board.rules.unrest
    return morale


class Attack:
    """`waves` are the groups that enter `cell`, in the order in which they arrive."""

    def __init__(
        self, move_forecast: MoveForecast, cell: Cell, waves: Sequence[Sequence[Unit]]
    ) -> None:
        board, morale = move_forecast.board, _morale(move_forecast)
        self.kind = "fleet" if board.tiles[cell].sea else "army"
        seats = range(len(board.nations))
        self.defenders = battle.defenders(board, move_forecast.seat, cell, seats, morale)
        # If only an enemy's ally outlives the first wave, the next is stopped and does not fight.
        if {fighter.party for fighter in self.defenders} - {
            *board.enemies(move_forecast.seat, cell)
        }:
            waves = waves[:1]
        self.waves = [battle.fighters(board, wave, cell, True, morale) for wave in waves]
        self.attackers = [fighter for wave in self.waves for fighter in wave]

    @property
    def lines(self) -> tuple[list[int], list[int]]:
        """The strengths that duel, on each side."""
        return line_of(self.attackers, self.kind), line_of(self.defenders, self.kind)

    @property
    def chance(self) -> float:
        return win_chance(*self.lines)

    @property
    def losses(self) -> Losses | None:
        return expected_losses(self.waves, self.defenders, self.kind)


def wild_risk(move_forecast: MoveForecast, units: Sequence[Unit], cell: Cell) -> float:
    """The chance that a group is destroyed by barbarians as it enters free land."""
    board, morale = move_forecast.board, _morale(move_forecast)
    own = board.abilities(move_forecast.seat).army_strength
    line = [max(own + morale.get((unit.seat, unit.number), 0), 0) for unit in units]
    tile = board.tiles.get(cell)
    cover = board.rules.terrains[tile.terrain].defence if tile and not tile.sea else 0
    wins = win_chance(line, [board.rules.barbarian_strength + cover])
    return finding_chance(board.rules, "hostile") * (1 - wins)
