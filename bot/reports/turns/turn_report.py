"""The report of a turn: its front page, the standings, the picture, and what comes next."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.games.gm.rolls import fixed_in_turn
from bot.games.open_game import OpenGame, Status, users_in
from bot.games.policies import policy_of
from bot.games.press.narrative import excerpt, posts_of
from bot.games.stored.history import Entry
from bot.games.stored.log import entry_phrase
from bot.games.stored.notices import Report
from bot.games.stored.prepared import Codec, as_json
from bot.reports import parts
from bot.reports.message import File, Message
from bot.reports.press import narrative
from bot.reports.text.voice import Voice
from bot.reports.turns.front_page import Page, Told, count_words, front_page, whole_page
from bot.reports.turns.invitations import Invitation, invitation_to
from engines.core.events import Event, seen_by
from engines.core.phrases import Code, Person, Phrase, Refusal, Typed
from engines.core.seats import PUBLIC, REFEREE, Viewer, may_see

log = logging.getLogger(__name__)
_PAGE = as_json(Page)


def report(game: OpenGame, say: Voice, notice: Report) -> Message:
    """The front page, with its picture, its pings and its buttons."""
    view = game.view(notice.viewer, notice.step)
    live = _is_live(game, notice) and not view.progress.over
    # Edits that were made again after an override come after the step that is told.
    present = game.view(notice.viewer) if live and notice.step == game.row.turn_start else view
    invitation = invitation_to(game, say, view, notice.step) if live else Invitation([], [])
    users = users_in(game.seats) if view.progress.over else invitation.users
    users = users if notice.viewer is PUBLIC else []
    lines = [*invitation.lines, *(_next_step(game, view, notice) if live else ())]
    if users:
        lines.append(Phrase("to-players", players=[Person(user) for user in users]))
    text = say.lines([*_top(game, notice, view), *lines])
    page = _with_asides(game, say, notice, _front_page(game, say, notice, count_words(text)))
    rows = list(invitation.rows)
    if page.abridged:
        rows.append([parts.button(game, say, Phrase("button-story"), "story", str(notice.turn))])
    shows_standings = live or view.progress.over or not policy_of(game.engine).edits_report
    return Message(
        text=text,
        card=parts.paragraphs(page.body, say.lines(invitation.situation)),
        foot=page.standings if shows_standings else "",
        files=_report_picture(game, say, notice, present) if notice.picture else (),
        rows=rows,
        ping=users,
    )


def words(game: OpenGame, say: Voice, notice: Report, whole: bool) -> Message:
    """With no pings and no buttons: the front page, or else every move and roll."""
    told = _told(game, notice, _quote(game, notice.turn))
    text = say.lines(_top(game, notice, told.view))
    page = whole_page(told, say) if whole else front_page(told, say, count_words(text))
    page = _with_asides(game, say, notice, page)
    shows_standings = told.view.progress.over or not policy_of(game.engine).edits_report
    return Message(
        text=text,
        card=page.body,
        foot=page.standings if shows_standings else "",
        files=_picture(game, say, told.view, told.events) if notice.picture else (),
    )


def _entries(game: OpenGame, notice: Report) -> list[Entry]:
    return policy_of(game.engine).steps_of_report(game, notice.turn, notice.step)


def _events(game: OpenGame, notice: Report) -> list[Event]:
    entries = _entries(game, notice)
    return seen_by(notice.viewer, (event for entry in entries for event in entry.events))


def _told(game: OpenGame, notice: Report, quote: Phrase | None) -> Told:
    viewer, entries = notice.viewer, _entries(game, notice)
    view = game.view(viewer, notice.step)
    start = entries[0].row.parent if entries else None
    return Told(
        game.engine,
        view,
        before=view if start is None else game.view(viewer, start),
        events=_events(game, notice),
        notes=[*_stand_ins(view, entries), *_result_notes(game, view)],
        quote=quote,
    )


def _inputs(game: OpenGame, say: Voice, notice: Report) -> list[object]:
    """Of anything that is made from a report's steps."""
    steps = [(each.row.parent, each.digest) for each in _entries(game, notice)]
    steps.append((game.tip, game.history[game.tip].digest))
    return [say.language, type(say.markup), notice.viewer, notice.step, steps]


def _front_page(game: OpenGame, say: Voice, notice: Report, taken: int) -> Page:
    quote = _quote(game, notice.turn)
    inputs = *_inputs(game, say, notice), quote, taken
    return game.prepared.result(
        inputs, lambda: front_page(_told(game, notice, quote), say, taken), _PAGE
    )


