"""The computer players and the caretaker. `docs/computer-players.md` tells how they play."""

from engines.civilization.strategy.caretaker import caretaker
from engines.civilization.strategy.easy import greedy
from engines.civilization.strategy.player import strategist
from engines.civilization.strategy.suggestion import suggest

__all__ = ["caretaker", "greedy", "strategist", "suggest"]
