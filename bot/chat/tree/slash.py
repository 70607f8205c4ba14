"""Slash commands from plain handlers. Their names and descriptions come from `config/locales`."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import discord
from discord import app_commands

from bot.chat.context import InteractionContext, known_language
from bot.chat.tree import labels, text_box
from bot.chat.tree.completion import CompletedOption, Completer, Completion, shown_as
from bot.reports.message import clip
from bot.reports.text.voice import Voice
from bot.runtime.runtime import Runtime
from engines.core import config
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase
from engines.core.spelling import load_lexicon

MOST_ENTRIES = 25
"""Of subcommands, options or choices."""

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
TopLevel = app_commands.Command[Any, ..., None] | app_commands.Group
Wording = Callable[[str], str]
"""A text, given the language."""


@dataclass(frozen=True)
class Option:
    """Annotate a handler's parameter with one to give it autocomplete or fixed choices."""

    complete: Completer | None = None
    choices: Callable[[], Mapping[str, Wording]] | None = None
    description: Wording | None = None
    is_parsed: bool = False
    """Its handler reads any language, so only a label with a note needs looking up."""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Any
    required: bool
    option: Option = field(default_factory=Option)


@dataclass(frozen=True)
class Command:
    path: tuple[str, ...]
    handler: Handler
    parameters: Sequence[Parameter]
    engine: AnyEngine | None = None
    """Whose words describe it, if not the bot's."""


_DECLARED: list[tuple[str, Handler, Callable[[], Iterable[Parameter]]]] = []


def command(
    path: str, more: Callable[[], Iterable[Parameter]] = tuple, box: text_box.Box | None = None
) -> Callable[[H], H]:
    """Declares `async def handler(ctx, option: type, ...)`, with any `more` options.

    With a `box`, its `text` may be left out. An option named like a keyword ends in `_`.
    """

    def declare(handler: H) -> H:
        _DECLARED.append((path, handler, more))
        if box:
            text_box.declare(path, box, handler)
        return handler

    return declare


def declared_in(module: ModuleType) -> list[Command]:
    return [
        Command(tuple(path.split()), handler, [*_parameters(path, handler), *more()])
        for path, handler, more in _DECLARED
        if handler.__module__ == module.__name__
    ]


def _parameters(path: str, handler: Handler) -> Iterable[Parameter]:
    hints = get_type_hints(handler, include_extras=True)
    for name, parameter in list(inspect.signature(handler).parameters.items())[1:]:
        if parameter.kind is not parameter.VAR_KEYWORD:
            hint, option = hints[name], Option()
            if get_origin(hint) is Annotated:
                hint, option = get_args(hint)
            boxed = name == "text" and text_box.has_box(path)
            yield Parameter(name, hint, parameter.default is parameter.empty and not boxed, option)


def phrased(*keys: str, engine: AnyEngine | None = None) -> Wording:
    """The first of these messages that exists."""

    def wording(language: str) -> str:
        say = Voice(language, engine).plain
        return say(Phrase(next((key for key in keys if say.knows(key)), keys[-1])))

    return wording


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        text = translated(string, known_language(locale))
        return None if text == string.message else text


def translated(string: app_commands.locale_str, language: str | None) -> str:
    wording = string.extras.get("wording")
    if wording is None or language in (None, config.DEFAULT_LANGUAGE):
        return string.message
    return clip(wording(language), 100)


def _text(wording: Wording) -> app_commands.locale_str:
    return app_commands.locale_str(clip(wording(config.DEFAULT_LANGUAGE), 100), wording=wording)


def _name(word: str, engine: AnyEngine | None) -> app_commands.locale_str:
    lexicon = engine.lexicon() if engine else load_lexicon(config.ROOT, "bot")

    def wording(language: str) -> str:
        spellings = lexicon.languages.get(language, {}).get(word.replace("-", " "))
        return "-".join(spellings[0].lower().split())[:32] if spellings else word

    return app_commands.locale_str(word, wording=wording)


