"""Odds, briefings, help and pictures."""

import io
from itertools import combinations

import pytest
from PIL import Image

from bot.reports.text.voice import Voice
from engines.core.phrases import Refusal
from engines.hector_achilles.advice.chances import final_scores
from engines.hector_achilles.picture.sprites import DYES, IVORY, emblem
from tests.engines.hector_achilles.table import (
    STANDARD,
    A,
    Game,
    T,
    cards,
    last_move,
    skirmish,
    speak,
    with_rules,
)


def test_the_spread_of_scores_matches_counting_every_hand():
    game = skirmish(
        achaeans={"played": cards("red 1, red 2, red 3"), "hand": cards("blue 4, blue 4")},
        trojans={"played": cards("purple 1, purple 2, red 3"), "hand": cards("blue 4, blue 3")},
    )
    view, scores = game.view(A), []
    for hero in STANDARD.rules.heroes.trojans.values():
        colours = {"purple", hero.colour}
        on_field = [1, 2, 3 * ("red" in colours)]
        for hand in combinations(view.unseen_troops(T).elements(), 2):
            in_hand = sum(troop.strength for troop in hand if troop.colour in colours)
            scores.append(sum(on_field) - min(on_field) + hero.strength + in_hand)
    counted = {score: scores.count(score) / len(scores) for score in set(scores)}
    assert final_scores(view, view.battle, T) == pytest.approx(counted)


def odds(game, viewer, target=None):
    return speak(STANDARD, STANDARD.odds(game.view(viewer), [], target))


def test_odds_at_each_stage():
    assert "25%: army 1 (12) against army 3 (12)" in odds(Game(), None)
    four = Game(
        achaeans={"piles": {"1": 9, "reserve": ["red 4", *cards("red 1, red 2") * 2, "red 3"]}}
    )
    assert "reserve (5) against army 2 (12)" in odds(four.send("attack reserve"), A)
    four.send("army 1", fate_tile="green yellow purple blue")
    assert "Trojans with purple, 1.7" in odds(four, A, "green")
    assert "With purple (as it lies): win 0%, tie 0%, lose 100%" in odds(last_move(), T)


@pytest.mark.parametrize(("target", "key"), [("red", "not-on-tile"), ("gren", "word-misspelt")])
def test_odds_of_a_colour_that_is_not_there(target, key):
    with pytest.raises(Refusal, match=key):
        odds(skirmish(), A, target)


def test_a_briefing_and_the_facts_hold_the_hand_for_its_owner_alone():
    game = skirmish(ties=1).send("discard red 1")
    own, theirs = (speak(STANDARD, STANDARD.briefing(game.view(seat), [])) for seat in (A, T))
    assert "Aias (brown 5)" in own
    assert "Discarded in secret: red 1" in own
    assert "Discarded" not in theirs
    facts = [part for fact in STANDARD.facts(game.view(-1)) for part in (fact.label, fact.value)]
    assert "Trojans: hero in hand\nParis (purple 4)" in speak(STANDARD, facts)


def test_news_of_a_finished_battle_is_its_result():
    game = last_move().send("play blue 1")
    keys = [line.key for line in STANDARD.news(game.view(A), game.events)]
    assert keys[:3] == ["battle-scoring", "battle-scoring", "event-battle-won"]


def test_help_uses_the_rulesets_numbers():
    engine = with_rules(stalemate=17, heroes={"trojans": {"hector": {"strength": 9}}})
    text = speak(
        engine, [line for page in engine.topics(None) for line in (page.title, *page.lines)]
    )
    assert "reaches 17" in text
    assert "Hector (red 9)" in text


def picture(game, viewer, language="en", events=()):
    say = Voice(language, game.engine).plain
    drawn = game.engine.picture(game.view(viewer), say, events)
    return Image.open(io.BytesIO(drawn.png)), drawn.alt


def test_only_the_private_picture_has_the_hand():
    (public, public_alt), (private, private_alt) = picture(skirmish(), None), picture(skirmish(), A)
    assert private.height > public.height
    assert "blue 4, blue 4, green 3, red 1" in private_alt
    assert "blue 4" not in public_alt


@pytest.mark.parametrize(("language", "said"), [("en", "wins the battle 12–4"), ("ru", "12–4")])
def test_a_finished_battle_is_still_shown_as_it_ended(language, said):
    game = last_move().send("play blue 1")
    (ended, alt), (cleared, _) = (picture(game, None, language, e) for e in (game.events, ()))
    assert said in alt
    assert DYES["green"] in {colour for _, colour in ended.getcolors(10**6)}
    assert DYES["green"] not in {colour for _, colour in cleared.getcolors(10**6)}


def test_a_crowded_picture_fits_and_its_alt_text_is_within_discords_limit():
    engine = with_rules(rounds=6, broken_at=6)
    side = {"played": cards("yellow 1, yellow 1, yellow 2"), "hand": cards("red 1, red 2") * 2}
    game = skirmish(engine, side | {"name": "Ж" * 32}, side | {"name": "特" * 32})
    image, alt = picture(game, -1, "ru")
    assert image.width == 800
    assert len(alt) <= 1024


def test_each_colour_has_a_shape_of_its_own():
    assert len({emblem(colour, 24, IVORY).tobytes() for colour in DYES}) == 6
