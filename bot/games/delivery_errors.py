"""What becomes of an outbox item that was not delivered, and who is told."""

from datetime import timedelta
from enum import StrEnum

from bot.games.open_game import OpenGame, Status
from bot.games.outbox import NEVER, finish
from bot.games.schedule import interruptions
from bot.games.stored.notices import NOTICE, Action, Report, Words
from bot.store.rows import first_row
from bot.store.tables import OutboxItem
from engines.core.phrases import Person, Phrase
from engines.core.seats import REFEREE

ATTEMPTS_BEFORE_WARNING = 6
PATIENCE = timedelta(days=7)
"""How long a channel that refuses the bot is tried."""


class DeliveryError(StrEnum):
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    GONE = "gone"
    REMOVED = "removed"
    """The bot is no longer in the server."""
    REJECTED = "rejected"
    TOO_LARGE = "too-large"
    UNREACHABLE = "unreachable"


class LeftOut(StrEnum):
    """What a rejected message does without: one thing more at each try, in this order."""

    NAMES = "names"
    DETAILS = "details"
    WORDS = "words"
    FILES = "files"
    BUTTONS = "buttons"


_FIRST_AND_LONGEST_WAIT = {
    DeliveryError.FORBIDDEN: (timedelta(minutes=5), timedelta(hours=1)),
    DeliveryError.LOCKED: (timedelta(minutes=5), timedelta(hours=1)),
    DeliveryError.GONE: (timedelta(hours=1), timedelta(days=1)),
    DeliveryError.UNREACHABLE: (timedelta(seconds=5), timedelta(minutes=10)),
}


def fail(
    game: OpenGame, item_id: int, error: DeliveryError, least_wait: timedelta = timedelta(0)
) -> bool:
    """Gives whether the item's queue can go on at once."""
    item = game.session.get(OutboxItem, item_id)
    if item is None:
        return True
    item.claimed, item.due_at = False, game.now
    if error in (DeliveryError.REJECTED, DeliveryError.TOO_LARGE):
        _leave_more_out(game, item, error)
        return True
    item.attempts += 1
    if item.recipient and error != DeliveryError.UNREACHABLE:
        _give_up_privately(game, item)
        return True
    if _is_hopeless(game, item, error):
        if game.row.status == Status.OVER:
            game.session.delete(item)
            return True
        item.due_at = NEVER
    else:
        shortest, longest = _FIRST_AND_LONGEST_WAIT[error]
        item.due_at += max(min(shortest * 2 ** min(item.attempts - 1, 12), longest), least_wait)
    if not item.recipient:
        _tell_gms(game, item, error)
    if error == DeliveryError.REMOVED:
        interruptions.pause_without_server(game)
    return False


def _leave_more_out(game: OpenGame, item: OutboxItem, error: DeliveryError) -> None:
    """The same content would only be rejected again. When nothing is left, the item is skipped."""
    choices = [LeftOut.FILES, *LeftOut] if error == DeliveryError.TOO_LARGE else LeftOut
    if more := next((each for each in choices if each not in item.left_out), None):
        item.left_out = [*item.left_out, more]
    elif item.recipient:
        _give_up_privately(game, item)
    else:
        if game.row.pending_report == item.id:
            for gm in game.row.gms:
                game.send_privately(gm, Phrase("report-skipped"), fallback=None)
        finish(game, item, None, game.row.channel_id)


def _give_up_privately(game: OpenGame, item: OutboxItem) -> None:
    """The channel says where to read it instead. Of words with no fallback, it learns nothing."""
    game.session.delete(item)
    user = item.recipient
    match notice := NOTICE.validate_json(item.notice):
        case Words() if notice.fallback:
            game.send(notice.fallback)
        case Report() if notice.viewer == REFEREE:
            review = Action(verb="review", label=Phrase("button-review"))
            line = Phrase("review-unsent", player=Person(user))
            game.announce(line, ping=[user], actions=[review], replaces=f"unsent {user}")
        case Report():
            label, turn = Phrase("button-own-report"), notice.turn
            read = Action(verb="history", label=label, argument=str(turn))
            line = Phrase("report-unsent", player=Person(user), turn=turn)
            game.announce(line, ping=[user], actions=[read], replaces=f"unsent {user}")


def _is_hopeless(game: OpenGame, item: OutboxItem, error: DeliveryError) -> bool:
    if error == DeliveryError.UNREACHABLE:
        return False
    if error == DeliveryError.REMOVED or (
        error == DeliveryError.GONE and game.row.status == Status.OVER
    ):
        return True
    # The tries count too, as a bot that was stopped for a week has not tried for one.
    return game.now - item.created_at >= PATIENCE and item.attempts >= ATTEMPTS_BEFORE_WARNING


def _tell_gms(game: OpenGame, item: OutboxItem, error: DeliveryError) -> None:
    row = game.row
    if error == DeliveryError.UNREACHABLE and item.attempts < ATTEMPTS_BEFORE_WARNING:
        return
    giving_up = item.due_at == NEVER and error != DeliveryError.REMOVED
    if row.delivery_error != error or giving_up:
        row.delivery_error = error
        for gm in row.gms:
            game.send_privately(gm, *_explanation(error, item), fallback=None)


def trouble_lines(game: OpenGame) -> list[Phrase]:
    """Why nothing can be posted, if that is so, and what can be done."""
    row = game.row
    if not row.delivery_error:
        return []
    oldest = first_row(game.session, OutboxItem, "id", game_id=row.id, recipient=0)
    return _explanation(row.delivery_error, oldest)


def _explanation(error: str, item: OutboxItem | None) -> list[Phrase]:
    cause, given_up = Phrase(f"trouble-{error}"), item is not None and item.due_at == NEVER
    if error == DeliveryError.REMOVED:
        return [cause]
    return [cause, Phrase("trouble-given-up" if given_up else "trouble-holds")]
