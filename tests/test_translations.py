"""Every language says all that English says."""

import ast
from collections import Counter
from datetime import timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from babel import Locale
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from bot.cli.terminal import open_terminal
from bot.reports.text import translations
from bot.reports.text.translations import SHARED_FOLDERS
from engines.core import config
from engines.core.catalogue import installed
from engines.core.grammar import parts
from engines.core.spelling import fold, load_lexicon
from tests.tiny_game import EXAMPLE, built_in

ROOT = Path(__file__).parents[1]
ENGLISH = config.DEFAULT_LANGUAGE
OTHERS = [language for language in config.LANGUAGES if language != ENGLISH]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# Each folder's name, with the `locales` folder that holds it.
FOLDERS = {
    folder.name: locales
    for locales in (config.ROOT / "locales", EXAMPLE / "pearls" / "config" / "locales")
    for folder in sorted(locales.glob("*/*/"))
}
SOURCES = {
    ROOT / "bot": None,
    ROOT / "engines" / "core": None,
    EXAMPLE / "pearls": "pearls",
    **{ROOT.joinpath(*game.__module__.split(".")[:2]): name for name, game in built_in().items()},
}
KEY_PLACES = {"Phrase": 0, "Refusal": 0, "Invalid": 1}
REWORDED = {"button-mine"}
"""The messages of the bot and the core that a game may put in its own words."""


class Contents(Visitor):
    """The variables of a message, the keys of each of its selectors, and what it refers to."""

    def __init__(self, message):
        self.variables, self.selectors, self.references = set(), [], set()
        self.visit(message)

    def visit(self, node):
        if isinstance(node, fluent.VariableReference):
            self.variables.add(node.id.name)
        elif isinstance(node, fluent.MessageReference):
            self.references.add(node.id.name)
        elif isinstance(node, fluent.SelectExpression):
            keys = [variant.key for variant in node.variants]
            self.selectors.append({key.name for key in keys if isinstance(key, fluent.Identifier)})
        super().visit(node)


@cache
def entries(language, folder):
    files = sorted((FOLDERS[folder] / language / folder).glob("*.ftl"))
    parser = FluentParser(with_spans=False)
    return [entry for file in files for entry in parser.parse(file.read_text("utf-8")).body]


@cache
def messages(language, *folders):
    found = (entry for folder in reversed(folders) for entry in entries(language, folder))
    return {entry.id.name: Contents(entry) for entry in found if isinstance(entry, fluent.Message)}


