"""Text that a ruleset or a preset carries, in one language or in several."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator, Field, StringConstraints

from engines.core import config
from engines.core.documents import KeyPath
from engines.core.forms import FileModel
from engines.core.params import Word
from engines.core.phrases import Code, Invalid, Term
from engines.core.spelling import Lexicon, fold, one_line

Language: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[a-z]{2,3}(-[A-Z]{2})?$")]


def _by_language(value: Any) -> Any:
    return {config.DEFAULT_LANGUAGE: value} if isinstance(value, str) else value


def _on_one_line(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) else value


_Title: TypeAlias = Annotated[
    str, StringConstraints(min_length=1, max_length=40), BeforeValidator(_on_one_line)
]
_About: TypeAlias = Annotated[
    str, StringConstraints(min_length=1, max_length=300), BeforeValidator(_on_one_line)
]
Titles: TypeAlias = Annotated[
    dict[Language, _Title], Field(max_length=10), BeforeValidator(_by_language)
]
"""A name by language. Plain text stands for every language."""
Descriptions: TypeAlias = Annotated[
    dict[Language, _About], Field(max_length=10), BeforeValidator(_by_language)
]


class Described(FileModel):
    """An entry of a ruleset that may say what it is called, and what it is."""

    title: Titles = Field(default_factory=dict)
    about: Descriptions = Field(default_factory=dict)


def about_term(word: str) -> Term:
    """Shows the `about` of an entry that `Engine.described` lists."""
    return Term(f"{word}:about")


def with_words(
    lexicon: Lexicon, typed: Mapping[str, Described], shown: Mapping[str, Described]
) -> Lexicon:
    """With the texts of these entries. The titles of the `typed` ones can be used in orders."""
    languages = {}
    for language in dict.fromkeys((*lexicon.languages, *config.LANGUAGES)):
        words = languages[language] = dict(lexicon.languages.get(language, {}))
        for word, entry in typed.items():
            if entry.title:
                words[word] = [_in(language, entry.title), *words.get(word, ())]
    extended = Lexicon(languages)
    # These come after the lexicon has indexed its spellings, so they stand for no word.
    texts = {about_term(word).word: entry.about for word, entry in {**typed, **shown}.items()}
    texts |= {word: entry.title for word, entry in shown.items()}
    for language, words in languages.items():
        words |= {word: [_in(language, text)] for word, text in texts.items() if text}
    return extended


def _in(language: str, texts: Mapping[str, str]) -> str:
    return texts.get(language) or texts.get(config.DEFAULT_LANGUAGE) or next(iter(texts.values()))


def check_titles(path: KeyPath, entries: Mapping[str, Described], lexicon: Lexicon) -> None:
    """A title must be fit to type in an order, and name no other entry of its section."""
    taken = {fold(spelling): word for word in entries for spelling in lexicon.spellings(word)}
    for word, entry in entries.items():
        for title in entry.title.values():
            where = (*path, word, "title")
            if ";" in title or len(title.split()) > Word.max_words:
                raise Invalid(where, "title-untypable", limit=Word.max_words)
            if (other := taken.setdefault(fold(title), word)) != word:
                raise Invalid(where, "title-taken", text=title, other=Code(other))
