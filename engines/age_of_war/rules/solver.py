"""The exact chance of filling some lines, with best play."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, fsum, prod
from operator import mul

from engines.age_of_war.model.lines import Face, Line, arranged, dice_for, without
from engines.core import work

Die = tuple[Face, ...]


@lru_cache(maxsize=50_000)
def chance_to_fill(die: Die, lines: tuple[Line, ...], dice: int) -> float:
    """With `dice` dice about to be rolled: the mean, over every roll, of the best move's chance."""
    if not lines:
        return 1.0
    if dice < len(lines):
        return 0.0
    work.give_way()
    ways = _rolls(die, dice).values()
    moves = [[chance_to_fill(die, lines, dice - 1)] * len(ways)]
    for line in dict.fromkeys(lines):
        costs, rest = _costs(die, line, dice), without(lines, [line])
        after = {cost: chance_to_fill(die, rest, dice - cost) for cost in set(costs) if cost}
        moves.append([after.get(cost, 0.0) for cost in costs])
    # Unlike `sum`, `fsum` rounds alike in every Python, so a siege replays move for move.
    return fsum(map(mul, ways, map(max, *moves))) / sum(ways)


@lru_cache(maxsize=64)
def _rolls(die: Die, dice: int) -> dict[tuple[Face, ...], int]:
    """Each arranged roll, and in how many ways it can fall."""
    sides = Counter(arranged(die))
    return {
        roll: factorial(dice)
        // prod(factorial(roll.count(face)) for face in sides)
        * prod(sides[face] for face in roll)
        for roll in combinations_with_replacement(sides, dice)
    }


@lru_cache(maxsize=2048)
def _costs(die: Die, line: Line, dice: int) -> bytes:
    return bytes(dice_for(line, roll) for roll in _rolls(die, dice))
