"""What only a GM sees: previews, the turn under review, and inspection."""

from dataclasses import replace

import yaml

from bot.games.gm.previews import Change, Preview
from bot.games.open_game import OpenGame
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.message import Button, File, Message, Tag
from bot.reports.player.list_lines import list_lines
from bot.reports.text.voice import Voice
from bot.reports.turn_report import present_events, words
from engines.core.engine import Outcome
from engines.core.events import seen_by
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE

MOST_CHANGES_SHOWN = 40


def preview(game: OpenGame, say: Voice, proposed: Preview) -> Message:
    effect = proposed.effect
    buttons = [
        parts.button(game, say, Phrase("button-confirm"), "confirm", proposed.token, "danger"),
        parts.button(game, say, Phrase("button-cancel"), "cancel", proposed.token),
    ]
    lines = [effect.summary, *effect.notes, Phrase("preview-waits")]
    message = Message(say.lines(lines), rows=[buttons])
    if not effect.steps:
        return message
    engine, state, viewer = game.engine, effect.steps[-1].state, proposed.viewer
    changes = [_change_line(change) for change in proposed.changes]
    events = seen_by(viewer, effect.steps[0].events)
    files = parts.picture(game, say, engine.view(state, viewer), events)
    if len(changes) > MOST_CHANGES_SHOWN:
        files.append(File("changes.txt", say.plain.lines(changes).encode()))
        more = Phrase("preview-more", count=len(changes) - MOST_CHANGES_SHOWN)
        changes = [*changes[:MOST_CHANGES_SHOWN], more]
    if proposed.partial:
        changes.append(Phrase("preview-own-changes"))
    card = say.lines([Phrase("preview-changes"), *(changes or [Phrase("preview-no-changes")])])
    return replace(message, card=card, files=files)


def _change_line(change: Change) -> Phrase:
    before, after = (Phrase("preview-nothing") if each is None else each for each in change[1:])
    return Phrase("preview-change", what=change.what, before=before, after=after)


def review(game: OpenGame, say: Voice) -> Message:
    notice = Report(turn=game.row.turn, step=game.tip, viewer=REFEREE)
    message = words(game, say, notice, whole=True)
    publish = Tag(game.row.id, game.tip, "publish")
    return replace(
        message,
        text=f"{message.text}\n{say(Phrase('review-how'))}",
        rows=[[Button(say.plain(Phrase("button-publish")), publish, "success")]],
    )


def inspection(game: OpenGame, say: Voice, name: str | None) -> Message:
    engine, sections = game.engine, []
    seats = [game.seat_named(name)] if name else game.seats
    for seat in seats:
        view = game.view(seat.number)
        checked = game.checked(seat)
        lines = [*list_lines(checked), *(checked.forecast or engine.situation(view))]
        sections.append(say.lines([Phrase("inspect-seat", name=seat.name), *lines]))
    viewer = seats[0].number if name else REFEREE
    files = parts.picture(game, say, game.view(viewer), present_events(game, viewer))
    if viewer == REFEREE:
        files.append(_position_file(game))
    return Message(
        say(Phrase("heading", game=game.title, title=engine.title(game.row.turn))),
        parts.paragraphs(*sections),
        files=files,
    )


def _position_file(game: OpenGame) -> File:
    position = {"engine": game.engine.name, **game.engine.write_position(Outcome(game.state))}
    text = yaml.safe_dump(position, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return File("position.yaml", text.encode())
