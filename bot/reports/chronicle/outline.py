"""The story of a whole game in ten headlines."""

from collections import Counter
from collections.abc import Sequence

from bot.reports.chronicle.chapters import Chapter
from bot.reports.parts import verdict
from engines.core.phrases import Phrase

LENGTH = 10
_REPEATED_KIND, _REPEATED_TURN = 0.7, 0.8


def outline(chapters: Sequence[Chapter]) -> list[tuple[int, Phrase]]:
    """Each with its turn, in order. A headline counts for less after others of its kind or turn."""
    found = [(chapter.turn, headline) for chapter in chapters for headline in chapter.headlines]
    last = chapters[-1]
    ending = [(last.turn, verdict(last.view))] if last.view.progress.over else []
    taken: Counter[int | str] = Counter()

    def worth(place: int) -> float:
        turn, headline = found[place]
        kind = headline.text.key
        return headline.weight * _REPEATED_KIND ** taken[kind] * _REPEATED_TURN ** taken[turn]

    left = list(range(len(found)))
    chosen: list[int] = []
    while left and len(chosen) + len(ending) < LENGTH:
        best = max(left, key=worth)
        left.remove(best)
        chosen.append(best)
        taken.update([found[best][0], found[best][1].text.key])
    return [(found[place][0], found[place][1].text) for place in sorted(chosen)] + ending
