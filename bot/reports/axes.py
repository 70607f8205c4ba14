"""The axes of a chart."""

from itertools import count

MOST_TICKS = 6


def round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten: the least that covers `span` in a few ticks."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * MOST_TICKS >= span)
