"""How a pasted post was read, for the GM who pasted it."""

from collections.abc import Iterator

from bot.games.forum.pasted import MOST_QUOTED, Taken, why_withheld
from bot.games.open_game import OpenGame
from bot.games.policies import policy_of
from engines.core.phrases import Phrase, Typed
from engines.core.referee import Line

MOST_WITHHELD = 20


def receipt(game: OpenGame, taken: Taken) -> Iterator[Phrase]:
    post = taken.post
    yield Phrase("forum-post-taken", name=game.names[taken.seat], again=taken.replaces)
    for reading, lines in zip(post.orders, taken.lines, strict=True):
        yield Phrase("forum-read-source", source=reading.source[:MOST_QUOTED])
        yield from map(_reading, lines)
    unread = {
        "forum-unclear": [(each, each.refusal.phrase) for each in post.unclear if each.refusal],
        "forum-withheld": [(each, why_withheld(each)) for each in post.withheld[:MOST_WITHHELD]],
    }
    for heading, found in unread.items():
        yield from [Phrase(heading)] if found else []
        for reading, why in found:
            yield Phrase("forum-unclear-line", source=reading.source[:MOST_QUOTED], why=why)
    if (more := len(post.withheld) - MOST_WITHHELD) > 0:
        yield Phrase("forum-more-withheld", count=more)
    yield _outcome(game, taken)
    if taken.drops_orders:
        yield Phrase("forum-orders-dropped")
    yield from publication(taken.story)


def publication(story: str) -> Iterator[Phrase]:
    """In full, so that the GM can see a secret in it."""
    yield Phrase("forum-story-kept" if story else "forum-no-story")
    yield from (Phrase("forum-story-line", line=line) for line in story.split("\n") if line)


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
