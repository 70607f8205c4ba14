"""Putting a typed time into one set of words. They are in `config/locales/*/schedule/`."""

import re
import unicodedata

from engines.core import config
from engines.core.phrases import Refusal
from engines.core.reading.word_forms import is_russian, typed_forms
from engines.core.spelling import Lexicon, load_lexicon, one_line

MAX_TEXT = 300

_ISO_8601 = re.compile(r"(\d-\d\d) (\d\d:[\d:]+)(?:z|([+-][\d:]+))$")
_TOKEN = re.compile(r"\d+(?:[:./-]\d+|,\d(?=\s*[^\W\d]))*|[^\W\d]+|[^\s.()!]")
_PHRASES = [
    (r"\b(?:1 )?once (?:at |per )?", "every "),
    (r"\b([2-5])0 (?:- )?([1-9]) (?=minute|hour|day|nth)", r"\1\2 "),
    (r"(?<=\d )- (?=minute|hour|day|week|nth)", ""),
    (r"\bday in tomorrow ", "overmorrow "),
    (r"\bmid - ?night ", "midnight "),
]


def lexicon() -> Lexicon:
    return load_lexicon(config.ROOT, "schedule")


def tidy(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refusal("time-too-long", limit=MAX_TEXT)
    text = one_line(unicodedata.normalize("NFKC", text.replace("½", " 1/2"))).casefold()
    text = re.sub("[–—−]", "-", text.strip("\"'`*«»“” "))
    text = re.sub(r"\b([ap])\.m\b|(?<=\d)([ap])\.m\b", r"\1\2m", text)
    text = re.sub(r"\bo['’ ]?clock\b", "oclock", text)
    text = re.sub(r"\bin the (?=morning|afternoon|evening|night)", "", text)
    text = re.sub(r"\bпол-?(?=[а-я]+ого\b|третьего\b)", "половина ", text)
    text = re.sub(r"(?<=-\d\d)t(?=\d\d:)", " ", text)
    return _ISO_8601.sub(lambda iso: f"{iso[1]} {iso[2]} utc{iso[3] or ''}", text)


def in_english(text: str) -> str:
    """Each token in its canonical form and followed by a space, without `the` and its like."""
    tokens = (_meaning(token) for token in _TOKEN.findall(re.sub("[,;&]", ",", text)))
    words = "".join(f"{token} " for token in tokens if token != "the")
    for phrase, plain in _PHRASES:
        words = re.sub(phrase, plain, words)
    return words


def _meaning(token: str) -> str:
    if not token.isalpha():
        return "and" if token == "," else token
    meanings = lexicon().meanings(token)
    if len(meanings) == 1 and is_russian(token):
        known = (lexicon().meanings(form) for form in sorted(typed_forms(token)))
        meanings = max(known, key=len)
    return meanings[-1] if len(meanings) > 1 else token