def _with_asides(game: OpenGame, say: Voice, notice: Report, page: Page) -> Page:
    """What the GM said and did, and a player's refused orders, are never cut."""
    entries = _entries(game, notice)
    body = parts.paragraphs(
        say.lines(_narration(game, entries)),
        say.lines(_overrides(game, notice, entries)),
        page.body,
        say.lines(refusals(entries, notice.viewer)),
    )
    return replace(page, body=body)


def _top(game: OpenGame, notice: Report, view: Any) -> list[Phrase]:
    heading = _heading(game, notice, _entries(game, notice))
    return [heading, parts.verdict(view)] if view.progress.over else [heading]


def _result_notes(game: OpenGame, view: Any) -> Sequence[Phrase]:
    return game.engine.result_notes(view) if view.progress.over else ()


def _report_picture(game: OpenGame, say: Voice, notice: Report, view: Any) -> list[File]:
    def draw() -> list[File]:
        return _picture(game, say, view, _events(game, notice))

    return game.prepared.result(_inputs(game, say, notice), draw, Codec(_parts_of, _from_parts))


def _parts_of(picture: list[File]) -> list[bytes]:
    return [p for file in picture for p in (file.name.encode(), file.data, str(file.alt).encode())]


def _from_parts(name: bytes = b"", data: bytes = b"", alt: bytes = b"") -> list[File]:
    return [File(name.decode(), data, alt.decode())] if data else []


def _picture(game: OpenGame, say: Voice, view: Any, events: Sequence[Event]) -> list[File]:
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
    corrected = fixed_in_turn(game, notice.turn, notice.step, entries)
    return Phrase("heading-corrected" if corrected else "heading", game=name, title=title)


def _narration(game: OpenGame, entries: list[Entry]) -> list[Phrase]:
    versions = set()
    for entry in entries:
        versions.add(entry.row.serial)
        while entry.record.replaces is not None:
            entry = game.history[entry.record.replaces]
            versions.add(entry.row.serial)
    said = game.log_entries(kind="narration")
    return [entry_phrase(each) for each in said if each.step in versions]


def _quote(game: OpenGame, turn: int) -> Phrase | None:
    """The turn's last word."""
    for post in posts_of(game, turn)[-1:]:
        return Phrase("front-quote", line=excerpt(post.text), author=narrative.signed(post))
    return None


def _overrides(game: OpenGame, notice: Report, entries: list[Entry]) -> list[Phrase]:
    return [
        Phrase("roll-set-by-gm", roll=Code(roll.id), result=roll.result)
        for roll in fixed_in_turn(game, notice.turn, notice.step, entries)
        if may_see(notice.viewer, roll.audience)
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


def _next_step(game: OpenGame, view: Any, notice: Report) -> list[Phrase]:
    lines = [parts.clock_line(game), *game.engine.countdown(view)]
    if view.progress.turn == 1 and game.history[notice.step].row.kind == "begin":
        lines.append(Phrase("first-steps"))
    return lines


def history(game: OpenGame, say: Voice, viewer: Viewer, turn: int | None) -> Message:
    """All of an earlier turn, as this viewer may see it. By default, the latest."""
    line = [ln for ln in game.history.line(game.head) if ln.serial not in game.row.hidden_steps]
    last = {link.turn: link.serial for link in policy_of(game.engine).reported_links(line)}
    known = set(last)
    if game.row.turn not in last and narrative.of_turn(game, viewer, game.row.turn):
        known.add(game.row.turn)
    if turn is not None and turn not in known:
        raise Refusal("no-such-turn", first=min(known), last=max(known))
    turn = max(last) if turn is None else turn
    if turn in last:
        message = words(game, say, Report(turn=turn, step=last[turn], viewer=viewer), whole=True)
    else:
        message = Message(say(Phrase("narrative-so-far", title=game.engine.title(turn))))
    said, more = narrative.page(game, say, viewer, turn)
    turns = {"button-earlier": turn - 1, "button-later": turn + 1}
    row = [
        parts.button(game, say, Phrase(label), "history", str(other))
        for label, other in turns.items()
        if other in known
    ]
    rows = [[*row, *more]] if row or more else []
    return replace(message, card=parts.paragraphs(said, message.card), rows=rows)


def present_events(game: OpenGame, viewer: Viewer) -> list[Event]:
    """What the present picture marks: the last turn's moves, or those of this turn so far."""
    policy = policy_of(game.engine)
    entries = policy.steps_of_report(game, game.row.turn, policy.latest_report_step(game))
    return seen_by(viewer, (event for entry in entries for event in entry.events))
