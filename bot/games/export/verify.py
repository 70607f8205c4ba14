"""Checking an export: the commitment, every roll, every step replayed, and the seal."""

from collections.abc import Callable, Sequence

from bot.games.export import sealing
from bot.games.export.document import Export, ExportedStep
from bot.games.export.findings import Mismatch, Verdict
from bot.games.export.narrative_checks import check_events, check_rolls, check_rulings
from bot.games.export.replay import Replay
from bot.games.export.seal_checks import check_game_seal, check_personal, check_step_seal
from bot.games.stored.records import dice_label
from bot.games.stored.terms import ruling_label
from engines.core.dice import commitment
from engines.core.phrases import Code, Phrase, Refusal

_INPUTS = ("kind", "dice", "secret", "names", "orders", "stand_ins", "terms", "private")


def verify(export: Export) -> Verdict:
    """Raises a `Refusal` that names the first thing that is not as the dice and rules make it."""
    if not export.finished:
        raise Refusal("verify-too-early")
    verdict = Verdict()
    replay = replay_steps(export, _revealed_secrets(export), verdict)
    check_personal(export, "steps.")
    for check in CHECKS:
        check(export, replay)
    check_game_seal(export, verdict)
    if old := replay.unplayable:
        versions = {"then": old[0].engine_version, "now": replay.engine.version}
        verdict.limits.append(
            Phrase("verify-version", count=len(old), step=old[0].step, **versions)
        )
    return verdict


def replay_steps(export: Export, secrets: Sequence[str], verdict: Verdict | None = None) -> Replay:
    replay, mask = Replay(export, secrets, verdict or Verdict()), sealing.name_mask(export)
    depths, branch = list[int](), 0
    for serial, step in enumerate(export.steps):
        _check_place(export, serial, step)
        depths.append(0 if step.parent is None else depths[step.parent] + (not step.hidden))
        branch += step.kind == "rollback" and step.replaces is None
        _check_dice(export, step, dice_label(export.salt, branch, depths[-1]))
        replay.add(step)
        check_step_seal(export, step, mask)
    return replay


def _revealed_secrets(export: Export) -> list[str]:
    for index, entry in enumerate(export.secrets):
        if entry.secret is None or commitment(entry.secret) != entry.commitment:
            why = Phrase("verify-secret", commitment=Code(entry.commitment))
            first = next((step for step in export.steps if step.secret == index), None)
            raise Mismatch(first, why) if first else Refusal(why.key, **why.args)
    return [entry.secret or "" for entry in export.secrets]


def _check_place(export: Export, serial: int, step: ExportedStep) -> None:
    earlier, last = range(serial), export.steps[max(serial - 1, 0)]
    if (
        step.step != serial
        or (step.parent not in earlier if step.kind != "begin" else step.parent is not None)
        or (step.replaces is not None and step.replaces not in earlier)
        or step.secret not in range(len(export.secrets))
        or step.state is None
        or not last.format <= step.format <= export.format
        or step.engine_version < max(last.engine_version, export.first_version)
    ):
        raise Mismatch(step, Phrase("verify-place"))


def _check_dice(export: Export, step: ExportedStep, due: str) -> None:
    """No step may choose its dice, and no roll may be fixed without an override on record."""
    if step.replaces is not None:
        old = export.steps[step.replaces]
        same = all(getattr(old, key) == getattr(step, key) for key in (*_INPUTS, "parent"))
        if not same or step.overrides[:-1] != old.overrides or not step.overrides:
            raise Mismatch(step, Phrase("verify-override"))
    elif step.terms:
        # An override of an earlier step makes a ruling again, with the roll that it had.
        earlier = [each.overrides for each in export.steps[: step.step] if each.terms == step.terms]
        if step.dice != ruling_label(export.salt) or step.overrides not in ([], *earlier):
            raise Mismatch(step, Phrase("verify-dice"))
    elif step.overrides or (_has_dice(step) and step.dice != due):
        raise Mismatch(step, Phrase("verify-dice"))


def _has_dice(step: ExportedStep) -> bool:
    return step.kind in ("begin", "turn") or (step.kind == "rollback" and step.format > 1)


def _check_line(export: Export, replay: Replay) -> None:
    if export.head not in (range(len(export.steps)) or [None]):
        raise Refusal("export-is-damaged", where="head", why=str(export.head))
    standing = {step.step for step in export.line()}
    for step in export.steps:
        # Only a turn that was under review when the GM ended the game comes after its last step.
        too_late = step.step > (export.head or 0) and (step.kind, step.parent) != (
            "turn",
            export.head,
        )
        if step.abandoned == (step.step in standing) or too_late:
            raise Mismatch(step, Phrase("verify-place"))


def _check_log(export: Export, replay: Replay) -> None:
    """The log is what people read, so every step that a GM made must have its entry there."""
    logged = export.logged_acts()
    for step in export.steps:
        if step.replaces is not None:
            act = ("override", step.overrides[-1].by, step.overrides[-1].reason)
        elif step.kind in ("edit", "rollback") and not step.cause:
            act = (step.kind, step.by, step.reason)
        else:
            continue
        if act not in logged:
            raise Mismatch(step, Phrase("verify-log"))


def _check_end(export: Export, replay: Replay) -> None:
    if export.head is None:
        return
    last, progress = export.steps[export.head], replay.progress(export.head)
    if not progress.over and not any(entry.kind == "end" for entry in export.log):
        raise Mismatch(last, Phrase("verify-end"))
    if list(progress.names) != export.seats:
        raise Mismatch(last, Phrase("verify-seats"))


CHECKS: tuple[Callable[[Export, Replay], None], ...] = (
    _check_line,
    _check_log,
    _check_end,
    check_rolls,
    check_rulings,
    check_events,
)
"""Those of the whole game, once every step has been played again."""
