"""A GM is shown what their own seat or the public knows. Anything more is a look, and is logged."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.games.gm.rolls import find_roll, recent_rolls
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play.handovers import seat_ever_held
from bot.games.stored.log import LOOKS
from bot.games.stored.phrases import to_json
from engines.core.dice import Roll
from engines.core.phrases import Phrase
from engines.core.seats import REFEREE, Viewer, may_see


def look(game: OpenGame, caller: Caller, at: str, discreet: bool = False) -> None:
    """Note that a GM is shown secrets. If they play, or could return, the channel is told.

    A `discreet` look would betray a secret event or a petition, so an impartial GM's is shown
    only at the end.
    """
    game.require_gm(caller)
    if game.row.status not in IN_PLAY:
        return
    if discreet and is_impartial(game, caller.user_id):
        game.entries.add(caller, "look", {"at": Phrase(f"look-{at}")}, audience=())
    else:
        log_look(game, caller, at)


def log_look(game: OpenGame, caller: Caller, at: str) -> None:
    """For what stays secret even when the game is over."""
    seat, how = seat_ever_held(game, caller.user_id), Phrase(f"look-{at}")
    if seat is None:
        game.log(caller, "look", at=how)
    else:
        kind = "look-as-player" if seat.user_id == caller.user_id else "look-as-former-player"
        game.announce(game.log(caller, kind, name=seat.name, at=how))


def own_viewer(game: OpenGame, caller: Caller) -> Viewer:
    """What a GM may be shown without a look."""
    game.require_gm(caller)
    return REFEREE if game.row.status == Status.OVER else game.viewer(caller)


def is_referee(game: OpenGame, caller: Caller) -> bool:
    """Whether this GM has never had a seat, so that their looks need no announcing."""
    return seat_ever_held(game, caller.user_id) is None


def is_impartial(game: OpenGame, user_id: int) -> bool:
    """Whether this is one of the game's own GMs who has never had a seat."""
    return user_id in game.row.gms and seat_ever_held(game, user_id) is None


def hides_something(game: OpenGame, viewer: Viewer) -> bool:
    """Whether the position has anything that this viewer may not know."""
    return bool(replace(game.view(viewer), seat=REFEREE) != game.view(REFEREE))


def inspect(game: OpenGame, caller: Caller, name: str | None) -> None:
    viewer = own_viewer(game, caller)
    seats = game.seats if name is None else [game.seat_named(name)]
    others = [seat for seat in seats if seat.number != viewer]
    # Even an empty list is a secret of whoever plays the seat.
    shows_lists = any(not seat.level for seat in others)
    if game.tip != game.head and name is None:
        look(game, caller, "review")
    elif (others or name is None) and (shows_lists or hides_something(game, viewer)):
        look(game, caller, "inspect")


def known_rolls(game: OpenGame, caller: Caller) -> Sequence[Roll]:
    """Those that this GM may be shown without a new look."""
    viewer, rolls = own_viewer(game, caller), recent_rolls(game)
    if game.row.under_review is not None:
        return rolls if _has_seen_review(game, caller) else ()
    return [roll for roll in rolls if may_see(viewer, roll.audience)]


def _has_seen_review(game: OpenGame, caller: Caller) -> bool:
    return any(
        entry.kind in LOOKS and entry.step is not None and entry.step > game.head
        for entry in game.log_entries(user_id=caller.user_id)
    )


def rolls_to_suggest(game: OpenGame, caller: Caller) -> Sequence[Roll]:
    """Typing must not announce anything, so only a referee is offered secret ones."""
    known = known_rolls(game, caller)
    return recent_rolls(game) if is_referee(game, caller) else known


def any_secret_roll(game: OpenGame, caller: Caller, names: Collection[str]) -> bool:
    known, rolls = known_rolls(game, caller), recent_rolls(game)
    return any((roll := find_roll(game, rolls, name)) and roll not in known for name in names)


def needs_look_at_rolls(game: OpenGame, caller: Caller, names: Collection[str]) -> bool:
    """Autocomplete runs at every key, so one entry stands for a step's rolls."""
    if not any_secret_roll(game, caller, names):
        return False
    earlier = game.log_entries(kind="look", user_id=caller.user_id, step=game.tip)
    return all(entry.facts["at"] != to_json(Phrase("look-rolls")) for entry in earlier)


def look_at_rolls(game: OpenGame, caller: Caller, names: Collection[str]) -> None:
    if needs_look_at_rolls(game, caller, names):
        look(game, caller, "rolls")
