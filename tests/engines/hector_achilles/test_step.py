import pytest

from engines.hector_achilles.model.cards import Troop
from tests.engines.hector_achilles.table import (
    EACH_ROUND,
    PILES,
    A,
    Game,
    T,
    cards,
    last_move,
    recorded,
    skirmish,
)

FILLER = cards("yellow 1, yellow 1, yellow 2, yellow 2, yellow 3, yellow 3")


def with_vanguard(troop, own=PILES, **trojans):
    return Game(achaeans={"piles": own | {"reserve": [troop, *FILLER]}}, trojans=trojans)


@pytest.mark.parametrize(("strength", "armies"), [(1, "13"), (2, "22"), (3, "31")])
def test_the_vanguard_names_the_armies_whatever_was_asked_for(strength, armies):
    met = with_vanguard(f"red {strength}").send("attack reserve 2").event("armies-met")
    assert met.attacking + met.defending == armies


def test_on_a_four_the_attacker_chooses_before_the_tile_is_drawn():
    game = with_vanguard("red 4").send("attack reserve")
    assert (game.state.battle.stage, game.state.battle.tile) == ("army", ())
    assert game.send("army 1").event("armies-met").defending == "3"


def test_an_army_named_ahead_saves_the_question():
    assert with_vanguard("red 4").send("attack reserve 3").event("armies-met").attacking == "3"


def test_reserves_stand_in_for_armies_that_are_gone():
    game = with_vanguard("red 1", {"2": 7}, piles={"1": 7, "reserve": 12})
    assert game.refusal("attack 1") == "army-gone"
    game.send("attack reserve", fate_tile="green yellow purple blue").send("fate blue")
    assert (game.sizes(A), game.sizes(T)) == ({"2": 7, "reserve": 2}, {"1": 7, "reserve": 7})
    assert game.fates() == ("blue", "yellow")


def test_a_side_without_heroes_fights_without_one():
    fallen = ["hector", "glaucus", "aeneas", "sarpedon", "paris", "acamas"]
    game = with_vanguard("red 1", fallen=fallen)
    game.send("attack reserve", fate_tile="green yellow purple blue").send("fate green")
    game.send(f"play {game.state.sides[A].hand[0]}")
    assert game.state.sides[T].hero is None
    assert game.refusal("swap") == "no-hero-in-hand"


def test_no_tile_comes_again_until_all_are_used():
    for game in recorded(1, ("random", "random")), recorded(2, ("normal", "normal")):
        tiles = [roll.result for step in game for roll in step.rolls if roll.id == "fate tile"]
        assert len(tiles) > 6
        assert len(set(tiles[:6])) == 6
        assert len(set(tiles[6:12])) == len(tiles[6:12])


@pytest.mark.parametrize(
    "text",
    [
        "deploy green 2; play green 3 left",
        "deploy green 2; play green 3; turn left",
        "deploy green 2 play green 3 left",
        "Deploy GREEN2 3 green yellow",
        "выставить зелёный 2; сыграть зеленый 3 влево",
    ],
)
def test_action_troop_and_turn_are_one_submission(text):
    game = skirmish().send(text)
    assert [event.kind for event in game.events] == ["hero-deployed", "troop-played", "tile-turned"]
    assert (game.fates(), game.mover) == (("yellow", "blue"), T)


def test_a_player_may_stop_to_see_a_drawn_troop_and_play_it():
    game = skirmish(achaeans={"piles": PILES | {"2": ["purple 4"]}})
    assert game.refusal("discard red 1; play purple 4") == "not-in-known-hand"
    game.send("discard red 1")
    assert (game.mover, game.event("troop-drawn").audience) == (A, (A,))
    assert game.refusal("swap") == game.refusal("retreat") == "one-action"
    assert game.send("play purple 4").mover == T


def test_a_move_is_told_in_the_order_of_play():
    kinds = [event.kind for event in skirmish().send("discard red 1; play blue 4 right").events]
    assert kinds == ["troop-discarded", "troop-drawn", "troop-played", "tile-turned"]


def test_a_discard_draws_from_the_reserve_when_the_army_is_empty():
    game = skirmish(achaeans={"piles": {"2": [], "reserve": ["purple 4"]}}).send("discard red 1")
    assert Troop("purple", 4) in game.state.sides[A].hand
    empty = skirmish(achaeans={"piles": {"2": [], "reserve": []}})
    assert empty.refusal("discard red 1") == "nothing-to-draw"


