from tests.soak.play import KILLS, soak


async def test_kills_lose_nothing_and_repeat_nothing(sqlite_url, tmp_path):
    """It stops short of the burst, whose worker is costly to start."""
    figures, faults = await soak(KILLS.index("in a burst"), sqlite_url, tmp_path)
    assert not faults
    assert figures["kills as a report arrives"] and figures["turns reported"]
    assert figures["orders accepted"] and figures["moves made in turn"]
