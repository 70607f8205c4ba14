"""Buttons and autocomplete."""

import pytest

from bot.reports.text.voice import Voice
from engines.core.grammar import parts
from engines.core.referee import write_list
from engines.hector_achilles.model.cards import Troop
from engines.hector_achilles.orders.forms import Attack, Deploy, Discard, Play, acts_of
from engines.hector_achilles.rules.draft import Draft
from tests.engines.hector_achilles.table import (
    EACH_ROUND,
    STANDARD,
    A,
    Game,
    T,
    last_move,
    recorded,
    skirmish,
    speak,
)


def press(game, *labels):
    """The text of the orders that the last button gives."""
    view, path, say = game.view(game.mover), "", Voice("en", game.engine).plain
    for label in labels:
        choices = [
            choice for row in game.engine.menu(view, [], path).rows for choice in row.choices
        ]
        (choice,) = [choice for choice in choices if say(choice.label).startswith(label)]
        assert bool(choice.orders) == (label is labels[-1])
        path = choice.path
    return "; ".join(write_list(game.engine, [], choice.orders))


@pytest.mark.parametrize(
    ("labels", "text"),
    [
        (["red 1"], "play red 1"),
        (["green 3", "keep: you green, they purple"], "play green 3"),
        (["Deploy hero on", "green 3", "left: you yellow"], "deploy green 2; play green 3 left"),
        (["Discard…", "blue 4", "red 1"], "discard blue 4; play red 1"),
        (["Discard…", "red 1", "Draw and see"], "discard red 1"),
        (["Swap", "Draw and see"], "swap"),
        (["Retreat…", "Retreat"], "retreat"),
    ],
)
def test_buttons_gather_one_submission(labels, text):
    assert press(skirmish(), *labels) == text


def test_the_last_troop_needs_no_button():
    assert press(last_move(), "Deploy", "red 1") == "deploy red 1; play blue 1"
    assert press(last_move(), "Swap") == "swap; play blue 1"


def test_a_stale_path_gives_the_top_and_only_the_mover_has_a_menu():
    game = skirmish()
    top = STANDARD.menu(game.view(A), [], "")
    for path in "play-purple1", "favour", "play-red1", "retreat-", "/?/":
        assert STANDARD.menu(game.view(A), [], path) == top
    assert [STANDARD.menu(game.view(viewer), [], "") for viewer in (T, None, -1)] == [None] * 3


def submissions(engine, view, path=""):
    menu, voices = (
        engine.menu(view, [], path),
        [Voice(language, engine) for language in ("en", "ru")],
    )
    assert 1 <= len(menu.rows) <= 3
    speak(engine, [row.label for row in menu.rows] + [menu.prompt or ""])
    for choice in (choice for row in menu.rows for choice in row.choices):
        assert len(choice.path) <= 50
        assert all(len(voice.plain(choice.label)) <= 80 for voice in voices)
        yield from [choice.orders] if choice.orders else submissions(engine, view, choice.path)


def whole_moves(draft):
    if not draft.options():
        yield draft.acts
    for act in draft.options():
        yield from whole_moves(draft.take(act))


@pytest.mark.parametrize("engine", [STANDARD, EACH_ROUND])
def test_the_menu_offers_every_legal_move_and_nothing_else(engine):
    samples = {}
    for step in recorded(3, engine=engine)[:-1]:
        state = step.outcome.state
        view = engine.view(state, state.progress.awaited[0])
        samples[state.battle and state.battle.stage, len(Draft.begin(view).hand) > 2] = view
    assert len(samples) >= 5
    for view in samples.values():
        offered = set()
        for orders in submissions(engine, view):
            assert not any(engine.forecast(view, orders).refusals)
            offered.add(Draft.begin(view).after(acts_of(orders)).sent().acts)
        assert offered >= set(whole_moves(Draft.begin(view)))


def suggested(game, form, field, earlier=(), **given):
    suggestions = list(form.suggest(field, given, game.view(A), earlier))
    speak(game.engine, [suggestion.note for suggestion in suggestions if suggestion.note])
    return [str(suggestion.value) for suggestion in suggestions]


def test_suggestions_follow_the_fields_already_given():
    game, red = skirmish(), Troop("red", 1)
    assert suggested(game, Play, "troop") == ["blue 4", "green 3", "red 1"]
    assert suggested(game, Discard, "play", troop=red) == ["blue 4", "green 3"]
    assert suggested(game, Play, "turn", troop=red) == []
    deployed = [Deploy(Troop("green", 2))]
    assert suggested(game, Play, "turn", deployed, troop=red) == ["keep", "left", "right"]
    assert suggested(game, Discard, "troop", deployed) == suggested(game, Attack, "army") == []
    assert suggested(Game(), Attack, "pile") == ["1", "2", "3", "reserve"]
    assert suggested(Game(), Attack, "army") == ["1", "2", "3"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_subcommand_is_described(language):
    voice = Voice(language, STANDARD)
    for form in STANDARD.orders:
        assert voice.knows(f"command-{form.slash}")
        assert len(voice(form.help(STANDARD.rules))) > 40
        for field in (part.field for part in parts(form) if part.field):
            assert voice.knows(f"option-{form.slash}-{field}") or voice.knows(f"option-{field}")
