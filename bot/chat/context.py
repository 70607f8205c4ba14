"""One interaction: acknowledge it, do what it asks, show the result."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache
from typing import Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from sqlmodel import Session

from bot.chat.sending import faults
from bot.chat.sending.mentions import Names
from bot.chat.sending.messages import to_edit, to_send
from bot.games import limits, preferences
from bot.games.open_game import Caller, OpenGame
from bot.reports.message import Message, Tag, split
from bot.reports.parts import voice_for
from bot.reports.text.voice import Voice
from bot.runtime.pools import on_behalf_of
from bot.runtime.runtime import Runtime
from engines.core import config
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase, Refusal
from engines.core.spelling import one_line
from engines.core.work import limited

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


@cache
def known_language(locale: discord.Locale | None) -> str | None:
    code = str(locale or "")
    return next((name for name in (code, code.split("-")[0]) if name in config.LANGUAGES), None)


class InteractionContext:
    def __init__(self, runtime: Runtime, interaction: discord.Interaction, tag: Tag | None = None):
        self.runtime, self.interaction = runtime, interaction
        self.caller = Caller(
            user_id=interaction.user.id,
            name=one_line(interaction.user.display_name) or str(interaction.user.id),
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id or 0,
            received=runtime.now(),
            manages_server=interaction.permissions.manage_guild,
            language=known_language(interaction.locale),
            game_id=tag.game if tag else None,
            step=tag.step if tag else None,
        )
        self.names: Names = interaction.client.names  # type: ignore[attr-defined]
        self.names.note(interaction.guild_id, self.caller.user_id, self.caller.name)
        self.changed_game: int | None = None
        self.changed_settings = False
        self._changed: OpenGame | None = None
        self._say = Voice(self.caller.language or config.DEFAULT_LANGUAGE)
        self._replaces_original = True

    async def answer(
        self, work: Callable[[], Awaitable[None]], in_place: bool = False, defer: bool = True
    ) -> None:
        """Whatever `work` does, the person gets an answer, and then the outbox is sent.

        With `in_place`, the answer takes the place of the private message that was pressed.
        """
        try:
            if defer and in_place:
                await self.interaction.response.defer()
                self._replaces_original = self.is_private
            elif defer:
                await self.interaction.response.defer(ephemeral=True, thinking=True)
            if defer:
                self.runtime.outages.note_answer(self.caller.received, arrived=True)
            self.runtime.command_limit.count(self.caller.user_id, self.caller.received)
            with self._as_owner():
                await work()
        except Refusal as refusal:
            await self._explain(refusal.phrase, in_place)
        except (discord.HTTPException, aiohttp.ClientError) as error:
            log.warning("channel %s: Discord failed a command: %r", self.caller.channel_id, error)
            if faults.is_passing(error) or faults.code_of(error) == faults.ANSWERED_TOO_LATE:
                self.runtime.outages.note_answer(self.caller.received, arrived=False)
            if self.interaction.response.is_done():
                await self._explain(self._failure, in_place)
        except Exception:
            log.exception("channel %s: a command failed", self.caller.channel_id)
            await self._explain(self._failure, in_place)
        if self.changed_game:
            try:
                with on_behalf_of(self.changed_game):
                    await self.runtime.sender.deliver_game(self.changed_game)
            except Exception:
                log.exception("game %s: its messages are left for the next tick", self.changed_game)

    async def suggest(self, complete: Callable[[], Awaitable[T]]) -> T:
        self.runtime.autocomplete_limit.count(self.caller.user_id, self.caller.received)
        with self._as_owner():
            return await complete()

    def _as_owner(self) -> AbstractContextManager[None]:
        """A game is known by its channel until it is loaded, or in a DM by its button."""
        caller = self.caller
        place = caller.game_id if caller.guild_id is None else None
        return on_behalf_of(("person", caller.user_id), place or caller.channel_id)

    @property
    def _failure(self) -> Phrase:
        saved = self.changed_game or self.changed_settings
        return Phrase("answer-failed" if saved else "command-failed")

    @property
    def is_private(self) -> bool:
        message = self.interaction.message
        return bool(message and message.flags.ephemeral)

    async def change(
        self,
        use_case: Callable[Concatenate[OpenGame, Caller, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        def work(game: OpenGame) -> T:
            self._say = self._voice(game)
            client_language = known_language(self.interaction.locale)
            result = use_case(game, self.caller, *args, **kwargs)
            preferences.note_client_language(game.session, self.caller.user_id, client_language)
            return result

        runtime = self.runtime
        result, game = await runtime.executors.commands(
            runtime.service.apply, self.caller, runtime.now(), work
        )
        self.changed_game, self._changed = game.row.id, game
        return result

    async def read(self, look: Callable[[OpenGame, Voice], T]) -> T:
        runtime, now = self.runtime, self.runtime.now()

        def work() -> T:
            with runtime.service.reading(
                self.changed_game or self.caller, now, self._changed
            ) as game:
                self._say = self._voice(game)
                return look(game, self._say)

        if self.interaction.type != discord.InteractionType.autocomplete:
            return await runtime.executors.commands(work)
        bounded = limited(limits.REQUEST_WORK, Refusal("request-too-costly"))
        return await runtime.executors.autocomplete(bounded(work))

    async def query(
        self, look: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A read that is not of one game."""

        def work() -> T:
            with self.runtime.service.database.reading() as session:
                return look(session, *args, **kwargs)

        executors = self.runtime.executors
        completing = self.interaction.type == discord.InteractionType.autocomplete
        return await (executors.autocomplete if completing else executors.commands)(work)

    async def show(self, render: Callable[[OpenGame, Voice], Message]) -> None:
        await self.reply(await self.read(render))

    async def tell(self, *lines: Phrase) -> None:
        await self.reply(Message(await self._words(*lines)))

    async def load_voice(self, game: type[AnyEngine] | None = None) -> Voice:
        """For what concerns no game that exists yet."""

        def work() -> Voice:
            with self.runtime.service.database.reading() as session:
                language = self._load_language(session) or config.DEFAULT_LANGUAGE
            return Voice(language, game.standard() if game else None)

        self._say = await self.runtime.executors.commands(work)
        return self._say

    def may_see_channel(self, channel_id: int) -> bool:
        """An archived thread is not in the cache, and may be a private one."""
        if channel_id == self.caller.channel_id or self.caller.manages_server:
            return True
        guild, user = self.interaction.guild, self.interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
            return False
        return isinstance(user, discord.Member) and channel.permissions_for(user).view_channel

    async def reply(self, message: Message) -> None:
        interaction = self.interaction
        # In a burst, a lookup would wait for seconds behind the reports.
        message = await self.names.fill_in(message, interaction.guild_id, ask=self.runtime.is_idle)
        for part in split(message):
            if not interaction.response.is_done():
                await interaction.response.send_message(ephemeral=True, **to_send(part))
            elif self._replaces_original:
                await interaction.edit_original_response(**to_edit(part))
            else:
                await interaction.followup.send(ephemeral=True, **to_send(part))
            self._replaces_original = False

    async def _words(self, *lines: Phrase) -> str:
        # The first use of a language reads its files.
        return await self.runtime.executors.commands(self._say.lines, lines)

    async def _explain(self, why: Phrase, in_place: bool) -> None:
        if in_place:  # The panel stays, to try again from.
            self._replaces_original = False
        try:
            if self._say.engine is None and why.key not in ("command-failed", "too-many-commands"):
                await self.load_voice()
            await self.tell(why)
        except (discord.HTTPException, aiohttp.ClientError) as error:
            log.warning("channel %s: a refusal did not arrive: %r", self.caller.channel_id, error)

    def _load_language(self, session: Session) -> str | None:
        chosen = preferences.of(session, self.caller.user_id).language
        self.caller = replace(self.caller, language=chosen or self.caller.language)
        return self.caller.language

    def _voice(self, game: OpenGame) -> Voice:
        return voice_for(game, self._load_language(game.session))
