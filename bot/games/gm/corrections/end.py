"""Ending a game as it stands."""

from typing import Literal

from pydantic import BaseModel

from bot.games.gm.corrections.effects import Effect, NewSecret
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play import ending, lobby_rules, turns
from bot.games.play.turn_messages import withdraw_ping
from bot.games.press import profiles
from bot.games.press.entries import write
from engines.core.phrases import Phrase
from engines.core.seats import Seat


class End(BaseModel):
    kind: Literal["end"] = "end"
    reason: str
    winners: str = ""

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require(Status.LOBBY, *IN_PLAY)
        started = game.row.head is not None
        summary = Phrase("preview-end" if started else "preview-cancel")
        names = [game.names[seat] for seat in self._winners(game)]
        notes = [Phrase("winners-are", names=names)] if names else []
        return Effect(summary, game.row.head, notes=notes)

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        turns.end_review(game)
        logged = game.log(caller, "end", reason=self.reason, winners=self._winners(game))
        _stop(game, logged, *effect.notes)

    def _winners(self, game: OpenGame) -> list[Seat]:
        if not self.winners:
            return []
        game.require(*IN_PLAY)
        return [seat.number for seat in profiles.seats_called(game, self.winners)]


def end_by_vote(
    game: OpenGame, caller: Caller, how: str, winners: list[Seat], line: Phrase
) -> None:
    turns.end_review(game)
    write(game, caller, "end", {"how": how, "winners": winners})
    _stop(game, line)


def _stop(game: OpenGame, *lines: Phrase) -> None:
    withdraw_ping(game)
    if game.row.head is None:
        lobby_rules.withdraw_presets(game)
    game.announce(*lines, details=[] if game.row.head is None else game.scores())
    ending.close(game)
    ending.reveal(game)
