from engines.civilization.model.grid import XY
from engines.civilization.model.state import Tile
from engines.civilization.text.cities import cities_named, city_name, place_name
from engines.core import config
from engines.core.seats import PUBLIC
from engines.core.spelling import fold
from tests.engines.civilization.positions import CIV
from tests.engines.civilization.seated import Seated


def test_every_cell_has_a_name_of_its_own_that_is_no_word_of_the_game():
    game, lexicon = Seated(), CIV.lexicon()
    words = {fold(s) for each in lexicon.languages.values() for s in sum(each.values(), [*each])}
    for language in config.LANGUAGES:
        names = {fold(game.say(city_name(cell, cell), language)) for cell in XY}
        assert len(names) == len(XY)
        assert not names & words


def test_a_city_is_found_by_its_name_in_any_language_but_only_if_it_is_known():
    game = Seated(
        cells="{B1: {owner: Rome, city: true}, F2: {owner: Gaul, city: true}}", fog="private"
    )
    near, far = (game.say(city_name(cell, cell)) for cell in ("B1", "F2"))
    assert game.say(place_name(game.view, "B1")) == f"{near} (B1)"
    assert [game.say(place_name(game.view, cell)) for cell in ("A1", "F2")] == ["Roma (A1)", "F2"]
    for text in near.upper(), game.say(city_name("B1", "B1"), "ru"):
        assert cities_named(game.view, text) == ["B1"]
    assert cities_named(game.view, far) == cities_named(CIV.view(game.state, PUBLIC), near) == []

    twin = {"A2": Tile("plains", owner=0, city=near)}
    game.state = game.state.model_copy(update={"tiles": game.state.tiles | twin})
    assert cities_named(game.view, near) == ["B1", "A2"]
