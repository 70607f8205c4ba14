"""What mattered in a turn, and why a game ended as it did."""

from collections.abc import Iterator, Sequence

from engines.age_of_war.model.events import CastleTaken, ClanUnited, SiegeLaid
from engines.age_of_war.model.state import Board
from engines.age_of_war.text.reports import standings
from engines.core.displays import Fact
from engines.core.events import Event
from engines.core.headlines import Headline, new_leader, varied
from engines.core.phrases import Arg, Phrase, Term, percent
from engines.core.seats import Seat

UPSET = 0.2
"""A castle taken with at most this chance was taken against the odds."""


def headlines(board: Board, events: Sequence[Event], before: Board) -> Iterator[Headline]:
    names, turn = board.state.names, before.state.turn
    yield from new_leader(board.progress, standings(board), standings(before), 38)
    sieges = {event.castle: event.chance for event in events if isinstance(event, SiegeLaid)}
    for event in events:
        if isinstance(event, ClanUnited):
            name, clan = names[event.seat], Term(event.clan)
            yield varied("headline-clan", 60 + event.points, turn, name=name, clan=clan)
        elif isinstance(event, CastleTaken):
            facts: dict[str, Arg] = {"name": names[event.seat], "castle": Term(event.castle)}
            points = min(board.rules.castles[event.castle].points, 5)
            if (chance := sieges.get(event.castle, 1)) <= UPSET:
                yield varied("headline-upset", 45, turn, chance=percent(chance), **facts)
            elif event.loser is None:
                yield varied("headline-castle", 8 + points, turn, **facts)
            else:
                yield varied(
                    "headline-stolen", 14 + points, turn, other=names[event.loser], **facts
                )


def tie_break(board: Board) -> list[Phrase]:
    """Against the nearest rival with the winning score, if there is one."""
    first, second = board.ranking[:2]
    best, rival = board.tally(first), board.tally(second)
    if best.score != rival.score:
        return []
    if best == rival:
        return [Phrase("tie-stands")]
    by_castles = best.castles != rival.castles
    return [
        Phrase(
            "tie-broken",
            name=board.state.names[first],
            other=board.state.names[second],
            score=best.score,
            what="castles" if by_castles else "clans",
            own=best.castles if by_castles else best.clans,
            theirs=rival.castles if by_castles else rival.clans,
        )
    ]


def score_sources(board: Board, seat: Seat) -> list[Fact]:
    rules, castles = board.rules, board.face_up_castles(seat)
    return [
        *(Fact(Phrase("whole-clan", clan=Term(c)), rules.clans[c]) for c in board.clans_of(seat)),
        *(Fact(Phrase("holdings", held=Term(c)), rules.castles[c].points) for c in castles),
    ]
