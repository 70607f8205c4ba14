"""The report and a sheet as messages, for a GM on Discord to carry to a forum."""

from bot.games.open_game import OpenGame
from bot.reports.forum import files, thread
from bot.reports.forum.voice import forum_voice
from bot.reports.message import Message
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase


def messages(game: OpenGame, say: Voice, number: int) -> list[Message]:
    """Two, so that what is private never lies beside what is for the thread."""
    seat, form = game.seats[number], files.FORMATS["bbcode"]
    public = files.for_thread(game, form, thread.latest_post(game, forum_voice(game, form.markup)))
    private = files.for_seat(game, form, seat)
    return [
        Message(say(Phrase("forum-files-public")), files=public),
        Message(say(Phrase("forum-sheet-for", name=seat.name)), files=private),
    ]
