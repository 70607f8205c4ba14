"""A correction is shown to the GM first, and made only on Confirm."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.games.gm import actions
from bot.games.gm.corrections import (
    Edit,
    Effect,
    End,
    NewSecret,
    OverrideRoll,
    Rollback,
    find_roll,
    last_rolled,
)
from bot.games.open_game import Caller, Status, Table
from bot.store.tables import Proposal
from engines.core.dice import Roll
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import REFEREE, Viewer, may_see

Correction = Annotated[OverrideRoll | Edit | Rollback | End, Field(discriminator="kind")]
_CORRECTION: TypeAdapter[Correction] = TypeAdapter(Correction)


@dataclass(frozen=True)
class Preview:
    token: str
    effect: Effect
    step: int | None
    """The step that it is compared with."""
    viewer: Viewer
    """Whose picture to show: a GM who plays need not see the whole map to judge a change."""


def _basis(table: Table) -> str:
    game = table.game
    return f"{game.steps} {game.head} {game.status == Status.OVER}"


def propose(table: Table, caller: Caller, correction: Correction) -> Preview | Refusal:
    """A refusal that tells a secret is returned, not raised, so that the look stays logged."""
    table.require_gm(caller)
    try:
        effect = correction.work_out(table, caller)
    except Refusal as refusal:
        if not _tells_a_secret(table, caller, correction):
            raise
        actions.look(table, caller, "preview")
        return refusal
    if effect.steps:
        actions.look(table, caller, "preview")
    token = secrets.token_hex(6)
    table.session.merge(
        Proposal(
            game_id=table.game.id,
            user_id=caller.user_id,
            token=token,
            basis=_basis(table),
            change=correction.model_dump_json(),
        )
    )
    return Preview(token, effect, table.tip if effect.steps else None, gm_viewer(table, caller))


def _tells_a_secret(table: Table, caller: Caller, correction: Correction) -> bool:
    if table.game.head is None or gm_viewer(table, caller) == REFEREE:
        return False
    if isinstance(correction, OverrideRoll):
        return find_roll(rolls_for(table, caller), correction.roll) is None
    return isinstance(correction, Edit) and table.game.under_review is None


def confirm(table: Table, caller: Caller, token: str, new_secret: NewSecret) -> Phrase:
    proposal = _take(table, caller, token)
    if proposal.basis != _basis(table):
        raise Refusal("preview-is-stale")
    correction = _CORRECTION.validate_json(proposal.change)
    correction.make(table, caller, correction.work_out(table, caller), new_secret)
    return Phrase("confirmed" if table.game.under_review is None else "confirmed-in-review")


def cancel(table: Table, caller: Caller, token: str) -> Phrase:
    _take(table, caller, token)
    return Phrase("cancelled")


def _take(table: Table, caller: Caller, token: str) -> Proposal:
    table.require_gm(caller)
    proposal = table.session.get(Proposal, (table.game.id, caller.user_id))
    if proposal is None or proposal.token != token:
        raise Refusal("preview-is-stale")
    table.session.delete(proposal)
    return proposal


def gm_viewer(table: Table, caller: Caller) -> Viewer:
    """What a GM may be shown without the channel being told."""
    table.require_gm(caller)
    seat = table.viewer(caller)
    return REFEREE if seat is None or table.game.status == Status.OVER else seat


def rolls_for(table: Table, caller: Caller) -> Sequence[Roll]:
    viewer, rolls = gm_viewer(table, caller), last_rolled(table)[0].record.rolls
    if table.game.under_review is not None and viewer != REFEREE:
        return rolls if actions.has_looked(table, caller) else ()
    return [roll for roll in rolls if may_see(viewer, roll.audience)]
