"""All that differs between the two kinds of game, with a file for each kind."""

from bot.games.policies.base import Policy
from bot.games.policies.sequential import Sequential
from bot.games.policies.simultaneous import Simultaneous
from engines.core.engine import AnyEngine

SIMULTANEOUS, SEQUENTIAL = Simultaneous(), Sequential()


def policy_of(engine: AnyEngine | type[AnyEngine]) -> Policy:
    return SIMULTANEOUS if engine.simultaneous else SEQUENTIAL
