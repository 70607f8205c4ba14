"""Erasing one person, so that everyone else's games still open and verify."""

import json
import re
from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from sqlmodel import SQLModel, col, delete, update

from bot.games.club import roles
from bot.games.club.people import deputies
from bot.games.club.roles import Role
from bot.games.export import sealing
from bot.games.export.build import whole_export
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import lobby
from bot.games.privacy import traces
from bot.games.privacy.seat_names import anonymise_seat
from bot.games.service import GameService
from bot.games.stored.history import pack, unpack
from bot.games.stored.personal import acts_of, anonymous_name, fact_parts, people_in
from bot.store.rows import find_rows
from bot.store.scrubbing import scrub
from bot.store.tables import (
    LogEntry,
    OutboxItem,
    PostedSlot,
    Preference,
    PreparedResult,
    Seal,
    SeatRow,
    Step,
)
from engines.core.phrases import Phrase
from engines.core.spelling import MAX_NAME, fold

_KEPT_WITHOUT_THEM = (SeatRow.__tablename__, LogEntry.__tablename__)
"""In every other table with a `user_id`, the person's rows are deleted."""
_NOT_WORDS = ("key", "kind", "term", "verb", "argument", "style")


@dataclass
class Erased:
    game_ids: list[int]
    names_kept: list[str] = field(default_factory=list)
    """Seats that have the person's name, and whose games cannot be replayed under another."""


def erase_person(
    service: GameService, now: datetime, user_id: int, names: Collection[str] = ()
) -> Erased:
    """`names` are their Discord names. A game at a time: if it is cut short, run it again."""
    with service.database.reading() as session:
        games, reviewed = traces.games_with(session, user_id), traces.games_in_review(session)
        logged = {entry.user_name for entry in find_rows(session, LogEntry, "id", user_id=user_id)}
    known = {fold(part) for name in {*names, *logged} for part in (name, name[:MAX_NAME]) if name}
    erased = Erased(games)
    for game_id in sorted({*games, *reviewed}):
        erase = partial(_erase_from, user_id=user_id, names=known)
        erased.names_kept += service.apply(game_id, now, erase)[0]
    with service.database.writing() as session:
        for table in SQLModel.metadata.sorted_tables:
            if "user_id" in table.c and table.name not in _KEPT_WITHOUT_THEM:
                session.exec(delete(table).where(table.c.user_id == user_id))
        session.exec(
            update(Preference).where(col(Preference.deputy) == user_id).values(deputy=None)
        )
    scrub(service.database)
    return erased


def _erase_from(game: OpenGame, user_id: int, names: Collection[str]) -> list[str]:
    first_names = _first_names(game)
    named = [
        seat
        for seat in game.seats
        if user_id == seat.named_after
        or (user_id in (seat.user_id, *seat.former) and fold(first_names[seat.number]) in names)
    ]
    names = {*names, *(fold(first_names[seat.number]) for seat in named)}
    own = game.entries.find(user_id=user_id)
    parts = [part for entry in own for part in fact_parts(entry.facts) if part.is_authors]
    words = {part.value for part in parts if part.value}
    _leave(game, user_id, {part.value for part in parts if part.path == "facts.leader"})
    _erase_steps(game, user_id, {(e.user_name, e.facts.get("reason")) for e in own if _is_plain(e)})
    kept = [seat.name for seat in named if game.row.steps and not anonymise_seat(game, seat)]
    names -= set(map(fold, game.names))
    for entry in game.entries.find():
        _erase_entry(entry, user_id, names, words)
    _erase_messages(game, user_id, names, words)
    for result in find_rows(game.session, PreparedResult, "key", game_id=game.row.id):
        game.session.delete(result)
    if seal := game.session.get(Seal, game.row.id):
        present = sealing.personal_texts(whole_export(game, states=False))
        seal.personal = {
            path: part if path in present else {"hash": part["hash"]}
            for path, part in seal.personal.items()
        }
    return kept


def _first_names(game: OpenGame) -> list[str]:
    if not game.row.steps:
        return game.names
    [first] = find_rows(game.session, Step, "serial", game_id=game.row.id, serial=0)
    return list(json.loads(unpack(first.record))["names"])


def _is_plain(entry: LogEntry) -> bool:
    return isinstance(entry.facts.get("reason"), str)


