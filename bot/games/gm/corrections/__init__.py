"""Changes that rewrite history or end a game. Each can be worked out without being made."""

from bot.games.gm.corrections.edit import Edit
from bot.games.gm.corrections.effects import Effect, NewSecret
from bot.games.gm.corrections.end import End
from bot.games.gm.corrections.override import OverrideRoll
from bot.games.gm.corrections.rollback import Rollback

__all__ = ["Edit", "Effect", "End", "NewSecret", "OverrideRoll", "Rollback"]
