"""What a report's front page is made of."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from engines.core.displays import Standing
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Progress

NEWSWORTHY = 20
"""A lighter headline is not shown in a report, but may help to tell a quiet game's story."""
WORDINGS = 3


@dataclass(frozen=True, slots=True)
class Headline:
    text: Phrase
    weight: int
    """How much it matters, from 1 to 100."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A line that stands for many events."""

    wordings: Sequence[Phrase]
    """The fullest first. A crowded page takes a shorter one."""
    weight: int
    """If that is not enough, the lightest lines are left out."""


def varied(key: str, weight: int, by: int, /, **args: Arg) -> Headline:
    """The message chooses among its wordings by `$wording`, which is 0, 1 or 2."""
    return Headline(Phrase(key, wording=by % WORDINGS, **args), weight)


def new_leader(
    progress: Progress, now: Sequence[Standing], before: Sequence[Standing], weight: int
) -> Iterator[Headline]:
    """If one seat has come to lead alone. Breaking a tie counts for half."""
    if progress.over or len(now) < 2 or now[0].score == now[1].score:
        return
    leaders = [standing.seat for standing in before if standing.score == before[0].score]
    if leaders == [now[0].seat]:
        return
    name, scores = progress.names[now[0].seat], {standing.seat: standing.score for standing in now}
    if len(leaders) > 1:
        yield varied("headline-ahead", weight // 2, progress.turn, name=name)
    elif leaders[0] in scores:
        yield varied(
            "headline-leader",
            weight,
            progress.turn,
            name=name,
            other=progress.names[leaders[0]],
            score=now[0].score,
            theirs=scores[leaders[0]],
        )


def leading(headlines: Iterable[Headline], most: int = 3) -> list[Headline]:
    """Those for the top of a report: the weightiest, with at most two of a kind."""
    chosen: list[Headline] = []
    for headline in sorted(headlines, key=lambda headline: -headline.weight):
        alike = [other.text for other in chosen if other.text.key == headline.text.key]
        if headline.weight >= NEWSWORTHY and len(alike) < 2:
            chosen.append(_worded_unlike(headline, alike[0]) if alike else headline)
    return chosen[:most]


def _worded_unlike(headline: Headline, earlier: Phrase) -> Headline:
    text, wording = headline.text, earlier.args.get("wording")
    if not isinstance(wording, int) or text.args.get("wording") != wording:
        return headline
    args = text.args | {"wording": (wording + 1) % WORDINGS}
    return Headline(Phrase(text.key, **args), headline.weight)
