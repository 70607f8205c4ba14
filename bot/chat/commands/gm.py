"""`/gm`: the game master's chair."""

from collections.abc import Sequence
from typing import Annotated

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread, Range, Transform

from bot.chat.commands.options import DEADLINE, LANGUAGE, SEAT, Home, check_home
from bot.chat.context import Visit
from bot.chat.slash import Option, command
from bot.games import limits
from bot.games.gm import actions, previews
from bot.games.gm.corrections import Edit, End, OverrideRoll, Rollback
from bot.games.open_game import Table
from bot.games.play import lobby
from bot.games.schedule import clock
from bot.reports import gm_views, status
from bot.reports.message import Post
from bot.reports.player import panel, suggestions
from bot.reports.player.suggestions import Pair, best
from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal
from engines.core.spelling import one_line

NO_REASON = "—"


def _reason(text: str) -> str:
    return limits.clean_text(text, limits.REASON)


async def _propose(visit: Visit, correction: previews.Correction) -> None:
    preview = await visit.change(previews.propose, correction)
    if isinstance(preview, Refusal):
        raise preview
    await visit.show(lambda table, say: gm_views.preview(table, say, preview))


async def _rolls(visit: Visit, typed: str) -> Sequence[Pair]:
    return await visit.read(lambda t, say: best(suggestions.rolls(t, say, visit.caller), typed))


async def _results(visit: Visit, typed: str) -> Sequence[Pair]:
    roll = str(visit.interaction.namespace.roll or "")
    return await visit.read(lambda t, _: best(suggestions.results(t, visit.caller, roll), typed))


@command("gm override")
async def override(
    visit: Visit,
    roll: Annotated[str, Option(_rolls)],
    result: Annotated[str, Option(_results)],
    reason: str,
) -> None:
    result = limits.clean_text(result, limits.NARRATION)
    await _propose(visit, OverrideRoll(roll=one_line(roll), result=result, reason=_reason(reason)))


async def _edits(visit: Visit, typed: str) -> Sequence[Pair]:
    return await visit.read(lambda table, _: suggestions.edits(table, visit.caller, typed))


@command("gm edit")
async def edit(visit: Visit, text: Annotated[str, Option(_edits)], reason: str = NO_REASON) -> None:
    text = limits.clean_text(text, limits.NARRATION)
    await _propose(visit, Edit(text=text, reason=_reason(reason)))


@command("gm rollback")
async def rollback(visit: Visit, turn: Range[int, 0, 100_000], reason: str) -> None:
    await _propose(visit, Rollback(turn=turn, reason=_reason(reason)))


@command("gm end")
async def end(visit: Visit, reason: str = NO_REASON) -> None:
    await _propose(visit, End(reason=_reason(reason)))


@command("gm resolve")
async def resolve(visit: Visit) -> None:
    await visit.tell(await visit.change(actions.resolve))


@command("gm publish")
async def publish(visit: Visit, narration: str | None = None) -> None:
    await visit.tell(await visit.change(actions.publish, narration))


@command("gm pause")
async def pause(visit: Visit) -> None:
    await visit.tell(await visit.change(clock.pause))


@command("gm resume")
async def resume(visit: Visit) -> None:
    await visit.tell(await visit.change(actions.resume))


@command("gm deadline")
async def deadline(visit: Visit, when: str) -> None:
    await visit.tell(*await visit.change(actions.set_deadline, when))


def _person(user: discord.User | None) -> int | None:
    if user and user.bot:
        raise Refusal("is-a-bot")
    return user.id if user else None


@command("gm replace")
async def replace(
    visit: Visit, seat: Annotated[str, SEAT], player: discord.User | None = None
) -> None:
    await visit.tell(await visit.change(lobby.replace, seat, _person(player)))


@command("gm order")
async def order(visit: Visit, seat: Annotated[str, SEAT], text: str) -> None:
    await visit.tell(*panel.receipt_lines(await visit.change(actions.order, seat, text)))


@command("gm inspect")
async def show_secrets(visit: Visit, seat: Annotated[str | None, SEAT] = None) -> None:
    def render(table: Table, say: Voice) -> Post:
        if table.game.under_review is not None and seat is None:
            return gm_views.review(table, say)
        return gm_views.inspection(table, say, seat)

    await visit.change(actions.inspect, seat)
    await visit.show(render)


@command("gm announce")
async def announce(visit: Visit, text: str) -> None:
    await visit.tell(await visit.change(actions.announce, text))


@command("gm log")
async def log(visit: Visit) -> None:
    await visit.show(status.gm_log)


@command("gm settings")
async def settings(
    visit: Visit,
    review: str | None = None,
    deadline: Annotated[str | None, DEADLINE] = None,
    reminder: str | None = None,
    extensions: Range[int, 0, 100] | None = None,
    extension: str | None = None,
    away: Range[int, 0, 100] | None = None,
    language: Annotated[str | None, LANGUAGE] = None,
) -> None:
    given = {
        "review": review,
        "deadline": deadline,
        "reminder": reminder,
        "extensions": extensions,
        "extension": extension,
        "away": away,
        "language": language,
    }
    await visit.change(actions.change_settings, {k: v for k, v in given.items() if v is not None})
    await visit.show(status.game_settings)


@command("gm appoint")
async def appoint(visit: Visit, member: discord.User, remove: bool = False) -> None:
    _person(member)
    await visit.tell(await visit.change(actions.appoint, member.id, remove))


async def _own_games(visit: Visit, typed: str) -> Sequence[Pair]:
    office, caller, say = visit.office, visit.caller, await visit.load_voice()

    def titles() -> Sequence[Pair]:
        games = office.keeper.unfinished(caller)
        mine = (game for game in games if caller.manages_server or caller.user_id in game.gms)
        return best(
            ((f"{status.game_title(g, say.language)} #{g.id}", str(g.id)) for g in mine), typed
        )

    return await office.workshop.promptly(titles)


@command("gm move")
async def move(
    visit: Visit,
    channel: Transform[AppCommandChannel | AppCommandThread, Home] | None = None,
    game: Annotated[str | None, Option(_own_games)] = None,
) -> None:
    interaction, office = visit.interaction, visit.office
    visit.caller = await office.workshop.promptly(office.keeper.game_to_move, visit.caller, game)
    await visit.read(lambda table, _: table.require_gm(visit.caller))
    if channel is None or channel.id == interaction.channel_id:
        target = interaction.channel_id or 0
        archive_minutes = check_home(interaction.channel, interaction.app_permissions)
    else:
        target, archive_minutes = channel.id, await _check_other_home(interaction, channel)
    await visit.tell(await visit.change(actions.move, target, archive_minutes))


async def _check_other_home(
    interaction: discord.Interaction, named: AppCommandChannel | AppCommandThread
) -> int | None:
    guild = interaction.guild
    try:
        channel = guild and (named.resolve() or await guild.fetch_channel(named.id))
    except (discord.HTTPException, discord.InvalidData):
        channel = None
    if not guild or not isinstance(channel, discord.TextChannel | discord.Thread):
        raise Refusal("channel-is-unfit")
    if not named.permissions.view_channel:
        raise Refusal("channel-is-unfit")
    return check_home(channel, channel.permissions_for(guild.me))
