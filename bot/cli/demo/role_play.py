"""A short scene for the demo: an event, a post, a letter, and a petition with its ruling."""

import discord
import simcord

from bot.cli.demo.server import DemoServer
from engines.core.phrases import Phrase


async def play_scene(
    server: DemoServer,
    gm: simcord.MemberActor,
    one: simcord.MemberActor,
    other: simcord.MemberActor,
) -> None:
    def words(key: str) -> str:
        return server.say(Phrase(f"demo-scene-{key}"))

    await server.slash(one, "profile", leader=words("leader"))
    event = await server.slash(gm, "gm event", title=words("title"), text=words("event"))
    await server.confirm(gm, event)
    await server.slash(one, "post", text=words("post"))
    with server.open_game() as game:
        seat = game.seat_of(other.id)
    if seat:
        await server.slash(one, "letter", to=seat.name, text=words("letter"))
        await server.slash(other, "letters")
    await server.slash(one, "petition", text=words("petition"))
    await server.slash(gm, "gm petitions")
    terms = {"answer": words("answer"), "chance": "2d6>=8", "public": True}
    await server.confirm(gm, await server.slash(gm, "gm rule", petition="1", **terms))
    offer: discord.Message = one.user.dm_channel.history()[-1]
    accept = server.say.plain(Phrase("button-accept"))
    server.note(one, f"[{accept}]", await one.user.click(offer, label=accept))
