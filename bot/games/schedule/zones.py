"""Time zones as people name them."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from engines.core.phrases import Code, Refusal
from engines.core.reading.word_forms import is_russian, typed_forms
from engines.core.spelling import Lexicon, fold

_MAX_WORDS = 4
_OFFSET = re.compile(r"(?<![\w/])(utc|gmt|msk|мск) ?([+-]) ?(\d\d?)(?::?([0-5]\d))?(?![\d:])")
_CONTINENTS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_ORDINARY_WORDS = ("/Christmas", "/Easter", "/Wake", "/Midway", "/Center", "/Reunion")
# Each of these either names several zones, or is used all year for a zone that changes its clocks.
_ABBREVIATIONS = {
    "est edt": ("America/New_York", "Australia/Sydney"),
    "cst cdt central": ("America/Chicago", "Asia/Shanghai", "America/Havana"),
    "mst mdt": ("America/Denver", "America/Phoenix"),
    "pst pdt": ("America/Los_Angeles", "Asia/Manila"),
    "ast adt": ("America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"),
    "bst": ("Europe/London", "Asia/Dhaka"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "wet west": ("Europe/Lisbon", "Atlantic/Canary"),
    "cet cest": ("Europe/Berlin", "Africa/Algiers"),
    "eet eest": ("Europe/Athens", "Europe/Kyiv", "Africa/Cairo"),
    "aest aedt": ("Australia/Sydney", "Australia/Brisbane"),
}


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


@cache
def _meanings() -> dict[str, list[str]]:
    """The zones that each folded name, city or abbreviation may stand for."""
    meanings: dict[str, list[str]] = {}
    for name in zone_names():
        meanings[fold(name)] = [name]
        if name.startswith(_CONTINENTS) and not name.endswith(_ORDINARY_WORDS):
            meanings.setdefault(fold(name.rpartition("/")[2]), []).append(name)
    for abbreviations, names in _ABBREVIATIONS.items():
        meanings |= {word: list(names) for word in abbreviations.split()}
    return meanings


def take_zone(text: str, lexicon: Lexicon) -> tuple[tzinfo | None, str]:
    """The zone that lower-case `text` names, and the rest of the text."""
    if offset := _OFFSET.search(text):
        return _fixed(offset), f"{text[: offset.start()]} {text[offset.end() :]}"
    words = list(re.finditer(r"[^\s,()]+", text))
    for size in range(_MAX_WORDS, 0, -1):
        for first, last in zip(words, words[size - 1 :], strict=False):
            if zone := _named(text[first.start() : last.end()], lexicon):
                return zone, f"{text[: first.start()]} {text[last.end() :]}"
    return None, text


def _named(text: str, lexicon: Lexicon) -> ZoneInfo | None:
    for meaning in lexicon.meanings(text.rstrip(".")):
        if names := _meanings().get(meaning):
            if len(names) > 1:
                raise Refusal("zone-ambiguous", text=text.upper(), zones=list(map(Code, names)))
            return ZoneInfo(names[0])
    return _in_russian(text)


def _in_russian(text: str) -> ZoneInfo | None:
    """A city in any case, as in «по Киеву»."""
    if not is_russian(text):
        return None
    *first, last = fold(text).split() or [""]
    names = (" ".join([*first, form]) for form in sorted(typed_forms(last.rstrip("."))))
    cities = _russian_cities()
    return next((ZoneInfo(cities[name]) for name in names if name in cities), None)


@cache
def _russian_cities() -> dict[str, str]:
    zones, known = Locale("ru").time_zones, set(zone_names())
    names = (name for name in sorted(zones) if name in known and name.startswith(_CONTINENTS))
    return {fold(zones[name]["city"]): name for name in names if "city" in zones[name]}


def _fixed(offset: re.Match[str]) -> tzinfo:
    base, sign, hours, minutes = offset.groups("0")
    span = int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes))
    span += timedelta(hours=0 if base in ("utc", "gmt") else 3)
    if abs(span) > timedelta(hours=14):
        raise Refusal("zone-impossible", text=offset[0].upper())
    return timezone(span) if span else ZoneInfo("UTC")
