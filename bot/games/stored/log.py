"""A game's log: what people did and said beside its steps. Entries are only ever added."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from sqlmodel import Session, col, select

from bot.games.stored.phrases import from_json, to_json
from bot.store.rows import find_rows, read_rows
from bot.store.tables import Game, LogEntry
from engines.core.phrases import Arg, Phrase
from engines.core.seats import Audience, Seat, Viewer, may_see

GM_ACTS = "gm"
"""The section that `/gm log` and `verify` list, each entry by its message `log-KIND`."""

LOOKS = ("look", "look-as-player", "look-as-former-player", "look-sent")

WRITTEN = ("text", "reason", "title", "answer", "leader")
"""The facts that hold an author's own words, which are erased with the author."""


ERASED = Phrase("erased-person")


class Author(Protocol):
    @property
    def user_id(self) -> int: ...

    @property
    def name(self) -> str: ...


class NamedAuthor(NamedTuple):
    user_id: int
    name: str


def log_phrase(kind: str, by: str, facts: Mapping[str, Any]) -> Phrase:
    args = {key: from_json(fact) for key, fact in facts.items()}
    if isinstance(changes := args.get("changes"), list):
        args["changes"] = _sentences(changes)
    if not by:
        args |= {key: ERASED for key in WRITTEN if key in args}
    return Phrase(f"log-{kind}", by=by or ERASED, **args)


def _sentences(lines: list[Arg]) -> Arg:
    """Joined by spaces, where a list would get commas."""
    if len(lines) < 2:
        return lines
    half = len(lines) // 2
    return Phrase(
        "one-then-another", first=_sentences(lines[:half]), second=_sentences(lines[half:])
    )


def entry_phrase(entry: LogEntry) -> Phrase:
    return log_phrase(entry.kind, entry.user_name, entry.facts)


class Log:
    def __init__(self, session: Session, game: Game, now: datetime) -> None:
        self._session, self._game, self._now = session, game, now
        self._added: list[LogEntry] = []

    def add(
        self,
        author: Author,
        kind: str,
        facts: Mapping[str, Arg],
        *,
        section: str = GM_ACTS,
        seat: Seat | None = None,
        audience: Audience = None,
        ever_public: bool = True,
    ) -> LogEntry:
        """An entry with an `audience` is shown to all once the game is over, if `ever_public`.

        If not, no export holds it and no seal depends on it.
        """
        game = self._game
        entry = LogEntry(
            game_id=game.id,
            section=section,
            kind=kind,
            user_id=author.user_id,
            user_name=author.name,
            at=self._now,
            turn=game.turn,
            step=game.head if game.under_review is None else game.under_review,
            seat=seat,
            audience=None if audience is None else list(audience),
            ever_public=ever_public or audience is None,
            facts={key: to_json(fact) for key, fact in facts.items()},
        )
        self._session.add(entry)
        self._added.append(entry)
        return entry

    def find(self, **equal: object) -> list[LogEntry]:
        """Oldest first, whoever may see them, with those of this transaction."""
        stored = find_rows(self._session, LogEntry, "id", game_id=self._game.id, **equal)
        return stored + self._unsaved(**equal)

    def of_kinds(self, kinds: Collection[str]) -> list[LogEntry]:
        query = select(LogEntry).where(
            LogEntry.game_id == self._game.id, col(LogEntry.kind).in_(kinds)
        )
        stored = self._session.exec(query.order_by(col(LogEntry.id)))
        return [*stored, *(entry for entry in self._unsaved() if entry.kind in kinds)]

    def _unsaved(self, **equal: object) -> list[LogEntry]:
        return [
            entry
            for entry in self._added
            if entry in self._session.new
            and all(getattr(entry, column) == value for column, value in equal.items())
        ]

    def seen_by(self, viewer: Viewer, **equal: object) -> list[LogEntry]:
        """Only to be read. `REFEREE` sees even what is never public, so log the look first."""
        revealed = self._game.revealed == len(self._game.secrets)
        stored = read_rows(self._session, LogEntry, "id", game_id=self._game.id, **equal)
        return [
            entry
            for entry in stored + self._unsaved(**equal)
            if may_see(viewer, None if entry.audience is None else tuple(entry.audience))
            or (revealed and entry.ever_public)
        ]
