"""The computer against random play: `python -m tests.benchmarks.games.hector_achilles_strength`."""

import argparse
from collections import Counter

from engines.core.selfplay import play
from engines.hector_achilles import ENGINE
from engines.hector_achilles.orders.forms import Retreat


class WithStubbornPlayer(ENGINE):
    """Adds a harder opponent: random play that never retreats."""

    def computer(self, view, rng, level):
        if level != "stubborn":
            return super().computer(view, rng, level)
        while Retreat() in (orders := super().computer(view, rng, "random")):
            pass
        return orders


def match(opponent, games, seed="strength"):
    """The computer takes each side in turn."""
    engine, tally = WithStubbornPlayer.standard(), Counter()
    for game in range(games):
        seat = game % 2
        levels = [opponent, "normal"] if seat else ["normal", opponent]
        steps = list(play(engine, levels, f"{seed} {game}"))
        end = steps[-1].outcome.state
        tally.update(wins=int(end.winners == (seat,)), draws=int(not end.winners))
        tally.update(battles=end.turn, submissions=len(steps) - 1)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("opponents", nargs="*", default=["random", "stubborn"])
    args = parser.parse_args()
    for opponent in args.opponents:
        tally = match(opponent, args.games, args.seed)
        print(
            f"{opponent}: {tally['wins']} of {args.games} won, {tally['draws']} drawn, "
            f"{tally['battles'] / args.games:.1f} battles a game, "
            f"{tally['submissions'] / tally['battles']:.1f} submissions a battle"
        )


if __name__ == "__main__":
    main()
