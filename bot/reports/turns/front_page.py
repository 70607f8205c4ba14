"""A turn as news: headlines, then its story or a summary of it, in a bounded number of words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from typing import Any

from bot.reports import parts
from bot.reports.text.voice import Voice
from bot.reports.turns import standings
from engines.core.engine import AnyEngine
from engines.core.events import Event
from engines.core.headlines import Summary, leading
from engines.core.phrases import Phrase

USUAL_WORDS = 200
"""Beyond this, lines take their shorter wordings."""
MOST_WORDS = 280
"""Beyond this, lines are left out."""

_WORD = re.compile(r"\w+|(?<!\S)[^\w\s]+(?!\S)")
_HEADLINE_WEIGHT, _NOTE_WEIGHT, _QUOTE_WEIGHT = 100, 60, 30


@dataclass(frozen=True)
class Page:
    body: str
    standings: str
    abridged: bool = False


@dataclass(frozen=True)
class Told:
    """One turn, as one viewer may know it."""

    engine: AnyEngine
    view: Any
    before: Any
    events: Sequence[Event]
    notes: Sequence[Phrase] = ()
    """Such as who was absent."""
    quote: Phrase | None = None

    def headlines(self) -> list[Phrase]:
        found = leading(self.engine.headlines(self.view, self.events, self.before))
        return [Phrase("front-headline", text=headline.text) for headline in found]

    def standings(self, details: bool) -> list[Phrase]:
        return standings.with_changes(self.engine, self.view, self.before, details)


def count_words(text: str) -> int:
    """Generously: numbers, cells and lone signs count, and `4+19` is two."""
    return len(_WORD.findall(text))


def whole_page(told: Told, say: Voice, quote: Sequence[Phrase] = ()) -> Page:
    story = told.engine.story(told.view, told.events)
    notes = [note for note in told.notes if note not in story]
    body = map(say.lines, (told.headlines(), story, quote, notes))
    return Page(parts.paragraphs(*body), say.lines(told.standings(details=True)))


def front_page(told: Told, say: Voice, taken: int) -> Page:
    """`taken` is the number of words in the rest of the message."""
    summary = told.engine.summary(told.view, told.events, told.before)
    if not summary:
        return whole_page(told, say, [told.quote] if told.quote else [])
    top = [Summary([line], _HEADLINE_WEIGHT) for line in told.headlines()]
    quote = [Summary([told.quote], _QUOTE_WEIGHT)] if told.quote else []
    notes = [Summary([note], _NOTE_WEIGHT) for note in told.notes]
    brief = say.lines(told.standings(details=False))
    usual, most = (limit - taken - count_words(brief) for limit in (USUAL_WORDS, MOST_WORDS))
    draft, abridged = _Draft(say, [top, *summary, quote, notes], usual), True
    if draft.is_whole:  # Where the summary has no room, the story has none.
        story = [Summary([line], 0) for line in told.engine.story(told.view, told.events)]
        if _fits(say, (line.wordings[0] for line in (*top, *story, *quote, *notes)), usual):
            draft, abridged = _Draft(say, [top, story, quote, notes], usual), False
    body = draft.cut_to(most)
    if draft.words <= usual:
        detailed = told.standings(details=True)
        if _fits(say, detailed, USUAL_WORDS - taken - draft.words):
            return Page(body, say.lines(detailed), abridged)
    return Page(body, brief, abridged)


def _fits(say: Voice, lines: Iterable[Phrase], room: int) -> bool:
    counts = accumulate(count_words(say(line)) for line in lines)
    return all(count <= room for count in counts)


class _Draft:
    """Paragraphs, with each line in the fullest wording for which there is room.

    It starts from the barest wordings, since a late turn has room for little else.
    """

    def __init__(self, say: Voice, paragraphs: Sequence[Sequence[Summary]], room: int) -> None:
        self._paragraphs = len(paragraphs)
        lines = {(p, n): ln for p, each in enumerate(paragraphs) for n, ln in enumerate(each)}
        texts = self._texts = {place: say(line.wordings[-1]) for place, line in lines.items()}
        self.words = sum(map(count_words, texts.values()))
        # Of equal weights, the earlier line comes first.
        self._by_weight = sorted(lines, key=lambda place: (-lines[place].weight, place))
        steps = [(p, rank) for p in self._by_weight for rank in range(len(lines[p].wordings) - 1)]
        # Every line leaves its barest wording before any grows further, a step at a time.
        steps.sort(
            key=lambda step: -inf if step[1] == len(lines[step[0]].wordings) - 2 else -step[1]
        )
        self.is_whole = self.words <= room
        for place, rank in steps:
            fuller = say(lines[place].wordings[rank])
            words = self.words + count_words(fuller) - count_words(texts[place])
            if words > room:
                self.is_whole = False
                break
            self.words, texts[place] = words, fuller

    def cut_to(self, most: int) -> str:
        texts = self._texts
        for place in reversed(self._by_weight):
            if self.words > most:
                self.words -= count_words(texts.pop(place))
        numbers = range(self._paragraphs)
        return parts.paragraphs(
            *("\n".join(t for (p, _), t in texts.items() if p == n) for n in numbers)
        )
