import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.limits import LIST_WORK
from engines.core import work
from engines.core.dice import Dice
from engines.core.grammar import write
from engines.core.phrases import Refusal
from engines.core.reading.reader import Reader
from engines.core.referee import write_list
from tests.engines.core.reading.seats import CASES, seated
from tests.tiny_game import built_in


def texts_of(readings):
    return [text for reading in readings for text in reading.texts]


@pytest.mark.parametrize("game", built_in())
def test_every_order_of_a_game_reads_as_itself_however_it_is_dressed(game):
    engine, names = built_in()[game].standard(), ["Рим", "New France"]
    state, seen = engine.begin(names, Dice("typed", "0")).state, set()
    for step in range(12):
        lists = {}
        for seat in engine.progress(state).awaited:
            view = engine.view(state, seat)
            orders = lists[seat] = engine.computer(view, Random(step), engine.levels[0])
            stored = write_list(engine, view.progress.names, orders)
            for language in ("en", "ru") if not seen.issuperset(map(type, orders)) else ():
                context = engine.context(view.progress.names, language)
                shown = [write(order, context) for order in orders]
                for typed in "\n".join(f"- **{text}.**" for text in shown), ". ".join(shown):
                    assert texts_of(Reader(engine, view).read(typed)) == stored, typed
            seen |= set(map(type, orders))
        state = engine.resolve(state, lists, Dice("typed", str(step + 1))).state
    assert seen


def test_a_capital_that_has_its_nations_name_is_told_from_it():
    engine = built_in()["civilization"].standard()
    view = engine.view(engine.begin(["Рим", "Gaul"], Dice("typed", "0")).state, 0)
    (capital,) = view.cities(0)
    typed = "Trade with Gaul. Строю армию в Риме. Gaul revolts."
    assert texts_of(Reader(engine, view).read(typed)) == [
        "treaty Gaul trade",
        f"build army {capital}",
    ]


def test_a_plug_in_is_read_leniently_with_no_words_of_its_own(tiny_game):
    engine = tiny_game.standard()
    view = engine.view(engine.begin(["Ann", "Bob"], Dice("typed", "0")).state, 0)
    typed = "Let's dive to three! Нырок на 2. Don't dive 6."
    assert texts_of(Reader(engine, view).read(typed)) == ["dive 3", "dive 2"]


def test_a_verb_is_suggested_for_a_slip_but_not_for_another_word():
    slip, other = Reader(*seated("civilization")).read("reserch\nraid somebody")
    assert slip.refusal.phrase.args["nearest"].text == "research"
    assert other.refusal.key == "order-unknown"


WORDS = sorted(set((CASES / "civilization.txt").read_text("utf-8").split()))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join) | st.text(max_size=30))
def test_any_text_gives_strict_orders_or_refusals(typed):
    engine, view = seated("civilization")
    context = engine.context(view.progress.names)
    for reading in Reader(engine, view).read(typed):
        assert bool(reading.texts) != bool(reading.refusal)
        for text in reading.texts:
            assert write(engine.grammar.read(text, context), context) == text


def test_the_work_on_one_text_is_limited_but_strict_lines_are_still_read():
    readings = Reader(*seated("civilization")).read("reserch currncy\n" * 200 + "build army C4")
    assert readings[-2].refusal.key == "typed-too-much"
    assert texts_of(readings) == ["build army C4"]


def test_the_bots_limit_on_work_passes_a_full_list_and_stops_a_costly_text():
    def read(text):
        with work.limited(LIST_WORK, Refusal("typed-too-much")):
            return Reader(*seated("civilization")).read(text)

    lines = ["армия 1 идёт на С2", "строю армию в С4", "army 4 goes north", "move 2 to B3"]
    assert len(texts_of(read("\n".join(lines * 50)))) == 200
    for costly in "found D4 Ab. ", "a;", "build 99 armies C4, it north. ":
        with pytest.raises(Refusal):
            read(costly * (4000 // len(costly)))


def test_russian_word_forms_are_loaded_only_for_russian():
    code = (
        "import sys; from tests.engines.core.reading.seats import seated;"
        "from engines.core.reading.reader import Reader;"
        "assert Reader(*seated('civilization')).read('Build an army at Roma.')[0].texts;"
        "assert 'pymorphy3' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=CASES.parents[4])
