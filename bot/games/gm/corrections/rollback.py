"""Going back to the opening of a turn."""

from typing import Literal

from pydantic import BaseModel

from bot.games.gm import ruling_results, scheduled
from bot.games.gm.corrections.effects import Effect, NewSecret, about_edits, supersede
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import ending, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.policies.base import will_fail
from bot.games.schedule import clock
from bot.games.stored.records import Record, play
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list


class Rollback(BaseModel):
    kind: Literal["rollback"] = "rollback"
    turn: int
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        """Its step has no dice yet: a finished game gets the secret for them only in `make`."""
        if game.seat_of(caller.user_id) and game.row.status != Status.OVER:
            clock.require_may_delay(game, caller)  # It would give the turn its whole time again.
        line = game.history.line(game.tip)
        turn_start = next((link for link in line if link.next_turn == self.turn), None)
        if turn_start is None or self.turn > game.row.turn:
            raise Refusal("no-such-turn", first=line[0].next_turn, last=game.row.turn)
        since = line[line.index(turn_start) + 1 :]
        if game.row.status != Status.OVER and all(link.kind == "rollback" for link in since):
            raise Refusal("nothing-to-roll-back", turn=self.turn)
        record = Record(kind="rollback", by=caller.name, user_id=caller.user_id, reason=self.reason)
        played = play(game.engine, game.history[turn_start.serial].state, record, game.row.secrets)
        edits = [game.history[link.serial] for link in since if link.kind == "edit"]
        summary = policy_of(game.engine).rollback_summary(self.turn)
        notes = [*game.engine.rollback_notes(), *about_edits(game, "edits-undone", edits)]
        return Effect(summary, turn_start.serial, [played], notes)

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        row, policy = game.row, policy_of(game.engine)
        restored = policy.orders_to_restore(game, self.turn)
        turns.end_review(game, untold=True)
        ruling_results.tell_of_rollback(game, self.turn)
        lines = [game.log(caller, "rollback", turn=self.turn, reason=self.reason)]
        if policy.keeps_lists:
            lines.append(Phrase("drafts-restored", turn=self.turn, later=row.turn > self.turn))
        game.announce(*lines, *effect.notes)
        supersede(game, self.turn)
        row.branch += 1
        if row.status == Status.OVER:
            ending.reopen(game, new_secret())
        dice = {"dice": turns.next_dice(game, effect.parent), "secret": len(row.secrets) - 1}
        [draft] = effect.steps
        played = play(game.engine, draft.state, draft.record.model_copy(update=dice), row.secrets)
        serial = game.history.add(effect.parent, played, game.now)
        messages = TurnMessages(game, anew=True)
        turns.move_head(game, serial)
        row.turn_start = serial
        messages.tell(serial)
        scheduled.set_due(game)
        turns.let_events_happen(game, messages)
        if game.progress.over:
            ending.close(game)
            messages.send()
            return
        clock.restart(game)
        for seat in game.seats:
            orders = restored.get(seat.number, [])
            seat.orders, seat.offers = write_list(game.engine, game.names, orders), []
            seat.present = any(not order.standing for order in orders)
            seat.ready, seat.away_in_turn = False, None
            policy.after_rollback(game, seat)
            if policy.keeps_lists:
                _tell_of_broken_drafts(game, seat)
        messages.send()


def _tell_of_broken_drafts(game: OpenGame, seat: SeatRow) -> None:
    if not (seat.user_id and seat.awaited):
        return
    broken = will_fail(game.checked(seat).lines)
    if broken:
        game.send_privately(seat.user_id, Phrase("orders-no-longer-hold"), details=broken)
