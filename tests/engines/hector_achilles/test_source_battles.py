"""The two battles of the review that the rules come from."""

from tests.engines.hector_achilles.table import A, Game, T, cards, with_rules

# The review hands Diomedes to the Trojan player and Sarpedon to the Achaean one.
ENGINE = with_rules(
    heroes={
        "achaeans": {"diomedes": None, "sarpedon": {"colour": "green", "strength": 5}},
        "trojans": {"sarpedon": None, "diomedes": {"colour": "blue", "strength": 5}},
    }
)


def opening():
    """The cards that the review shows lie on top. The rest of each pile does not matter."""
    piles = {
        A: {
            "reserve": cards("green 3"),
            "3": cards("green 2, green 4, green 3, blue 2"),
            "2": cards("brown 1, red 1, yellow 4, green 1, blue 3, blue 4, green 4"),
        },
        T: {
            "1": cards("blue 1, blue 4, purple 4, red 1, blue 3, brown 1"),
            "2": cards("blue 2, blue 1, blue 3, brown 3, purple 3, green 3"),
        },
    }
    for tops in piles.values():
        rest = [str(troop) for troop in ENGINE.rules.deck]
        for troop in (troop for top in tops.values() for troop in top):
            rest.remove(troop)
        for pile in "1", "2", "3", "reserve":
            top = tops.setdefault(pile, [])
            top += [rest.pop() for _ in range(12 - len(top))]
    return Game(
        ENGINE,
        achaeans={"piles": piles[A], "heroes": ["aias", "sarpedon"]},
        trojans={"piles": piles[T], "heroes": ["hector", "diomedes", "glaucus", "paris"]},
    )


def replay(game, moves):
    for seat, text, totals, fates in moves:
        assert game.mover == seat, text
        game.send(text)
        battle = game.state.battle or game.event("battle-ended").battle
        assert (battle.total(A, ENGINE.rules), battle.total(T, ENGINE.rules)) == totals, text
        assert f"{battle.fate(A)} {battle.fate(T)}" == fates, text


def first_battle():
    game = opening().send("attack reserve", fate_tile="green yellow purple blue")
    met = game.event("armies-met")
    assert (met.attacking, met.defending) == ("3", "1")
    replay(
        game,
        [
            (A, "fate green", (3, 1), "green purple"),
            (A, "play green 2", (5, 1), "green purple"),
            (T, "swap; play blue 4", (5, 5), "green purple"),
            (A, "play green 4", (9, 5), "green purple"),
            (T, "play purple 4", (9, 9), "green purple"),
            (A, "deploy green 2; play green 3", (15, 9), "green purple"),
            (T, "discard red 1; play blue 3", (15, 12), "green purple"),
            (A, "favour Aias; play blue 2", (18, 12), "green purple"),
            (T, "deploy blue 1; play brown 1", (18, 17), "green purple"),
        ],
    )
    return game


def test_the_first_battle_is_tied_and_both_keep_their_cards():
    game = first_battle()
    ending = game.event("battle-ended")
    assert (ending.scores, ending.winner) == ((16, 16), None)
    assert game.sizes(A) == {"1": 12, "2": 12, "3": 13, "reserve": 11}
    assert game.sizes(T) == {"1": 11, "2": 12, "3": 12, "reserve": 12}
    assert [(side.heroes[-1], side.favours) for side in game.state.sides] == [
        ("aias", 3),
        ("diomedes", 3),
    ]
    assert (game.state.turn, game.mover) == (2, T)


def test_the_second_battle_costs_the_trojans_five_troops():
    game = first_battle().send("attack 2", fate_tile="green red brown yellow")
    replay(
        game,
        [
            (T, "fate green", (1, 2), "brown green"),
            (T, "discard blue 1; play blue 3", (1, 5), "brown green"),
            (A, "discard red 1; play yellow 4", (5, 5), "brown green"),
            (T, "swap; play brown 3", (5, 8), "brown green"),
            (A, "discard green 1; play blue 4 left", (9, 8), "yellow red"),
            (T, "play purple 3 right", (9, 11), "brown green"),
            (A, "deploy brown 1; play blue 3 left", (16, 11), "yellow red"),
            (T, "play green 3", (16, 14), "yellow red"),
            (A, "favour yellow 4; play green 4", (21, 14), "yellow red"),
        ],
    )
    ending = game.event("battle-ended")
    assert (ending.scores, ending.winner, ending.shown) == ((14, 3), A, (None, "paris"))
    lost = [str(troop) for troop in game.state.sides[T].lost]
    assert lost == cards("blue 2, blue 3, brown 3, purple 3, green 3")
    assert (game.sizes(A)["2"], game.sizes(T)["2"], game.mover) == (10, 6, A)
