"""`/game`: making, joining and looking at games."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated

import discord
from discord.app_commands import Range

from bot.chat.commands.options import DEADLINE, LANGUAGE, check_home
from bot.chat.context import Visit, known_language
from bot.chat.slash import Option, Parameter, Wording, command, phrased
from bot.games.open_game import Status, Table
from bot.games.play import attendance, handovers, lobby
from bot.games.schedule import clock
from bot.reports import status, turn_report
from bot.reports.message import Post
from bot.reports.notices import export_file
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from engines.core.catalogue import installed
from engines.core.documents import MAX_FILE_BYTES
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase, Refusal, Term


def _games() -> Mapping[str, Wording]:
    return {
        name: phrased("game-name", engine=engine.standard()) for name, engine in installed().items()
    }


def _terms(engine: AnyEngine, words: Sequence[str]) -> Mapping[str, Wording]:
    def wording(word: str, language: str) -> str:
        return Voice(language, engine).plain(Term(word))

    return {word: partial(wording, word) for word in words}


def _engine_options() -> Iterator[Parameter]:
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


@command("game create", more=_engine_options)
async def create(
    visit: Visit,
    game: Annotated[str, Option(choices=_games)],
    name: str | None = None,
    deadline: Annotated[str | None, DEADLINE] = None,
    language: Annotated[str | None, LANGUAGE] = None,
    rules: discord.Attachment | None = None,
    **options: str | int,
) -> None:
    interaction, office = visit.interaction, visit.office
    if interaction.guild_id is None:
        raise Refusal("not-in-a-server")
    archive_minutes = check_home(interaction.channel, interaction.app_permissions)
    if rules and rules.size > MAX_FILE_BYTES:
        raise Refusal("attachment-too-large", limit=MAX_FILE_BYTES // 1024)
    await visit.load_voice(installed().get(game))
    language = language or visit.caller.language or known_language(interaction.guild_locale)
    file = await rules.read() if rules else None
    plan = lobby.Plan(game, name, deadline, language, options, file, archive_minutes)
    visit.changed_game = await office.workshop.promptly(
        office.keeper.create, visit.caller, office.now(), plan
    )
    await visit.show(status.created)


async def _free_seats(visit: Visit, typed: str) -> Sequence[Pair]:
    def names(table: Table, _: Voice) -> list[str]:
        return [chair.name for chair in (*lobby.empty_chairs(table), *handovers.on_offer(table))]

    return best(((name, name) for name in await visit.read(names)), typed)


@command("game join")
async def join(visit: Visit, name: Annotated[str | None, Option(_free_seats)] = None) -> None:
    await visit.tell(await visit.change(lobby.join, name))


async def _levels(visit: Visit, typed: str) -> Sequence[Pair]:
    return await visit.read(
        lambda table, say: best(((say.plain(Term(x)), x) for x in table.engine.levels), typed)
    )


@command("game add-computer")
async def add_computer(
    visit: Visit,
    count: Range[int, 1, 25] = 1,
    level: Annotated[str | None, Option(_levels)] = None,
) -> None:
    await visit.tell(await visit.change(lobby.add_computers, count, level))


@command("game start")
async def start(visit: Visit) -> None:
    await visit.tell(await visit.change(lobby.start, str(visit.interaction.id)))


@command("game status")
async def show_status(visit: Visit) -> None:
    await visit.show(status.status)


@command("game list")
async def list_games(visit: Visit) -> None:
    office, say = visit.office, await visit.load_voice()
    games = await office.workshop.promptly(office.keeper.unfinished, visit.caller)
    own = await office.workshop.promptly(office.keeper.seated_in, visit.caller)
    own |= {game.id for game in games if visit.caller.user_id in game.gms}
    visible = [game for game in games if game.id in own or visit.may_see_channel(game.channel_id)]
    await visit.reply(await office.workshop.promptly(status.game_list, say, visible))


@command("game history")
async def history(visit: Visit, turn: Range[int, 0, 100_000] | None = None) -> None:
    await visit.show(
        lambda table, say: turn_report.history(table, say, table.viewer(visit.caller), turn)
    )


@command("game export")
async def export(visit: Visit) -> None:
    def render(table: Table, say: Voice) -> Post:
        key = "export-whole" if table.game.status == Status.OVER else "export-public"
        return Post(say(Phrase(key)), files=[export_file(table)])

    await visit.show(render)


@command("game extend")
async def extend(visit: Visit, by: str | None = None) -> None:
    await visit.tell(await visit.change(clock.extend, by))


@command("game away")
async def away(visit: Visit, turns: Range[int, 0, 100] = 1) -> None:
    await visit.tell(await visit.change(attendance.go_away, turns))


@command("game resume")
async def resume(visit: Visit) -> None:
    await visit.tell(await visit.change(clock.resume))


@command("game leave")
async def leave(visit: Visit) -> None:
    await visit.tell(await visit.change(lobby.leave))
