from dataclasses import replace
from itertools import pairwise

import pytest
import yaml

from bot.reports.text.voice import Voice
from bot.reports.turns.front_page import MOST_WORDS, USUAL_WORDS, Told, count_words, front_page
from engines.civilization.model import events as ev
from engines.civilization.text.cities import city_name
from engines.core import config
from engines.core.events import seen_by
from engines.core.headlines import leading
from engines.core.seats import PUBLIC, REFEREE
from engines.core.selfplay import play
from tests.engines.civilization.positions import CIV, position, resolved, story, voice

WORLD = """
turn: 9
fog: "off"
map: [P P P P P P, P P P P P P, P P P P P P]
cells:
  A1: {owner: Rome, city: Rome}
  B1: {owner: Gaul, city: Utica}
  C1: {owner: Gaul, city: Gaul}
  F3: {owner: Nubia, city: Nubia}
"""
ROME = "techs: [horseback_riding], wealth: 50, at_war: [Gaul]"


class Played:
    def __init__(self, rome="", gaul="", nubia="", viewer=PUBLIC, **more):
        given = {"Rome": rome, "Gaul": gaul, "Nubia": nubia}
        data = yaml.safe_load(WORLD) | more
        data["nations"] = {name: yaml.safe_load(f"{{{text}}}") for name, text in given.items()}
        self.outcome, _ = resolved(data)
        assert not self.outcome.refused
        self.view = CIV.view(self.outcome.state, viewer)
        self.events = seen_by(viewer, self.outcome.events)
        turn = self.view, self.events, CIV.view(position(data).state, viewer)
        self.top = [headline.text for headline in leading(CIV.headlines(*turn))]
        self.lines = [line.wordings[0] for each in CIV.summary(*turn) for line in each]
        self.say = voice(self.outcome.state)
        voice(self.outcome.state, "ru").lines([*self.top, *self.lines])

    @property
    def kinds(self):
        return [line.key.removeprefix("headline-") for line in self.top]


def test_a_city_that_an_army_only_crosses_is_not_said_to_be_taken():
    turn = Played(f"{ROME}, units: {{1: army A1}}", viewer=0, orders={"Rome": ["move 1 B1 C1"]})
    told, news = story(turn.outcome, PUBLIC), turn.say.lines(CIV.news(turn.view, turn.events))
    assert "Rome passes through Utica (B1)" in told and "Rome occupies Gaul (C1)" in told
    assert "You took Gaul (C1)" in news and "Utica" not in news
    assert turn.kinds[0] == "capital-lost"
    assert "Rome took the city of Gaul from Gaul without a fight." in turn.say(turn.lines[0])

    fought = Played(
        f"{ROME}, units: {{1: army A1}}",
        "wealth: 9, units: {1: army B1}",
        orders={"Rome": ["move 1 B1 C1"]},
        rolls={"duel B1": "attacker"},
    )
    assert "occupies the cell" not in story(fought.outcome, PUBLIC)


def test_nobody_is_told_that_a_starved_army_was_disbanded():
    armies = dict.fromkeys(range(1, 6), "army A1")
    turn = Played(f"wealth: 50, units: {armies}", viewer=0, orders={"Rome": ["disband 1"]})
    own, public = story(turn.outcome, 0), story(turn.outcome, PUBLIC)
    assert "disbands army 1 at A1." in own and "short of food, and loses: army 5 at A1" in own
    assert "Rome no longer has armies 1+5+4+3 at A1" in public
    assert "disband" not in public and "food" not in public
    assert "Rome lost 3 armies for want of food" in turn.say.lines(turn.lines)


def test_a_war_is_told_with_its_losses_and_an_upset_makes_a_headline():
    armies = dict.fromkeys(range(1, 5), "army A1")
    turn = Played(
        f"{ROME}, units: {armies}",
        "wealth: 9, units: {1: army B1, 2: army B1}",
        orders={"Rome": ["move 1,2,3,4 B1"]},
        rolls={"duel B1": "attacker", "duel B1 #*": "defender"},
    )
    line = "Rome stormed Utica (B1) and was beaten: Rome lost 4 armies to Gaul's 1."
    assert line in turn.say(turn.lines[0])
    assert turn.kinds == ["leader", "upset"] and turn.top[1].args["percent"] == 19


