import pytest

from bot.reports.text.voice import Voice
from engines.core.catalogue import engine_named
from engines.core.documents import read_document
from engines.core.house_rules import differences, game_of, load_setup
from engines.core.phrases import Refusal

POSITION = """
turn: 3
map: [P P P]
cells: {A1: {owner: No, city: Oslo}, C1: {owner: 1984, city: London}}
nations: {No: {}, 1984: {}}
"""


def load(text, **options):
    return load_setup(engine_named("civilization"), text.encode(), options)


def changes(text, **options):
    return Voice().plain.lines(differences(load(text, **options).engine)).splitlines()


def test_without_a_file_the_rules_are_the_standard_ones():
    game = engine_named("civilization")
    setup = load_setup(game, None)
    assert (setup.engine.rules, setup.position) == (game.standard().rules, None)


def test_changes_are_merged_at_any_depth_and_in_any_letter_case():
    text = """
    Engine: Civilization
    TURNS: "12"
    Tables: {Barbarians: {7: Hostile}}
    technologies:
      Iron Weapons: {army_strength: 3}
      Space_Program: null
      Roads: {era: Ancient, army_range: 2}
    """
    assert changes(text) == [
        "turns: 12 instead of 20",
        "tables.barbarians.7: hostile instead of peaceful",
        "technologies.iron_weapons.army_strength: 3 instead of 2",
        "technologies.space_program is removed",
        "technologies.roads is new: {era: ancient, army_range: 2}",
    ]
    assert changes("turns: 20") == []


def test_an_option_prevails_and_is_no_difference():
    assert load("FOG: private", fog="off").engine.rules.fog == "off"
    assert changes("fog: private") == []


def test_a_position_may_carry_house_rules():
    setup = load(POSITION + "Rules: {turns: 5}")
    assert setup.engine.rules.turns == 5
    assert setup.engine.progress(setup.position.state).names == ("No", "1984")


@pytest.mark.parametrize("line", ["", "Fog: shared"])
def test_an_option_reaches_the_position(line):
    setup = load(POSITION + line, fog="private")
    assert setup.position.state == load(POSITION + "fog: private").position.state
    assert setup.position.state != load(POSITION).position.state


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turns: 5\nprizes: {}", "Line 2, `prizes`: Unknown key. Did you mean `prices`?"),
        ("turns: 0", "Line 1, `turns`: 0 is out of range"),
        ("turns: null", "`turns` is missing"),
        ("prices:\n  army: {welth: 1}", "Line 2, `prices.army.welth`: I don't know “welth”"),
        ("technologies:\n  sailng: {fleet_range: 3}", "Did you mean `sailing`?"),
        ("technologies:\n  sailng: null", "Line 2, `technologies.sailng`: Unknown key. Did you"),
        ("technologies:\n  roads: {era: acient}", "`technologies.roads.era`: I don't know"),
        ("technologies: {currency: null}", "`start.technology`: I don't know “currency”"),
        ("engine: age-of-war", "Line 1, `engine`: This file is for age-of-war"),
        ("engine: civilisation", "Did you mean `civilization`?"),
        (POSITION + "rules:\n  turnz: 5", "Line 7, `rules.turnz`: Unknown key"),
        (POSITION + "rules: 5", "Line 6, `rules`: Expected keys"),
        (POSITION + "ordres: {}", "Line 6, `ordres`: Unknown key. Did you mean `orders`?"),
    ],
)
def test_a_fault_is_placed_and_explained(text, message):
    with pytest.raises(Refusal) as refusal:
        load(text)
    assert message in Voice(engine=engine_named("civilization").standard())(refusal.value.phrase)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (POSITION, "civilization"),
        ("technologees: {}", "civilization"),
        ("tile_turns: each_round", "hector-achilles"),
        ("ENGINE: Age of War", "age-of-war"),
    ],
)
def test_a_file_shows_its_game(text, name):
    assert game_of(read_document(text.encode())).name == name


def test_keys_that_several_games_have_get_a_question():
    with pytest.raises(Refusal, match="file-which-game"):
        game_of(read_document(b"seed: 1"))


def test_fog_stays_off_in_a_file_that_a_yaml_library_has_rewritten():
    """YAML 1.1 loads a bare `off` as false, and saves it as `false`."""
    assert load("fog: false").engine.rules.fog == "off"
    assert load(POSITION + "fog: false").position.state == load(POSITION).position.state
