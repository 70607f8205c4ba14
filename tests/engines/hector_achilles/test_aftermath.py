import pytest

from tests.engines.hector_achilles.table import (
    PILES,
    STANDARD,
    A,
    T,
    cards,
    last_move,
    skirmish,
    speak,
)

TIED = {"played": cards("purple 4, purple 4, purple 3, red 1"), "hand": ["purple 1"]}


def told(game):
    return speak(STANDARD, STANDARD.story(game.view(None), game.events))


def test_the_loser_loses_all_it_played_and_the_winner_nothing():
    played = ["purple 4", {"troop": "red 1", "hero": "acamas", "favours": 2}, "red 1", "blue 1"]
    game = last_move(trojans={"played": played, "hero": None}).send("play blue 1")
    achaeans, trojans = game.state.sides
    assert game.event("battle-ended").scores == (12, 9)
    assert (trojans.fallen, trojans.favours, game.sizes(T)["2"]) == (("acamas",), 1, 7)
    assert (achaeans.heroes[-1], game.sizes(A)["2"], game.mover) == ("aias", 12, A)
    assert "loses purple 4, red 1, red 1, blue 1, blue 1, Acamas, 2 favours" in told(game)


def test_a_hero_in_hand_lends_his_colour_and_survives_defeat():
    game = last_move(trojans={"hero": "aeneas"}).send("play blue 1")
    assert game.event("battle-ended").scores == (12, 6)
    assert game.state.sides[T].heroes[-1] == "aeneas"


def test_a_favour_on_a_troop_of_the_wrong_colour_adds_to_the_total_alone():
    played = ["purple 4", {"troop": "red 1", "hero": "acamas"}, "red 1", "blue 1"]
    game = last_move(trojans={"played": played, "hero": None}).send("favour red 1; play blue 1")
    assert game.event("troop-played").totals == (12, 11)
    assert game.event("battle-ended").scores == (12, 7)


@pytest.mark.parametrize(("own", "theirs", "after"), [(0, 0, 1), (2, 0, 3), (2, 4, 2)])
def test_a_retreat_costs_a_troop_for_each_earlier_shame(own, theirs, after):
    game = skirmish(achaeans={"shame": own}, trojans={"shame": theirs}).send("retreat")
    assert (game.sizes(A)["2"], game.state.sides[A].shame) == (11 - own, after)
    assert (game.sizes(T)["2"], game.mover) == (12, T)
    assert game.event("battle-ended").shown == (None, None)
    assert ("to shame" in told(game)) == bool(own)


def test_an_army_of_five_joins_the_reserve_and_one_of_six_stands():
    game = last_move(trojans={"piles": PILES | {"2": 5, "3": 6}}).send("play blue 1")
    assert game.sizes(T) == {"1": 7, "3": 6, "reserve": 17}
    assert "loses army 2" in told(game)


def test_an_army_that_only_gave_the_vanguard_can_break_too():
    game = last_move(achaeans={"piles": PILES | {"1": 5}}).send("play blue 1")
    assert "1" not in game.sizes(A)


@pytest.mark.parametrize(
    ("achaeans", "trojans", "winners"),
    [
        ({}, {"piles": {"2": 5, "reserve": 20}}, (A,)),
        ({}, {"piles": {"1": 12, "reserve": 5}}, (A,)),
        ({"piles": PILES | {"reserve": 5}}, {}, (T,)),
        ({"piles": PILES | {"reserve": 5}}, {"piles": {"2": 5, "reserve": 20}}, (A,)),
        ({"piles": PILES | {"reserve": 5}}, TIED | {"piles": PILES | {"reserve": 5}}, ()),
    ],
)
def test_the_war_ends(achaeans, trojans, winners):
    game = last_move(achaeans, trojans)
    progress = game.send(f"play {game.state.sides[T].hand[0]}").state.progress
    assert (progress.over, progress.winners, progress.awaited) == (True, winners, ())
    assert progress.turn == 1
    assert ("wins the war" if winners else "draw") in told(game)
    assert not winners or STANDARD.standings(game.view(None))[0].seat == winners[0]


def test_a_broken_army_can_save_the_reserve():
    game = last_move(trojans={"piles": {"1": 9, "2": 1, "reserve": 5}}).send("play blue 1")
    assert not game.state.over


def test_ten_ties_in_a_row_draw_the_war():
    assert last_move(trojans=TIED, ties=8).send("play purple 1").state.ties == 9
    assert last_move(ties=9).send("play blue 1").state.ties == 0
    game = last_move(trojans=TIED, ties=9).send("play purple 1")
    assert (game.state.over, game.state.winners) == (True, ())
    assert "in a row: 10" in told(game)
