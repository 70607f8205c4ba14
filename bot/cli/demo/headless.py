"""A whole game played through slash commands and deadlines, and the files that it leaves."""

import gzip
import sys
from pathlib import Path

import discord
import simcord

from bot.cli.demo.members import Cast
from bot.cli.demo.role_play import play_scene
from bot.cli.demo.server import DemoOptions, DemoServer, open_server
from bot.cli.demo.transcript import transcript
from bot.cli.terminal import write_file
from bot.games.open_game import Status
from bot.games.stored.notices import turn_slot
from bot.reports import parts
from bot.store.tables import PostedSlot
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import PUBLIC


async def play_through(script: DemoOptions, out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("cli-cannot-write", file=str(out), why=str(error.strerror)) from None
    async with open_server(script) as server:
        say = server.say.plain
        print(say(Phrase("demo-playing", game=Phrase("game-name"), seed=str(script.seed))))
        sys.stdout.flush()
        gm, *players = [await server.invite(name) for name in ("Morgan", "Alice", "Bob")]
        await server.begin(gm, players, "24h")
        cast = Cast(server, gm)
        await cast.play_step()
        await play_scene(server, gm, *players)
        await _play(server, cast)
        await _save(server, gm, out)
        with server.open_game() as game:
            view = game.view(PUBLIC)
            print(say.lines([parts.verdict(view), *parts.standings(game, view)]))
        print(say(Phrase("demo-saved", folder=str(out))))


async def _play(server: DemoServer, cast: Cast) -> None:
    shown = None
    while True:
        with server.open_game() as game:
            if game.row.status == Status.OVER:
                return
            if game.row.turn != shown:
                shown, scores = game.row.turn, game.scores()
                line = Phrase("demo-progress", title=game.engine.title(shown), scores=scores)
                print(server.say.plain(line), flush=True)
        await cast.play_step()


async def _save(server: DemoServer, gm: simcord.MemberActor, out: Path) -> None:
    [export] = (await server.slash(gm, "game export")).answers[-1].attachments
    data = server.download(export)
    write_file(
        out / "export.json", gzip.decompress(data) if export.filename[-3:] == ".gz" else data
    )
    posts = [message for message in server.channel.history() if not message.flags.ephemeral]
    names = await _turn_pictures(server, gm, posts)
    others = [file for post in posts for file in post.attachments if file not in names]
    for number, file in enumerate(others, 1):
        names[file] = f"superseded-{number}.png" if file.filename[-4:] == ".png" else file.filename
    for attachment, name in names.items():
        write_file(out / name, server.download(attachment))
    write_file(out / "transcript.md", transcript(server, posts, names).encode())


async def _turn_pictures(
    server: DemoServer, gm: simcord.MemberActor, posts: list[discord.Message]
) -> dict[discord.Attachment, str]:
    """From each turn's report. One that computers played alone has none, so it is asked for."""
    with server.open_game() as game:
        turns = dict.fromkeys(link.turn for link in game.history.line(game.head))
        slots = {n: game.session.get(PostedSlot, (game.row.id, turn_slot(n))) for n in turns}
        reports = {turn: slot.message_ids if slot else [] for turn, slot in slots.items()}
    names: dict[discord.Attachment, str] = {}
    width = max(2, len(str(max(turns))))
    for turn, ids in reports.items():
        pictures = [file for post in posts if post.id in ids for file in post.attachments]
        if not pictures:
            told = await gm.slash(server.channel, "game history", turn=turn)
            answers = filter(None, (told.response, *told.followups))
            pictures = [file for answer in answers for file in answer.attachments]
        names |= dict.fromkeys(pictures, f"turn-{turn:0{width}}.png")
    return names
