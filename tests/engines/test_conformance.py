"""What the bot relies on in every engine, checked on each installed game and on the example."""

import io
import json
import os
import subprocess
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.reports.text.voice import Voice
from engines.core import config
from engines.core.catalogue import installed
from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import seen_by
from engines.core.grammar import MAX_ORDER_LENGTH, parts, usage, write
from engines.core.house_rules import differences, load_setup
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import check_list, resolve_step, write_list
from engines.core.seats import PUBLIC, REFEREE
from tests.engines.sample_game import SECRET, digest, sample_game, stored
from tests.tiny_game import built_in

MOMENTS = 6
SPOILT_FILES = 25


@pytest.fixture(params=dict.fromkeys([*installed(), "pearls"]))
def engine(request):
    game = installed().get(request.param) or request.getfixturevalue("tiny_game")
    return game.standard()


@pytest.fixture
def steps(engine):
    return sample_game(type(engine))


@pytest.fixture
def moments(steps):
    """Some steps from the first to the last."""
    return [steps[(len(steps) - 1) * place // (MOMENTS - 1)] for place in range(MOMENTS)]


@pytest.fixture
def names(engine, steps):
    return engine.progress(steps[0].before).names


@pytest.fixture
def turns(engine, moments):
    """The view of an awaited seat at each of those steps, and the orders that it gave."""
    return [
        (engine.view(step.before, seat), step.orders[seat])
        for step in moments
        for seat in list(step.orders)[-1:]
    ]


def refusals(engine, view, orders):
    texts = write_list(engine, view.progress.names, orders)
    lines = check_list(engine, view, texts).lines
    return [(line.text, line.refusal) for line in lines if line.refusal]


def test_a_game_is_the_same_in_another_process(engine):
    other = subprocess.run(
        [sys.executable, "-m", "tests.engines.sample_game", engine.name],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
    )
    assert other.stdout.strip() == digest(type(engine)), other.stderr


def test_no_state_is_changed_once_it_is_made(steps):
    assert all(step.before.model_dump_json() == step.saved for step in steps)


def test_a_step_replays_from_storage_whichever_list_came_first(engine, moments):
    restored = type(engine)(engine.rules_type.model_validate_json(engine.rules.model_dump_json()))
    assert restored.rules.model_dump() == engine.rules.model_dump()
    for step in moments:
        state = engine.state_type.model_validate_json(step.saved)
        texts, dice = dict(reversed(step.texts.items())), Dice(SECRET, str(step.number))
        assert stored(resolve_step(restored, state, texts, dice)) == stored(step.outcome)


def test_a_step_replays_from_its_recorded_rolls(engine, moments):
    for step in moments:
        dice = Dice(SECRET, str(step.number))
        resolve_step(engine, step.before, step.texts, dice)
        fixed = Dice("another secret", "", {roll.id: roll.result for roll in dice.rolls})
        replayed = resolve_step(engine, step.before, step.texts, fixed)
        assert [roll.result for roll in fixed.rolls] == [roll.result for roll in dice.rolls]
        assert engine.progress(replayed.state) == engine.progress(step.outcome.state)


def test_events_are_listed_and_load_again(engine, steps, names):
    kinds = {event.kind: event for event in engine.events}
    assert len(kinds) == len(engine.events)
    for event in (event for step in steps for event in step.outcome.events):
        assert kinds[event.kind].model_validate_json(event.model_dump_json()) == event
        assert set(event.audience or ()) <= set(range(len(names)))


def test_the_standard_ruleset_as_house_rules_changes_nothing(engine):
    as_shipped = (engine.config / f"{engine.name}.yaml").read_bytes()
    for data in as_shipped, engine.rules.model_dump_json().encode():
        setup = load_setup(type(engine), data)
        assert setup.position is None
        assert differences(setup.engine, with_options=True) == []


def test_every_option_and_every_number_of_players_starts_a_game(engine):
    for option, values in engine.options.items():
        for value in values[0], values[-1]:
            rules = load_setup(type(engine), None, {option: value}).engine.rules
            assert rules.model_dump(mode="json")[option] == value
    for count in engine.players:
        names = tuple(f"Seat {seat}" for seat in range(count))
        assert engine.progress(engine.begin(names, Dice(SECRET, "0")).state).names == names


def test_a_written_position_reads_back(engine, moments):
    for step in moments:
        written = engine.write_position(step.outcome)
        plain = engine.write_position(Outcome(step.outcome.state))
        for text in json.dumps(written), yaml.safe_dump(written, sort_keys=False):
            state = load_setup(type(engine), text.encode()).position.state
            assert engine.write_position(Outcome(state)) == plain
            assert engine.progress(state) == engine.progress(step.outcome.state)


@pytest.mark.parametrize("game", built_in())
@pytest.mark.parametrize(
    ("written", "read"),
    [("a; b", ["a", "b"]), (["a; b", "", "c"], ["a; b", "", "c"]), (None, [])],
)
def test_a_text_of_orders_is_split_and_a_list_keeps_its_places(game, written, read):
    engine = installed()[game].standard()
    data = engine.write_position(engine.begin(["Ann", "Bob"], Dice("seed", "0")))
    assert engine.read_position(data | {"orders": {"Ann": written}}).orders[0] == read


def test_a_view_is_its_viewers_and_shows_the_same_after_loading(engine, moments, names):
    for step in moments:
        loaded = engine.state_type.model_validate_json(step.saved)
        for viewer in PUBLIC, REFEREE, *range(len(names)):
            view = engine.view(step.before, viewer)
            assert (view.seat, view.progress) == (viewer, engine.progress(step.before))
            assert list(engine.facts(view)) == list(engine.facts(engine.view(loaded, viewer)))
            assert {row.seat for row in engine.standings(view)} <= set(range(len(names)))


def test_the_computer_and_the_caretaker_play_legally(engine, steps, turns):
    assert [step.outcome.refused for step in steps if step.outcome.refused] == []
    for view, _ in turns:
        for level in engine.levels:
            assert refusals(engine, view, engine.computer(view, Random(1), level)) == []
        proposals = engine.suggest_orders(view, Random(1), [])
        assert refusals(engine, view, [order for each in proposals for order in each.orders]) == []
        orders = engine.caretaker(view, Random(1), engine.follow(view, []))
        assert refusals(engine, view, orders) == []
        assert orders or engine.simultaneous


def suggested(form, view, given=None, place=0):
    """Whole orders made of the first and the last suggestion for each field in turn."""
    given, fields = given or {}, [part for part in parts(form) if part.field]
    if place == len(fields):
        if given:
            yield form(**given)
        return
    part = fields[place]
    offered = list(form.suggest(part.field, given, view, ()))
    for suggestion in offered[:1] + offered[1:][-1:]:
        yield from suggested(form, view, given | {part.field: suggestion.value}, place + 1)
    if part.optional and not offered:
        yield from suggested(form, view, given, place + 1)


def choices(engine, view, most=10):
    """The choices of the menus that are nearest the top."""
    paths = [""]
    for path in islice(paths, most):
        if menu := engine.menu(view, [], path):
            assert len(menu.rows) <= 3
            for language in config.LANGUAGES:
                voice = Voice(language, engine, view.progress.names)
                assert all(voice(row.label) for row in menu.rows)
                assert menu.prompt is None or voice(menu.prompt)
            for choice in (choice for row in menu.rows for choice in row.choices):
                yield choice
                if not choice.orders and choice.path not in paths:
                    paths.append(choice.path)


def test_every_suggestion_is_accepted_and_fits(engine, turns, names):
    found = [
        (view, o) for view, _ in turns for form in engine.orders for o in suggested(form, view)
    ]
    assert found
    for view, order in found:
        assert refusals(engine, view, [order]) == []
        for language in config.LANGUAGES:
            context = engine.context(names, language)
            for part in parts(type(order)):
                if part.field and (value := getattr(order, part.field)) is not None:
                    assert 0 < len(part.param.write(value, context)) <= 100


def test_the_note_of_a_suggestion_can_be_said(engine, turns, names):
    for view, _ in turns:
        for form in engine.orders:
            for field in (part.field for part in parts(form) if part.field):
                notes = [each.note for each in form.suggest(field, {}, view, ()) if each.note]
                for language in config.LANGUAGES:
                    assert all(map(Voice(language, engine, names), notes[:5]))


def test_every_menu_choice_is_accepted_and_fits(engine, turns, names):
    for view, _ in turns:
        for choice in choices(engine, view):
            assert refusals(engine, view, choice.orders) == []
            assert all(len(t) <= MAX_ORDER_LENGTH for t in write_list(engine, names, choice.orders))
            assert len(choice.path) <= 50
            for language in config.LANGUAGES:
                say = Voice(language, engine, names).plain
                assert say(choice.label)
                assert choice.note is None or say(choice.note)


@pytest.mark.parametrize("language", [None, *config.LANGUAGES])
def test_an_order_reads_back_in_every_language(engine, steps, turns, names, language):
    played = [order for step in steps for given in step.orders.values() for order in given]
    offered = [o for view, _ in turns for form in engine.orders for o in suggested(form, view)]
    for order in dict.fromkeys(played + offered):
        text = write(order, engine.context(names, language))
        assert engine.grammar.read(text, engine.context(names)) == order, text


def shown(engine, view, events, orders):
    yield engine.title(view.progress.turn)
    yield from engine.story(view, events)
    yield from engine.situation(view)
    yield from (row.detail for row in engine.standings(view))
    yield from (part for fact in engine.facts(view) for part in (fact.label, fact.value))
    if view.seat not in (PUBLIC, REFEREE):
        forecast = engine.forecast(view, orders)
        yield from (*forecast.lines, *forecast.notes)
        yield from (refusal.phrase for refusal in forecast.refusals if refusal)
        yield from engine.news(view, events)
        yield from engine.briefing(view, orders)
        yield from engine.warnings(view, orders)
    with suppress(Refusal):
        yield from engine.odds(view, orders, None)


@pytest.mark.parametrize("language", config.LANGUAGES)
def test_all_that_is_shown_can_be_said(engine, steps, moments, names, language):
    """`tests/conftest.py` fails a test in which a message or one of its variables was missing."""
    voice = Voice(language, engine, names)
    for step in moments:
        for viewer in PUBLIC, REFEREE, 0, 1:
            view, events = engine.view(step.outcome.state, viewer), step.outcome.events
            phrases = shown(engine, view, seen_by(viewer, events), step.orders.get(viewer, ()))
            assert not any("\n" in voice(phrase) for phrase in phrases if phrase is not None)
    for step in steps:
        view = engine.view(step.outcome.state, REFEREE)
        assert all(map(voice, engine.story(view, step.outcome.events)))
    for topic in *engine.topics(None), *engine.topics(engine.view(steps[-1].before, 0)):
        assert voice(topic.title) and voice.lines(topic.lines)


@pytest.mark.parametrize("language", config.LANGUAGES)
def test_the_slash_commands_have_their_words(engine, language):
    voice = Voice(language, engine).plain
    keys = {"game-name", "game-summary", "button-mine"}
    keys |= {f"create-{option}" for option in engine.options}
    for form in engine.orders:
        slash = form.slash.replace(" ", "-")
        keys |= {f"command-{slash}", f"command-{form.slash.split()[0]}"}
        for field in (part.field for part in parts(form) if part.field):
            own = f"option-{slash}-{field}"
            keys.add(own if voice.knows(own) else f"option-{field}")
        assert voice(form.help(engine.rules)) and usage(form, engine.context((), language))
    assert [key for key in keys if not 0 < len(voice(Phrase(key))) <= 100] == []
    assert voice(Phrase("first-steps"))


def test_a_picture_is_a_png_with_words_for_those_who_cannot_see_it(engine, moments, names):
    outcome = moments[-2].outcome
    for viewer, language in (PUBLIC, "en"), (0, "ru"):
        view, say = engine.view(outcome.state, viewer), Voice(language, engine, names).plain
        if picture := engine.picture(view, say, seen_by(viewer, outcome.events)):
            assert Image.open(io.BytesIO(picture.png)).format == "PNG"
            assert 0 < len(picture.alt) <= 1024


def mangled(texts):
    """Good lines with some words lost, and others put in."""
    words = sorted({word for text in texts for word in text.split()})
    odd = ["0", "-1", "9" * 30, "²", "٣", '"', '""', ",", "-", "_", "\u200b", "\u00a8", "A0", "Z99"]
    word = st.sampled_from(words) | st.sampled_from(odd) | st.text(max_size=3)

    def splice(text, start, lost, new):
        old = text.split()
        return " ".join(old[:start] + new + old[start + lost :])

    spliced = st.builds(
        splice,
        st.sampled_from(texts),
        st.integers(0, 5),
        st.integers(0, 2),
        st.lists(word, max_size=2),
    )
    return spliced | st.text()


def test_any_text_gives_an_order_or_a_refusal(engine, turns, names):
    orders = [order for _, given in turns for order in given]
    orders += [o for view, _ in turns for form in engine.orders for o in suggested(form, view)]
    texts = write_list(engine, names, orders)
    texts += [usage(form, engine.context(names, "ru")) for form in engine.orders]

    @settings(max_examples=150)
    @given(mangled(texts), st.sampled_from(range(len(turns))))
    def check(text, turn):
        (line,) = check_list(engine, turns[turn][0], [text]).lines
        assert line.order or line.refusal
        if line.refusal:
            assert Voice("ru", engine, names)(line.refusal.phrase)
        if line.order:
            assert engine.grammar.read(line.text, engine.context(names)) == line.order

    check()


def test_any_edit_gives_a_state_that_loads_or_a_refusal(engine, moments, names):
    state = moments[2].before
    view, texts = engine.view(state, REFEREE), [""]
    for _ in range(4):
        for text in texts[-30::3]:
            texts += islice(engine.suggest_edits(view, f"{text} ".lstrip()), 8)

    @settings(max_examples=60)
    @given(mangled([*texts, "edit"]))
    def check(text):
        try:
            edited = engine.edit(state, text).state.model_dump_json()
        except Refusal as refusal:
            assert Voice("ru", engine, names)(refusal.phrase)
        else:
            assert engine.state_type.model_validate_json(edited).model_dump_json() == edited

    check()
    assert state.model_dump_json() == moments[2].saved


def places(value):
    """Each mapping or list inside `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("kind", ["ruleset", "position"])
def test_a_spoilt_file_is_refused_or_can_be_played(engine, moments, names, kind):
    good = engine.write_position(moments[1].outcome)
    good = json.dumps(good) if kind == "position" else engine.rules.model_dump_json()
    rng, odd = Random(1), [None, "", "x", 0, -1, 1, 99, 1.5, [], ["x"], [[]], {}, {"x": "y"}]
    for _ in range(SPOILT_FILES):
        data = json.loads(good)
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice(odd)
        try:
            setup = load_setup(type(engine), json.dumps(data).encode())
        except Refusal as refusal:
            assert Voice("ru", engine)(refusal.phrase)
            continue
        own, dice = setup.engine, Dice(SECRET, "1")
        state = setup.position.state if setup.position else own.begin(names, dice).state
        orders = {
            seat: own.computer(own.view(state, seat), rng, own.levels[0])
            for seat in own.progress(state).awaited
        }
        assert not any(own.resolve(state, orders, dice).refused.values())
