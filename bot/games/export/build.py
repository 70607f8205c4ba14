"""Making a stored game's export, and sealing a game that ends."""

import json
from collections.abc import Iterator, Sequence

from bot.games.export import key_order, sealing
from bot.games.export.document import (
    Export,
    ExportedLogEntry,
    ExportedSecret,
    ExportedStep,
    SaltedHash,
)
from bot.games.open_game import OpenGame, Status
from bot.games.stored.history import PackedStep
from bot.games.stored.records import FORMAT, Record
from bot.games.stored.seals import canonical, sha256
from bot.store.rows import find_rows
from bot.store.tables import LogEntry, Seal, Step
from engines.core.dice import commitment
from engines.core.seats import PUBLIC


def export(game: OpenGame) -> Export:
    document = _unsealed(game)
    if document.finished and (seal := game.session.get(Seal, game.row.id)):
        document.seal, document.log = seal.digest, document.log[: seal.entries]
        document.personal = {path: SaltedHash(**part) for path, part in seal.personal.items()}
        for entry, link in zip(document.log, sealing.log_seals(document), strict=True):
            entry.seal = link
    return document


def fingerprint(game: OpenGame) -> str:
    """It changes when the export does, and not for a secret that the export leaves out."""
    row, seal = game.row, game.session.get(Seal, game.row.id)
    head = row.head and game.public_step(row.head)
    log = [_entry(entry).model_dump_json() for entry in game.entries.seen_by(PUBLIC)]
    ending = [row.status == Status.OVER, seal and [seal.digest, seal.personal]]
    return sha256(canonical([row.secrets, row.name, row.language, game.names, head, ending, log]))


def seal_game(game: OpenGame) -> str:
    row, document = game.row, _unsealed(game, sealed_states=False)
    document.personal = sealing.salted_hashes(document, row.salt_key)
    # The old key must go, or an erased part's salt could be derived again.
    row.salt_key = sha256(row.salt_key)
    seal = game.session.get(Seal, row.id) or Seal(game_id=row.id, digest="", entries=0)
    seal.digest, seal.entries = sealing.game_seal(document), len(document.log)
    seal.personal = {path: part.model_dump() for path, part in document.personal.items()}
    game.session.add(seal)
    return seal.digest


def whole_export(game: OpenGame, states: bool = True) -> Export:
    """Never to be shown: its steps are whole even in a running game, and are read afresh."""
    rows = find_rows(game.session, Step, "serial", game_id=game.row.id)
    return _document(game, [PackedStep(row) for row in rows], True, states)


def _unsealed(game: OpenGame, sealed_states: bool = True) -> Export:
    row = game.row
    finished = row.status == Status.OVER
    # A turn under review, and its earlier versions, are newer than the present step.
    count = row.steps if finished or row.head is None else row.head + 1
    return _document(game, [game.history[n] for n in range(count)], finished, sealed_states)


def _document(
    game: OpenGame, stored: Sequence[PackedStep], finished: bool, sealed_states: bool
) -> Export:
    """Sealing is quicker without the states that their steps' seals stand for."""
    row = game.row
    untold = set() if finished else set(_dropped_in_review(game))
    ruleset = json.loads(game.rules)
    position = json.loads(row.position) if row.position and finished else None
    steps = [_step(each, finished, each.row.serial in untold) for each in stored]
    for step in steps:
        if finished and (sealed_states or step.format == 1):
            step.state = json.loads(stored[step.step].state_json)
    document = Export(
        turnkeeper="export",
        format=FORMAT,
        engine=row.engine,
        engine_version=row.engine_version,
        name=row.name,
        language=row.language,
        finished=finished,
        seats=game.names,
        ruleset=ruleset,
        position=position,
        key_order=key_order.note(ruleset, position) if finished else "",
        salt=row.salt,
        secrets=[
            ExportedSecret(
                commitment=commitment(secret), secret=secret if index < row.revealed else None
            )
            for index, secret in enumerate(row.secrets)
        ],
        head=row.head,
        steps=steps,
        log=[_entry(entry) for entry in game.entries.seen_by(PUBLIC)],
    )
    for step in document.line():
        step.abandoned = False
    if not finished and row.hidden_steps:
        _leave_out_hidden(game, document)
    return document


def _leave_out_hidden(game: OpenGame, document: Export) -> None:
    def number(serial: int | None) -> int | None:
        return None if serial is None else game.public_step(serial)

    document.head = number(document.head)
    document.steps = [step for step in document.steps if step.step not in game.row.hidden_steps]
    for step in document.steps:
        step.step = game.public_step(step.step)
        step.parent, step.replaces = number(step.parent), number(step.replaces)
    for entry in document.log:
        entry.step = number(entry.step)


def _dropped_in_review(game: OpenGame) -> Iterator[int]:
    """A rollback is logged at the last step that the players saw."""
    for entry in game.log_entries(kind="rollback"):
        serial = (entry.step or 0) + 1
        while game.history[serial].row.kind != "rollback":
            yield serial
            serial += 1


def _step(entry: PackedStep, finished: bool, untold: bool) -> ExportedStep:
    row = entry.row
    record = Record(kind=entry.record.kind) if untold else entry.record
    return ExportedStep(
        step=row.serial,
        parent=row.parent,
        turn=row.turn,
        at=row.at,
        abandoned=True,
        format=row.format,
        engine_version=row.engine_version,
        seal=row.seal if finished else None,
        **dict(record if finished else _public(record)),
    )


def _public(record: Record) -> Record:
    hidden = {"roll": "", "was": "", "typed": "", "result": ""}
    return Record(
        kind=record.kind,
        dice=record.dice,
        secret=record.secret,
        names=record.names,
        stand_ins=record.stand_ins,
        replaces=record.replaces,
        overrides=[o.model_copy(update=hidden) if o.secret else o for o in record.overrides],
        by=record.by,
        reason="" if record.private_reason else record.reason,
        rolls=[roll for roll in record.rolls if roll.audience is None],
        events=[event for event in record.events if event["facts"].get("audience") is None],
    )


def _entry(entry: LogEntry) -> ExportedLogEntry:
    return ExportedLogEntry(
        kind=entry.kind,
        by=entry.user_name,
        at=entry.at,
        turn=entry.turn,
        step=entry.step,
        facts=entry.facts,
        section=entry.section,
        seat=entry.seat,
        audience=entry.audience,
    )
