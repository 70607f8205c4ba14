"""`/privacy`, as a person uses it."""

import json

from tests.e2e.gm.test_gm import check_export


async def test_a_player_reads_downloads_and_erases_their_data(battle):
    alice = battle.alice
    await alice("post", text="Hear me")
    shown = await alice("privacy", action="show")
    assert "What I keep" in shown and "reach the host" in shown and "backups" in shown
    copy = json.loads(battle.file((await alice("privacy", action="download")).message))
    assert copy["games"][0]["log"][0]["text"] == "Hear me"

    assert "Nothing was changed" in await alice.click(
        await alice("privacy", action="erase"), "Cancel"
    )
    assert battle.seat("Rome").user_id == alice.id
    assert "is erased" in await alice.confirm("privacy", action="erase")
    assert str(alice.id) not in battle.last("is open to anyone").content
    await battle.carol.click(battle.last("is open to anyone"), "Take")
    assert "Hear me" not in (await check_export(battle)).model_dump_json()