def _leave(game: OpenGame, user_id: int, leaders: Collection[str]) -> None:
    row = game.row
    caller = Caller(user_id, "", row.guild_id, row.channel_id, game.now)
    goes_on = row.status != Status.OVER and game.is_installed
    if goes_on and roles.find(game, user_id, Role.WAITING, Role.EXPECTED):
        lobby.decline(game, caller)
    for lent in game.seats:
        if lent.owner == user_id and goes_on:
            deputies.hand_back(game, lent)
        elif lent.owner == user_id:
            lent.owner = None
    if seat := game.seat_of(user_id):
        if goes_on:
            lobby.leave(game, caller)
        else:
            seat.user_id, seat.orders, seat.vacant = None, [], row.status != Status.OVER
        seat.undo = None
    for seat in game.seats:
        seat.former = [user for user in seat.former if user != user_id]
        seat.barred = [user for user in seat.barred if user != user_id]
        if seat.leader in leaders:
            seat.leader = ""
        if seat.named_after == user_id:
            seat.named_after = None
            if not row.steps:
                seat.name = anonymous_name(seat.number)
    if user_id in row.gms:
        row.gms = [gm for gm in row.gms if gm != user_id]
        if not row.gms and row.status != Status.OVER:
            game.announce(Phrase("no-gm-left"))


def _erase_steps(game: OpenGame, user_id: int, logged: Collection[tuple[str, Any]]) -> None:
    """An edit or a rollback of format 1 has no user id, and is known by its entry in the log."""
    for step in find_rows(game.session, Step, "serial", game_id=game.row.id):
        record = json.loads(unpack(step.record))
        before = deepcopy(record)
        for act in acts_of(record).values():
            unsigned = "user_id" not in act and (act.get("by"), act.get("reason")) in logged
            if unsigned or act.get("user_id") == user_id:
                act |= {"by": "", "user_id": 0, "reason": ""}
            elif "reason" in act:
                act["reason"] = _without_id(act["reason"], user_id)
        if record != before:
            step.record = pack(json.dumps(record, ensure_ascii=False))


def _erase_entry(
    entry: LogEntry, user_id: int, names: Collection[str], words: Collection[str]
) -> None:
    facts, own = deepcopy(entry.facts), entry.user_id == user_id
    for part in fact_parts(facts):
        value = part.value
        if part.is_authors:
            # Whoever took over their seat has signed with the leader whom they named.
            theirs = own or (part.path == "facts.leader" and value in words)
            part.holder[part.key] = "" if theirs else _without_id(value, user_id)
        elif value == user_id or (isinstance(value, str) and fold(value) in names):
            part.erase()
    entry.facts = facts
    if own:
        entry.user_id, entry.user_name = 0, ""


def _without_id(text: str, user_id: int) -> str:
    """As when somebody else mentions them."""
    return re.sub(rf"(?<![0-9]){user_id}(?![0-9])", "0" * len(str(user_id)), text)


def _erase_messages(
    game: OpenGame, user_id: int, names: Collection[str], words: Collection[str]
) -> None:
    session = game.session
    for posted in find_rows(session, PostedSlot, "slot", game_id=game.row.id):
        if str(user_id) in posted.slot.split():
            session.delete(posted)
    for item in traces.outbox_items(game):
        notice = json.loads(item.notice)
        if item.recipient == user_id or notice.get("prose") in words:
            _drop(game, item)
            continue
        for part in people_in(notice):
            if part.value == user_id:
                part.erase()
        item.notice = json.dumps(_redacted(notice, user_id, names, words), ensure_ascii=False)


def _drop(game: OpenGame, item: OutboxItem) -> None:
    if item in game.session.new:
        game.session.expunge(item)
    else:
        game.session.delete(item)


def _redacted(data: Any, user_id: int, names: Collection[str], words: Collection[str]) -> Any:
    if isinstance(data, list):
        return [_redacted(item, user_id, names, words) for item in data if item != user_id]
    if isinstance(data, dict):
        return {
            key: item if key in _NOT_WORDS else _redacted(item, user_id, names, words)
            for key, item in data.items()
        }
    if isinstance(data, str):
        return "—" if data in words or fold(data) in names else _without_id(data, user_id)
    return data
