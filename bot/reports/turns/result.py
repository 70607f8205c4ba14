"""The last message of a game: who won, and where each score came from."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame
from bot.games.play.results import Result, result_of
from bot.reports import parts
from bot.reports.message import Message
from bot.reports.text.voice import Voice
from bot.reports.turns import standings
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE


def result(game: OpenGame, say: Voice) -> Message:
    """The verdict ends it, so that it is the last line in the channel."""
    view = game.view(REFEREE)
    notes = game.engine.result_notes(view) if view.progress.over else ()
    last = [*notes, *verdict(result_of(game), game.names)]
    scores = standings.by_source(game.engine, view)
    return Message(card=parts.paragraphs(say.lines(scores), say.lines(last)))


def verdict(ended: Result, names: Sequence[str]) -> list[Phrase]:
    winners = [names[seat] for seat in ended.winners]
    won = Phrase("game-won", names=winners, count=len(winners))
    if ended.how == "rules":
        return [won]
    how = Phrase(f"ended-by-{ended.how}", names=winners)
    return [how, won] if winners and ended.how != "draw" else [how]
