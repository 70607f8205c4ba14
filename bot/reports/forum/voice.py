"""Words for readers who have no slash commands, buttons or pings."""

from collections.abc import Iterable

from bot.games.open_game import OpenGame
from bot.games.stored.notices import Words
from bot.reports.text.markup import Markup
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase

_ONLY_ON_DISCORD = ("from-game", "to-players", "deadline-set", "no-longer-ready", "your-move")


class ForumVoice(Voice):
    """A message `KEY-on-forum`, where there is one, takes the place of `KEY`."""

    def _phrase(self, phrase: Phrase) -> str:
        key = f"{phrase.key}-on-forum"
        return super()._phrase(Phrase(key, **phrase.args) if self.knows(key) else phrase)


def forum_voice(game: OpenGame, markup: Markup) -> Voice:
    return ForumVoice(game.row.language, game.engine, game.names, markup)


def written(say: Voice, words: Words) -> str:
    lines = [
        *(say(line) for line in words.lines if line.key not in _ONLY_ON_DISCORD),
        say(Phrase("bold", name=words.title)) if words.title else "",
        say.quotation(words.prose) if words.prose else "",
        say.lines(words.details),
    ]
    return "\n".join(filter(None, lines))


def joined(say: Voice, paragraphs: Iterable[str]) -> str:
    """The text of a file."""
    return say.markup.block("\n\n".join(text.strip() for text in paragraphs if text.strip())) + "\n"
