"""Position files, house rules and the GM's edits."""

import re
from pathlib import Path

import pytest
import yaml

from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.house_rules import differences, load_setup
from engines.core.phrases import Invalid, Refusal
from engines.core.referee import resolve_step
from engines.hector_achilles import ENGINE
from engines.hector_achilles.model.cards import Troop
from tests.engines.hector_achilles.table import (
    PILES,
    STANDARD,
    A,
    Game,
    T,
    recorded,
    skirmish,
    speak,
)

DOCS = Path(__file__).parents[3] / "docs" / "hector-achilles.md"


def test_a_written_position_reads_back_the_same():
    steps = recorded(3)
    for step in steps[::5] + steps[-1:]:
        text = yaml.safe_dump(STANDARD.write_position(step.outcome))
        assert load_setup(ENGINE, text.encode()).position.state == step.outcome.state


def test_the_examples_in_the_docs_work():
    house_rules, example = re.findall(r"```yaml\n(.*?)```", DOCS.read_text("utf-8"), re.S)
    engine = load_setup(ENGINE, house_rules.encode()).engine
    assert "Patroclus" in engine.rules.heroes_of(A)
    assert len(differences(engine)) == 3
    position = load_setup(ENGINE, example.encode()).position
    dice = Dice(position.seed, "1", position.rolls)
    outcome = resolve_step(STANDARD, position.state, position.orders, dice)
    assert (outcome.refused, outcome.state.battle.fate(A)) == ({}, "yellow")


@pytest.mark.parametrize(
    ("position", "key", "path"),
    [
        ({"achaeans": {"lost": ["red 1"] * 3}}, "position-troop-count", "achaeans"),
        ({"achaeans": {"lost": ["red 7"]}}, "position-troop-count", "achaeans"),
        ({"achaeans": {"lost": ["rad 1"]}}, "word-misspelt", "achaeans lost 0"),
        ({"trojans": {"heroes": ["Paris", "paris"]}}, "position-hero-count", "trojans"),
        ({"trojans": {"heroes": ["Odysseus"]}}, "word-unknown", "trojans heroes 0"),
        ({"trojans": {"hand": ["red 1"]}}, "position-hand-size", "trojans hand"),
        ({"trojans": {"hero": "paris"}}, "position-heroes-out", "trojans hero"),
        ({"trojans": {"played": ["red 1"]}}, "position-played", "trojans played"),
        ({"trojans": {"favours": "4"}}, "position-favours", "trojans favours"),
        ({"trojans": {"shame": 7}}, "position-shame", "trojans shame"),
        ({"trojans": {"name": "ACHAEANS"}}, "position-same-names", "trojans name"),
        ({"trojans": {"name": "a;b"}}, "name-semicolon", "trojans name"),
        ({"trojans": {"piles": {"reserve": 9}}}, "position-no-army", "trojans piles"),
        ({"trojans": {"piles": PILES | {"1": 5}}}, "position-small-pile", "trojans piles 1"),
        ({"trojans": {"piles": {"1": 49}}}, "position-too-few-troops", "trojans piles 1"),
        ({"battle": {"tile": []}}, "position-army", "battle army"),
        ({"battle": {"army": 1}}, "position-tile", "battle tile"),
        ({"battle": {"stage": "army"}}, "position-played", "battle"),
        ({"used_tiles": ["alpha", "Alpha"]}, "position-used-tiles", "used_tiles"),
        ({"winners": "trojans"}, "position-ending", "winners"),
    ],
)
def test_a_faulty_position_names_the_place(position, key, path):
    with pytest.raises(Invalid) as caught:
        STANDARD.read_position(position)
    assert (caught.value.key, " ".join(map(str, caught.value.path))) == (key, path)
    speak(STANDARD, [caught.value.phrase])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("rounds: 6", "at least `rounds`"),
        ("troops: {1: 0, 2: 0, 3: 0}", "piles of 3"),
        ("tiles: {alpha: [red, red, blue, green]}", "four different"),
        ("heroes: {trojans: {Aias: {colour: red, strength: 1}}}", "is taken"),
        ("tile_turns: each_rund", "each_round"),
    ],
)
def test_faulty_house_rules_name_the_cause(text, said):
    with pytest.raises(Refusal) as caught:
        load_setup(ENGINE, text.encode())
    assert said in speak(STANDARD, [caught.value.phrase])


