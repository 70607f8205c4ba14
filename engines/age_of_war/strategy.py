"""The computer player: the castle that adds most, on average, to its chance of winning.

Its strength hardly changes near these constants. Of equally strong values they give short games,
with little stealing to and fro.
"""

from collections.abc import Mapping, Sequence
from math import exp, sqrt

from engines.age_of_war.model.state import Board
from engines.age_of_war.orders.forms import Drop, Siege
from engines.age_of_war.rules.moves import sieges
from engines.core.orders import Order
from engines.core.seats import Seat

EXPOSURE = 0.25
"""How fast a face-up castle loses its worth, with the length of the game and the ease of theft."""
PROMISE = 0.2
"""How much of a clan's worth is counted on, at most, before the clan is united."""
SWING = 0.6
"""How far a lead may still move, in castles, for each root of the castles left in the centre."""


def choose(board: Board) -> Order:
    outlook = _Outlook(board)
    gains = {move: move.chance * outlook.gain(move.castle) for move in sieges(board)}
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or (gains[best] < 0 and _can_catch_up(board, best.castle)):
        return Drop()
    # A siege that starts with a drop would give up the other castles for nothing.
    return Siege(best.castle) if best.line or len(gains) == 1 else Drop()


def _can_catch_up(board: Board, castle: str) -> bool:
    """Whether to leave the last castle standing, because there are others to steal first."""
    others = (other for other in board.open_to(board.state.attacker) if other != castle)
    return board.ends_game(castle) and any(map(board.fresh_chance, others))


class _Outlook:
    """A guess at the attacker's chance of winning, from the score that each seat can expect."""

    def __init__(self, board: Board) -> None:
        self.board, self.rules, self.me = board, board.rules, board.state.attacker
        self.left = len(board.centre)
        self.worth = {castle: self._face_up_worth(castle) for castle in self.rules.castles}
        self.unit = max(sum(c.points for c in self.rules.castles.values()) / len(self.worth), 1)
        self.shares = {clan: self._shares(clan, board.owners) for clan in self.rules.clan_castles}
        self.expected = [sum(column) for column in zip(*self.shares.values(), strict=True)]
        self.now = self._chance(self.expected, self.left)

    def gain(self, castle: str) -> float:
        owners, clan = self.board.owners, self.rules.castles[castle].clan
        left = self.left - (castle not in owners)
        if not left:
            winners = self.board.with_owner(castle, self.me).winners
            return (self.me in winners) / len(winners) - self.now
        shares = self._shares(clan, {**owners, castle: self.me})
        changes = zip(self.expected, self.shares[clan], shares, strict=True)
        return self._chance([total - old + new for total, old, new in changes], left) - self.now

    def _face_up_worth(self, castle: str) -> float:
        theft = self.rules.fresh_chance(castle, stolen=True)
        return self.rules.castles[castle].points / (1 + EXPOSURE * theft * self.left)

    def _shares(self, clan: str, owners: Mapping[str, Seat]) -> list[float]:
        """What each seat can expect of one clan."""
        castles, shares = self.rules.clan_castles[clan], [0.0] * len(self.board.seats)
        bonus = self.rules.clans[clan] - sum(self.worth[castle] for castle in castles)
        for seat in {owners[castle] for castle in castles if castle in owners}:
            held = [self.worth[castle] for castle in castles if owners.get(castle) == seat]
            part = len(held) / len(castles)
            shares[seat] = sum(held) + bonus * (1 if part == 1 else PROMISE * part**2)
        return shares

    def _chance(self, expected: Sequence[float], left: int) -> float:
        spread, top = SWING * self.unit * (1 + sqrt(left)), max(expected)
        weights = [exp((score - top) / spread) for score in expected]
        return weights[self.me] / sum(weights)
