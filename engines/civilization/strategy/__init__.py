"""The computer players and the caretaker. `docs/computer-players.md` tells how they play."""

from engines.civilization.strategy.caretaker import caretaker
from engines.civilization.strategy.easy import greedy
from engines.civilization.strategy.player import strategist
from engines.civilization.strategy.suggestion import Step, suggest

__all__ = ["Step", "caretaker", "greedy", "strategist", "suggest"]