def test_house_rules_may_be_spelt_freely():
    text = 'Tile Turns: Each Round\nheroes: {Trojans: {HECTOR: {strength: "7", colour: Blue}}}'
    rules = load_setup(ENGINE, text.encode()).engine.rules
    assert (rules.tile_turns, rules.hero["hector"].strength) == ("each_round", 7)


def changed_facts(before, after, viewer):
    old, new = (set(map(repr, STANDARD.facts(STANDARD.view(s, viewer)))) for s in (before, after))
    return new - old


@pytest.mark.parametrize(
    "text",
    [
        "favours trojans 1",
        "shame Achaeans 2",
        "name trojans Priam's sons",
        "fate trojans green",
        "move achaeans blue 4 hand lost; move achaeans purple 1 2 hand",
        "hero achaeans aias lost",
        "милости троянцы 0",
    ],
)
def test_an_edit_is_announced_and_shows_in_the_facts(text):
    game = skirmish(achaeans={"piles": PILES | {"2": ["purple 1"]}})
    outcome = STANDARD.edit(game.state, text)
    assert changed_facts(game.state, outcome.state, None)
    assert "GM" in speak(STANDARD, STANDARD.story(game.view(None), seen_by(None, outcome.events)))


def test_an_edit_changes_the_markers_of_both_sides():
    outcome = STANDARD.edit(skirmish().state, "favours all 2; favours both -50%; shame all +1")
    assert [(side.favours, side.shame) for side in outcome.state.sides] == [(1, 1), (1, 1)]
    assert outcome.events[-1].text == "shame trojans 1"


def test_an_edit_of_hidden_cards_does_not_name_them_in_public():
    game = skirmish(achaeans={"piles": PILES | {"2": ["purple 1"]}})
    text = "move achaeans red 1 hand 2; move achaeans purple 1 2 hand; hero achaeans Achilles"
    outcome = STANDARD.edit(game.state, text)
    side = outcome.state.sides[A]
    assert (side.piles["2"], side.hero, side.heroes[-1]) == ((Troop("red", 1),), "achilles", "aias")
    assert [event.text for event in seen_by(T, outcome.events)] == [None] * 3
    assert [len(changed_facts(game.state, outcome.state, v)) for v in (T, A, -1)] == [0, 2, 4]


def test_between_battles_the_gm_can_change_the_attacker_and_raise_a_hero():
    game = Game(trojans={"fallen": ["hector"]})
    state = STANDARD.edit(game.state, "attacker trojans; hero trojans hector").state
    assert (state.progress.awaited, state.sides[T].heroes[0]) == ((T,), "hector")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" ", "edit-unknown"),
        ("burn troy", "edit-unknown"),
        ("favours trojans 4", "position-favours"),
        ("favurs trojans 1", "word-misspelt"),
        ("attacker trojans", "edit-in-battle"),
        ("fate trojans red", "not-on-tile"),
        ("move achaeans red 1 hand lost", "position-hand-size"),
        ("move achaeans red 4 hand lost", "edit-not-there"),
        ("hero trojans aias", "edit-hero-unavailable"),
    ],
)
def test_a_faulty_edit_is_refused(text, key):
    with pytest.raises(Refusal) as caught:
        STANDARD.edit(skirmish().state, text)
    assert caught.value.key == key
    speak(STANDARD, [caught.value.phrase])


def test_an_edit_knows_the_name_that_an_earlier_one_gave():
    state = STANDARD.edit(skirmish().state, "name trojans Cid; shame Cid 1").state
    assert (state.sides[T].name, state.sides[T].shame) == ("Cid", 1)


def test_edits_are_suggested_a_word_at_a_time():
    view = skirmish().view(-1)
    assert list(STANDARD.suggest_edits(view, "Sh")) == ["shame"]
    assert list(STANDARD.suggest_edits(view, "shame")) == ["shame achaeans", "shame trojans"]
    assert list(STANDARD.suggest_edits(view, "fate trojans "))[-1] == "fate trojans blue"
    assert list(STANDARD.suggest_edits(view, "move trojans red 1 hand l")) == [
        "move trojans red 1 hand lost"
    ]
