"""How a pasted post was read, for the GM who pasted it."""

from collections.abc import Iterator

from bot.games.forum.pasted import Taken
from bot.games.open_game import OpenGame
from bot.games.policies import policy_of
from bot.games.press.narrative import excerpt
from engines.core.phrases import Phrase, Typed
from engines.core.referee import Line

MOST_QUOTED = 200


def receipt(game: OpenGame, taken: Taken) -> Iterator[Phrase]:
    yield Phrase("forum-post-taken", name=game.names[taken.seat], again=taken.replaces)
    for reading, lines in taken.readings:
        yield Phrase("forum-read-source", source=reading.source[:MOST_QUOTED])
        yield from map(_reading, lines)
    if taken.unclear:
        yield Phrase("forum-unclear")
    for each in taken.unclear:
        if each.refusal:
            source = each.source[:MOST_QUOTED]
            yield Phrase("forum-unclear-line", source=source, why=each.refusal.phrase)
    if taken.story:
        yield Phrase("forum-story-kept", line=excerpt(taken.story), length=len(taken.story))
    yield _outcome(game, taken)


def _reading(line: Line) -> Phrase:
    order = Typed(line.text)
    if line.refusal:
        return Phrase("forum-read-refused", order=order, why=line.refusal.phrase)
    if line.note:
        return Phrase("forum-read-priced", order=order, note=line.note)
    return Phrase("forum-read", order=order)


def _outcome(game: OpenGame, taken: Taken) -> Phrase:
    accepted, refused = len(taken.receipt.accepted), len(taken.receipt.refused)
    if accepted:
        return Phrase("forum-orders-kept", accepted=accepted, refused=refused)
    if policy_of(game.engine).keeps_lists:
        return Phrase("forum-no-orders")
    return Phrase("forum-move-refused" if refused else "forum-no-move")
