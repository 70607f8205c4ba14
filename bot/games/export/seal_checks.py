"""Checking an export's seals, and saying what they cannot vouch for."""

from bot.games.export import sealing
from bot.games.export.document import Export, ExportedStep
from bot.games.export.findings import Mismatch, Verdict
from bot.games.stored.personal import NameMask, anonymous_name
from bot.games.stored.seals import format_1_seal, rules_digest, step_content, step_seal
from engines.core.phrases import MAX_QUOTE, Code, Phrase, Refusal


def check_step_seal(export: Export, step: ExportedStep, mask: NameMask) -> None:
    earlier = export.steps[step.step - 1] if step.step else None
    previous = (earlier.seal or "") if earlier else rules_digest(export.ruleset)
    if step.format > 1:
        seal = step_seal(previous, step, step_content(step.stored_record, step.state), mask)
    elif _lost_its_seal(export, step):
        return
    else:
        seal = format_1_seal(previous, step.parent, step.stored_record, step.state)
    if seal != step.seal:
        raise Mismatch(step, Phrase("verify-seal"))


def check_game_seal(export: Export, verdict: Verdict) -> None:
    if _ended_under_format_1(export):
        _describe_format_1(export, verdict)
        return
    for number, (entry, seal) in enumerate(zip(export.log, sealing.log_seals(export), strict=True)):
        if entry.seal != seal:
            raise Refusal("verify-entry", entry=number)
    check_personal(export, "")
    if sealing.game_seal(export) != export.seal:
        raise Refusal("verify-game-seal")
    verdict.seal = export.seal
    if erased := sum(part.salt is None for part in export.personal.values()):
        verdict.limits.append(Phrase("verify-erased", count=erased))


def check_personal(export: Export, within: str) -> None:
    """Each personal part under a path is as it was hashed, or is gone with its salt."""
    if _ended_under_format_1(export):
        return
    texts = sealing.personal_texts(export)
    kept = {path: part for path, part in export.personal.items() if part.salt is not None}
    for path in {**texts, **kept}:
        part, text = kept.get(path), texts.get(path)
        holds = part and text and sealing.salted_hash(part.salt or "", text) == part.hash
        if path.startswith(within) and not holds:
            why = Phrase("verify-personal", path=Code(path[:MAX_QUOTE]))
            for step in export.steps:
                if path.startswith(f"steps.{step.step}."):
                    raise Mismatch(step, why)
            raise Refusal("verify-failed-because", why=why)


def _ended_under_format_1(export: Export) -> bool:
    return export.seal is None and all(step.format == 1 for step in export.steps)


def _describe_format_1(export: Export, verdict: Verdict) -> None:
    if not export.steps:
        verdict.limits.append(Phrase("verify-never-began"))
        return
    verdict.limits.append(Phrase("verify-format-1"))
    lost = [step.step for step in export.steps if _lost_its_seal(export, step)]
    if lost:
        verdict.limits.append(Phrase("verify-format-1-erased", step=lost[-1]))
    # A seal that was not worked out could be any that a forger copied in.
    if export.steps[-1].step not in lost:
        verdict.seal = export.steps[-1].seal


def _lost_its_seal(export: Export, step: ExportedStep) -> bool:
    """Format 1 sealed names as they stood, so erasing one breaks the step's seal."""
    return (
        any(name == anonymous_name(seat) for seat, name in enumerate(export.steps[0].names))
        or (step.kind in ("edit", "rollback") and not step.by)
        or "0" * 17 in " ".join([step.reason, *(override.reason for override in step.overrides)])
        or not all(override.by for override in step.overrides)
    )
