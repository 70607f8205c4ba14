"""The last message of a game: who won, and where each score came from."""

from bot.games.open_game import OpenGame
from bot.reports import parts, standings
from bot.reports.message import Message
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE


def result(game: OpenGame, say: Voice) -> Message:
    """The verdict ends it, so that it is the last line in the channel."""
    view = game.view(REFEREE)
    notes = game.engine.result_notes(view) if view.progress.over else ()
    verdict = parts.verdict(view) if view.progress.over else Phrase("chronicle-ended-early")
    scores = standings.by_source(game.engine, view)
    return Message(card=parts.paragraphs(say.lines(scores), say.lines([*notes, verdict])))
