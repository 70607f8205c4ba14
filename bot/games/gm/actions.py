"""What a GM can do without rewriting history. All of it is logged."""

from collections.abc import Mapping
from datetime import timedelta

from babel import Locale

from bot.games import limits, outbox
from bot.games.club.lobby import message as lobby_message
from bot.games.gm import looks, readers, scheduled
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status, users_in
from bot.games.orders import order_lists, typed_orders
from bot.games.play import lobby, turns
from bot.games.play.turn_messages import TurnMessages
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt
from bot.games.schedule import clock
from bot.games.schedule.moments import parse_deadline
from bot.games.schedule.schedules import Calendar, parse_schedule
from bot.games.schedule.time_text import parse_duration
from bot.games.stored.notices import Words
from engines.core.phrases import Arg, Person, Phrase, Prose, Refusal
from engines.core.reading.failures import Question
from engines.core.spelling import fold

DEFAULT_REVIEW = timedelta(hours=12)


def resolve(game: OpenGame, caller: Caller) -> Phrase:
    game.require_gm(caller)
    game.require_open_turn()
    order_lists.require_present_turn(game, caller)
    lines = [game.log(caller, "resolve", turn=game.row.turn)]
    if game.row.status == Status.PAUSED:
        clock.unpause(game)
        lines.append(Phrase("pause-ended"))
    game.announce(*lines)
    turns.play_on(game, forced=True)
    return Phrase("done")


def resume(game: OpenGame, caller: Caller) -> Phrase:
    if game.row.status != Status.PAUSED:
        game.require_gm(caller)
    if game.row.delivery_error and game.is_gm(caller):
        outbox.retry_now(game)
        if game.row.status != Status.PAUSED:
            return Phrase("trying-again")
    return clock.resume(game, caller)


def set_deadline(game: OpenGame, caller: Caller, when: str) -> list[Phrase]:
    """A moment moves this turn's deadline. A calendar also sets those of the turns to come."""
    game.require_gm(caller)
    game.require(*IN_PLAY)
    running_out = game.now + clock.time_left(game)
    deadline, schedule = parse_deadline(when, game.now, game.schedule.zone, running_out), []
    if isinstance(deadline, Calendar):
        change_settings(game, caller, {"deadline": deadline.text})
        deadline, schedule = (
            game.schedule.deadline_after(game.now),
            lobby_message.schedule_lines(game),
        )
    if deadline - game.now > clock.time_left(game):
        clock.require_may_delay(game, caller)
    clock.move_deadline(game, deadline)
    game.announce(game.log(caller, "deadline", deadline=deadline))
    return [Phrase("deadline-set", deadline=deadline), *schedule]


def publish(game: OpenGame, caller: Caller, narration: str | None) -> Phrase:
    game.require_gm(caller)
    if game.row.under_review is None:
        if narration:
            return scheduled.narrate(game, caller, narration)
        raise Refusal("nothing-to-publish")
    if caller.step is not None and caller.step != game.public_step(game.tip):
        raise Refusal("preview-is-stale")
    if narration:
        game.log(caller, "narration", text=Prose(limits.clean_prose(narration)))
    turns.publish(game)
    return Phrase("done")


def order(game: OpenGame, caller: Caller, name: str, text: str) -> Receipt:
    game.require_gm(caller)
    seat = order_lists.open_seat(game, caller, game.seat_named(name))
    # Before the check, whose answer would tell of a hand.
    policy_of(game.engine).require_orders_open(game)
    readings = typed_orders.read(game, seat, seat.orders, text, caller.language)
    receipt = typed_orders.check(game, seat, readings)
    if receipt.accepted:
        order_lists.store(game, seat, seat.orders, receipt)
        seat.present = True
        game.announce(game.log(caller, "order", name=seat.name, count=len(receipt.accepted)))
        if seat.user_id and seat.user_id != caller.user_id:
            game.send_privately(
                seat.user_id, Phrase("gm-ordered", orders=order_lists.typed(receipt))
            )
    if receipt.played and game.row.pause == clock.Pause.ABSENCE:
        clock.resume(game, caller)
    # A refusal tells what that seat has, unless the order could not even be read.
    understood = (line.order or isinstance(line.refusal, Question) for line in receipt.refused)
    tells = any(understood) and seat.user_id != caller.user_id
    if tells and looks.hides_something(game, looks.own_viewer(game, caller)):
        looks.look(game, caller, "order")
    return receipt


