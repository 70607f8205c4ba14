"""The markups that a `Voice` can write, each with its own way to keep text harmless.

Messages are written with a few of Discord's marks: `**bold**`, `~~struck~~`, backticks and
`<#channel>`. A markup translates those before any argument is filled in.
"""

import html
import re
from datetime import UTC, datetime

from engines.core.spelling import one_line

_ZERO_WIDTH = "\u200b"
_PINGS_AND_LINKS = re.compile(r"(?<=@)(?=\S)|(?<=:)(?=//)|(?<=discord)(?=\.(?:gg|com))", re.I)
_MESSAGE_MARKS = re.compile(
    r"`(?P<code>[^`]*)`|\*\*(?P<bold>.+?)\*\*|~~(?P<struck>.+?)~~|<#(?P<channel>[^>]*)>"
    r"|\\(?P<literal>\.)",
    re.DOTALL,
)


def _unlinked(text: str) -> str:
    return _PINGS_AND_LINKS.sub(_ZERO_WIDTH, text)


class Markup:
    """Plain text. The other markups override what they can do better."""

    line_break = "\n"

    def escape(self, text: str) -> str:
        """`text` on one line, showing as it was typed."""
        return one_line(text)

    def code(self, text: str) -> str:
        return one_line(text)

    def person(self, user_id: int) -> str | None:
        """A mention, where the markup has them."""
        return None

    def time(self, moment: datetime) -> str:
        return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"

    def styled(self, style: str, inner: str) -> str:
        """`inner`, which is already escaped, as `bold`, `italic`, `struck` or `code`."""
        return f"`{inner}`" if style == "code" else inner

    def message(self, text: str) -> str:
        """A translator's text, with its marks in this markup."""
        return self._marks_in(text)

    def block(self, text: str) -> str:
        """Finished lines, with their breaks written so that they show."""
        return text

    def paragraphs(self, written: list[str]) -> str:
        return "\n\n".join(written)

    def quoted(self, written: str) -> str:
        return "\n".join(f"> {line}" for line in written.split("\n"))

    def _mark(self, match: re.Match[str]) -> str:
        kind = str(match.lastgroup)
        inner = match[kind]
        if kind in ("channel", "literal"):
            return f"#{inner}" if kind == "channel" else inner
        return self.styled(kind, inner if kind == "code" else self._marks_in(inner))

    def _marks_in(self, text: str) -> str:
        return _MESSAGE_MARKS.sub(self._mark, text)


class Markdown(Markup):
    # An underscore inside a word, as in `iron_weapons`, is no markup.
    _special = re.compile(
        r"[\\*~|`\[\]<>&]|^[#+=-]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|(?<=\d)[.)](?= )"
    )

    def escape(self, text: str) -> str:
        if text.isalnum():
            return text
        return _unlinked(self._special.sub(lambda mark: f"\\{mark[0]}", one_line(text)))

    def code(self, text: str) -> str:
        return f"`{_unlinked(one_line(text).replace('`', 'ʼ')) or ' '}`"

    def styled(self, style: str, inner: str) -> str:
        mark = {"bold": "**", "italic": "*", "struck": "~~", "code": "`"}[style]
        return f"{mark}{inner}{mark}"

    def message(self, text: str) -> str:
        return re.sub(r"<(#[^>]*)>", r"\\\1", text)

    def block(self, text: str) -> str:
        return re.sub(r"(?<!\n)\n(?!\n)", "  \n", text)

    def quoted(self, written: str) -> str:
        """Without a blank line, the next line would join the quotation."""
        return super().quoted(written) + "\n"


class Discord(Markdown):
    _special = re.compile(r"[\\*~|`\[\]<>]|^[#+-]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])")

    def person(self, user_id: int) -> str:
        return f"<@{user_id}>"

    def time(self, moment: datetime) -> str:
        return f"<t:{int(moment.timestamp())}:f> (<t:{int(moment.timestamp())}:R>)"

    def message(self, text: str) -> str:
        return text

    def block(self, text: str) -> str:
        return text

    def quoted(self, written: str) -> str:
        return Markup.quoted(self, written)


class BBCode(Markup):
    def escape(self, text: str) -> str:
        """Forums share no escape, but none takes `[` for a tag if a zero-width space follows."""
        return _unlinked(one_line(text).replace("[", f"[{_ZERO_WIDTH}"))

    def code(self, text: str) -> str:
        return self.styled("code", self.escape(text))

    def styled(self, style: str, inner: str) -> str:
        # Most forums set `[code]` as a block of its own, which would break the sentence.
        tag = {"bold": "b", "italic": "i", "struck": "s", "code": "i"}[style]
        return f"[{tag}]{inner}[/{tag}]"

    def quoted(self, written: str) -> str:
        return f"[quote]{written}[/quote]"


class Html(Markup):
    line_break = "<br>"

    def escape(self, text: str) -> str:
        return html.escape(one_line(text))

    def code(self, text: str) -> str:
        return self.styled("code", self.escape(text))

    def styled(self, style: str, inner: str) -> str:
        tag = {"bold": "strong", "italic": "em", "struck": "s", "code": "code"}[style]
        return f"<{tag}>{inner}</{tag}>"

    def message(self, text: str) -> str:
        bare = re.sub(r"<(#[^>]*)>", r"\1", text)
        return super().message(html.escape(bare, quote=False))

    def block(self, text: str) -> str:
        return text.replace("\n", "<br>\n")

    def paragraphs(self, written: list[str]) -> str:
        tidy = (re.sub(r"(?:<br>)?(</?blockquote>)(?:<br>)?", r"\1", each) for each in written)
        return "".join(f'<div class="paragraph">{each}</div>' for each in tidy)

    def quoted(self, written: str) -> str:
        return f"<blockquote>{written}</blockquote>"


PLAIN, DISCORD, MARKDOWN, BBCODE, HTML = Markup(), Discord(), Markdown(), BBCode(), Html()
