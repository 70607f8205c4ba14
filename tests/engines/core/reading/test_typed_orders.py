"""Each line of `cases/` is what a player types, and what it must be read as."""

import pytest

from bot.reports.text.voice import Voice
from engines.core.events import kebab
from engines.core.grammar import parts
from engines.core.reading.failures import Question
from engines.core.reading.reader import Reader
from engines.core.reading.scope import Scope
from tests.engines.core.reading.seats import CASES, seated

each_game = pytest.mark.parametrize("game", ["civilization", "age-of-war", "hector-achilles"])


def outcome(game, typed):
    engine, view = seated(game)
    readings = Reader(engine, view, mentions={22: 1}).read(typed.replace("¶", "\n"))
    for reading in readings:
        for language in ("en", "ru") if reading.refusal else ():
            assert Voice(language, engine, view.progress.names)(reading.refusal.phrase)
    if texts := [text for reading in readings for text in reading.texts]:
        return "; ".join(texts)
    asked = [r.refusal.choices for r in readings if isinstance(r.refusal, Question)]
    return "? " + " | ".join(map("; ".join, asked[0])) if asked and asked[0] else "-"


def sorted_choices(meaning):
    return sorted(meaning.removeprefix("? ").split(" | ")), meaning[0] == "?"


@each_game
def test_typed_orders_are_read_as_meant(game):
    lines = (CASES / f"{game}.txt").read_text("utf-8").splitlines()
    cases = [line.split(" ==> ") for line in lines if line and not line.startswith("# ")]
    read = [(typed, meant, outcome(game, typed)) for typed, meant in cases]
    wrong = [
        f"{typed} ==> {got}"
        for typed, meant, got in read
        if sorted_choices(got) != sorted_choices(meant)
    ]
    assert not wrong, "\n".join(wrong)


@each_game
def test_typing_yaml_names_only_orders_fields_and_words_that_exist(game):
    """The reader passes over any other in silence."""
    engine, view = seated(game)
    scope = Scope(engine, view, {})
    vocabulary = scope.vocabulary
    forms = {kebab(form.__name__): form for form in (*engine.orders, *scope.hints.shorthands)}
    strays = vocabulary.phrasings.keys() - forms.keys()
    assert not strays, f"`phrasings` has {strays}: a key is a class's name, as in build-army"

    fields = {(name, part.field) for name, form in forms.items() for part in parts(form)}
    strays = vocabulary.markers.keys() - {*map(".".join, fields), *(field for _, field in fields)}
    assert not strays, f"`fields` has {strays}, which no order has"

    used = {word for each in scope.phrasings for word in (*each.needed, *each.allowed)}
    known = {tag for _, tag in vocabulary._spelt} | {*vocabulary.groups, "count", "price", "effect"}
    strays = used - known
    assert not strays, f"`phrasings` uses {strays}, which must be keys of `words`"
