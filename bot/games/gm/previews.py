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
from bot.games.open_game import Caller, OpenGame, Status
from bot.store.tables import PendingCorrection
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


def _basis(game: OpenGame) -> str:
    row = game.row
    return f"{row.steps} {row.head} {row.status == Status.OVER}"


def propose(game: OpenGame, caller: Caller, correction: Correction) -> Preview | Refusal:
    """A refusal that tells a secret is returned, not raised, so that the look stays logged."""
    game.require_gm(caller)
    try:
        effect = correction.work_out(game, caller)
    except Refusal as refusal:
        if not _tells_a_secret(game, caller, correction):
            raise
        actions.look(game, caller, "preview")
        return refusal
    if effect.steps:
        actions.look(game, caller, "preview")
    token = secrets.token_hex(6)
    game.session.merge(
        PendingCorrection(
            game_id=game.row.id,
            user_id=caller.user_id,
            token=token,
            basis=_basis(game),
            change=correction.model_dump_json(),
        )
    )
    return Preview(token, effect, game.tip if effect.steps else None, gm_viewer(game, caller))


def _tells_a_secret(game: OpenGame, caller: Caller, correction: Correction) -> bool:
    if game.row.head is None or gm_viewer(game, caller) == REFEREE:
        return False
    if isinstance(correction, OverrideRoll):
        return find_roll(rolls_for(game, caller), correction.roll) is None
    return isinstance(correction, Edit) and game.row.under_review is None


def confirm(game: OpenGame, caller: Caller, token: str, new_secret: NewSecret) -> Phrase:
    pending = _take(game, caller, token)
    if pending.basis != _basis(game):
        raise Refusal("preview-is-stale")
    correction = _CORRECTION.validate_json(pending.change)
    correction.make(game, caller, correction.work_out(game, caller), new_secret)
    return Phrase("confirmed" if game.row.under_review is None else "confirmed-in-review")


def cancel(game: OpenGame, caller: Caller, token: str) -> Phrase:
    _take(game, caller, token)
    return Phrase("cancelled")


def _take(game: OpenGame, caller: Caller, token: str) -> PendingCorrection:
    game.require_gm(caller)
    pending = game.session.get(PendingCorrection, (game.row.id, caller.user_id))
    if pending is None or pending.token != token:
        raise Refusal("preview-is-stale")
    game.session.delete(pending)
    return pending


def gm_viewer(game: OpenGame, caller: Caller) -> Viewer:
    """What a GM may be shown without the channel being told."""
    game.require_gm(caller)
    seat = game.viewer(caller)
    return REFEREE if seat is None or game.row.status == Status.OVER else seat


def rolls_for(game: OpenGame, caller: Caller) -> Sequence[Roll]:
    viewer, rolls = gm_viewer(game, caller), last_rolled(game)[0].record.rolls
    if game.row.under_review is not None and viewer != REFEREE:
        return rolls if actions.has_looked(game, caller) else ()
    return [roll for roll in rolls if may_see(viewer, roll.audience)]