def announce(game: OpenGame, caller: Caller, text: str) -> Phrase:
    game.require_gm(caller)
    users = users_in(game.seats)
    text = limits.clean_prose(text)
    said = game.log(caller, "announce", text=Prose(text))
    players = readers.mentions(users)
    if "\n" in text:
        game.announce(Phrase("announcement", by=caller.name), *players, prose=text, ping=users)
    else:  # A phone's notification shows a message's text, but not its card.
        game.announce(said, *players, ping=users)
    return Phrase("done")


def appoint(game: OpenGame, caller: Caller, user_id: int, remove: bool) -> Phrase:
    game.require_gm(caller)
    row, person = game.row, Person(user_id)
    if remove != (user_id in row.gms):
        raise Refusal("is-no-gm" if remove else "is-a-gm-already", player=person)
    if remove and len(row.gms) == 1:
        raise Refusal("last-gm")
    if not remove and len(row.gms) >= limits.GMS:
        raise Refusal("too-many-gms", limit=limits.GMS)
    row.gms = [gm for gm in row.gms if gm != user_id] if remove else [*row.gms, user_id]
    game.announce(game.log(caller, "dismiss" if remove else "appoint", player=person))
    return Phrase("done")


def move(game: OpenGame, caller: Caller, channel_id: int, archive_minutes: int | None) -> Phrase:
    game.require_gm(caller)
    row = game.row
    if channel_id == row.channel_id:
        raise Refusal("already-here")
    lobby.clear_channel(game.session, channel_id)
    moved = game.log(caller, "move", channel=str(channel_id))
    game.send(Words(lines=[moved], elsewhere=True), row.channel_id)
    row.channel_id = row.current_in = channel_id
    row.archive_minutes = archive_minutes
    outbox.retry_now(game, moved=True)
    game.announce(moved)
    if row.status in (Status.RUNNING, Status.PAUSED) and row.pending_report is None:
        messages = TurnMessages(game)
        messages.tell(policy_of(game.engine).latest_report_step(game))
        messages.send()
    return Phrase("game-moved", channel=str(channel_id))


def change_settings(game: OpenGame, caller: Caller, changes: Mapping[str, str | int]) -> None:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    row, settings = game.row, game.settings
    for key, given in changes.items():
        value: Arg = given
        if key in ("deadline", "review", "extensions", "extension"):
            clock.require_may_delay(game, caller)
        if key == "deadline":
            plays = row.status != Status.LOBBY and game.seat_of(caller.user_id)
            settings.agreed_schedule = (settings.agreed_schedule or row.schedule) if plays else None
            row.schedule = parse_schedule(str(given)).text
            value = game.schedule.describe()
        elif key == "letters":
            if row.status != Status.LOBBY:
                raise Refusal("letters-are-fixed")
            settings.letters, value = str(given), Phrase(f"choice-letters-{given}")
        elif key == "language":
            row.language = str(given)
            name = Locale.parse(row.language, sep="-").get_display_name() or row.language
            value = name[0].upper() + name[1:]
        elif key == "review":
            settings.review = _review_time(game, str(given))
            value = settings.review or Phrase("setting-off")
        elif key == "suggestions":
            if not policy_of(game.engine).keeps_lists:
                raise Refusal("suggestions-need-lists")
            settings.suggestions = bool(given)
            value = Phrase("setting-on" if given else "setting-off")
        else:
            value = parse_duration(given) if isinstance(given, str) else given
            setattr(settings, key, value)
        game.announce(game.log(caller, "setting", setting=Phrase(f"setting-{key}"), value=value))
    row.settings = settings.model_dump(mode="json")
    if changes.keys() & {"deadline", "letters", "language"}:
        lobby_message.post(game)
    if "reminder" in changes and row.status == Status.RUNNING and row.deadline:
        clock.move_deadline(game, row.deadline)


def _review_time(game: OpenGame, text: str) -> timedelta | None:
    if fold(text) in ("off", "no", "false", "0", "выкл", "нет"):
        return None
    if not policy_of(game.engine).keeps_lists:
        raise Refusal("review-needs-deadlines")
    is_on = fold(text) in ("on", "yes", "true", "вкл", "да")
    return DEFAULT_REVIEW if is_on else parse_duration(text)