@pytest.mark.parametrize(
    ("kinds", "rome", "more"),
    [
        (["betrayal"], "allies: [Gaul]", {"Rome": ["war Gaul"]}),
        (["war"], "", {"Rome": ["war Gaul"], "Gaul": ["war Rome"]}),
        (["coalition"], "", {"Rome": ["war Gaul"], "Nubia": ["war Gaul"], "Gaul": ["war Rome"]}),
        (
            ["peace"],
            "at_war: [Gaul]",
            {"Rome": ["treaty Gaul peace"], "Gaul": ["treaty Rome peace"]},
        ),
        (
            ["deserted"],
            "allies: [Gaul, Nubia]",
            {"Gaul": ["cancel Rome alliance"], "Nubia": ["cancel Rome alliance"]},
        ),
        (
            ["leader", "new-era"],
            "techs: [crafts, fishing], science: 30",
            {"Rome": ["research currency", "research art"]},
        ),
    ],
)
def test_headlines(kinds, rome, more):
    assert Played(rome, "techs: [crafts]", orders=more).kinds == kinds


def test_under_private_fog_the_public_learns_nothing_of_a_conquest():
    orders = {"Rome": ["move 1 B1"]}
    for viewer, knows in (PUBLIC, False), (2, False), (1, True):
        turn = Played(f"{ROME}, units: {{1: army A1}}", viewer=viewer, fog="private", orders=orders)
        assert ("Utica" in turn.say.lines([*turn.top, *turn.lines])) == knows


def test_a_whole_game_keeps_within_its_words_whatever_the_names():
    steps = [played.outcome for played in play(CIV, ["normal"] * 6, "front page")]
    wordy = tuple(f"{' '.join('abcdefghijklmno')} {seat}" for seat in range(6))
    counts, wordings = [], set()
    for before, after in pairwise(steps):
        views = [CIV.view(outcome.state, PUBLIC) for outcome in (after, before)]
        told = Told(CIV, *views, seen_by(PUBLIC, after.events))
        wordings |= {line.args["text"].args["wording"] for line in told.headlines()}
        for language in config.LANGUAGES:
            page = front_page(told, Voice(language, CIV), taken=40)
            counts.append(40 + count_words(f"{page.body} {page.standings}"))
            assert all(name in page.body for name in views[0].progress.names) or not page.abridged
        renamed = replace(views[0], progress=replace(views[0].progress, names=wordy))
        page = front_page(replace(told, view=renamed), Voice("en", CIV), taken=40)
        assert 40 + count_words(f"{page.body} {page.standings}") <= MOST_WORDS < 300
    assert sorted(counts[18:38])[10] <= USUAL_WORDS and max(counts) <= MOST_WORDS
    assert len(wordings) == 3

    end, say = CIV.view(steps[-1].state, REFEREE), voice(steps[-1].state)
    for seat, score in enumerate(end.scores):
        assert sum(fact.value for fact in CIV.score_sources(end, seat)) == score
    countdowns = [say.lines(CIV.countdown(CIV.view(s.state, PUBLIC))) for s in steps[16:20]]
    assert countdowns[0] == "" and "3 turns" in countdowns[1] and "last turn" in countdowns[3]
    founded = next(e for s in steps[1:] for e in s.events if e.kind == "city-founded")
    assert any(say(city_name(founded.cell, founded.city)) in story(s, PUBLIC) for s in steps[:6])


def test_a_coming_victory_and_wonders_lead_the_page():
    turn = Played()
    events = [
        ev.WonderBuilt(seat=1, wonder="pyramids", cell="B1"),
        ev.WonderPassed(wonder="colossus", loser=1, seat=None),
        ev.WorldEventStruck(event="plague", seats=(0, 1, 2)),
        ev.CountdownBegan(seat=0, goal="conquest", turn=11),
    ]
    top = [headline.text for headline in leading(CIV.headlines(turn.view, events, turn.view))]
    keys = [line.key.removeprefix("headline-") for line in top]
    assert keys == ["goal-near", "wonder", "wonder-destroyed"]
    for language in config.LANGUAGES:
        assert "Rome" in voice(turn.outcome.state, language).lines(top)
