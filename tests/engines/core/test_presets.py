import shutil

import pytest

from bot.reports.text.voice import Voice
from engines.core import config
from engines.core.catalogue import installed
from engines.core.house_rules import differences, load_setup
from engines.core.phrases import Refusal


@pytest.mark.parametrize("game", installed().values())
def test_every_preset_is_valid_and_says_how_it_plays_within_a_select(game):
    assert game.preset("classic") is game.standard()
    for name, preset in game.presets().items() if len(game.presets()) > 1 else ():
        assert (
            game.from_json(game.preset(name).rules.model_dump_json()).rules
            == game.preset(name).rules
        )
        assert preset.heading.title.keys() == preset.heading.about.keys() == {*config.LANGUAGES}
        assert max(map(len, preset.heading.about.values())) <= 100


def test_any_game_gets_a_preset_from_a_file_and_house_rules_lie_over_it(tiny_game, tmp_path):
    shutil.copytree(tiny_game.config, tmp_path, dirs_exist_ok=True)
    folder = tmp_path / "presets" / tiny_game.name
    folder.mkdir(parents=True)
    (folder / "long.yaml").write_text("title: {en: Long, ru: Долгая}\nturns: 9", "utf-8")
    (folder / "wrong.yaml").write_text("about: Misspelt.\nturnz: 9", "utf-8")
    game = type("Game", (tiny_game,), {"config": tmp_path})

    assert game.preset("долгая").rules.turns == 9
    assert Voice("ru", game.standard())(game.presets()["long"].title) == "Долгая"
    setup = load_setup(game, b"Preset: Long\nturns: 8")
    (change,) = differences(setup.engine, preset=setup.preset)
    assert Voice().plain(change) == "turns: 8 instead of 9"
    assert load_setup(game, b"preset: long", preset="classic").engine is game.standard()
    with pytest.raises(Refusal) as refusal:
        game.preset("wrong")
    assert Voice().plain(refusal.value.phrase).startswith("Line 2, turnz: Unknown key")
