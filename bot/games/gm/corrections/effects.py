"""What corrections share: adding their steps, and going on from there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.games.open_game import OpenGame, Status, users_in
from bot.games.play import ending, order_lists, turns
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.games.stored.history import Entry
from bot.games.stored.notices import Action, Superseded
from bot.games.stored.records import ResolvedStep
from engines.core.events import seen_by
from engines.core.phrases import Person, Phrase
from engines.core.seats import PUBLIC

NewSecret = Callable[[], str]


@dataclass(frozen=True)
class Effect:
    """The steps that a change would add after `parent`."""

    summary: Phrase
    parent: int | None
    steps: Sequence[ResolvedStep] = ()
    notes: Sequence[Phrase] = ()
    """What else it would do. They tell no secret."""


@dataclass(frozen=True)
class Consequences:
    """What the players must be told of a correction's effect on the open turn."""

    lines: list[Phrase]
    ping: list[int]
    actions: list[Action]


def add_steps(game: OpenGame, effect: Effect) -> list[int]:
    parent, serials = effect.parent, []
    for played in effect.steps:
        parent = game.history.add(parent, played, game.now)
        serials.append(parent)
    return serials


def supersede(game: OpenGame, first_turn: int) -> None:
    for turn in range(first_turn, game.row.turn + 1):
        game.send(Superseded(turn=turn))


def carry_on(game: OpenGame, serial: int, new_secret: NewSecret) -> Consequences:
    """Go on from a corrected position, keeping the orders that were given for it."""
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
    told = Consequences([], users_in(seat for seat in ready if seat.awaited), [])
    if row.deadline and row.deadline != old_deadline:
        told.lines.append(Phrase("deadline-set", deadline=row.deadline))
    if told.ping:
        told.lines.append(Phrase("no-longer-ready", players=[Person(user) for user in told.ping]))
        told.actions.append(Action(verb="ready", label=Phrase("button-ready")))
    return told


def public_story(game: OpenGame, edit: Entry) -> Sequence[Phrase]:
    """With the names from before the edit, so that a renaming can give both."""
    view, before = game.view(PUBLIC, edit.row.serial), game.view(PUBLIC, edit.row.parent)
    view = replace(view, progress=replace(view.progress, names=before.progress.names))
    return game.engine.story(view, seen_by(PUBLIC, edit.events))


def about_edits(game: OpenGame, key: str, edits: Sequence[Entry]) -> list[Phrase]:
    """A heading, and the edits as they were announced. Nothing, if none was."""
    told = [line for edit in edits if not edit.record.private for line in public_story(game, edit)]
    return [Phrase(key), *told] if told else []
