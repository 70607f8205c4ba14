import re

import pytest

from engines.core.phrases import Refusal, percent
from engines.core.selfplay import play
from tests.engines.age_of_war.tables import ENGINE, position, said, step


def test_a_siege_shows_every_roll_of_its_own_turn():
    state = position("D C C C C C C", ben=["Odani"])
    outcome = step(state, "siege Odani", "D D D A A A", "3 3 3 3 C")
    view = ENGINE.view(outcome.state, None)
    story = said(ENGINE.story(view, outcome.events))
    assert story[0].startswith("Aki lays siege to Odani (chance ")
    assert [line.replace("\ufe0f", "").replace("\u20e3", "") for line in story[1:]] == [
        "👑 🐎 🐎 🐎 🐎 🐎 🐎 → Odani: 👑",
        "👑 👑 👑 🏹 🏹 🏹 → drops a die",
        "🐎 3 3 3 3 → Odani: ⚔10",
        "🏯 Aki takes Odani from Ben.",
    ]
    assert said(ENGINE.situation(view))[0].startswith("🎲 Ben has rolled")


def test_a_turn_played_by_hand_names_its_player_once():
    first = step(position(), "fill Gifu D", "A C 1 1 1 1")
    second = step(first.state, "fill A", "C D D D D")
    view = ENGINE.view(second.state, None)
    story = said(ENGINE.story(view, [*first.events, *second.events]))
    assert (len(story), story[0]) == (3, "Aki attacks.")
    assert said(ENGINE.situation(view))[1] == "Target Gifu, still to fill: 🐎 (chance 100%)."


def test_odds():
    state = position("3 3 3 3 3 3 3", aki=["Gifu"])
    assert said(ENGINE.odds(ENGINE.view(state, 0), [], None))[1] == "• Odani 100% · 1 point"
    assert "• Odani 33.8% · 1 point" in said(ENGINE.odds(ENGINE.view(state, 1), [], None))
    russian = said(ENGINE.odds(ENGINE.view(state, None), [], "одани"), "ru")
    assert "33,8% из центра" in russian[0]
    assert len(russian) == 4
    with pytest.raises(Refusal, match="word-misspelt"):
        ENGINE.odds(ENGINE.view(state, 0), [], "Odany")


def test_rounding_promises_nothing():
    assert said(map(percent, [0, 1e-6, 0.99999, 1])) == ["0%", "0.1%", "99.9%", "100%"]


def test_the_briefing_names_clans_that_are_one_castle_short():
    view = ENGINE.view(position(aki=["Takahashi"], ben=["Edo", "Kiyosu"]), 0)
    briefing = said(ENGINE.briefing(view, []))
    assert "You need only Gassantoda to unite the Mori clan, worth 5." in briefing
    assert "Ben needs only Inuyama to unite the Tokugawa clan, worth 8." in briefing


def test_a_whole_game_is_told_in_russian():
    texts = []
    for played in play(ENGINE, ["normal"] * 2, "words"):
        view = ENGINE.view(played.outcome.state, 0)
        texts += [*ENGINE.story(view, played.outcome.events), *ENGINE.briefing(view, [])]
    texts += [part for fact in ENGINE.facts(view) for part in (fact.label, fact.value)]
    texts += [line for topic in ENGINE.topics(None) for line in (topic.title, *topic.lines)]
    texts += [order.help(ENGINE.rules) for order in ENGINE.orders]
    latin = set(re.findall("[A-Za-z]+", " ".join(said(texts, "ru"))))
    assert latin == {"Player", "Age", "of", "War", "odds"}
    assert any("The centre is empty" in line for line in said(texts))
