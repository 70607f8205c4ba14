"""A game's narrative: its posts, events, rulings and public rolls, as its log has them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.games.open_game import OpenGame
from bot.games.stored.phrases import from_json
from bot.store.tables import LogEntry
from engines.core.phrases import Prose
from engines.core.seats import PUBLIC, Seat, Viewer

TOLD = ("post", "event", "ruling", "roll")
UNDONE_BY_ROLLBACK = ("event", "ruling")
"""What people said or rolled stays said."""


def written(facts: Mapping[str, Any], key: str = "text") -> str:
    """An author's words, which are empty once they are erased."""
    words = from_json(facts.get(key, ""))
    return words.text if isinstance(words, Prose) else str(words)


def excerpt(text: str, limit: int = 100) -> str:
    """The start of a text, on one line and without its marks."""
    bare = " ".join(re.sub(r"^> |\*", "", text, flags=re.MULTILINE).split())
    return bare if len(bare) <= limit else bare[: limit - 1].rsplit(" ", 1)[0] + "…"


@dataclass(frozen=True)
class Item:
    kind: str
    by: str
    turn: int
    step: int | None
    seat: Seat | None
    audience: list[Seat] | None
    facts: dict[str, Any]
    petition: "Item | None" = None
    """What a ruling answers."""

    @classmethod
    def of(cls, entry: LogEntry) -> "Item":
        place = entry.turn, entry.step, entry.seat, entry.audience
        return cls(entry.kind, entry.user_name, *place, entry.facts)

    @property
    def text(self) -> str:
        return written(self.facts)


def standing(log: Iterable[Item], kinds: tuple[str, ...] = TOLD) -> list[Item]:
    """In their order, without those that a rollback undid or an override corrected."""
    told: list[Item] = []
    petitions: dict[tuple[Seat | None, int], Item] = {}
    answered: dict[int, Item | None] = {}
    for item in log:
        facts = item.facts
        if item.kind == "rollback":
            told = [i for i in told if i.kind not in UNDONE_BY_ROLLBACK or i.turn < facts["turn"]]
        elif item.kind == "petition":
            petitions[item.seat, facts["petition"]] = item
        elif item.kind == "terms":
            answered[facts["ruling"]] = petitions.get((item.seat, facts["petition"]))
        elif item.kind == "petition-published":
            answered[facts["ruling"]] = item
        elif item.kind == "ruling":
            told = [i for i in told if i.kind != "ruling" or i.facts["ruling"] != facts["ruling"]]
            item = replace(item, petition=answered.get(facts["ruling"]))
        if item.kind in kinds:
            told.append(item)
    return told


def narrative_of(game: OpenGame, viewer: Viewer) -> list[Item]:
    return standing(map(Item.of, game.entries.seen_by(viewer)))


def posts_of(game: OpenGame, turn: int) -> list[Item]:
    posts = map(Item.of, game.entries.seen_by(PUBLIC, kind="post", turn=turn))
    return [post for post in posts if post.text]
