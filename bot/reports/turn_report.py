"""The report of a turn: its story, the standings, the picture, and what comes next."""

import logging
from dataclasses import replace
from typing import Any

from bot.games.open_game import Status, Table, log_phrase, users_in
from bot.games.schedule import clock
from bot.games.stored.history import Entry
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.message import Controls, File, Post
from bot.reports.player import menus
from bot.reports.text.voice import Voice
from engines.core.events import Event, seen_by
from engines.core.phrases import Code, Person, Phrase, Refusal, Typed
from engines.core.seats import PUBLIC, REFEREE, Viewer, may_see

log = logging.getLogger(__name__)


def report(table: Table, say: Voice, notice: Report, current: bool = True) -> Post:
    """Unless it is `current`, it is a look back, with no pings and no buttons."""
    engine, viewer = table.engine, notice.viewer
    view = table.view(viewer, notice.step)
    entries = _steps_of(table, notice.turn, notice.step)
    events = seen_by(viewer, (event for entry in entries for event in entry.events))
    live = current and _is_live(table, notice)
    headline = [_heading(table, notice, entries)]
    if view.progress.over:
        headline.append(parts.verdict(view))
    post = Post(
        text=say.lines(headline),
        card=parts.paragraphs(
            say.lines(_narration(table, notice.step)),
            say.lines([*_overrides(entries, viewer), *engine.story(view, events)]),
            say.lines([*_stand_ins(view, entries), *refusals(entries, viewer)]),
        ),
        foot=say.lines(parts.standings(table, view)) if engine.simultaneous or live else "",
        files=_picture(table, say, view, events) if notice.picture else (),
    )
    if view.progress.over:
        post = replace(post, foot=say.lines(parts.standings(table, view)))
        return (
            _with_pings(say, post, users_in(table.chairs)) if current and viewer is PUBLIC else post
        )
    return _invite(table, say, post, view, notice) if live else post


def _picture(table: Table, say: Voice, view: Any, events: list[Event]) -> list[File]:
    """The game waits for its report, so a fault in the drawing must not hold the report back."""
    try:
        return parts.picture(table, say, view, events)
    except Exception:
        log.exception("game %s step %s: the picture cannot be drawn", table.game.id, table.head)
        return []


def _steps_of(table: Table, turn: int, step: int) -> list[Entry]:
    if table.engine.simultaneous:
        return [table.history[step]]
    return table.history.of_turn(turn, step)


def _is_live(table: Table, notice: Report) -> bool:
    game = table.game
    if game.status == Status.OVER or notice.step > table.head:
        return False
    if table.engine.simultaneous:
        return notice.step >= game.opening
    return notice.turn == game.turn and notice.step >= game.opening


def _heading(table: Table, notice: Report, entries: list[Entry]) -> Phrase:
    engine, game = table.engine, table.title
    if notice.turn == 0:
        return Phrase("heading-begins", game=game)
    title = engine.title(notice.turn)
    if engine.simultaneous and entries[0].row.kind == "rollback":
        return Phrase("heading-again", game=game, title=title)
    corrected = any(entry.record.overrides for entry in entries)
    return Phrase("heading-corrected" if corrected else "heading", game=game, title=title)


def _narration(table: Table, step: int) -> list[Phrase]:
    if not table.engine.simultaneous:
        return []
    versions = [step]
    while (earlier := table.history[versions[-1]].record.replaces) is not None:
        versions.append(earlier)
    entries = table.log_entries(kind="narration")
    return [log_phrase(e.kind, e.user_name, e.facts) for e in entries if e.step in versions]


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


def _with_pings(say: Voice, post: Post, users: list[int]) -> Post:
    if not users:
        return post
    line = say(Phrase("to-players", players=[Person(user) for user in users]))
    return replace(post, text=f"{post.text}\n{line}", ping=users)


def _invite(table: Table, say: Voice, post: Post, view: Any, notice: Report) -> Post:
    """Add what the next step needs: the deadline, the pings and the buttons."""
    engine = table.engine
    lines = [parts.clock_line(table)]
    rows: list[Controls] = []
    if engine.simultaneous:
        lines.insert(0, Phrase("orders-are-open", title=engine.title(view.progress.turn)))
        users = users_in(chair for chair in table.chairs if chair.awaited)
        situation = ""
    else:
        users = users_in(clock.waited_for(table))
        situation = say.lines(engine.situation(view))
        if notice.step == table.head:
            rows = menus.controls(table, say, engine.menu(view, [], ""))
    if view.progress.turn == 1 and table.history[notice.step].row.kind == "begin":
        lines.append(Phrase("first-steps"))
    post = replace(
        post,
        text=f"{post.text}\n{say.lines(lines)}",
        card=parts.paragraphs(post.card, situation),
        rows=[*rows, _buttons(table, say)],
    )
    return _with_pings(say, post, users) if notice.viewer is PUBLIC else post


def _buttons(table: Table, say: Voice) -> Controls:
    mine = parts.button(table, say, Phrase("button-mine"), "panel", style="primary")
    briefing = parts.button(table, say, Phrase("button-briefing"), "briefing")
    if not table.engine.simultaneous:
        return [mine, briefing]
    return [
        briefing,
        mine,
        parts.button(table, say, Phrase("button-map"), "map"),
        parts.button(table, say, Phrase("button-ready"), "ready", style="success"),
    ]


def history(table: Table, say: Voice, viewer: Viewer, turn: int | None) -> Post:
    """An earlier turn, as this viewer may see it. By default, the latest."""
    line = table.history.line(table.head)
    told = [link for link in line if link.kind in ("begin", "turn")]
    last = {link.turn: link.serial for link in (told if table.engine.simultaneous else line)}
    if turn is not None and turn not in last:
        raise Refusal("no-such-turn", first=min(last), last=max(last))
    turn = max(last) if turn is None else turn
    post = report(table, say, Report(turn=turn, step=last[turn], viewer=viewer), current=False)
    turns = {"button-earlier": turn - 1, "button-later": turn + 1}
    row = [
        parts.button(table, say, Phrase(label), "history", str(other))
        for label, other in turns.items()
        if other in last
    ]
    return replace(post, rows=[row] if row else [])


def present_events(table: Table, viewer: Viewer) -> list[Event]:
    """What the present picture marks: the last turn's moves, or those of this turn so far."""
    if table.engine.simultaneous:
        entries = [table.history[table.game.opening]]
    else:
        entries = table.history.of_turn(table.game.turn, table.head)
    return seen_by(viewer, (event for entry in entries for event in entry.events))
