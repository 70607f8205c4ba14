"""What only a GM sees: previews, the turn under review, and inspection."""

from dataclasses import replace
from typing import Any

import yaml

from bot.games.gm.previews import Preview
from bot.games.open_game import Table
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.message import Button, File, Post, Tag
from bot.reports.player.panel import list_lines
from bot.reports.text.voice import Voice
from bot.reports.turn_report import present_events, report
from engines.core.engine import Outcome
from engines.core.events import seen_by
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE

MOST_CHANGES_SHOWN = 40


def preview(table: Table, say: Voice, proposed: Preview) -> Post:
    effect = proposed.effect
    buttons = [
        parts.button(table, say, Phrase("button-confirm"), "confirm", proposed.token, "danger"),
        parts.button(table, say, Phrase("button-cancel"), "cancel", proposed.token),
    ]
    post = Post(say.lines([effect.summary, Phrase("preview-waits")]), rows=[buttons])
    if proposed.step is None:
        return post
    engine, state, viewer = table.engine, effect.steps[-1].state, proposed.viewer
    changes = _changes(table, table.view(REFEREE, proposed.step), engine.view(state, REFEREE))
    events = seen_by(viewer, effect.steps[0].events)
    files = parts.picture(table, say, engine.view(state, viewer), events)
    if len(changes) > MOST_CHANGES_SHOWN:
        files.append(File("changes.txt", say.plain.lines(changes).encode()))
        more = Phrase("preview-more", count=len(changes) - MOST_CHANGES_SHOWN)
        changes = [*changes[:MOST_CHANGES_SHOWN], more]
    card = say.lines([Phrase("preview-changes"), *(changes or [Phrase("preview-no-changes")])])
    return replace(post, card=card, files=files)


def _changes(table: Table, old_view: Any, new_view: Any) -> list[Phrase]:
    before, after = (
        {fact.label: fact.value for fact in table.engine.facts(view)}
        for view in (old_view, new_view)
    )
    nothing = Phrase("preview-nothing")
    return [
        Phrase(
            "preview-change",
            what=label,
            before=nothing if before.get(label) in (None, "", [], ()) else before[label],
            after=nothing if after.get(label) in (None, "", [], ()) else after[label],
        )
        for label in before | after
        if before.get(label) != after.get(label)
    ]


def review(table: Table, say: Voice) -> Post:
    notice = Report(turn=table.game.turn, step=table.tip, viewer=REFEREE)
    post = report(table, say, notice, current=False)
    publish = Tag(table.game.id, table.tip, "publish")
    return replace(
        post,
        text=f"{post.text}\n{say(Phrase('review-how'))}",
        rows=[[Button(say.plain(Phrase("button-publish")), publish, "success")]],
    )


def inspection(table: Table, say: Voice, name: str | None) -> Post:
    engine, sections = table.engine, []
    chairs = [table.chair_named(name)] if name else table.chairs
    for chair in chairs:
        view = table.view(chair.seat)
        checked = table.checked(chair)
        lines = [*list_lines(checked), *(checked.forecast or engine.situation(view))]
        sections.append(say.lines([Phrase("inspect-seat", name=chair.name), *lines]))
    viewer = chairs[0].seat if name else REFEREE
    files = parts.picture(table, say, table.view(viewer), present_events(table, viewer))
    if viewer == REFEREE:
        files.append(_position_file(table))
    return Post(
        say(Phrase("heading", game=table.title, title=engine.title(table.game.turn))),
        parts.paragraphs(*sections),
        files=files,
    )


def _position_file(table: Table) -> File:
    position = {"engine": table.engine.name, **table.engine.write_position(Outcome(table.state))}
    text = yaml.safe_dump(position, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return File("position.yaml", text.encode())