def _description(path: Sequence[str], engine: AnyEngine | None) -> app_commands.locale_str:
    key = "-".join(["command", *(path[1:] if engine else path)])
    keys = [f"top-command-{path[0]}", "game-summary"] if engine and len(path) == 1 else [key]
    return _text(phrased(*keys, engine=engine))


def build(runtime: Runtime, commands: Iterable[Command]) -> list[TopLevel]:
    top_level: list[TopLevel] = []
    suggested = labels.Labels()
    groups: dict[tuple[AnyEngine | None, tuple[str, ...]], app_commands.Group] = {}

    def add(path: tuple[str, ...], item: Any, engine: AnyEngine | None) -> None:
        parent = path[:-1]
        if not parent:
            item.guild_only = item.name not in ("help", "holiday", "me", "privacy", "settings")
            # Left unsaid, these would offer the commands where the bot is absent.
            item.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            item.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not item.guild_only, private_channel=False
            )
            top_level.append(item)
            return
        if (engine, parent) not in groups:
            name, description = _name(parent[-1], engine), _description(parent, engine)
            groups[engine, parent] = app_commands.Group(name=name, description=description)
            add(parent, groups[engine, parent], engine)
        if len(groups[engine, parent].commands) == MOST_ENTRIES:
            remedy = ": give its order a `top_command`" if engine else ""
            raise ValueError(
                f"Discord allows /{' '.join(parent)} only {MOST_ENTRIES} entries, "
                f"so `{path[-1]}` does not fit{remedy}"
            )
        groups[engine, parent].add_command(item)

    for declared in commands:
        add(declared.path, _build(runtime, declared, suggested), declared.engine)
    return top_level


def _build(
    runtime: Runtime, declared: Command, suggested: labels.Labels
) -> app_commands.Command[Any, ..., None]:
    completed = {
        p.name: CompletedOption(p.option.complete, p.option.is_parsed)
        for p in declared.parameters
        if p.option.complete
    }
    completion = Completion(runtime, completed, suggested)
    path = " ".join(declared.path)
    boxed = text_box.has_box(path)

    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        ctx = InteractionContext(runtime, interaction)
        given = {name: value for name, value in options.items() if value is not None}

        async def work() -> None:
            values = given | await completion.values(ctx, given)
            await (text_box.run(ctx, path, values) if boxed else declared.handler(ctx, **values))

        # A text box can only be the first answer to an interaction.
        await ctx.answer(work, defer="text" in given or not boxed)

    # discord.py reads a command's options from its callback's signature and decorators.
    kind, engine = inspect.Parameter.POSITIONAL_OR_KEYWORD, declared.engine
    parameters = sorted(declared.parameters, key=lambda parameter: not parameter.required)
    signature = [inspect.Parameter("interaction", kind, annotation=discord.Interaction)] + [
        inspect.Parameter(
            p.name, kind, annotation=p.type, default=inspect.Parameter.empty if p.required else None
        )
        for p in parameters
    ]
    callback.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    own = "-".join(declared.path[1:] if engine else declared.path)
    for parameter in parameters:
        name, option = parameter.name, parameter.option
        shown = shown_as(name)
        keys = (f"option-{own}-{shown}", f"option-{shown}")
        description = _text(option.description or phrased(*keys, engine=engine))
        app_commands.describe(**{name: description})(callback)
        app_commands.rename(**{name: _name(shown, engine)})(callback)
        if option.choices:
            choices = [
                app_commands.Choice(name=_text(wording), value=value)
                for value, wording in option.choices().items()
            ]
            app_commands.choices(**{name: choices})(callback)
        if option.complete:
            app_commands.autocomplete(**{name: completion.answerer(name)})(callback)
    return app_commands.Command(
        name=_name(declared.path[-1], engine),
        description=_description(declared.path, engine),
        callback=callback,
    )
