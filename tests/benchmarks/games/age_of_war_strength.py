"""How often Age of War's computer player wins two-player games against simpler players.

uv run python -m tests.benchmarks.games.age_of_war_strength [GAMES] [SEED]
"""

import sys
from math import sqrt
from statistics import mean

from engines.age_of_war import AgeOfWar
from engines.age_of_war.orders.forms import Drop, Siege, order_for
from engines.age_of_war.rules.moves import legal_moves, sieges
from engines.core.selfplay import play


def at_random(board, rng):
    return order_for(rng.choice(legal_moves(board)))


def easiest_before_the_roll(board, rng):
    castles = [move.castle for move in sieges(board)]
    return Siege(max(castles, key=board.fresh_chance)) if castles else Drop()


def easiest_after_the_roll(board, rng):
    moves = sieges(board)
    return Siege(moves[0].castle) if moves else Drop()


RIVALS = {
    rival.__name__: rival for rival in (at_random, easiest_before_the_roll, easiest_after_the_roll)
}


class WithRivals(AgeOfWar):
    def computer(self, view, rng, level):
        if level in RIVALS:
            return [RIVALS[level](view.board, rng)]
        return super().computer(view, rng, level)


def duels(rival, games, seed):
    """For each game, whether the computer won it alone, and its turns. Seats alternate."""
    engine = WithRivals.standard()
    for game in range(games):
        seat = game % 2
        levels = [rival, "normal"] if seat else ["normal", rival]
        *_, last = play(engine, levels, f"{seed} {game}")
        progress = engine.progress(last.outcome.state)
        yield progress.winners == (seat,), progress.turn


def main(games="1000", seed="strength"):
    for rival in RIVALS:
        wins, turns = zip(*duels(rival, int(games), seed), strict=True)
        rate = mean(wins)
        margin = 1.96 * sqrt(rate * (1 - rate) / len(wins))
        print(f"{rival}: {rate:.1%} ± {margin:.1%} of {games} games, {mean(turns):.0f} turns each")


if __name__ == "__main__":
    main(*sys.argv[1:])
