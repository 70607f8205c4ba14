"""Events that wait for their turn, and narration that waits for the next report.

They wait in the log, in entries that are never exported.
"""

from dataclasses import dataclass, replace

from bot.games import limits
from bot.games.gm import looks, readers
from bot.games.gm.event_cards import EventCard
from bot.games.gm.readers import Changes, Outgoing
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.press.entries import author_of, write
from bot.games.press.narrative import written
from bot.games.stored.log import Author, NamedAuthor
from bot.games.stored.notices import Words
from bot.games.stored.phrases import from_json
from engines.core.phrases import Arg, OpenRefusal, Phrase, Prose, Refusal

NEXT_REPORT = 0
"""The turn of a narration."""


@dataclass(frozen=True)
class Plan:
    number: int
    turn: int
    event: EventCard
    author: NamedAuthor
    failure: "Arg | None" = None
    """Why it could not happen. It stays listed, so that its text is not lost."""


def waiting(game: OpenGame) -> list[Plan]:
    """A rollback brings back the events of the turns that it reopens."""
    plans: dict[int, Plan] = {}
    done: dict[int, Plan] = {}
    kinds = ("planned", "plan-done", "plan-failed", "plan-cancelled", "rollback")
    for entry in game.entries.of_kinds(kinds):
        facts, number = entry.facts, entry.facts.get("number", 0)
        if entry.kind == "planned":
            words = {"title": written(facts, "title"), "text": written(facts)}
            event = EventCard(**words, effects=facts["effects"], to=facts["to"] or None)
            plans[number] = Plan(number, facts["turn"], event, author_of(entry))
        elif entry.kind == "plan-done":
            done[number] = plans.pop(number)
        elif entry.kind == "plan-failed":
            plans[number] = replace(plans[number], failure=from_json(facts["why"]))
        elif entry.kind == "plan-cancelled":
            del plans[number]
        else:
            for plan in [plan for plan in done.values() if plan.turn >= max(facts["turn"], 1)]:
                plans[plan.number] = done.pop(plan.number)
    unerased = [plan for plan in plans.values() if plan.author.user_id]
    return sorted(unerased, key=lambda plan: (plan.turn, plan.number))


def require_room(game: OpenGame) -> None:
    if len(waiting(game)) >= limits.SCHEDULED_EVENTS:
        raise OpenRefusal("too-many-events", limit=limits.SCHEDULED_EVENTS)


def schedule(game: OpenGame, caller: Caller, event: EventCard, turn: int) -> None:
    require_room(game)
    number = len(game.entries.find(kind="planned")) + 1
    facts = event.model_dump()
    facts.update(text=Prose(event.text), to=event.to or [], turn=turn)
    _note(game, caller, "planned", number, **facts)


def require_may_narrate(game: OpenGame, caller: Caller) -> None:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)


def narrate(game: OpenGame, caller: Caller, text: str) -> Phrase:
    require_may_narrate(game, caller)
    schedule(game, caller, EventCard(title="", text=limits.clean_prose(text)), NEXT_REPORT)
    return Phrase("narration-waits")


def open_list(game: OpenGame, caller: Caller) -> None:
    """Another GM's plans are secrets, to anyone but a GM without a seat.

    With other GMs about it is a look even if they have none, or the log would tell that they do.
    """
    game.require_gm(caller)
    authors = {*game.row.gms, *(plan.author.user_id for plan in waiting(game))}
    if not looks.is_impartial(game, caller.user_id) and authors != {caller.user_id}:
        looks.look(game, caller, "events")


def cancel(game: OpenGame, caller: Caller, number: int) -> Phrase:
    game.require_gm(caller)
    if all(plan.number != number for plan in waiting(game)):
        raise Refusal("event-is-gone")
    _note(game, caller, "plan-cancelled", number)
    return Phrase("event-cancelled")


def _note(game: OpenGame, author: Author, kind: str, number: int, /, **facts: Arg) -> None:
    facts["number"] = number
    write(game, author, kind, facts, audience=(), ever_public=False)
    set_due(game)


def set_due(game: OpenGame) -> None:
    """Kept on the game's row, so that a step with nothing due need not read the log."""
    turns = (plan.turn for plan in waiting(game) if plan.failure is None)
    game.row.story_due = min(turns, default=None)


def due(game: OpenGame) -> list[Plan]:
    row = game.row
    if row.story_due is None or row.story_due > row.turn:
        return []
    return [plan for plan in waiting(game) if plan.turn <= row.turn and plan.failure is None]


def tell_narration(game: OpenGame) -> None:
    """With the step that has just become the present one."""
    for plan in due(game):
        if plan.turn == NEXT_REPORT:
            entry = game.entries.add(plan.author, "narration", {"text": Prose(plan.event.text)})
            entry.turn = game.history[game.head].row.turn
            _note(game, plan.author, "plan-done", plan.number)


def add_step(game: OpenGame, plan: Plan) -> tuple[int, Changes] | None:
    """Gives the step to go on from and its changes, unless the effects no longer fit."""
    event = plan.event
    if not event.effects:
        return game.head, Changes()
    try:
        played = event.play(game, plan.author)
    except Refusal as refusal:
        _note(game, plan.author, "plan-failed", plan.number, why=refusal.phrase)
        if plan.author.user_id in game.row.gms:
            failed = Phrase("event-failed", title=event.title)
            game.send_secretly(plan.author.user_id, Words(lines=[failed]))
        return None
    changes = readers.changes_of(game.engine, game.state, played)
    if not played.record.hidden:
        changes = replace(changes, consequences=Words(lines=[]))
    return game.history.add(game.head, played, game.now), changes


def tell(game: OpenGame, plan: Plan, changes: Changes) -> Outgoing:
    _note(game, plan.author, "plan-done", plan.number)
    return plan.event.tell(game, plan.author, changes)
