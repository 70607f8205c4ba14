from bot.games import limits
from tests.e2e.harness import HOUR, labels_of, skirmish, text_of

SPEECH = "**Hear** me, *lords*.\n\n> No peace\n# @everyone [here](https://e.com)"


async def write(person, command, text, **options):
    return await person.submit(await person.open_box(command, **options), text)


async def test_posts_profiles_notes_and_rolls(world):
    alice, bob = world.alice, world.bob
    await world.gm("game create", game="civilization", letters="off")
    assert world.posts("Letters are off")
    await alice("game join", name="Scots", leader="Robert the Bruce")
    await bob("game join", name="China")
    assert "is taken" in await bob("profile", leader="robert the bruce")
    assert "**Cixi** (Qing)" in await bob("profile", name="Qing", leader="Cixi")
    await world.gm("game start")
    assert "can no longer change" in await bob("profile", name="Ming")
    assert "Letters are off" in await alice("letter", to="Qing", text="Psst")

    await write(alice, "post", SPEECH)
    post = world.last()
    assert post.content == "💬 **Robert the Bruce** (Scots)"
    assert post.embeds[0].colour.to_rgb() == (213, 94, 0)
    kept, escaped = post.embeds[0].description.replace("\u200b", "").rsplit("\n", 1)
    assert kept == "**Hear** me, *lords*.\n\n> No peace"
    assert escaped == r"\# @everyone \[here\](https://e.com)"

    refused = await bob("post", text="word " * 900)
    assert "the most is 4,000" in refused and refused.text.count("word") == 900
    again = await bob.click(refused, "Edit and try again")
    assert again.box["value"].startswith("word word")
    await bob.submit(again, "Shorter.")
    assert "value" not in (await bob.open_box("post")).box

    await write(alice, "notes", "Trust nobody.")
    await alice("notes", text="Least of all Cixi.")
    assert (await alice.open_box("notes")).box["value"] == "Trust nobody.\nLeast of all Cixi."
    assert "value" not in (await bob.open_box("notes")).box

    assert "cannot read" in await world.carol("roll", dice="a handful")
    await world.carol("roll", dice="3d6+2", reason="the weather")
    [entry] = [entry for entry in (await world.export())["log"] if entry["kind"] == "roll"]
    total = sum(entry["facts"]["faces"]) + 2
    assert f"**{total}**. For: the weather" in world.last().content

    assert "> **Hear** me" in await world.carol("game history", turn=1)
    await world.finish_turn()
    assert world.posts("“Shorter.” — **Cixi**")
    assert "> Shorter." in await world.carol("game history")


async def test_letters(world):
    alice, bob, carol, dave = world.alice, world.bob, world.carol, world.person("dave")
    await world.begin(players={alice: "Rome", bob: "Gaul", carol: "Egypt"})
    posted = len(world.posts())
    assert "Did you mean" in await alice.open_box("letter", to="Gual")
    box = await alice.open_box("letter", to="gaul, Egypt")
    await world.restart()
    assert "to Gaul, Egypt is sent" in await alice.submit(box, "Let us *talk*.")
    letter = bob.dms[-1]
    assert "**Rome** to Gaul, Egypt" in letter.content and "Let us *talk*." in text_of(letter)
    assert "1 unread letter" in await bob("briefing")
    await bob.submit(await bob.click(letter, "Reply"), "Gladly.", on=letter)
    assert "Gladly." in text_of(alice.dms[-1]) and "Gladly." not in await carol("letters")
    assert "unread" not in await bob("briefing")

    await alice("letter", to="Gaul", text="Beware.", anonymous=True)
    unsigned = bob.dms[-1]
    answer = await bob.submit(await bob.click(unsigned, "Reply"), "Who?", on=unsigned)
    await alice.submit(await alice.click(alice.dms[-1], "Reply"), "A friend.", on=alice.dms[-1])
    assert "Rome" not in text_of(unsigned) + answer.text + text_of(bob.dms[-1])
    with_rome = await bob("letters", **{"with": "Rome"})
    assert "Gladly." in with_rome and not {"Beware.", "Who?"} & set(with_rome.text.split())

    await bob.click(unsigned, "Show to the GM")
    assert "**Rome**, anonymously" in world.gm.dms[-1].content
    muted, received = await bob.click(unsigned, "Mute"), len(bob.dms)
    assert "is sent" in await alice("letter", to="Gaul", text="Again.", anonymous=True)
    await alice("letter", to="Gaul", text="Signed.")
    assert len(bob.dms) == received + 1 and "Again." not in await bob("letters")
    await bob.click(muted, "Unmute")
    assert "Again." in await bob("letters")

    world.discord.closed_dms = {carol.id}
    await alice("letter", to="Egypt", text="Unseen.")
    assert len(world.posts()) == posted and "No GM has done" in await dave("gm log")
    await world.gm("gm replace", seat="Egypt", player=dave.actor)
    assert "Unseen." in await dave.click(await dave("briefing"), "Letters")
    assert "no seat" in await carol("letters")
    assert "Unseen." in await world.gm("letters")
    assert "reading the players' letters" in await dave("gm log")
    await world.gm.confirm("gm end")
    assert "Unseen." not in str(await world.export())


async def test_an_offer_carries_words_is_declined_and_is_answered_by_a_computer(world):
    alice, bob = world.alice, world.bob
    await world.begin(computers=1)
    await world.finish_turn()
    await world.gm.confirm("gm edit", text="add Rome war Gaul; add Rome war Babylon")
    panel = await alice("order", text="treaty Gaul peace; treaty Babylon peace")
    answer = await alice.click(panel, "Show Babylon")
    assert "**Babylon** accepts" in answer or "**Babylon** declines" in answer
    await alice.submit(await alice.click(answer, "with words"), "Enough blood.")
    offer = bob.dms[-1]
    assert "Enough blood." in text_of(offer) and labels_of(offer) == ["Accept", "Decline", "Reply"]
    await bob.click(offer, "Decline")
    assert "**Gaul** declines" in alice.dms[-1].content
    assert "dealt with" in await bob.click(offer, "Accept")
    assert "Enough blood." in await bob("letters")
    await world.finish_turn()
    with world.open_game() as game:
        assert (2 in game.state.nations[0].at_war) == ("declines" in answer)


async def test_writing_has_a_rate(world, monkeypatch):
    monkeypatch.setattr(limits, "WRITINGS_PER_HOUR", 2)
    await world.begin(position=skirmish())
    answers = [await world.alice("post", text=f"Speech {n}") for n in range(3)]
    assert "limit of 2 posts in an hour" in answers[2] and "Speech 2" in answers[2]
    await world.wait(HOUR)
    assert (await world.alice.open_box("post")).box["value"] == "Speech 2"
