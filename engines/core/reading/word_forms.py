"""The dictionary forms of a typed word. Russian ones come from pymorphy3."""

import re
from functools import cache, lru_cache
from typing import Any

from anyascii import anyascii

from engines.core.spelling import fold

_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
_CASE_ENDING = re.compile("(?<=...)(?:[ая]ми|[ое]го|[ое]му|[ое][йм]|[ая][мх]|[ое]в|[аяуюеыиьйо])$")
_SHORTEST, _LONGEST = 3, 30


def is_russian(text: str) -> bool:
    return _RUSSIAN.search(text) is not None


@cache
def _analyzer() -> Any:
    """It takes 30 MB, so it is loaded with the first Russian word."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@lru_cache(maxsize=8192)
def typed_forms(word: str) -> frozenset[str]:
    """Of a folded word. A past tense tells a story and gives no order, so it has no other form."""
    if not _SHORTEST <= len(word) <= _LONGEST:
        return frozenset([word])
    if is_russian(word):
        return frozenset([word, *_lemmas(word)])
    stem = word.removesuffix("ing")
    return frozenset([word, _singular(word), *([stem, f"{stem}e"] if stem != word else [])])


@lru_cache(maxsize=4096)
def listed_forms(word: str) -> frozenset[str]:
    """Of a word in a game's lists, which seldom means any but its likeliest lemma."""
    if len(word) < _SHORTEST:
        return frozenset([word])
    if not is_russian(word):
        return frozenset([word, _singular(word) if len(word) > 4 else word])
    lemmas = _lemmas(word)
    return frozenset([word] if word in lemmas else [word, *lemmas[:1]])


def _lemmas(word: str) -> list[str]:
    return [
        fold(parse.normal_form)
        for parse in _analyzer().parse(word)
        if not parse.tag.grammemes & {"past", "PRTF", "PRTS", "GRND", "NPRO"}
        and not {"2per", "indc"} <= parse.tag.grammemes
    ]


def is_in_dictionary(russian: str) -> bool:
    return bool(_analyzer().word_is_known(russian))


def _singular(word: str) -> str:
    return re.sub("ies$", "y", re.sub("(?<=[cs]h)es$|(?<=go)es$|(?<![s'])(?<!ie)s$", "", word))


@lru_cache(maxsize=4096)
def name_forms(word: str) -> frozenset[str]:
    """No dictionary has every name, so the stem of a Russian one counts too."""
    if not is_russian(word):
        return frozenset([word, _singular(word), word.removesuffix("'s")])
    return typed_forms(word) | {_CASE_ENDING.sub("", word) + "-"}


@lru_cache(maxsize=4096)
def sound(word: str) -> str:
    """The same for `Ostia` and `Остия`."""
    return re.sub(r"(.)\1", r"\1", anyascii(word).lower().translate(str.maketrans("yk", "ic", "'")))


def may_be_name(word: str) -> bool:
    """False for what looks like an adverb or a verb."""
    if not is_russian(word):
        return not word.endswith(("ly", "ing", "ed"))
    return any(parse.tag.POS in ("NOUN", "ADJF", None) for parse in _analyzer().parse(word)[:2])


@lru_cache(maxsize=1024)
def is_singular_after(before: str, word: str) -> bool:
    """«Армии» is one army in «постройка армии», and several in «строю армии»."""
    if not (is_russian(before) and is_russian(word)):
        return False
    tag = _analyzer().parse(before)[0].tag
    singular = any({"sing", "gent"} <= parse.tag.grammemes for parse in _analyzer().parse(word))
    return singular and tag.POS == "NOUN" and tag.case in ("nomn", "accs")


def nominative(name: str) -> str:
    """`Новую Москву` as `Новая Москва`. No other accusative of a place differs."""

    def restore(match: re.Match[str]) -> str:
        word = match[0]
        if "Fixd" in _analyzer().parse(word)[0].tag:
            return word
        if word.endswith(("ую", "юю")):
            return word[:-2] + ("ая" if word[-2] == "у" else "яя")
        return word[:-1] + ("а" if word[-1] == "у" else "я")

    return re.sub(r"(?<![\w-])[А-ЯЁа-яё]{2,30}[ую](?![\w-])", restore, name)
