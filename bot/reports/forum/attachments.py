"""The report and a sheet as files, for a GM on Discord to carry to a forum."""

from bot.games.open_game import OpenGame
from bot.reports.forum import thread
from bot.reports.forum.sheet import file_name, sheet
from bot.reports.forum.voice import forum_voice
from bot.reports.message import File, Message
from bot.reports.text.markup import BBCODE
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase
from engines.core.seats import PUBLIC


def messages(game: OpenGame, say: Voice, number: int) -> list[Message]:
    """Two, so that what is private never lies beside what is for the thread."""
    seat, bbcode = game.seats[number], forum_voice(game, BBCODE)
    public = {
        "report.bbcode": thread.latest_post(game, bbcode).encode(),
        "map.png": thread.picture(game, bbcode, PUBLIC),
    }
    private = {
        f"{file_name(seat)}.bbcode": sheet(game, bbcode, seat).encode(),
        f"{file_name(seat)}.png": thread.picture(game, bbcode, number),
    }
    return [
        Message(say(Phrase("forum-files-public")), files=_files(public)),
        Message(say(Phrase("forum-sheet-for", name=seat.name)), files=_files(private)),
    ]


def _files(contents: dict[str, bytes | None]) -> list[File]:
    return [File(name, data) for name, data in contents.items() if data]
