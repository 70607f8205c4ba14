from tests.e2e.harness import labels_of, skirmish, text_of


async def test_a_long_turn_is_summed_up_and_the_winner_comes_last(world):
    columns = "ABCDEFGHIJKL"
    nations = {
        name: {"wealth": 500, "units": {n: f"army {c}{row}" for n, c in enumerate(columns, 1)}}
        for name, row in (("Rome", 1), ("Gaul", 2))
    }
    nations["Rome"]["at_war"] = ["Gaul"]
    cells = {
        f"{column}{row}": {"owner": name, "city": True}
        for name, row in (("Rome", 1), ("Gaul", 2))
        for column in columns
    }
    land = [" ".join("P" * len(columns))] * 2
    await world.begin(position=skirmish(turn=19, map=land, cells=cells, nations=nations))
    await world.alice("order", text="; ".join(f"move {n} {c}2" for n, c in enumerate(columns, 1)))
    await world.bob("post", text="We shall **never** yield.")
    await world.finish_turn()
    report = world.last("Turn 19")
    told = text_of(report)
    assert "fought 12 battles" in told and "50%" not in told
    assert "We shall never yield." in told and "This is the last turn" in told
    assert len(told.split()) <= 200
    whole = await world.carol.click(report, "Every move and roll")
    assert whole.message.flags.ephemeral and text_of(whole.message).count("at 50%") == 12

    await world.finish_turn()
    assert "Every move and roll" not in labels_of(world.last("Turn 20"))
    chronicle, result = world.posts()[-2:]
    page = world.file(chronicle, "chronicle").decode()
    assert page.index('id="outline"') < page.index('id="turns"') and "scale is squeezed" in page
    assert "wealth" in text_of(result) and "cities" in text_of(result)
    assert text_of(result).splitlines()[-1].startswith("🏆") and not result.attachments


async def test_a_russian_game_names_its_computers_and_rolls_in_russian(world):
    gm = world.gm
    await gm("game create", game="civilization", language="ru")
    await world.alice("game join", name="Китайцы")
    await gm("game add-computer", count=1)
    await gm("game start")
    await world.finish_turn(world.alice)
    assert "Держава **Китайцы** изучает" in text_of(world.last("Вавилон"))
    with world.open_game() as game:
        second = game.history[game.head].record.rolls[0].result.split(", ")[1]
    await gm.confirm("gm override", roll="Инициатива", result=second, reason="проверка")
    assert "`инициатива`" in text_of(world.last("исправлено"))
    assert (await world.export())["steps"][-1]["rolls"][0]["id"] == "initiative"
