from tests.soak.play import KILLS, soak


async def test_kills_lose_nothing_and_repeat_nothing(sqlite_url, tmp_path):
    figures, faults = await soak(len(KILLS) + 1, sqlite_url, tmp_path)
    assert not faults
    assert figures["kills as a report arrives"] == 2
    assert figures["orders accepted"] and figures["turns reported"] >= 2
