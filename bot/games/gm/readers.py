"""Who reads what of an edit, an event or a ruling."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.games.open_game import OpenGame
from bot.games.stored.log import Author
from bot.games.stored.notices import Action, Words
from bot.games.stored.records import ResolvedStep
from engines.core.engine import AnyEngine
from engines.core.events import Event, seen_by
from engines.core.phrases import Arg, Person, Phrase
from engines.core.seats import PUBLIC, Seat
from engines.core.spelling import fold

Outgoing = list[tuple[int, Words]]
"""Each message with its recipient, who is 0 for the channel."""


@dataclass(frozen=True)
class Changes:
    """What an edit's step tells everyone, and what it tells single seats."""

    public: Sequence[Phrase] = ()
    own: Mapping[Seat, Sequence[Phrase]] = field(default_factory=dict)
    consequences: Words | None = None
    """Its effect on the open turn, for the channel. A step that nobody notices has none."""


def public_lines(
    engine: AnyEngine, before: Any, after: Any, events: Sequence[Event]
) -> list[Phrase]:
    """With the names from before the edit, so that a renaming can give both."""
    view = engine.view(after, PUBLIC)
    view = replace(view, progress=replace(view.progress, names=engine.progress(before).names))
    return [*engine.story(view, seen_by(PUBLIC, events))]


def changes_of(engine: AnyEngine, before: Any, played: ResolvedStep) -> Changes:
    own = {
        seat: engine.story(engine.view(played.state, seat), events)
        for seat in range(len(engine.progress(before).names))
        if (events := [event for event in played.events if seat in (event.audience or ())])
    }
    seen = seen_by(PUBLIC, played.events)
    return Changes(public_lines(engine, before, played.state, seen) if seen else (), own)


def concerned(game: OpenGame, text: str, events: Sequence[Event]) -> list[Seat]:
    """The seats that an edit names or changes. If it is only of the map, those who see it."""
    named = {
        seat
        for seat, name in enumerate(game.names)
        if re.search(rf"(?<!\w){re.escape(fold(name))}(?!\w)", fold(text))
        or any(getattr(event, "seat", None) == seat for event in events)
    }
    return sorted(named or {seat for event in events for seat in event.audience or ()})


def preview_lines(
    game: OpenGame, changes: Changes, what: Phrase, to: Sequence[Seat] | None
) -> list[Phrase]:
    """`what` is read by the seats in `to`, or else by everyone."""
    public: list[Arg] = [*([what] if to is None else ()), *changes.public]
    lines = [Phrase("preview-readers")]
    lines += [Phrase("preview-everyone-reads"), *_points(public)] if public else []
    for seat in sorted({*(to or ()), *changes.own}):
        own: list[Arg] = [*([what] if seat in (to or ()) else ()), *changes.own.get(seat, ())]
        lines += [Phrase("preview-seat-reads", name=game.names[seat]), *_points(own)]
    return lines if public else [*lines, Phrase("preview-nobody-else")]


def _points(lines: Sequence[Arg]) -> list[Phrase]:
    return [Phrase("preview-point", line=line) for line in lines]


def mentions(users: Sequence[int]) -> list[Phrase]:
    return [Phrase("to-players", players=list(map(Person, users)))] if users else []


def outgoing(
    game: OpenGame, author: Author, changes: Changes, card: Words, to: Sequence[Seat] | None
) -> Outgoing:
    """An event's or a ruling's `card` goes to the seats in `to`, or else to the channel.

    Whoever else it touches learns what has changed, but not why.
    """
    messages: Outgoing = []
    public = card if to is None else None
    if public is None and (changes.public or changes.consequences):
        public = Words(lines=[game.log(author, "changed", changes=changes.public)])
    elif public:
        public = _with_details(public, changes.public)
    if public and (after := changes.consequences):
        public.lines, public.ping = [*public.lines, *after.lines], [*public.ping, *after.ping]
        public.actions = [Action(verb="map", label=Phrase("button-map")), *after.actions]
    if public:
        public.ping = sorted(set(public.ping))
        messages.append((0, public.model_copy(update={"step": game.head})))
    for seat in game.seats:
        own, reads = changes.own.get(seat.number, ()), seat.number in (to or ())
        if seat.user_id and (own or reads):
            cause = Words(lines=[Phrase("changed-for-you", public=to is None)])
            messages.append((seat.user_id, _with_details(card if reads else cause, own)))
    return messages


def _with_details(words: Words, details: Sequence[Phrase]) -> Words:
    return words.model_copy(update={"details": [*words.details, *details]})


def send(game: OpenGame, messages: Outgoing) -> None:
    for recipient, words in messages:
        if recipient:
            game.send_secretly(recipient, words)
        else:
            game.send(words)
