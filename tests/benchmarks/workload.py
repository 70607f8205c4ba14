"""The orders that the benchmarks resolve, recorded so that no change can lighten them.

They are the lists that the first release's `normal` computer wrote for seven nations under the
`classic` rules, in turns 1 to 10. Never record them again.
"""

import json
import lzma
from functools import cache
from pathlib import Path


@cache
def _recorded():
    return json.loads(lzma.decompress(Path(__file__).with_suffix(".json.xz").read_bytes()))


def lists(series, game):
    """Each turn's list of each seat. `series` is `games`, or the growth's `usual` or `largest`."""
    return [dict(enumerate(turn)) for turn in _recorded()[series][game]]
