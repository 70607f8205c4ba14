"""The report of a turn: its story, the standings, the picture, and what comes next."""

import logging
from dataclasses import replace
from typing import Any

from bot.games.open_game import OpenGame, Status, users_in
from bot.games.policies import policy_of
from bot.games.stored.history import Entry
from bot.games.stored.log import entry_phrase
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.invitations import invitation_to
from bot.reports.message import File, Message
from bot.reports.text.voice import Voice
from engines.core.events import Event, seen_by
from engines.core.phrases import Code, Person, Phrase, Refusal, Typed
from engines.core.seats import PUBLIC, REFEREE, Viewer, may_see

log = logging.getLogger(__name__)


def report(game: OpenGame, say: Voice, notice: Report, current: bool = True) -> Message:
    """Unless it is `current`, it is a look back, with no pings and no buttons."""
    engine, viewer = game.engine, notice.viewer
    view = game.view(viewer, notice.step)
    policy = policy_of(engine)
    entries = policy.steps_of_report(game, notice.turn, notice.step)
    events = seen_by(viewer, (event for entry in entries for event in entry.events))
    live = current and _is_live(game, notice)
    headline = [_heading(game, notice, entries)]
    if view.progress.over:
        headline.append(parts.verdict(view))
    message = Message(
        text=say.lines(headline),
        card=parts.paragraphs(
            say.lines(_narration(game, notice.step)),
            say.lines([*_overrides(entries, viewer), *engine.story(view, events)]),
            say.lines([*_stand_ins(view, entries), *refusals(entries, viewer)]),
        ),
        foot=say.lines(parts.standings(game, view)) if live or not policy.edits_report else "",
        files=_picture(game, say, view, events) if notice.picture else (),
    )
    if view.progress.over:
        message = replace(message, foot=say.lines(parts.standings(game, view)))
        return (
            _with_pings(say, message, users_in(game.seats))
            if current and viewer is PUBLIC
            else message
        )
    return _invite(game, say, message, view, notice) if live else message


def _picture(game: OpenGame, say: Voice, view: Any, events: list[Event]) -> list[File]:
    """The game waits for its report, so a fault in the drawing must not hold the report back."""
    try:
        return parts.picture(game, say, view, events)
    except Exception:
        log.exception("game %s step %s: the picture cannot be drawn", game.row.id, game.head)
        return []


def _is_live(game: OpenGame, notice: Report) -> bool:
    if game.row.status == Status.OVER or notice.step > game.head:
        return False
    return policy_of(game.engine).is_live(game, notice)


def _heading(game: OpenGame, notice: Report, entries: list[Entry]) -> Phrase:
    engine, name = game.engine, game.title
    if notice.turn == 0:
        return Phrase("heading-begins", game=name)
    title = engine.title(notice.turn)
    if not policy_of(engine).edits_report and entries[0].row.kind == "rollback":
        return Phrase("heading-again", game=name, title=title)
    corrected = any(entry.record.overrides for entry in entries)
    return Phrase("heading-corrected" if corrected else "heading", game=name, title=title)


def _narration(game: OpenGame, step: int) -> list[Phrase]:
    versions = [step]
    while (earlier := game.history[versions[-1]].record.replaces) is not None:
        versions.append(earlier)
    entries = game.log_entries(kind="narration")
    return [entry_phrase(entry) for entry in entries if entry.step in versions]


def _overrides(entries: list[Entry], viewer: Viewer) -> list[Phrase]:
    return [
        Phrase("roll-set-by-gm", roll=Code(roll.id), result=roll.result)
        for entry in entries
        if entry.record.overrides
        for roll in entry.record.rolls
        if roll.fixed and may_see(viewer, roll.audience)
    ]


def _stand_ins(view: Any, entries: list[Entry]) -> list[Phrase]:
    covered = {
        (seat, why): None
        for entry in entries
        for seat, why in entry.record.stand_ins.items()
        if why != "computer"
    }
    return [Phrase(f"played-by-{why}", name=view.progress.names[seat]) for seat, why in covered]


def refusals(entries: list[Entry], viewer: Viewer) -> list[Phrase]:
    return [
        Phrase("order-failed", order=Typed(entry.record.orders[seat][place]), why=why)
        for entry in entries
        for seat, refused in entry.record.refused.items()
        if viewer in (seat, REFEREE)
        for place, why in refused.items()
    ]


def _with_pings(say: Voice, message: Message, users: list[int]) -> Message:
    if not users:
        return message
    line = say(Phrase("to-players", players=[Person(user) for user in users]))
    return replace(message, text=f"{message.text}\n{line}", ping=users)


def _invite(game: OpenGame, say: Voice, message: Message, view: Any, notice: Report) -> Message:
    """Add what the next step needs: the deadline, the pings and the buttons."""
    invitation = invitation_to(game, say, view, notice.step)
    lines = [*invitation.lines, parts.clock_line(game)]
    if view.progress.turn == 1 and game.history[notice.step].row.kind == "begin":
        lines.append(Phrase("first-steps"))
    message = replace(
        message,
        text=f"{message.text}\n{say.lines(lines)}",
        card=parts.paragraphs(message.card, say.lines(invitation.situation)),
        rows=invitation.rows,
    )
    return _with_pings(say, message, invitation.users) if notice.viewer is PUBLIC else message


def history(game: OpenGame, say: Voice, viewer: Viewer, turn: int | None) -> Message:
    """An earlier turn, as this viewer may see it. By default, the latest."""
    line = game.history.line(game.head)
    last = {link.turn: link.serial for link in policy_of(game.engine).reported_links(line)}
    if turn is not None and turn not in last:
        raise Refusal("no-such-turn", first=min(last), last=max(last))
    turn = max(last) if turn is None else turn
    message = report(game, say, Report(turn=turn, step=last[turn], viewer=viewer), current=False)
    turns = {"button-earlier": turn - 1, "button-later": turn + 1}
    row = [
        parts.button(game, say, Phrase(label), "history", str(other))
        for label, other in turns.items()
        if other in last
    ]
    return replace(message, rows=[row] if row else [])


def present_events(game: OpenGame, viewer: Viewer) -> list[Event]:
    """What the present picture marks: the last turn's moves, or those of this turn so far."""
    policy = policy_of(game.engine)
    entries = policy.steps_of_report(game, game.row.turn, policy.latest_report_step(game))
    return seen_by(viewer, (event for entry in entries for event in entry.events))
