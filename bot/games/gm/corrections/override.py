"""Resolving the last step again, with one roll fixed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from bot.games.gm import looks, ruling_results
from bot.games.gm.corrections.effects import (
    Effect,
    NewSecret,
    about_edits,
    add_steps,
    carry_on,
    edit_steps,
    supersede,
)
from bot.games.gm.readers import Changes
from bot.games.gm.rolls import find_roll, in_english, step_with_roll, turn_of
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.stored.records import Override, play
from engines.core import roll_words
from engines.core.events import Event
from engines.core.params import unknown
from engines.core.phrases import Code, Phrase, Refusal


class OverrideRoll(BaseModel):
    kind: Literal["override"] = "override"
    roll: str
    result: str
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        row, engine = game.row, game.engine
        old, edits = step_with_roll(game, self.roll)
        if row.status == Status.OVER and not game.progress.over:
            raise Refusal("game-is-over")
        was = find_roll(game, old.record.rolls, self.roll)
        if was is None:
            if names := [roll.id for roll in looks.known_rolls(game, caller)]:
                spelt = [roll_words.shown(engine, name, row.language, game.names) for name in names]
                raise unknown(self.roll, [*names, *spelt], spelt[:20])
            raise Refusal("no-known-rolls")
        override = Override(
            roll=was.id,
            was=was.result,
            typed=in_english(game, self.result),
            result="",
            secret=was.audience is not None,
            by=caller.name,
            user_id=caller.user_id,
            reason=self.reason,
        )
        record = old.record.model_copy(
            update={"replaces": old.row.serial, "overrides": [*old.record.overrides, override]}
        )
        before = None if old.row.parent is None else game.history[old.row.parent].state
        steps = [play(engine, before, record, row.secrets)]
        now = find_roll(game, steps[0].record.rolls, was.id)
        if now is None or not now.fixed:
            options = was.alternatives
            raise Refusal(
                "roll-impossible-option", roll=was.id, result=self.result, options=options
            )
        if now.result == was.result:
            raise Refusal("roll-is-the-same", roll=Code(was.id), result=was.result)
        override.result = now.result
        override.secret = override.secret or now.audience is not None
        for edit in edits:
            again = edit.record.model_copy(update={"replaces": None})
            steps.append(play(engine, steps[-1].state, again, row.secrets))
        summary = Phrase("preview-override", roll=Code(was.id), was=was.result, result=now.result)
        return Effect(summary, old.row.parent, steps, about_edits(game, "edits-stand", edits))

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        if (record := effect.steps[0].record).terms:
            with edit_steps(game, effect.parent, effect.steps, new_secret) as changes:
                turns.announce_overrides(game, record.overrides[-1:])
                undone = game.history[record.replaces or 0].events
                changes = _with_undone(changes, undone)
                ruling_results.tell(game, record.terms, record.rolls, changes, again=True)
            return
        row, serials = game.row, add_steps(game, effect.parent, effect.steps)
        if row.under_review is not None:
            row.under_review = serials[-1]
            return
        step, override = game.history[serials[0]].row, effect.steps[0].record.overrides[-1]
        turn = turn_of(game.engine, override.roll, step.turn, step.next_turn)
        turns.announce_overrides(game, [override])
        supersede(game, turn)
        messages = TurnMessages(game, anew=True)
        told = carry_on(game, serials[-1], new_secret)
        if told.ping or effect.notes:
            game.announce(*effect.notes, *told.lines, ping=told.ping, actions=told.actions)
        row.turn_start = serials[0]
        for serial in policy_of(game.engine).steps_to_retell(serials):
            messages.tell(serial, first_turn=turn)
        messages.send()


def _with_undone(changes: Changes, earlier: Sequence[Event]) -> Changes:
    """Whoever was told of a ruling's first result learns that it no longer stands."""
    undone, own = Phrase("earlier-change-undone"), dict(changes.own)
    for seat in {seat for event in earlier for seat in event.audience or ()}:
        own[seat] = [undone, *own.get(seat, ())]
    seen = changes.consequences and any(event.audience is None for event in earlier)
    return replace(changes, own=own, public=[undone, *changes.public] if seen else changes.public)
