"""Writing in a game's log, within each person's allowance."""

from collections.abc import Mapping
from datetime import timedelta

from bot.games import limits
from bot.games.open_game import Caller, OpenGame
from bot.games.stored.log import Author, NamedAuthor
from bot.store.tables import LogEntry
from engines.core.phrases import Arg, Refusal
from engines.core.seats import Audience, Seat

SECTION = "press"
HOUR = timedelta(hours=1)


def require_allowance(game: OpenGame, caller: Caller, kind: str) -> None:
    """Only the caller's own entries count, so a refusal tells nothing of anyone else's."""
    own = game.entries.find(kind=kind, user_id=caller.user_id)
    if len(own) >= limits.WRITINGS_PER_GAME:
        raise Refusal("too-many-in-a-game", kind=kind, limit=limits.WRITINGS_PER_GAME)
    recent = [entry.at for entry in own if entry.at > game.now - HOUR]
    if len(recent) >= limits.WRITINGS_PER_HOUR:
        limit, until = limits.WRITINGS_PER_HOUR, min(recent) + HOUR
        raise Refusal("too-many-in-an-hour", kind=kind, limit=limit, until=until)


def write(
    game: OpenGame,
    author: Author,
    kind: str,
    facts: Mapping[str, Arg],
    seat: Seat | None = None,
    audience: Audience = None,
    ever_public: bool = True,
) -> LogEntry:
    return game.entries.add(
        author, kind, facts, section=SECTION, seat=seat, audience=audience, ever_public=ever_public
    )


def author_of(entry: LogEntry) -> NamedAuthor:
    return NamedAuthor(entry.user_id, entry.user_name)
