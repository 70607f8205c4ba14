"""Whether one trick, one opening or one seat wins too often against `hard`.

uv run python -m tests.benchmarks.games.civilization_balance [tricks|openings|seats|levels|NAME]...
"""

import argparse
import sys
from random import Random

from engines.civilization import ENGINE
from engines.core.dice import Dice
from engines.core.simulation import win_rate
from tests.benchmarks.games.one_trick_players import TRICKS, opening

SEATS = 4
MOST_FOR_A_TRICK = 0.45
MOST_FOR_A_QUITTER = 0.1
FAIR = 0.18, 0.32
FAIR_OPENINGS = 5
PARTS = "tricks", "openings", "seats", "levels"


def winners(engine, players, seed):
    """Each of `players` is a function of a view and a random generator."""
    state = engine.begin([f"Nation{seat}" for seat in range(len(players))], Dice(seed, "0")).state
    while not (progress := engine.progress(state)).over:
        orders = {
            seat: players[seat](engine.view(state, seat), Random(f"{seed} {progress.turn} {seat}"))
            for seat in progress.awaited
        }
        state = engine.resolve(state, orders, Dice(seed, str(progress.turn))).state
    return progress.winners


class Trial:
    def __init__(self, engine, games, seed):
        self.engine, self.games, self.seed = engine, games, seed

    def level(self, level):
        return lambda view, rng: self.engine.computer(view, rng, level)

    def report(self, name, wins):
        rate = win_rate(wins)
        interval = f"{rate.low:.0%} to {rate.high:.0%}"
        print(f"{name:20} {rate.wins} of {len(wins)} (95% interval {interval})", flush=True)
        return rate.wins / len(wins)

    def challenge(self, name, challenger, rivals="hard"):
        """The challenger takes each seat of a world in turn, so that luck of place evens out."""
        wins = []
        for number in range(self.games):
            world, seat = divmod(number, SEATS)
            players = [challenger if s == seat else self.level(rivals) for s in range(SEATS)]
            wins.append(seat in winners(self.engine, players, f"{self.seed}/{world}"))
        return self.report(name, wins)

    def trick(self, name):
        most = MOST_FOR_A_QUITTER if name == "quitter" else MOST_FOR_A_TRICK
        return self.challenge(name, TRICKS[name]) <= most

    def tricks(self):
        return sum(map(self.trick, TRICKS)) == len(TRICKS)

    def opening(self, tech):
        return FAIR[0] <= self.challenge(tech, opening(tech)) <= FAIR[1]

    def openings(self):
        rules = self.engine.rules
        return sum(map(self.opening, rules.of_era(rules.start.era))) >= FAIR_OPENINGS

    def seats(self):
        players = [self.level("hard")] * SEATS
        won = [winners(self.engine, players, f"{self.seed}/{n}") for n in range(self.games)]
        rates = [self.report(f"seat {s + 1}", [s in each for each in won]) for s in range(SEATS)]
        return all(FAIR[0] <= rate <= FAIR[1] for rate in rates)

    def levels(self):
        pairs = ("hard", "normal"), ("normal", "easy")
        return min(self.challenge(f"{a} against {b}", self.level(a), b) for a, b in pairs) > 0.25

    def run(self, name):
        if name in PARTS:
            return getattr(self, name)()
        return self.trick(name) if name in TRICKS else self.opening(name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=PARTS)
    for name, default in {"preset": "balanced", "games": 100, "seed": "balance"}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    args = parser.parse_args()
    trial = Trial(ENGINE.preset(args.preset), args.games, args.seed)
    missed = [name for name in args.names if not trial.run(name)]
    print("missed:", ", ".join(missed) or "nothing")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
