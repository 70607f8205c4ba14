"""The computer player: the castle that adds most, on average, to its chance of winning."""

from math import exp, sqrt

from engines.age_of_war.moves import Move, sieges
from engines.age_of_war.orders import Drop, Siege
from engines.age_of_war.table import Table
from engines.core.orders import Order
from engines.core.seats import Seat

SAFETY = 0.25
"""The share of a face-up castle's points that is written off, because it can be stolen."""
PROMISE = 0.6
"""How much of a clan's bonus is counted on, at most, before the clan is united."""
SWING = 0.6
"""How far a lead may still move, in castles, for each root of the castles left in the centre."""


def choose(table: Table) -> Order:
    now = _prospects(table)

    def gain(move: Move) -> float:
        return move.chance * (_prospects(table.with_owner(move.castle, table.state.attacker)) - now)

    gains = {move: gain(move) for move in sieges(table)}
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or (gains[best] < 0 and _can_catch_up(table, best)):
        return Drop()
    # A siege that starts with a drop would give up the other castles for nothing.
    return Siege(best.castle) if best.line or len(gains) == 1 else Drop()


def _can_catch_up(table: Table, move: Move) -> bool:
    """Whether to leave the last castle standing, because there are others to steal first."""
    others = (castle for castle in table.open_to(table.state.attacker) if castle != move.castle)
    return table.ends_game(move.castle) and any(map(table.fresh_chance, others))


def _prospects(table: Table) -> float:
    """A guess at the attacker's chance of winning, which is exact once the game is over."""
    me = table.state.attacker
    if table.over:
        return (me in table.winners) / len(table.winners)
    castles = table.rules.castles.values()
    mean_points = max(sum(castle.points for castle in castles) / len(castles), 1)
    spread = SWING * mean_points * (1 + sqrt(len(table.centre)))
    strengths = [_strength(table, seat) / spread for seat in table.seats]
    weights = [exp(strength - max(strengths)) for strength in strengths]
    return weights[me] / sum(weights)


def _strength(table: Table, seat: Seat) -> float:
    """The seat's score, less what may be stolen, plus what its part of each clan promises."""
    rules, strength = table.rules, 0.0
    for clan, castles in rules.clan_castles.items():
        held = [castle for castle in castles if table.owners.get(castle) == seat]
        if len(held) == len(castles):
            strength += rules.clans[clan]
        elif held:
            face_up = {name: (1 - SAFETY) * rules.castles[name].points for name in castles}
            bonus = rules.clans[clan] - sum(face_up.values())
            strength += sum(face_up[castle] for castle in held)
            strength += PROMISE * bonus * (len(held) / len(castles)) ** 2
    return strength
