"""A correction is shown to the GM first, and made only on Confirm."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from bot.games.gm import looks
from bot.games.gm.corrections import Edit, Effect, End, NewSecret, OverrideRoll, Rollback
from bot.games.gm.events import Event
from bot.games.gm.rulings import Rule
from bot.games.open_game import Caller, OpenGame, Status
from bot.store.tables import PendingCorrection
from engines.core.phrases import Arg, OpenRefusal, Phrase, Refusal
from engines.core.seats import REFEREE, Viewer

Correction = Annotated[
    OverrideRoll | Edit | Rollback | End | Event | Rule, Field(discriminator="kind")
]
_CORRECTION: TypeAdapter[Correction] = TypeAdapter(Correction)
_NOTHING: tuple[object, ...] = ("", [], ())


class Change(NamedTuple):
    what: Phrase
    before: "Arg | None"
    after: "Arg | None"


@dataclass(frozen=True)
class Preview:
    token: str
    effect: Effect
    changes: Sequence[Change] = ()
    viewer: Viewer = None
    """Whose picture to show: a GM who plays need not see the whole map to judge a change."""
    partial: bool = False
    """Whether secret changes, if there are any, are left out."""
    on_failure: Sequence[Change] = ()


def _basis(game: OpenGame) -> str:
    row = game.row
    return f"{row.steps} {row.head} {row.status == Status.OVER}"


def propose(game: OpenGame, caller: Caller, correction: Correction) -> Preview | Refusal:
    """A refusal that tells a secret is returned, not raised, so that the look stays logged."""
    game.require_gm(caller)
    try:
        effect = correction.work_out(game, caller)
    except Refusal as refusal:
        if not _tells_a_secret(game, caller, correction, refusal):
            raise
        looks.look(game, caller, "preview", _is_discreet(correction))
        return refusal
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
    return (
        _compare(game, caller, correction, token, effect)
        if effect.steps
        else Preview(token, effect)
    )


def _compare(
    game: OpenGame, caller: Caller, correction: Correction, token: str, effect: Effect
) -> Preview:
    """It is a look only if it shows something that this GM did not know."""
    viewer, engine = looks.own_viewer(game, caller), game.engine
    referee, step, secret = looks.is_referee(game, caller), game.head, False
    if isinstance(correction, OverrideRoll):
        step, secret = game.tip, looks.any_secret_roll(game, caller, [correction.roll])
    # A player who overrides a public roll, or rolls back, is spared the secret side effects.
    whole = referee or secret or not isinstance(correction, OverrideRoll | Rollback)
    own, every = (_facts(game, game.view(each, step)) for each in (viewer, REFEREE))
    outcomes = []
    for played in filter(None, (effect.steps[-1], effect.failure)):
        known = _changes(own, _facts(game, engine.view(played.state, viewer)))
        changes = (
            _changes(every, _facts(game, engine.view(played.state, REFEREE))) if whole else known
        )
        # As when an army is put into the fog, and sees what is there.
        uncovers = any(new is not None and every.get(what) == new for what, _, new in known)
        # Who would be told of a cell shows who can see it.
        names_readers = (
            effect.readers
            and viewer != REFEREE
            and any(event.audience not in (None, (viewer,)) for event in played.events)
        )
        secret = bool(secret or uncovers or names_readers or changes != known)
        outcomes.append(changes)
    if secret:
        looks.look(game, caller, "preview", _is_discreet(correction))
        viewer = REFEREE if referee else viewer
    partial = not whole and own != every
    return Preview(token, effect, outcomes[0], viewer, partial, *outcomes[1:])


def _is_discreet(correction: Correction) -> bool:
    return isinstance(correction, Rule) or (isinstance(correction, Event) and correction.is_secret)


def _facts(game: OpenGame, view: Any) -> dict[Phrase, Arg]:
    return {
        fact.label: fact.value for fact in game.engine.facts(view) if fact.value not in _NOTHING
    }


def _changes(before: dict[Phrase, Arg], after: dict[Phrase, Arg]) -> list[Change]:
    pairs = (Change(label, before.get(label), after.get(label)) for label in before | after)
    return [change for change in pairs if change.before != change.after]


def _tells_a_secret(
    game: OpenGame, caller: Caller, correction: Correction, refusal: Refusal
) -> bool:
    if game.row.head is None or game.row.status == Status.OVER:
        return False
    if isinstance(correction, OverrideRoll):
        return looks.any_secret_roll(game, caller, [correction.roll])
    return (
        isinstance(correction, Edit | Event | Rule)
        and refusal.key != "game-is-review"
        and not isinstance(refusal, OpenRefusal)
        and looks.hides_something(game, looks.own_viewer(game, caller))
    )


def confirm(game: OpenGame, caller: Caller, token: str, new_secret: NewSecret) -> Phrase:
    pending = _take(game, caller, token)
    correction = _CORRECTION.validate_json(pending.change)
    if pending.basis != _basis(game) and not _is_only_words(correction):
        raise Refusal("preview-is-stale")
    effect = correction.work_out(game, caller)
    if isinstance(correction, Event | Rule):
        return correction.make(game, caller, effect, new_secret)
    correction.make(game, caller, effect, new_secret)
    return Phrase("confirmed" if game.row.under_review is None else "confirmed-in-review")


def _is_only_words(correction: Correction) -> bool:
    if isinstance(correction, Rule):
        return not correction.terms.need_step
    return isinstance(correction, Event) and not correction.card.effects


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
