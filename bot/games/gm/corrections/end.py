"""Ending a game as it stands."""

from typing import Literal

from pydantic import BaseModel

from bot.games.gm.corrections.effects import Effect, NewSecret
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play import ending, turns
from bot.games.play.turn_messages import withdraw_ping
from engines.core.phrases import Phrase


class End(BaseModel):
    kind: Literal["end"] = "end"
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require(Status.LOBBY, *IN_PLAY)
        started = game.row.head is not None
        return Effect(Phrase("preview-end" if started else "preview-cancel"), game.row.head)

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        turns.end_review(game)
        withdraw_ping(game)
        scores = [] if game.row.head is None else game.scores()
        game.announce(game.log(caller, "end", reason=self.reason), details=scores)
        ending.close(game)
        ending.reveal(game)
