"""Phrases into HTML."""

import re
from datetime import date, datetime

from babel.dates import format_date
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.reports.text.voice import Voice
from engines.core.phrases import Arg, Person, Phrase

# Only what messages use is switched on, so no text can make a link, an image or a tag.
_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "strikethrough"])
_CHANNEL = re.compile(r"(?<!\\)<(#[0-9]+)>")


class Scribe(Voice):
    """A voice for readers outside Discord, where its codes for times and people mean nothing."""

    def __call__(self, arg: Arg) -> str:
        if isinstance(arg, Person):
            return self(Phrase("chronicle-member", id=str(arg.id)))
        if isinstance(arg, datetime) and self.markdown:
            return self.plain(arg)
        return super().__call__(arg)

    def html(self, arg: Arg) -> Markup:
        return Markup(_MARKDOWN.renderInline(_CHANNEL.sub(r"\1", self(arg))))

    def text(self, key: str, **args: Arg) -> str:
        return self.plain(Phrase(key, **args))

    def day(self, day: date) -> str:
        return format_date(day, "long", locale=self.locale)
