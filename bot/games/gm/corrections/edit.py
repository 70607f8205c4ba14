"""Changing the present position."""

from typing import Literal

from pydantic import BaseModel

from bot.games.gm import looks
from bot.games.gm.corrections.effects import Effect, NewSecret, add_steps, carry_on, public_story
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.stored.notices import Action
from bot.games.stored.records import Record, play
from engines.core.events import seen_by
from engines.core.grammar import split_orders
from engines.core.phrases import Code, OpenRefusal, Phrase, Refusal


class Edit(BaseModel):
    kind: Literal["edit"] = "edit"
    text: str
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require_open_turn()
        record = Record(
            kind="edit", edit=self.text, by=caller.name, user_id=caller.user_id, reason=self.reason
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
        return Effect(Phrase("preview-edit", text=Code(self.text)), game.head, [played])

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        [serial] = add_steps(game, effect)
        engine, entry = game.engine, game.history[serial]
        messages, move = TurnMessages(game), turns.whose_move(game)
        told = carry_on(game, serial, new_secret)
        logged = game.log(caller, "edit", reason=self.reason, changes=public_story(game, entry))
        actions = [Action(verb="map", label=Phrase("button-map")), *told.actions]
        game.announce(logged, *told.lines, ping=told.ping, actions=actions)
        for seat in game.seats:
            own = [event for event in entry.events if seat.number in (event.audience or ())]
            if own and seat.user_id:
                story = engine.story(game.view(seat.number), own)
                game.send_privately(seat.user_id, Phrase("gm-edited-yours"), details=story)
        if policy_of(engine).edits_report or game.row.status == Status.OVER:
            messages.opens = turns.whose_move(game) != move
            messages.tell(serial)
            messages.send()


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
