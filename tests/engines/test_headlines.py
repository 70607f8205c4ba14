"""The headlines and results of the games that are taken in turns."""

import re
from itertools import groupby

import pytest

from bot.reports.text.voice import Voice
from engines.core import config, roll_words
from engines.core.catalogue import engine_named
from engines.core.seats import PUBLIC
from engines.core.selfplay import play
from tests.engines.age_of_war.tables import position, said


def turns_of(engine):
    """Each turn's view, events and earlier view, and all the game's rolls."""
    steps = list(play(engine, [engine.levels[0]] * 2, "news"))
    views = [engine.view(step.outcome.state, PUBLIC) for step in steps]
    turns = []
    for _, group in groupby(range(1, len(steps)), lambda n: views[n - 1].progress.turn):
        places = list(group)
        events = [e for n in places for e in steps[n].outcome.events if e.audience is None]
        turns.append((views[places[-1]], events, views[places[0] - 1]))
    return turns, [roll for step in steps for roll in step.rolls]


@pytest.mark.parametrize("name", ["age-of-war", "hector-achilles"])
def test_a_whole_game_has_headlines_and_russian_rolls(name):
    engine = engine_named(name).standard()
    turns, rolls = turns_of(engine)
    names = turns[0][0].progress.names
    found = [headline.text for turn in turns for headline in engine.headlines(*turn)]
    for language in config.LANGUAGES:
        assert len({*map(Voice(language, engine).plain, found)}) >= 10
    for roll in rolls:
        shown = roll_words.shown(engine, roll.id, "ru", names)
        assert not re.search("[a-z]", shown)
        assert roll_words.in_english(engine, shown.upper(), names) == roll.id


def test_a_battle_says_which_cards_scored():
    engine = engine_named("hector-achilles").standard()
    lines = [line for view, events, _ in turns_of(engine)[0] for line in engine.story(view, events)]
    scorings = [line for line in lines if line.key == "battle-scoring"]
    say = Voice("en", engine).plain
    assert scorings
    for line in scorings:
        counted = re.sub(r"over \w+ \d", "", say(line.args["cards"]))
        assert sum(map(int, re.findall(r"\d+", counted))) == line.args["score"]


def test_an_age_of_war_tie_says_how_it_was_broken():
    engine = engine_named("age-of-war").standard()
    points = {castle: each.points for castle, each in engine.rules.castles.items()}
    two = next(castle for castle in ("Kiyosu", "Azuchi", "Matsumoto") if points[castle] == 2)
    view = engine.view(position(aki=[two], ben=["Gifu", "Inuyama"]), PUBLIC)
    notes = engine.result_notes(view)
    assert said(notes) == ["Ben and Aki are tied on 2, so the most castles decide: 2 to 1."]
    assert "2 против 1" in said(notes, "ru")[0]
    assert [fact.value for fact in engine.score_sources(view, 1)] == [1, 1]
