from tests.soak.play import HAS_WORKERS, KILLS, soak


async def test_kills_lose_nothing_and_repeat_nothing(sqlite_url, tmp_path):
    figures, faults = await soak(len(KILLS), sqlite_url, tmp_path)
    assert not faults
    assert figures["kills as a report arrives"] and figures["turns reported"]
    assert figures["orders accepted"] and figures["moves made in turn"]
    assert figures["workers left by a kill"] or not HAS_WORKERS
