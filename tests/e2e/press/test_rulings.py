import json
import re

import pytest

from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.reports.chronicle import chronicle
from engines.core.phrases import Refusal
from tests.e2e.harness import components_of, labels_of, skirmish, text_of

TERMS = {
    "cost": "set Rome wealth -5",
    "chance": "2d6 >= 8",
    "success": "set Rome culture +40",
    "failure": "set Gaul wealth +1",
}


def stocks(world, seat=0):
    with world.open_game() as game:
        return game.state.stocks[seat]


def checked(document):
    export = read_export(json.dumps(document).encode())
    verify(export)
    return export


async def test_a_ruling_from_petition_to_chronicle(world):
    alice, bob, gm = world.alice, world.bob, world.gm
    await world.begin(position=skirmish(), letters="published")
    await alice("letter", to="Gaul", text="I keep the **peace**.", anonymous=True)
    await alice("letter", to="Gaul", text="Trust me.")
    await alice("order", text="war Gaul")
    await world.finish_turn()
    await bob("ready")
    wealth, culture, posted = stocks(world).wealth, stocks(world).culture, len(world.posts())

    await alice("petition", text="I send missionaries north")
    assert "missionaries" in await gm("gm petitions")
    assert list(await gm.complete("gm rule", "petition")) == ["1"]
    rule = {"petition": "1", "answer": "The road is long.", **TERMS}
    assert "always succeeds" in await gm("gm rule", **rule | {"chance": "2d6>=2"})
    assert "too little" in await gm("gm rule", **rule | {"cost": "set Rome wealth -99"})
    preview = await gm("gm rule", **rule)
    assert "41.7%" in preview and "On success" in preview and "On failure" in preview
    await gm.click(preview, "Confirm")
    log = await bob("gm log")
    assert "made ruling 1" in log and "Rome" not in log and stocks(world).wealth == wealth

    await world.restart()
    terms = alice.dms[-1]
    assert labels_of(terms) == ["Accept", "Withdraw"] and "set Rome wealth -5" in text_of(terms)
    result = await alice.click(terms, "Accept")
    succeeded = int(re.search(r"→ (\d+)", result.text)[1]) >= 8
    assert (stocks(world).wealth, stocks(world).culture) == (wealth - 5, culture + 40 * succeeded)
    assert "no longer stand" in await alice.click(terms, "Accept")
    assert len(world.posts()) == posted and world.seat("Gaul").ready

    other = "2" if succeeded else "12"
    await gm.confirm("gm override", roll="ruling 1", result=other, reason="a cocked die")
    assert stocks(world).culture == culture + 40 * (not succeeded)
    assert "The road is long." in await alice("briefing")
    assert ("undone" in text_of(bob.dms[-1])) == (not succeeded)
    assert not [m for m in (*world.posts(), *bob.dms) if "road" in text_of(m)]

    await bob("petition", text="A first wish")
    await bob.click(await bob("petition", text="A second wish"), "Withdraw")
    await bob("petition", text="Let me build a *library*")
    public = {"answer": "Granted.", "success": "add Gaul philosophy", "public": True}
    await gm.confirm("gm rule", petition="4", **public)
    assert "Granted." in text_of(world.last("*library*"))
    running = json.dumps(await world.export())
    assert "library" in running and not re.search('wish|missionaries|"petition": ', running)

    await gm.confirm("gm rollback", turn=5, reason="again")
    assert stocks(world).wealth == wealth and "missionaries" in await gm("gm petitions")
    await gm.confirm("gm rule", **rule | {"answer": "Try the coast."})
    await alice.click(await alice.click(await alice("briefing"), "Terms for"), "Accept")
    await alice("post", text="Rome is *eternal*.")
    await bob("roll", dice="3d6+2")
    await gm.confirm("gm end", winners="Gaul")
    assert "**Gaul** wins" in text_of(world.last())
    assert "Try the coast." in await bob("gm log")

    document = await world.export()
    page = chronicle(checked(document))
    story = page[page.index('id="turn-4"') : page.index('id="scores"')]
    assert re.search(r"<strong>peace</strong>.*Trust me.*really ordered.*war Gaul", story, re.S)
    assert story.count("really ordered") == 1
    assert all(words in story for words in ("<em>eternal</em>", "missionaries", "Try the coast"))
    assert "The road is long" not in story and "library" not in story

    for kind, fact, forged, complaint in (
        ("roll", "total", 21, "verify-public-roll"),
        ("terms", "chance", "2d6>=3", "verify-ruling"),
        ("ruling", "summary", [], "verify-ruling"),
    ):
        copy = json.loads(json.dumps(document))
        next(entry for entry in copy["log"] if entry["kind"] == kind)["facts"][fact] = forged
        with pytest.raises(Refusal, match=complaint):
            checked(copy)


