"""`/game list finished:True`."""

from collections.abc import Sequence

from bot.reports.message import Message
from bot.reports.status import game_title
from bot.reports.text.voice import Voice
from bot.store.tables import Game
from engines.core.phrases import Phrase


def finished_games(say: Voice, games: Sequence[Game], next_page: int | None) -> Message:
    lines = [
        Phrase(
            "archive-game",
            number=str(game.id),
            game=game_title(game, say.language),
            channel=str(game.channel_id),
            began=game.head is not None,
            turn=game.turn,
            created=game.created_at,
        )
        for game in games
    ]
    notes = [Phrase("archive-how" if lines else "archive-is-empty")]
    if next_page:
        notes.append(Phrase("archive-more", page=str(next_page)))
    return Message(say.lines(notes), say.lines(lines))
