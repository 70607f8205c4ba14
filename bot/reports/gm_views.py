"""What only a GM sees: previews, the turn under review, and inspection."""

from dataclasses import replace

from bot.games.gm.previews import Change, Preview
from bot.games.open_game import OpenGame
from bot.games.stored.notices import Report
from bot.reports import parts
from bot.reports.message import Button, File, Message, Tag
from bot.reports.player.list_lines import list_lines
from bot.reports.position_yaml import position_yaml
from bot.reports.text.voice import Voice
from bot.reports.turns.turn_report import present_events, words
from engines.core.engine import Outcome
from engines.core.events import seen_by
from engines.core.phrases import Arg, Phrase, Term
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
    details, files = say.lines(effect.readers), []
    if effect.steps:
        viewer, played = proposed.viewer, effect.steps
        view = game.engine.view(played[-1].state, viewer)
        changes, more = _listed(say, _change_lines(proposed))
        details = parts.paragraphs(changes, details)
        files = [*parts.picture(game, say, view, seen_by(viewer, played[0].events)), *more]
    if effect.card is None or not (effect.card.title or effect.card.prose):
        return replace(message, card=details, files=files)
    title, card = say(effect.card.title), say.prose(effect.card.prose)
    return replace(message, title=title, card=card, foot=details, files=files)


def preview_lines(proposed: Preview) -> list[Phrase]:
    """The whole preview, for where there are no cards or buttons."""
    effect = proposed.effect
    changes = _change_lines(proposed) if effect.steps else []
    return [effect.summary, *effect.notes, *changes, *effect.readers]


def _change_lines(proposed: Preview) -> list[Phrase]:
    outcomes = {"preview-changes": proposed.changes}
    if proposed.effect.failure:
        outcomes = {
            "preview-on-success": proposed.changes,
            "preview-on-failure": proposed.on_failure,
        }
    lines = []
    for heading, changes in outcomes.items():
        told = [*map(_change_line, changes)]
        told += [Phrase("preview-own-changes")] if proposed.partial else []
        lines += [Phrase(heading), *(told or [Phrase("preview-no-changes")])]
    return lines


def _listed(say: Voice, lines: list[Phrase]) -> tuple[str, list[File]]:
    """The first is a heading. A long list is cut, and attached whole."""
    if (more := len(lines) - 1 - MOST_CHANGES_SHOWN) <= 0:
        return say.lines(lines), []
    shown = [*lines[:-more], Phrase("preview-more", count=more)]
    return say.lines(shown), [File("changes.txt", say.plain.lines(lines[1:]).encode())]


def _change_line(change: Change) -> Phrase:
    old, new = _terms(change.before), _terms(change.after)
    if set(old) & set(new) and set(old) != set(new):
        differs = [Phrase("preview-lost", item=term) for term in old if term not in new]
        differs += [Phrase("preview-gained", item=term) for term in new if term not in old]
        return Phrase("preview-difference", what=change.what, items=differs)
    before, after = (Phrase("preview-nothing") if each is None else each for each in change[1:])
    return Phrase("preview-change", what=change.what, before=before, after=after)


def _terms(value: "Arg | None") -> list[Term]:
    """Its items, if it is a list of different terms, as of technologies."""
    items = value if isinstance(value, list | tuple) else ()
    terms = [item for item in items if isinstance(item, Term)]
    return terms if len(set(terms)) == len(items) else []


def review(game: OpenGame, say: Voice) -> Message:
    notice = Report(turn=game.row.turn, step=game.tip, viewer=REFEREE)
    message = words(game, say, notice, whole=True)
    publish = Tag(game.row.id, game.public_step(game.tip), "publish")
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
    whose = f"0:{viewer}" if name else "0:"
    letters = parts.button(game, say, Phrase("button-read-letters"), "all-letters", whose)
    return Message(
        say(Phrase("heading", game=game.title, title=engine.title(game.row.turn))),
        parts.paragraphs(*sections),
        files=files,
        rows=[] if game.settings.letters == "off" else [[letters]],
    )


def _position_file(game: OpenGame) -> File:
    position = {"engine": game.engine.name, **game.engine.write_position(Outcome(game.state))}
    return File("position.yaml", position_yaml(position).encode())