@pytest.mark.parametrize("language", config.LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_every_message_is_well_formed_and_defined_once(language, folder):
    folders = SHARED_FOLDERS if folder in SHARED_FOLDERS else [folder]
    found = [entry for each in folders for entry in entries(language, each)]
    assert [entry.content for entry in found if isinstance(entry, fluent.Junk)] == []
    counts = Counter(entry.id.name for entry in found if isinstance(entry, fluent.Message))
    assert [key for key, count in counts.items() if count > 1] == []
    references = {key for each in messages(language, folder).values() for key in each.references}
    assert references <= messages(language, folder, *SHARED_FOLDERS).keys()


@pytest.mark.parametrize("game", [folder for folder in FOLDERS if folder not in SHARED_FOLDERS])
def test_a_game_hides_no_shared_message_by_accident(game):
    hidden = messages(ENGLISH, game).keys() & messages(ENGLISH, *SHARED_FOLDERS).keys()
    assert sorted(hidden - REWORDED) == []


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_language_has_the_messages_and_variables_of_english(language, folder):
    english, other = messages(ENGLISH, folder), messages(language, folder)
    assert sorted(english.keys() ^ other.keys()) == []
    assert [key for key in english if english[key].variables != other[key].variables] == []


@pytest.mark.parametrize("language", config.LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_plural_has_every_form_that_a_whole_number_needs(language, folder):
    needed = set(map(Locale.parse(language, sep="-").plural_form, range(200)))
    incomplete = [
        key
        for key, message in messages(language, folder).items()
        for forms in message.selectors
        if forms <= PLURALS and forms - {"other"} and not needed <= forms
    ]
    assert incomplete == []


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_language_has_the_words_of_english(language, folder):
    words = load_lexicon(FOLDERS[folder].parent, folder).languages
    assert sorted(words.get(ENGLISH, {}).keys() - words.get(language, {}).keys()) == []


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", built_in())
def test_a_language_has_the_words_of_every_order(language, game):
    engine, needed = installed()[game], set()
    for form in engine.orders:
        needed |= {part.field or part.keywords for part in parts(form)}
        names = [*form.slash.split(), *filter(None, [form.top_command])]
        needed |= {name.replace("-", " ") for name in names}
    missing = sorted(needed - engine.lexicon().languages.get(language, {}).keys())
    assert not missing, f"config/locales/{language}/{game}/words.yaml lacks {missing}"


@pytest.mark.parametrize(
    "file",
    sorted(config.ROOT.glob("locales/*/*/words.yaml")),
    ids=lambda file: "/".join(file.parts[-3:-1]),
)
def test_a_word_is_listed_once(file):
    listed = yaml.compose(file.read_text("utf-8"), yaml.CBaseLoader)
    counts = Counter(key.value for key, _ in (listed.value if listed else ()))
    assert [word for word, count in counts.items() if count > 1] == []


def test_a_word_of_a_deadline_has_one_meaning():
    lexicon = load_lexicon(config.ROOT, "schedule")
    spellings = [s for words in lexicon.languages.values() for each in words.values() for s in each]
    assert [s for s in spellings if len(set(lexicon.meanings(fold(s))[1:])) > 1] == []


@pytest.mark.parametrize("language", config.LANGUAGES)
@pytest.mark.parametrize("game", built_in())
def test_a_message_is_filled_in_as_fluent_would(language, game):
    translation = translations.translation(language, installed()[game])
    bundle = translation.bundle
    for key, contents in messages(language, game, *SHARED_FOLDERS).items():
        texts = {name: f"{{0}} {name}" for name in contents.variables}
        for args in texts, *(dict.fromkeys(texts, each) for each in (0, 21, 1234, -3, 2.5, "yes")):
            text, _ = translation.filled(key, args)
            assert text == bundle.format_pattern(bundle.get_message(key).value, args)[0], key


def own_translation(config, text):
    folder = config / "locales" / ENGLISH / "own"
    folder.mkdir(parents=True)
    (folder / "own.ftl").write_text(text)
    return translations.Translation(ENGLISH, SimpleNamespace(config=config, name="own"))


def test_a_games_own_message_may_format_a_number(tmp_path):
    translation = own_translation(tmp_path, "time = { $h }:{ NUMBER($m, minimumIntegerDigits: 2) }")
    assert translation.filled("time", {"h": 9, "m": 5}) == ("9:05", [])


def test_text_that_selects_no_wording_shares_one_cached_template(tmp_path):
    translation = own_translation(
        tmp_path, "at = { $city ->\n [ no-city ] afield\n *[other] in { $city }\n}"
    )
    translations._template.cache_clear()
    said = [translation.filled("at", {"city": city}) for city in ("Ur", "Kish", "Tyre", "no-city")]
    assert said == [("in Ur", []), ("in Kish", []), ("in Tyre", []), ("afield", [])]
    assert translations._template.cache_info().currsize == 2


def test_a_language_whose_code_has_a_region_can_be_spoken(monkeypatch):
    monkeypatch.setattr(config, "LANGUAGES", (ENGLISH, "pt-BR"))
    with open_terminal("pt-br") as terminal:
        assert terminal.voice()(timedelta(hours=2)) == "2 horas"


def literal_phrases(source):
    """Each key that the code names, with the arguments that it is given, if they can be told."""
    for file in source.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in KEY_PLACES:
                key = call.args[KEY_PLACES[call.func.id]]
                given = {keyword.arg for keyword in call.keywords}
                for choice in (key.body, key.orelse) if isinstance(key, ast.IfExp) else [key]:
                    if isinstance(choice, ast.Constant):
                        yield f"{file.name}:{call.lineno}", choice.value, given


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_every_key_in_the_code_has_a_message_and_gives_it_its_variables(source):
    games = [SOURCES[source]] if SOURCES[source] else []
    # The bot and the core also ask for messages that every game must have.
    of_games = set.intersection(*(set(messages(ENGLISH, game)) for game in installed()))
    known, faults = messages(ENGLISH, *games, *SHARED_FOLDERS), []
    phrases = list(literal_phrases(source))
    assert phrases
    for place, key, given in phrases:
        if key not in known:
            if games or key not in of_games:
                faults.append(f"{place}: no message {key}")
        elif None not in given and (lacking := known[key].variables - given):
            faults.append(f"{place}: {key} lacks {sorted(lacking)}")
    assert faults == []
