"""Changes that rewrite history or end a game. Each can be worked out without being made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status, users_in
from bot.games.play import ending, order_lists, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.games.stored.history import Entry
from bot.games.stored.notices import Action, Superseded
from bot.games.stored.records import Override, Record, ResolvedStep, play
from engines.core.dice import Roll
from engines.core.events import seen_by
from engines.core.params import unknown
from engines.core.phrases import Code, Person, Phrase, Refusal
from engines.core.referee import write_list
from engines.core.seats import PUBLIC
from engines.core.spelling import fold

NewSecret = Callable[[], str]


@dataclass(frozen=True)
class Effect:
    """The steps that a change would add after `parent`."""

    summary: Phrase
    parent: int | None
    steps: Sequence[ResolvedStep] = ()


def last_rolled(game: OpenGame) -> tuple[Entry, list[Entry]]:
    """The latest step with dice, and the edits made since."""
    entry, edits = game.history[game.tip], []
    while entry.row.kind in ("edit", "rollback") and entry.row.parent is not None:
        if entry.row.kind == "edit":
            edits.append(entry)
        entry = game.history[entry.row.parent]
    return entry, edits[::-1]


def find_roll(rolls: Sequence[Roll], name: str) -> Roll | None:
    return next((r for r in rolls if fold(r.id) == fold(name).removesuffix(" #1")), None)


class OverrideRoll(BaseModel):
    kind: Literal["override"] = "override"
    roll: str
    result: str
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        row, engine = game.row, game.engine
        old, edits = last_rolled(game)
        if row.status == Status.OVER and not game.progress.over:
            raise Refusal("game-is-over")
        if not old.record.rolls:
            raise Refusal("no-rolls")
        was = find_roll(old.record.rolls, self.roll)
        if was is None:
            names = [roll.id for roll in old.record.rolls]
            raise unknown(self.roll, names, names[:20])
        override = Override(
            roll=was.id,
            was=was.result,
            typed=self.result,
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
        now = find_roll(steps[0].record.rolls, was.id)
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
            steps.append(play(engine, steps[-1].state, edit.record, row.secrets))
        summary = Phrase("preview-override", roll=Code(was.id), was=was.result, result=now.result)
        return Effect(summary, old.row.parent, steps)

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        row, serials = game.row, _add_steps(game, effect)
        if row.under_review is not None:
            row.under_review = serials[-1]
            return
        turns.announce_overrides(game, effect.steps[0].record.overrides[-1:])
        _supersede(game, game.history[serials[0]].row.turn)
        messages = TurnMessages(game, anew=True)
        _carry_on(game, serials[-1], new_secret)
        row.turn_start = serials[0]
        for serial in policy_of(game.engine).steps_to_retell(serials):
            messages.tell(serial)
        messages.send()


class Edit(BaseModel):
    kind: Literal["edit"] = "edit"
    text: str
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require_open_turn()
        record = Record(kind="edit", edit=self.text, by=caller.name, reason=self.reason)
        played = play(game.engine, game.state, record, game.row.secrets)
        if played.state == game.state:
            raise Refusal("edit-changes-nothing")
        return Effect(Phrase("preview-edit", text=Code(self.text)), game.head, [played])

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        [serial] = _add_steps(game, effect)
        engine, events, before = game.engine, game.history[serial].events, game.row.deadline
        messages, move = TurnMessages(game), turns.whose_move(game)
        policy = policy_of(engine)
        ready = [seat for seat in game.seats if seat.ready and policy.keeps_lists]
        _carry_on(game, serial, new_secret)
        public = engine.story(game.view(PUBLIC), seen_by(PUBLIC, events))
        lines = [game.log(caller, "edit", reason=self.reason, changes=public)]
        if game.row.deadline and game.row.deadline != before:
            lines.append(Phrase("deadline-set", deadline=game.row.deadline))
        actions = [Action(verb="map", label=Phrase("button-map"))]
        if users := users_in(seat for seat in ready if seat.awaited):
            lines.append(Phrase("no-longer-ready", players=[Person(user) for user in users]))
            actions.append(Action(verb="ready", label=Phrase("button-ready")))
        game.announce(*lines, ping=users, actions=actions)
        for seat in game.seats:
            own = [event for event in events if seat.number in (event.audience or ())]
            if own and seat.user_id:
                story = engine.story(game.view(seat.number), own)
                game.send_privately(seat.user_id, Phrase("gm-edited-yours"), details=story)
        if policy.edits_report or game.row.status == Status.OVER:
            messages.opens = turns.whose_move(game) != move
            messages.tell(serial)
            messages.send()


class Rollback(BaseModel):
    kind: Literal["rollback"] = "rollback"
    turn: int
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        line = game.history.line(game.tip)
        turn_start = next((link for link in line if link.next_turn == self.turn), None)
        if turn_start is None or self.turn > game.row.turn:
            raise Refusal("no-such-turn", first=line[0].next_turn, last=game.row.turn)
        since = line[line.index(turn_start) + 1 :]
        if game.row.status != Status.OVER and all(link.kind == "rollback" for link in since):
            raise Refusal("nothing-to-roll-back", turn=self.turn)
        record = Record(kind="rollback", by=caller.name, reason=self.reason)
        played = play(game.engine, game.history[turn_start.serial].state, record, game.row.secrets)
        return Effect(
            policy_of(game.engine).rollback_summary(self.turn), turn_start.serial, [played]
        )

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        row, policy = game.row, policy_of(game.engine)
        restored = policy.orders_to_restore(game, self.turn)
        turns.end_review(game, untold=True)
        game.announce(game.log(caller, "rollback", turn=self.turn, reason=self.reason))
        _supersede(game, self.turn)
        [serial] = _add_steps(game, effect)
        row.branch += 1
        if row.status == Status.OVER:
            ending.reopen(game, new_secret())
        messages = TurnMessages(game, anew=True)
        turns.move_head(game, serial)
        row.turn_start = serial
        clock.restart(game)
        for seat in game.seats:
            orders = restored.get(seat.number, [])
            seat.orders, seat.offers = write_list(game.engine, game.names, orders), []
            seat.present = any(not order.standing for order in orders)
            seat.ready, seat.away_in_turn = False, None
            policy.after_rollback(game, seat)
        messages.tell(serial)
        messages.send()


class End(BaseModel):
    kind: Literal["end"] = "end"
    reason: str

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        game.require(Status.LOBBY, *IN_PLAY)
        started = game.row.head is not None
        return Effect(Phrase("preview-end" if started else "preview-cancel"), game.row.head)

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        turns.end_review(game)
        scores = [] if game.row.head is None else game.scores()
        game.announce(game.log(caller, "end", reason=self.reason), details=scores)
        ending.close(game)
        ending.reveal(game)


def _add_steps(game: OpenGame, effect: Effect) -> list[int]:
    parent, serials = effect.parent, []
    for played in effect.steps:
        parent = game.history.add(parent, played, game.now)
        serials.append(parent)
    return serials


def _supersede(game: OpenGame, first_turn: int) -> None:
    for turn in range(first_turn, game.row.turn + 1):
        game.send(Superseded(turn=turn))


def _carry_on(game: OpenGame, serial: int, new_secret: NewSecret) -> None:
    """Go on from a corrected position, keeping the orders that were given for it."""
    old_head, old_move = game.head, turns.whose_move(game)
    turns.move_head(game, serial)
    if game.progress.over:
        ending.close(game)
    elif game.row.status == Status.OVER:
        ending.reopen(game, new_secret())
        turns.open_step(game)
    elif policy_of(game.engine).restarts_after_correction(turns.whose_move(game) != old_move):
        order_lists.recheck(game, old_head)
        turns.open_step(game)
    else:
        clock.leave_fair_time(game)
        order_lists.recheck(game, old_head)