def test_a_swapped_hero_goes_to_the_bottom():
    side = skirmish(achaeans={"heroes": ["menelaus"]}).send("swap").state.sides[A]
    assert (side.hero, side.heroes[-1]) == ("menelaus", "aias")


def test_nobody_is_asked_to_play_a_last_troop():
    game = last_move(trojans={"piles": PILES | {"2": ["red 2"]}}).send("discard blue 1")
    assert (game.event("troop-played").troop, game.state.turn) == (Troop("red", 2), 2)


def test_a_last_troop_that_takes_the_lead_leaves_the_tile_to_decide():
    trojans = {"played": cards("purple 4, red 4, red 1, blue 1"), "piles": PILES | {"2": ["red 3"]}}
    game = last_move(trojans=trojans).send("discard blue 1")
    assert (game.state.battle.stage, game.mover) == ("turn", T)
    assert game.refusal("play red 3") == "not-now"
    assert game.send("turn right").event("battle-ended").battle.fate(A) == "blue"


def test_two_equal_troops_are_asked_about_because_silence_would_reveal_them():
    game = skirmish(
        achaeans={"played": cards("red 1, red 2, red 3"), "hand": cards("blue 4, blue 4")},
        trojans={"played": cards("red 1, red 2, red 3"), "hand": cards("blue 4, blue 3")},
    )
    assert (game.send("swap").state.battle.stage, game.mover) == ("troop", A)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("play purple 2", "not-in-hand"),
        ("play red 1 left", "turn-needs-lead"),
        ("play green 3 purple", "turn-too-far"),
        ("play green 3; play blue 4", "move-complete"),
        ("play green 3 left; turn left", "move-complete"),
        ("play red 1; swap", "move-complete"),
        ("retreat; play red 1", "move-complete"),
        ("swap; discard red 1", "one-action"),
        ("deploy blue 4", "not-on-field"),
        ("favour green 2", "favour-needs-hero"),
        ("swap left", "not-now"),
        ("attack 1", "not-now"),
        ("play green", "troop-expected"),
        ("play gren 3", "word-misspelt"),
        ("favour Aiass", "word-misspelt"),
    ],
)
def test_a_faulty_move_is_refused_whole(text, key):
    assert skirmish().refusal(text) == key


def test_other_refusals():
    assert skirmish().refusal("play red 1", seat=T) == "not-your-move"
    assert Game().refusal("attack 1; fate green") == "see-first"
    laying = Game().send("attack 1 1", fate_tile="green yellow purple blue")
    assert laying.refusal("fate red") == "not-on-tile"
    alone = {"fallen": ["achilles", "diomedes", "odysseus", "agamemnon", "menelaus"]}
    assert skirmish(achaeans=alone).refusal("swap") == "no-other-hero"
    deployed = {"played": [{"troop": "green 2", "hero": "aias"}], "hero": None}
    assert skirmish(achaeans=deployed | {"favours": 0}).refusal("favour hero") == "no-favours"
    assert skirmish(achaeans=deployed).refusal("favour green 2") == "not-on-field"
    assert Game(over=True).refusal("attack 1", seat=A) == "war-over"


def test_once_a_round_the_attacker_turns_the_tile_as_its_next_move_begins():
    game = skirmish(EACH_ROUND)
    assert game.refusal("play blue 4 left") == "turn-after-round"
    game.send("play blue 4").send("play red 1")
    assert (game.state.battle.stage, game.mover) == ("turn", A)
    assert game.send("turn right; play green 3").fates() == ("blue", "yellow")
    assert game.send("play red 2").send("play red 1").fates() == ("blue", "yellow")


def test_once_a_round_a_leading_defender_turns_the_tile_with_its_troop():
    game = skirmish(EACH_ROUND).send("play red 1").send("play purple 4 left")
    assert (game.fates(), game.mover, game.state.battle.stage) == (("yellow", "blue"), A, "action")


def test_once_a_round_the_attacker_has_the_last_word_if_it_leads():
    game = last_move(engine=EACH_ROUND).send("play blue 1")
    assert game.mover == A
    assert game.send("turn keep").event("battle-ended").scores == (12, 4)