async def test_events_narration_and_private_reasons(battle):
    world, alice, bob, gm = battle, battle.alice, battle.bob, battle.gm
    plague = {"title": "The Plague", "effects": "set all wealth -2", "turn": 5}
    preview = await gm.submit(await gm.open_box("gm event", **plague), "Rats.\n\n*Many* rats.")
    await gm.click(preview, "Confirm")
    await gm.confirm("gm event", title="Mutiny", text="Gone.", effects="remove Rome 1", turn=5)
    await gm.confirm("gm event", title="A comet", text="It is bright.", turn=5)
    await gm.click(await gm("gm events"), "A comet")
    await gm.submit(await gm.open_box("gm narrate"), "A **quiet** year.\n\nToo quiet.")

    preview = await gm("gm edit", text="remove Rome 1", reason="they deserted", private=True)
    assert re.search(r"\*\*Rome\*\*, in private:\n• your reason", preview.text)
    await gm.click(preview, "Confirm")
    assert "they deserted" in text_of(alice.dms[-1]) and "they deserted" in await alice("briefing")
    everything = [*map(text_of, [*world.posts(), *bob.dms]), str(await world.export())]
    assert not re.search(
        "deserted|Plague|quiet", "".join([*everything, (await bob("gm log")).text])
    )

    await world.finish_turn()
    report, card = world.posts()[-2:]
    assert "> A **quiet** year.\n> \n> Too quiet." in text_of(report)
    assert card.embeds[0].title == "The Plague" and "*Many* rats." in text_of(card)
    assert not world.posts("comet") and not world.posts("Mutiny")
    assert "It did not happen" in await gm("gm events")
    wealth = stocks(world, 1).wealth
    with world.open_game() as game:
        assert wealth == game.history[game.row.turn_start].state.stocks[1].wealth - 2

    await world.finish_turn()
    assert "The Plague" in await bob("game history")
    await gm.confirm("gm rollback", turn=5, reason="again")
    assert stocks(world, 1).wealth == wealth and len(world.posts("The Plague")) == 2
    await gm.confirm("gm end")
    page = chronicle(checked(await world.export()))
    assert page.count("<em>Many</em> rats") == 1 and "they deserted" in page


async def test_where_players_move_in_turn_a_ruling_leaves_the_move_playable(world):
    await world.begin("age-of-war")
    mover = world.alice if world.seat("Rome").awaited else world.bob
    await mover("petition", text="An omen, please")
    await world.gm.confirm("gm rule", petition="1", answer="Perhaps.", chance="d1000>500")
    before = [components_of(post) for post in world.posts()]
    await mover.click(mover.dms[-1], "Accept")
    assert [components_of(post) for post in world.posts()] == before

    await world.gm.confirm("gm override", roll="ruling 1", result="1000", reason="why not")
    report = next(post for post in reversed(world.posts()) if ":pick:" in str(components_of(post)))
    steps, [first, *_] = world.game().steps, components_of(report)
    await mover.click(report, first.get("label") or first["options"][0]["label"])
    assert world.game().steps > steps
    await world.gm.confirm("gm end")
    checked(await world.export())


async def test_a_ruling_is_made_again_after_an_override_of_the_turn_before_it(battle):
    world, alice, gm = battle, battle.alice, battle.gm
    await alice("order", text="move 1 B1")
    await world.finish_turn()
    await alice("petition", text="Gold, please")
    terms = {"chance": "1d1000=1000", "success": "set Rome wealth 500"}
    await gm.confirm("gm rule", petition="1", answer="Dig.", **terms)
    await alice.click(alice.dms[-1], "Accept")
    await gm.confirm("gm override", roll="ruling 1", result="1000", reason="luck")
    with world.open_game() as game:
        roll = next(r for r in game.history[1].record.rolls if r.id == "initiative")
    reversed_order = ", ".join(reversed(roll.result.split(", ")))
    await gm.confirm("gm override", roll=roll.id, result=reversed_order, reason="order")
    assert stocks(world).wealth == 500
    await gm.confirm("gm end")
    assert [len(step.overrides) for step in checked(await world.export()).line()] == [0, 1, 1]
