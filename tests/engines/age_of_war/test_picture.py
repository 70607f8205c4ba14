import io

import pytest
from PIL import Image

from bot.reports.text.voice import Voice
from engines.age_of_war.picture.layout import WIDTH
from tests.engines.age_of_war.tables import ENGINE, all_but, house, position


def picture(state, language="en", engine=ENGINE):
    return engine.picture(engine.view(state, None), Voice(language, engine, state.names).plain)


def opened(drawn):
    return Image.open(io.BytesIO(drawn.png))


def test_every_part_of_the_table_shows_without_colour():
    states = [
        position("D A 1"),
        position("D C 1"),
        position("D A 1", attacker="Ben"),
        position("D A 1", aki=["Takahashi"]),
        position("D A 1", ben=["Takahashi"]),
        position("D A 1", ben=["Takahashi", "Gassantoda"]),
        position("D A 1", target="Edo", filled="AC"),
        position("D A 1", target="Edo", filled="AC AC"),
    ]
    assert len({opened(picture(state)).convert("L").tobytes() for state in states}) == len(states)


def test_alt_text():
    alt = picture(position("D A 3", aki=["Kumamoto", "Edo"], ben=["Gifu"])).alt
    assert "Aki to play. Dice: daimyo, archer, 3. Aki, score 6: clan Shimazu, Edo." in alt
    assert "In the centre: Azuchi, Matsumoto, Odani," in alt
    assert "Победа: Ben" in picture(position(ben=all_but()), "ru").alt


@pytest.mark.parametrize("language", ["en", "ru"])
def test_six_long_names_fit_a_phone(language):
    players = {f"{'W' * 31}{seat}": all_but("Gifu")[seat::6] for seat in range(6)}
    drawn = picture(ENGINE.read_position({"players": players}).state, language)
    width, height = opened(drawn).size
    assert width == WIDTH and height < 1.8 * width
    assert len(drawn.alt) <= 1024


def test_house_rules_get_more_rows():
    keeps = (f"Keep {n}: {{clan: Oda, points: 99, lines: DAC AC DD 3 1}}" for n in range(10))
    engine = house(f"dice: 9\ncastles: {{{', '.join(keeps)}}}")
    drawn = picture(position(ben=["Keep 3"], engine=engine), engine=engine)
    assert opened(drawn).height > opened(picture(position())).height + 400
    assert "Keep 9" in drawn.alt
