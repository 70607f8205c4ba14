"""Changes that rewrite history or end a game. Each can be worked out without being made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bot.games.open_game import IN_PLAY, Caller, Status, Table, users_in
from bot.games.play import ending, order_lists, turns
from bot.games.play.turn_messages import Bulletin
from bot.games.schedule import clock
from bot.games.stored.history import Entry
from bot.games.stored.notices import Action, Superseded
from bot.games.stored.records import Override, Played, Record, play
from engines.core.dice import Roll
from engines.core.events import seen_by
from engines.core.orders import Order
from engines.core.params import unknown
from engines.core.phrases import Code, Person, Phrase, Refusal
from engines.core.referee import read_list, write_list
from engines.core.seats import PUBLIC, Seat
from engines.core.spelling import fold

NewSecret = Callable[[], str]


@dataclass(frozen=True)
class Effect:
    """The steps that a change would add after `parent`."""

    summary: Phrase
    parent: int | None
    steps: Sequence[Played] = ()


def last_rolled(table: Table) -> tuple[Entry, list[Entry]]:
    """The latest step with dice, and the edits made since."""
    entry, edits = table.history[table.tip], []
    while entry.row.kind in ("edit", "rollback") and entry.row.parent is not None:
        if entry.row.kind == "edit":
            edits.append(entry)
        entry = table.history[entry.row.parent]
    return entry, edits[::-1]


def find_roll(rolls: Sequence[Roll], name: str) -> Roll | None:
    return next((r for r in rolls if fold(r.id) == fold(name).removesuffix(" #1")), None)


class OverrideRoll(BaseModel):
    kind: Literal["override"] = "override"
    roll: str
    result: str
    reason: str

    def work_out(self, table: Table, caller: Caller) -> Effect:
        game, engine = table.game, table.engine
        old, edits = last_rolled(table)
        if game.status == Status.OVER and not table.progress.over:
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
        before = None if old.row.parent is None else table.history[old.row.parent].state
        steps = [play(engine, before, record, game.secrets)]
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
            steps.append(play(engine, steps[-1].state, edit.record, game.secrets))
        summary = Phrase("preview-override", roll=Code(was.id), was=was.result, result=now.result)
        return Effect(summary, old.row.parent, steps)

    def make(self, table: Table, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        game, serials = table.game, _add_steps(table, effect)
        if game.under_review is not None:
            game.under_review = serials[-1]
            return
        turns.announce_overrides(table, effect.steps[0].record.overrides[-1:])
        _supersede(table, table.history[serials[0]].row.turn)
        bulletin = Bulletin(table, anew=True)
        _carry_on(table, serials[-1], new_secret)
        game.opening = serials[0]
        for serial in serials[:1] if table.engine.simultaneous else serials:
            bulletin.tell(serial)
        bulletin.post()


class Edit(BaseModel):
    kind: Literal["edit"] = "edit"
    text: str
    reason: str

    def work_out(self, table: Table, caller: Caller) -> Effect:
        table.require_open_turn()
        record = Record(kind="edit", edit=self.text, by=caller.name, reason=self.reason)
        played = play(table.engine, table.state, record, table.game.secrets)
        if played.state == table.state:
            raise Refusal("edit-changes-nothing")
        return Effect(Phrase("preview-edit", text=Code(self.text)), table.head, [played])

    def make(self, table: Table, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        [serial] = _add_steps(table, effect)
        engine, events, before = table.engine, table.history[serial].events, table.game.deadline
        bulletin, move = Bulletin(table), turns.whose_move(table)
        ready = [chair for chair in table.chairs if chair.ready and engine.simultaneous]
        _carry_on(table, serial, new_secret)
        public = engine.story(table.view(PUBLIC), seen_by(PUBLIC, events))
        lines = [table.log(caller, "edit", reason=self.reason, changes=public)]
        if table.game.deadline and table.game.deadline != before:
            lines.append(Phrase("deadline-set", deadline=table.game.deadline))
        actions = [Action(verb="map", label=Phrase("button-map"))]
        if users := users_in(chair for chair in ready if chair.awaited):
            lines.append(Phrase("no-longer-ready", players=[Person(user) for user in users]))
            actions.append(Action(verb="ready", label=Phrase("button-ready")))
        table.announce(*lines, ping=users, actions=actions)
        for chair in table.chairs:
            own = [event for event in events if chair.seat in (event.audience or ())]
            if own and chair.user_id:
                story = engine.story(table.view(chair.seat), own)
                table.whisper(chair.user_id, Phrase("gm-edited-yours"), details=story)
        if not engine.simultaneous or table.game.status == Status.OVER:
            bulletin.opens = turns.whose_move(table) != move
            bulletin.tell(serial)
            bulletin.post()


class Rollback(BaseModel):
    kind: Literal["rollback"] = "rollback"
    turn: int
    reason: str

    def work_out(self, table: Table, caller: Caller) -> Effect:
        line = table.history.line(table.tip)
        opening = next((link for link in line if link.next_turn == self.turn), None)
        if opening is None or self.turn > table.game.turn:
            raise Refusal("no-such-turn", first=line[0].next_turn, last=table.game.turn)
        since = line[line.index(opening) + 1 :]
        if table.game.status != Status.OVER and all(link.kind == "rollback" for link in since):
            raise Refusal("nothing-to-roll-back", turn=self.turn)
        record = Record(kind="rollback", by=caller.name, reason=self.reason)
        played = play(table.engine, table.history[opening.serial].state, record, table.game.secrets)
        key = "preview-rollback" if table.engine.simultaneous else "preview-rollback-in-turn"
        return Effect(Phrase(key, turn=self.turn), opening.serial, [played])

    def make(self, table: Table, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        game, restored = table.game, self._old_orders(table)
        turns.end_review(table, untold=True)
        table.announce(table.log(caller, "rollback", turn=self.turn, reason=self.reason))
        _supersede(table, self.turn)
        [serial] = _add_steps(table, effect)
        game.branch += 1
        if game.status == Status.OVER:
            ending.reopen(table, new_secret())
        bulletin = Bulletin(table, anew=True)
        turns.move_head(table, serial)
        game.opening = serial
        clock.restart(table)
        for chair in table.chairs:
            orders = restored.get(chair.seat, [])
            chair.orders, chair.offers = write_list(table.engine, table.names, orders), []
            chair.present = any(not order.standing for order in orders)
            chair.ready, chair.away_in_turn = False, None
            # In a game taken in turns, that would play the move again at once.
            if table.engine.simultaneous and not chair.present:
                turns.follow_standing_orders(table, chair)
        bulletin.tell(serial)
        bulletin.post()

    def _old_orders(self, table: Table) -> dict[Seat, list[Order]]:
        """What today's players ordered then. Of a stand-in's list, only the standing orders."""
        simultaneous = table.engine.simultaneous
        for link in table.history.line(table.tip) if simultaneous else ():
            if (link.kind, link.turn) == ("turn", self.turn):
                record = table.history[link.serial].record
                return {
                    seat: _read(table, link.serial, texts, whole=seat not in record.stand_ins)
                    for seat, texts in record.orders.items()
                    if table.chairs[seat].since <= link.serial
                }
        return {c.seat: _read(table, table.head, c.orders, simultaneous) for c in table.chairs}


def _read(table: Table, step: int, texts: Sequence[str], whole: bool) -> list[Order]:
    """With the names of that step, which an edit may have changed."""
    names = table.engine.progress(table.history[step].state).names
    lines = read_list(table.engine, names, texts)
    return [line.order for line in lines if line.order and (whole or line.order.standing)]


class End(BaseModel):
    kind: Literal["end"] = "end"
    reason: str

    def work_out(self, table: Table, caller: Caller) -> Effect:
        table.require(Status.LOBBY, *IN_PLAY)
        started = table.game.head is not None
        return Effect(Phrase("preview-end" if started else "preview-cancel"), table.game.head)

    def make(self, table: Table, caller: Caller, effect: Effect, new_secret: NewSecret) -> None:
        turns.end_review(table)
        scores = [] if table.game.head is None else table.scores()
        table.announce(table.log(caller, "end", reason=self.reason), details=scores)
        ending.close(table)
        ending.reveal(table)


def _add_steps(table: Table, effect: Effect) -> list[int]:
    parent, serials = effect.parent, []
    for played in effect.steps:
        parent = table.history.add(parent, played, table.now)
        serials.append(parent)
    return serials


def _supersede(table: Table, first_turn: int) -> None:
    for turn in range(first_turn, table.game.turn + 1):
        table.send(Superseded(turn=turn))


def _carry_on(table: Table, serial: int, new_secret: NewSecret) -> None:
    """Go on from a corrected position, keeping the orders that were given for it."""
    old_head, old_move = table.head, turns.whose_move(table)
    turns.move_head(table, serial)
    if table.progress.over:
        ending.close(table)
    elif table.game.status == Status.OVER:
        ending.reopen(table, new_secret())
        turns.open_step(table)
    elif not table.engine.simultaneous and turns.whose_move(table) != old_move:
        order_lists.recheck(table, old_head)
        turns.open_step(table)
    else:
        clock.leave_fair_time(table)
        order_lists.recheck(table, old_head)
