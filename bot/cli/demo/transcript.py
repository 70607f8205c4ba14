"""The demo's channel as a Markdown file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime

import discord

from bot.cli.demo.server import BOT_NAME, DemoServer, Exchange
from bot.reports.text.markup import DISCORD
from engines.core.phrases import Phrase

_MENTION = re.compile(r"<(@|#)([0-9]+)>")
_TIME = re.compile(r"<t:([0-9]+)(?::\w)?>(?: \(<t:[0-9]+:R>\))?")


def transcript(
    server: DemoServer, posts: Sequence[discord.Message], files: Mapping[discord.Attachment, str]
) -> str:
    """`files` says under what name each attachment was saved."""
    writer = _Writer(server, files)
    entries = [(post.id, writer.post(post)) for post in posts]
    entries += [(said.answers[0].id, writer.exchange(said)) for said in server.exchanges]
    title = Phrase("demo-transcript", game=Phrase("game-name"), seed=str(server.script.seed))
    head = [f"# {server.say(title)}", server.say(Phrase("demo-transcript-note"))]
    # An id holds its time. A button's answer keeps the id of its message, and follows it.
    return "\n\n".join([*head, *(text for _, text in sorted(entries, key=lambda e: e[0]))]) + "\n"


class _Writer:
    def __init__(self, server: DemoServer, files: Mapping[discord.Attachment, str]) -> None:
        self._say, self._files = server.say, files
        self._names = {member.id: member.name for member in server.members}
        self._names[server.channel.id] = server.channel.name or ""

    def post(self, message: discord.Message) -> str:
        return "\n\n".join([self._byline(BOT_NAME, message), *self._blocks(message)])

    def exchange(self, said: Exchange) -> str:
        answer = (block for message in said.answers for block in self._blocks(message))
        return "\n\n".join(
            [
                f"{self._byline(said.actor.name, said.answers[0])} · {DISCORD.code(said.typed)}",
                f"<details><summary>{self._say(Phrase('demo-private-answer'))}</summary>",
                *answer,
                "</details>",
            ]
        )

    def _byline(self, name: str, message: discord.Message) -> str:
        return f"**{DISCORD.escape(name)}** · {self._say.plain(message.created_at)}"

    def _blocks(self, message: discord.Message) -> Iterator[str]:
        if message.content:
            yield self._readable(message.content)
        for embed in message.embeds:
            title = f"**{embed.title}**\n" if embed.title else ""
            yield "> " + self._readable(title + (embed.description or "")).replace("\n", "\n> ")
        for attachment in message.attachments:
            if name := self._files.get(attachment):
                mark = "!" if name.endswith(".png") else ""
                yield f"{mark}[{DISCORD.escape(attachment.description or name)}]({name})"

    def _readable(self, text: str) -> str:
        text = _MENTION.sub(lambda m: m[1] + DISCORD.escape(self._names.get(int(m[2]), m[2])), text)
        text = _TIME.sub(lambda m: self._say.plain(datetime.fromtimestamp(int(m[1]), UTC)), text)
        return re.sub(r"(?<!\n)\n(?!\n)", "  \n", text)  # Discord keeps each line break.
