import gzip
import json

from sqlmodel import select
from typer.testing import CliRunner

from bot.cli.main import app
from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.store.club_tables import Participation
from tests.e2e.harness import skirmish

POST = "[b]Gaul[/b] sharpens its axes.\n\n[spoiler=Orders]\nBuild an army in Paris.\n{}[/spoiler]"


def files_of(world, answer):
    messages = answer.messages
    return {a.filename: world.file(m, a.filename) for m in messages for a in m.attachments}


def forum(*args, post=None):
    done = CliRunner().invoke(app, ["forum", *map(str, args)], input=post, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


async def test_a_seat_is_played_from_a_forum(world):
    gm, alice = world.gm, world.alice
    position = skirmish()
    position["nations"]["Gaul"] |= {"production": 1, "food": 1}
    await gm("game create", game="civilization", rules=("p.json", json.dumps(position).encode()))
    assert "GM" in await alice("forum seat", name="Gaul")
    await gm("forum seat", name="Gaul")
    await alice("game join", name="Rome")
    await gm("game start")
    assert world.pinged("/forum sheet") == {world.seat("Rome").user_id, *world.game().gms}
    assert "a forum player" in await alice("game status")
    assert "not played from the forum" in await gm("forum sheet", seat="Rome")
    assert "forum sheet" not in (refused := await alice("forum sheet", seat="Gaul"))
    assert not files_of(world, refused)

    box = await gm.open_box("forum post", seat="Gaul")
    assert "3 wealth" in await gm.submit(box, POST.format("build fleet Z9\n"))
    assert not world.seat("Gaul").ready
    await world.restart()
    assert "replaces" in await gm("forum post", seat="Gaul", text=POST.format(""))
    assert (world.seat("Gaul").orders, world.seat("Gaul").ready) == (["build army E1"], True)
    box = await gm.open_box("forum post", seat="Gaul", private=True)
    await gm.submit(box, "We shall betray our friends at dawn.\n\nOrders:\nbuild army E1")
    assert world.seat("Gaul").orders == ["build army E1"] and not world.posts("betray")
    await alice("post", text="Rome fears [b]nobody")
    await alice("letter", to="Gaul", text="Meet me at the ford")
    await alice("ready")

    files = files_of(world, await gm("forum sheet", seat="Gaul"))
    assert list(files) == ["report.bbcode", "map.png", "2-Gaul.bbcode", "2-Gaul.png"]
    report, sheet = files["report.bbcode"].decode(), files["2-Gaul.bbcode"].decode()
    assert "Turn 4" in report and "Rome fears [\u200bb]nobody" in report and "Deadline" in report
    assert "at the ford" in sheet and "at the ford" not in report and "army 2" in sheet
    assert "betray" not in report + str(await world.export())
    assert "forum player's sheet" in await alice("gm log")
    assert not world.posts("<@-")

    await alice("vote", motion="pause")
    assert world.game().pause == "vote"
    await gm("gm replace", seat="Gaul", player=world.bob.actor)
    assert "Gaul" in await world.bob("orders")
    await gm("forum seat", name="Rome")
    await gm.confirm("gm end")
    assert verify(read_export(json.dumps(await world.export()).encode())).replayed == 2


async def test_a_game_moves_to_a_forum_and_back_and_verifies(battle, tmp_path):
    world, gm, alice = battle, battle.gm, battle.alice
    folder, file = tmp_path / "forum", tmp_path / "game.turnkeeper"
    await world.finish_turn()
    await alice("order", text="move 1 B1")
    await alice("notes", text="trust nobody")
    await alice("letter", to="Gaul", text="Meet me at the ford")
    await gm("gm appoint", member=alice.actor)
    assert "never had a seat" in await alice("forum move-out")
    await gm("forum move-out")
    assert world.last("moved the game to a forum")
    for command in "gm end", "gm resume", "ready", "game export":
        assert "has moved to a forum" in await gm(command)
    file.write_bytes(first := world.file((await gm("forum move-out")).message))
    assert b"trust nobody" not in gzip.decompress(first)

    forum("move-in", folder, file)
    assert "Gaul" in forum("turn", folder)
    assert "B1" in next(folder.glob("*-turn-5/report.bbcode")).read_text("utf-8")
    file.unlink()
    forum("move-out", folder, file)

    forged = json.loads(gzip.decompress(file.read_bytes()))
    forged["steps"][-1]["state"] = forged["steps"][0]["state"]
    for data, why in (gzip.compress(json.dumps(forged).encode()), "step 2"), (b"{}", "not the"):
        assert why in await gm("forum move-in", file=("g", data))
    assert "is here" in await gm("forum move-in", file=("g", file.read_bytes()))
    assert "already" in await gm("forum move-in", file=("g", first))
    assert world.last("have a new one")
    assert "Rome" in await gm("gm replace", seat="Gaul", player=alice.actor)
    await gm("gm replace", seat="Rome", player=alice.actor)
    assert "trust nobody" in str((await alice.open_box("notes")).result.modal)
    await gm("forum post", seat="Gaul", text="Gaul rests.")
    await alice("ready")
    await gm.confirm("gm end", winners="Gaul")
    with world.service.database.reading() as session:
        assert {part.place for part in session.exec(select(Participation))} == {None}
    export = await world.export()
    assert [step.get("secret", 0) for step in export["steps"]] == [0, 0, 0, 1]
    assert verify(read_export(json.dumps(export).encode())).replayed == 4
