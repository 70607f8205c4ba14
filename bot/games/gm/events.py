"""`/gm event`: a titled card with effects, now or as a later turn opens."""

from typing import Literal

from pydantic import BaseModel

from bot.games import limits
from bot.games.gm import readers, scheduled
from bot.games.gm.corrections.effects import Effect, NewSecret, edit_steps
from bot.games.gm.event_cards import EventCard
from bot.games.gm.readers import Changes
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.press import profiles
from bot.games.stored.notices import Words
from engines.core.phrases import OpenRefusal, Phrase
from engines.core.spelling import fold

_EVERYONE = ("all", "everyone", "все", "всем")


class Event(BaseModel):
    kind: Literal["event"] = "event"
    card: EventCard
    turn: int | None = None
    """Left out, it happens now."""

    @property
    def is_secret(self) -> bool:
        return self.turn is not None or self.card.to is not None

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        card = self.card
        game.require(*IN_PLAY)
        summary = Phrase("preview-event", to=card.readers(game))
        if self.turn is not None:
            _require_later(game, self.turn)
            scheduled.require_room(game)
            summary = Phrase("preview-event-later", turn=self.turn, to=card.readers(game))
        elif card.effects:
            game.require_open_turn()
        steps = [card.play(game, caller)] if card.effects else []
        changes = readers.changes_of(game.engine, game.state, steps[0]) if steps else Changes()
        return Effect(
            summary,
            game.head,
            steps,
            readers=readers.preview_lines(game, changes, Phrase("preview-the-event"), card.to),
            card=Words(lines=[], title=card.title, prose=card.text),
        )

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> Phrase:
        if self.turn is not None:
            scheduled.schedule(game, caller, self.card, self.turn)
            return Phrase("event-scheduled", turn=self.turn)
        with edit_steps(game, effect.parent, effect.steps, new_secret) as changes:
            readers.send(game, self.card.tell(game, caller, changes))
        return Phrase("confirmed" if self.card.to is None else "event-sent")


def read(
    game: OpenGame,
    caller: Caller,
    title: str,
    text: str = "",
    effects: str = "",
    to: str | None = None,
    turn: int | None = None,
) -> Event:
    """An event from what was typed."""
    game.require_gm(caller)
    game.require(*IN_PLAY)
    turn = None if turn == game.row.turn else turn
    if turn is not None:
        _require_later(game, turn)
    to_all = to is None or (fold(to) in _EVERYONE and fold(to) not in map(fold, game.names))
    card = EventCard(
        title=limits.clean_text(title, limits.TITLE),
        text=limits.clean_prose(text) if text.strip() else "",
        effects=limits.clean_edits(effects) if effects else "",
        to=None if to_all else [seat.number for seat in profiles.seats_called(game, to or "")],
    )
    return Event(card=card, turn=turn)


def _require_later(game: OpenGame, turn: int) -> None:
    if turn <= game.row.turn:
        raise OpenRefusal("event-turn-is-past", turn=game.row.turn)
