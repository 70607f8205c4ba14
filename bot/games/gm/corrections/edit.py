"""Changing the present position."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from bot.games.gm import looks, readers
from bot.games.gm.corrections.effects import Effect, NewSecret, edit_steps
from bot.games.open_game import Caller, OpenGame
from bot.games.stored.notices import Action, Words
from bot.games.stored.records import Record, play
from engines.core.events import seen_by
from engines.core.grammar import split_orders
from engines.core.phrases import Code, OpenRefusal, Phrase, Refusal
from engines.core.seats import Seat


class Edit(BaseModel):
    kind: Literal["edit"] = "edit"
    text: str
    reason: str
    private: bool = False
    """Whether only those whom it concerns read the reason, until the game ends."""

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require_open_turn()
        record = Record(
            kind="edit",
            edit=self.text,
            by=caller.name,
            user_id=caller.user_id,
            reason=self.reason,
            private_reason=self.private,
        )
        try:
            played = play(game.engine, game.state, record, game.row.secrets)
        except Refusal as refusal:
            raise _least_telling(game, self.text, refusal) from None
        if played.state == game.state:
            seen = seen_by(looks.own_viewer(game, caller), played.events)
            is_open = bool(seen) and len(seen) == len(played.events)
            raise (
                OpenRefusal("edit-changes-nothing") if is_open else Refusal("edit-changes-nothing")
            )
        to = readers.concerned(game, self.text, played.events) if self.private else None
        changes = readers.changes_of(game.engine, game.state, played)
        lines = readers.preview_lines(game, changes, Phrase("preview-the-reason"), to)
        return Effect(
            Phrase("preview-edit", text=Code(self.text)), game.head, [played], readers=lines
        )

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        to = readers.concerned(game, self.text, effect.steps[0].events) if self.private else []
        with edit_steps(game, effect.parent, effect.steps, new_secret) as changes:
            told = changes.consequences or Words(lines=[])
            actions = [Action(verb="map", label=Phrase("button-map")), *told.actions]
            logged = self._log(game, caller, changes.public, to)
            game.announce(logged, *told.lines, ping=told.ping, actions=actions)
            for seat in game.seats:
                own, reads = changes.own.get(seat.number, ()), seat.number in to
                if seat.user_id and (own or reads):
                    reason = [Phrase("edit-reason", reason=self.reason)] if reads else []
                    game.send_privately(
                        seat.user_id, Phrase("gm-edited-yours"), *reason, details=own
                    )

    def _log(
        self, game: OpenGame, caller: Caller, public: Sequence[Phrase], to: list[Seat]
    ) -> Phrase:
        if not self.private:
            return game.log(caller, "edit", reason=self.reason, changes=public)
        game.entries.add(caller, "secret-edit", {"reason": self.reason}, audience=tuple(to))
        return game.log(caller, "private-edit", changes=public)


def _least_telling(game: OpenGame, text: str, refusal: Refusal) -> Refusal:
    """A slip is reported whether or not the edits before it hold, which may be a secret."""
    edits, engine = split_orders(text), game.engine
    if len(edits) < 2:
        return refusal
    for edit in edits:
        try:
            names = engine.progress(engine.edit(game.state, edit).state).names
        except OpenRefusal as slip:
            return slip
        except Refusal:
            continue
        if names != game.progress.names:
            break  # The edits after a renaming cannot be read alone.
    return Refusal(refusal.key, **refusal.phrase.args)
