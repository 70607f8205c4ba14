"""The files that a GM carries to a forum, from a game's folder or from Discord."""

import re
from dataclasses import dataclass

from bot.games.open_game import OpenGame
from bot.reports import parts
from bot.reports.forum.sheet import sheet
from bot.reports.forum.voice import forum_voice
from bot.reports.message import File
from bot.reports.text.markup import BBCODE, HTML, MARKDOWN, Markup
from bot.reports.turns import turn_report
from bot.store.tables import SeatRow
from engines.core.seats import PUBLIC, Viewer


@dataclass(frozen=True)
class Format:
    markup: Markup
    suffix: str
    opening: str = ""

    def file(self, name: str, text: str) -> File:
        return File(f"{name}.{self.suffix}", (self.opening + text).encode())


FORMATS = {
    "bbcode": Format(BBCODE, "bbcode"),
    "markdown": Format(MARKDOWN, "md"),
    "html": Format(HTML, "html", '<meta charset="utf-8">\n'),
}


def for_thread(game: OpenGame, form: Format, post: str) -> list[File]:
    return [form.file("report", post), *_picture(game, form, PUBLIC, "map")]


def for_seat(game: OpenGame, form: Format, seat: SeatRow) -> list[File]:
    # The number keeps apart names that come out alike, and those that Windows reserves.
    name = "-".join([str(seat.number + 1), *re.findall(r"\w+", seat.name)])
    text = sheet(game, forum_voice(game, form.markup), seat)
    return [form.file(name, text), *_picture(game, form, seat.number, name)]


def _picture(game: OpenGame, form: Format, viewer: Viewer, name: str) -> list[File]:
    say, events = forum_voice(game, form.markup), turn_report.present_events(game, viewer)
    drawn = parts.picture(game, say, game.view(viewer), events)
    return [File(f"{name}.png", file.data) for file in drawn[:1]]
