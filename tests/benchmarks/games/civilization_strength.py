"""How Civilization's normal computer player does against three rivals, and how quick it is.

uv run python -m tests.benchmarks.games.civilization_strength [GAMES] [SEED] [RIVALS' LEVEL]
"""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import mean
from time import process_time

from engines.civilization.engine import Civilization
from engines.civilization.model.events import TreatyMade, UnitRaised, WarDeclared
from engines.civilization.orders import Research
from engines.core.seats import REFEREE
from engines.core.selfplay import play
from engines.core.simulation import win_rate

SEATS = 4


class Timed(Civilization):
    def __init__(self, rules):
        super().__init__(rules)
        self.milliseconds = defaultdict(list)

    def computer(self, view, rng, level):
        began = process_time()
        orders = super().computer(view, rng, level)
        if level == "normal":
            self.milliseconds[view.turn].append(1000 * (process_time() - began))
        return orders


@dataclass
class Game:
    won: bool = False
    score: int = 0
    best_rival: int = 0
    start: str = ""
    refused: int = 0
    longest_list: int = 0
    researched: set = field(default_factory=set)
    happened: set = field(default_factory=set)


def happening(event):
    match event:
        case WarDeclared(party=party):
            return f"war on a {'nation' if isinstance(party, int) else 'polis'}"
        case TreatyMade(party=party, treaty=treaty):
            return f"{treaty} with a {'nation' if isinstance(party, int) else 'polis'}"
        case UnitRaised(unit=unit) if unit.kind == "fleet":
            return "fleet built"
    return None


def contest(engine, number, seed, rivals="easy"):
    """One game. The normal player's seat goes round with `number`."""
    seat, game = number % SEATS, Game()
    levels = ["normal" if other == seat else rivals for other in range(SEATS)]
    for step in play(engine, levels, f"{seed} {number}"):
        if seat in step.orders:
            game.start = game.start or engine.opening(step.orders[seat])
            game.longest_list = max(game.longest_list, len(step.orders[seat]))
        for orders in step.orders.values():
            game.researched |= {order.tech for order in orders if isinstance(order, Research)}
        game.refused += sum(map(len, step.outcome.refused.values()))
        game.happened.update(filter(None, map(happening, step.outcome.events)))
    view = engine.view(step.outcome.state, REFEREE)
    game.won, game.score = view.progress.winners == (seat,), view.scores[seat]
    game.best_rival = max(view.scores[:seat] + view.scores[seat + 1 :])
    return game


def tally(words):
    return ", ".join(f"{word} {count}" for word, count in Counter(words).most_common())


def main(count="500", seed="strength", rivals="easy"):
    engine = Timed(Civilization.standard().rules)
    games = [contest(engine, number, seed, rivals) for number in range(int(count))]
    rate, techs = win_rate([game.won for game in games]), engine.rules.technologies
    researched = Counter(tech for game in games for tech in game.researched)
    rarest = min(techs, key=researched.__getitem__)
    print(f"won alone: {rate.wins} of {count} (95% interval {rate.low:.1%} to {rate.high:.1%})")
    print(f"mean score: {mean(game.score for game in games):.0f}")
    print(f"mean score of the best rival: {mean(game.best_rival for game in games):.0f}")
    print(f"starts: {tally(game.start for game in games)}")
    print(f"technologies researched: {len(researched)} of {len(techs)}")
    print(f"the rarest: {rarest}, in {researched[rarest]} games")
    print(f"games with: {tally(what for game in games for what in sorted(game.happened))}")
    print(f"orders refused: {sum(game.refused for game in games)}")
    print(f"longest list: {max(game.longest_list for game in games)}")
    for turn in 5, 10, 15, 20:
        if times := engine.milliseconds[turn]:
            print(f"CPU for a list in turn {turn}: {mean(times):.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
