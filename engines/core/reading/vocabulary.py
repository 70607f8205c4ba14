"""The words that the reader knows: a game's `words.yaml`, and the `typing.yaml` files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from engines.core import config
from engines.core.reading.tokens import tokenize
from engines.core.reading.word_forms import is_russian, listed_forms
from engines.core.spelling import Lexicon, fold

Forms = frozenset[str]

# A tag is a word of the game, or else the name of a list under `roles`, after a `#`.
FILLER, JOIN, COUNTED, NAMED = "#filler", "#join", "#counted", "#named"
DOUBTS = ("#negation", "#condition", "#musing", "#later")


class Index:
    """Finds listed phrases among words, each of which is given by all its forms."""

    def __init__(self) -> None:
        self._by_first: dict[str, list[tuple[Sequence[Forms], str]]] = defaultdict(list)

    def add(self, phrase: Sequence[Forms], tag: str) -> None:
        for first in phrase[0] if phrase else ():
            self._by_first[first].append((phrase, tag))

    def find(self, words: Sequence[Forms], at: int) -> Iterator[tuple[str, int]]:
        """Each tag, with the place after its phrase."""
        for first in sorted(words[at]):
            for phrase, tag in self._by_first.get(first, ()):
                end = at + len(phrase)
                if end <= len(words) and all(map(frozenset.intersection, phrase, words[at:end])):
                    yield tag, end


class Vocabulary:
    """All languages are understood at once."""

    def __init__(self, files: Iterable[Mapping[str, Any]], lexicon: Lexicon, own: Forms) -> None:
        sections: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for file in files:
            for section, entries in file.items():
                for key, listed in entries.items():
                    sections[section][key] += listed
        self.phrasings, self.markers = dict(sections["phrasings"]), dict(sections["fields"])
        self.groups = {group: frozenset(words) for group, words in sections["groups"].items()}
        self.plurals = frozenset(fold(word) for word in sections["roles"].pop("plural", ()))
        groups = [[name, *others] for name, others in sections["names"].items()]
        self.same_names: dict[str, list[str]] = {fold(n): same for same in groups for n in same}
        self.numbers = {
            fold(word): number for number, words in sections["numbers"].items() for word in words
        }
        spelt = {(word, word) for word in own}
        for words in (*lexicon.languages.values(), sections["words"]):
            spelt |= {(s, word) for word in words for s in (word, *words[word]) if len(s) > 1}
        spelt |= {(s, word) for word, listed in sections["words"].items() for s in listed}
        spelt |= {(s, f"#{role}") for role, listed in sections["roles"].items() for s in listed}
        self._spelt = sorted(spelt)

    def indexes(self, russian: bool) -> list[Index]:
        return [self._plain, self._russian] if russian else [self._plain]

    @cached_property
    def _plain(self) -> Index:
        return self._index(russian=False)

    @cached_property
    def _russian(self) -> Index:
        return self._index(russian=True)

    def _index(self, russian: bool) -> Index:
        index = Index()
        for spelling, tag in self._spelt:
            if is_russian(spelling) == russian:
                index.add([listed_forms(token.key) for token in tokenize(spelling)], tag)
        return index

    @cached_property
    def single_words(self) -> list[str]:
        """Those that a slip of the fingers may have been meant for."""
        words = (word for s, tag in self._spelt if tag[0] != "#" for word in fold(s).split())
        return sorted({word for word in words if len(word) > 2})


@lru_cache(maxsize=16)
def load_vocabulary(folder: Path, game: str, lexicon: Lexicon, own: Forms) -> Vocabulary:
    """`own` has the keywords and values that the game's orders name."""
    return Vocabulary([*_files(config.ROOT, "core"), *_files(folder, game)], lexicon, own)


@lru_cache(maxsize=32)
def _files(folder: Path, game: str) -> list[Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = sorted(folder.glob(f"locales/*/{game}/typing.yaml"))
    return [yaml.load(path.read_bytes(), loader) or {} for path in paths]
