"""What corrections share: adding their steps, and going on from there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.games.gm.readers import Changes, changes_of, public_lines
from bot.games.open_game import OpenGame, Status, users_in
from bot.games.orders import order_lists
from bot.games.play import ending, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.policies.base import newly_failing
from bot.games.schedule import clock
from bot.games.stored.history import Entry
from bot.games.stored.notices import Action, Superseded, Words
from bot.games.stored.records import ResolvedStep, is_unnoticed
from engines.core.phrases import Person, Phrase
from engines.core.referee import check_list

NewSecret = Callable[[], str]


@dataclass(frozen=True)
class Effect:
    """The steps that a change would add after `parent`."""

    summary: Phrase
    parent: int | None
    steps: Sequence[ResolvedStep] = ()
    notes: Sequence[Phrase] = ()
    """What else it would do. They tell no secret."""
    readers: Sequence[Phrase] = ()
    """Who will read what."""
    card: Words | None = None
    """The GM's own words, as they will look."""
    failure: ResolvedStep | None = None
    """The step that a ruling adds instead if its roll fails."""


def add_steps(game: OpenGame, parent: int | None, steps: Sequence[ResolvedStep]) -> list[int]:
    serials = []
    for played in steps:
        parent = game.history.add(parent, played, game.now)
        serials.append(parent)
    return serials


def supersede(game: OpenGame, first_turn: int) -> None:
    for turn in range(first_turn, game.row.turn + 1):
        game.send(Superseded(turn=turn))


def carry_on(game: OpenGame, serial: int, new_secret: NewSecret) -> Words:
    """Go on from a corrected position, keeping the orders that were given for it.

    Gives what the players must be told of its effect on the open turn.
    """
    row, policy = game.row, policy_of(game.engine)
    old_head, old_move, old_deadline = game.head, turns.whose_move(game), row.deadline
    ready = [seat for seat in game.seats if seat.ready and policy.keeps_lists]
    turns.move_head(game, serial)
    if game.progress.over:
        ending.close(game)
    elif row.status == Status.OVER:
        ending.reopen(game, new_secret())
        turns.open_step(game)
    elif policy.restarts_after_correction(turns.whose_move(game) != old_move):
        order_lists.recheck(game, old_head)
        turns.open_step(game)
    else:
        clock.leave_fair_time(game)
        order_lists.recheck(game, old_head)
    told = Words(lines=[], ping=users_in(seat for seat in ready if seat.awaited))
    if row.deadline and row.deadline != old_deadline:
        told.lines.append(Phrase("deadline-set", deadline=row.deadline))
    if told.ping:
        told.lines.append(Phrase("no-longer-ready", players=[Person(user) for user in told.ping]))
        told.actions.append(Action(verb="ready", label=Phrase("button-ready")))
    return told


@contextmanager
def edit_steps(
    game: OpenGame, parent: int | None, steps: Sequence[ResolvedStep], new_secret: NewSecret
) -> Iterator[Changes]:
    """Make these edits, if any. The caller tells of the first, before any report that is due."""
    if not steps:
        yield Changes()
        return
    engine, before, old_head = game.engine, game.state, game.head
    changes = changes_of(engine, before, steps[0])
    serial = add_steps(game, parent, steps)[-1]
    messages, move = TurnMessages(game), turns.whose_move(game)
    if steps[0].record.private and is_unnoticed(engine, before, steps[-1].state):
        yield _go_on_unnoticed(game, serial, changes)
    elif before == steps[-1].state:
        turns.move_head(game, serial)
        yield changes
    else:
        yield replace(changes, consequences=carry_on(game, serial, new_secret))
    is_hidden = game.public_step(serial) == game.public_step(old_head)
    if not is_hidden and (policy_of(engine).edits_report or game.row.status == Status.OVER):
        messages.opens = turns.whose_move(game) != move
        messages.tell(serial)
        messages.send()


def _go_on_unnoticed(game: OpenGame, serial: int, changes: Changes) -> Changes:
    """Everyone can see the deadline and who is ready, so both stay as they are."""
    old_head, own = game.head, dict(changes.own)
    turns.move_head(game, serial)
    for seat in game.seats:
        before = check_list(game.engine, game.view(seat.number, old_head), seat.orders).lines
        if broken := newly_failing(game, seat, before):
            own[seat.number] = [*own.get(seat.number, ()), *broken]
    return Changes(own=own)


def about_edits(game: OpenGame, key: str, edits: Sequence[Entry]) -> list[Phrase]:
    """A heading, and the edits as they were announced. Nothing, if none was."""
    told = []
    for edit in edits:
        if not edit.record.private:
            before = game.history[edit.row.parent or 0].state
            told += public_lines(game.engine, before, edit.state, edit.events)
    return [Phrase(key), *told] if told else []
