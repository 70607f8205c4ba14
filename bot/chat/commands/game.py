"""`/game`: making, joining and looking at games."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated

import discord
from discord.app_commands import Range

from bot.chat import archive, seating
from bot.chat.commands.options import ACCESS, DEADLINE, GAMES, LANGUAGE, LETTERS, check_home
from bot.chat.context import InteractionContext, known_language
from bot.chat.tree.slash import Option, Parameter, Wording, command, phrased
from bot.games.club import archive as stored_games
from bot.games.club import spectators
from bot.games.club.lobby import admission, seats
from bot.games.open_game import OpenGame
from bot.games.play import attendance, handovers, lobby
from bot.games.schedule import clock
from bot.reports import status
from bot.reports.club.archive import finished_games
from bot.reports.export_files import export_messages
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from bot.reports.turns import turn_report
from engines.core.catalogue import installed
from engines.core.documents import MAX_FILE_BYTES
from engines.core.engine import AnyEngine
from engines.core.phrases import Refusal, Term
from engines.core.presets import Preset


def _terms(engine: AnyEngine, words: Sequence[str]) -> Mapping[str, Wording]:
    def wording(word: str, language: str) -> str:
        return Voice(language, engine).plain(Term(word))

    return {word: partial(wording, word) for word in words}


def engine_options() -> Iterator[Parameter]:
    """An option that two games share is described by the first, and takes any text."""
    games = [engine.standard() for engine in installed().values()]
    for name in dict.fromkeys(name for engine in games for name in engine.options):
        engine, *others = (engine for engine in games if name in engine.options)
        values, description = engine.options[name], phrased(f"create-{name}", engine=engine)
        if others:
            yield Parameter(name, str, False, Option(description=description))
        elif isinstance(values, range):
            kind = Range[int, values[0], values[-1]]
            yield Parameter(name, kind, False, Option(description=description))
        else:
            choices = partial(_terms, engine, values)
            yield Parameter(name, str, False, Option(choices=choices, description=description))


async def _presets(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    """Those of the game that is chosen, or of the first until one is."""
    games = installed()
    return await _presets_of(
        ctx, games.get(ctx.interaction.namespace.game) or next(iter(games.values())), typed
    )


async def _lobby_presets(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await _presets_of(ctx, await ctx.read(lambda game, _: type(game.engine)), typed)


async def _presets_of(ctx: InteractionContext, game: type[AnyEngine], typed: str) -> Sequence[Pair]:
    say = (await ctx.load_voice(game)).plain

    def label(preset: Preset) -> str:
        return ": ".join(say(part) for part in (preset.title, preset.about) if part)

    return best(((label(preset), name) for name, preset in game.presets().items()), typed)


PRESET = Option(_lobby_presets)


async def read_rules(rules: discord.Attachment | None) -> bytes | None:
    if rules and rules.size > MAX_FILE_BYTES:
        raise Refusal("attachment-too-large", limit=MAX_FILE_BYTES // 1024)
    return await rules.read() if rules else None


@command("game create", more=engine_options)
async def create(
    ctx: InteractionContext,
    game: Annotated[str, GAMES],
    name: str | None = None,
    deadline: Annotated[str | None, DEADLINE] = None,
    language: Annotated[str | None, LANGUAGE] = None,
    preset: Annotated[str | None, Option(_presets)] = None,
    rules: discord.Attachment | None = None,
    letters: Annotated[str, LETTERS] = "private",
    pitch: str | None = None,
    access: Annotated[str, ACCESS] = admission.OPEN,
    **options: str | int,
) -> None:
    interaction, runtime = ctx.interaction, ctx.runtime
    if interaction.guild_id is None:
        raise Refusal("not-in-a-server")
    archive_minutes = await check_home(interaction.channel, interaction.app_permissions)
    await ctx.load_voice(installed().get(game))
    language = language or ctx.caller.language or known_language(interaction.guild_locale)
    file = await read_rules(rules)
    plan = lobby.Plan(
        game,
        name,
        deadline,
        language,
        options,
        file,
        archive_minutes,
        letters,
        preset,
        pitch,
        access,
    )
    ctx.changed_game = await runtime.executors.commands(
        runtime.service.create, ctx.caller, runtime.now(), plan
    )
    await ctx.show(status.created)


async def _free_seats(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    def names(game: OpenGame, _: Voice) -> list[str]:
        free = (
            *seats.unclaimed(game),
            *handovers.vacant_seats(game),
            *handovers.computer_seats(game),
        )
        return [seat.name for seat in free]

    return best(((name, name) for name in await ctx.read(names)), typed)


@command("game join")
async def join(
    ctx: InteractionContext,
    name: Annotated[str | None, Option(_free_seats)] = None,
    leader: str | None = None,
) -> None:
    await seating.join(ctx, name, leader)


async def _levels(ctx: InteractionContext, typed: str) -> Sequence[Pair]:
    return await ctx.read(
        lambda game, say: best(((say.plain(Term(x)), x) for x in game.engine.levels), typed)
    )


@command("game add-computer")
async def add_computer(
    ctx: InteractionContext,
    count: Range[int, 1, 25] = 1,
    level: Annotated[str | None, Option(_levels)] = None,
) -> None:
    await ctx.tell(await ctx.change(lobby.add_computers, count, level))
    await seating.start_if_full(ctx)


@command("game start")
async def start(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(lobby.start, str(ctx.interaction.id)))


@command("game status")
async def show_status(ctx: InteractionContext) -> None:
    await ctx.show(status.status)


@command("game list")
async def list_games(
    ctx: InteractionContext, finished: bool = False, page: Range[int, 1, 10_000] = 1
) -> None:
    runtime, say = ctx.runtime, await ctx.load_voice()
    in_thread = runtime.executors.commands
    if finished:
        games = await ctx.query(stored_games.finished, ctx.caller, page)
        shown = await archive.visible(ctx, games[: stored_games.PAGE])
        next_page = page + 1 if len(games) > stored_games.PAGE else None
        await ctx.reply(await in_thread(finished_games, say, shown, next_page))
    else:
        shown = await archive.visible(ctx, await in_thread(runtime.service.unfinished, ctx.caller))
        await ctx.reply(await in_thread(status.game_list, say, shown))


@command("game history")
async def history(
    ctx: InteractionContext,
    turn: Range[int, 0, 100_000] | None = None,
    game: Annotated[str | None, archive.ANY_GAME] = None,
) -> None:
    await archive.turn_to(ctx, game)
    await show_history(ctx, turn)


async def show_history(ctx: InteractionContext, turn: int | None) -> None:
    await ctx.show(
        lambda game, say: turn_report.history(game, say, spectators.viewer(game, ctx.caller), turn)
    )


@command("game export")
async def export(
    ctx: InteractionContext, game: Annotated[str | None, archive.ANY_GAME] = None
) -> None:
    await archive.turn_to(ctx, game)
    for message in await ctx.read(export_messages):
        await ctx.reply(message)


@command("game extend")
async def extend(ctx: InteractionContext, by: str | None = None) -> None:
    await ctx.tell(await ctx.change(clock.extend, by))


@command("game away")
async def away(ctx: InteractionContext, turns: Range[int, 0, 100] = 1) -> None:
    await ctx.tell(await ctx.change(attendance.go_away, turns))


@command("game resume")
async def resume(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(clock.resume))


@command("game leave")
async def leave(ctx: InteractionContext) -> None:
    await ctx.tell(await ctx.change(lobby.leave))
