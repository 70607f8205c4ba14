"""What a GM can do without rewriting history. All of it is logged."""

from collections.abc import Mapping
from datetime import timedelta

from bot.games import limits, outbox
from bot.games.open_game import IN_PLAY, Caller, Status, Table, users_in
from bot.games.play import lobby, order_lists, turns
from bot.games.play.turn_messages import Bulletin
from bot.games.schedule import clock
from bot.games.schedule.moments import parse_moment
from bot.games.schedule.schedules import parse_schedule
from bot.games.schedule.time_text import parse_duration
from bot.games.stored.notices import Words
from engines.core.phrases import Arg, Person, Phrase, Refusal
from engines.core.spelling import fold

DEFAULT_REVIEW = timedelta(hours=12)


def resolve(table: Table, caller: Caller) -> Phrase:
    table.require_gm(caller)
    table.require_open_turn()
    order_lists.require_present_turn(table, caller)
    if table.game.status == Status.PAUSED:
        clock.unpause(table)
    table.announce(table.log(caller, "resolve", turn=table.game.turn))
    turns.play_on(table, forced=True)
    return Phrase("done")


def resume(table: Table, caller: Caller) -> Phrase:
    if table.game.status != Status.PAUSED:
        table.require_gm(caller)
    if table.game.trouble and table.is_gm(caller):
        outbox.retry_now(table)
        if table.game.status != Status.PAUSED:
            return Phrase("trying-again")
    return clock.resume(table, caller)


def set_deadline(table: Table, caller: Caller, when: str) -> list[Phrase]:
    """A moment moves this turn's deadline. A calendar also sets those of the turns to come."""
    table.require_gm(caller)
    table.require(*IN_PLAY)
    schedule = []
    try:
        deadline = parse_moment(when, table.now, table.schedule.zone)
    except Refusal as refusal:
        try:
            change_settings(table, caller, {"deadline": when})
        except Refusal:
            raise refusal from None
        deadline, schedule = table.schedule.deadline_after(table.now), lobby.schedule_lines(table)
    clock.move_deadline(table, deadline)
    table.announce(table.log(caller, "deadline", deadline=deadline))
    return [Phrase("deadline-set", deadline=deadline), *schedule]


def publish(table: Table, caller: Caller, narration: str | None) -> Phrase:
    table.require_gm(caller)
    if table.game.under_review is None:
        raise Refusal("nothing-to-publish")
    if caller.step is not None and caller.step != table.tip:
        raise Refusal("preview-is-stale")
    if narration:
        table.log(caller, "narration", text=limits.clean_text(narration, limits.NARRATION))
    turns.publish(table)
    return Phrase("done")


def look(table: Table, caller: Caller, at: str) -> None:
    """Note that a GM is shown secrets. If they also play, the channel is told."""
    table.require_gm(caller)
    if table.game.status in IN_PLAY:
        chair, how = table.chair_of(caller.user_id), Phrase(f"look-{at}")
        if chair:
            table.announce(table.log(caller, "look-as-player", name=chair.name, at=how))
        else:
            table.log(caller, "look", at=how)


def inspect(table: Table, caller: Caller, name: str | None) -> None:
    table.require_gm(caller)
    reviewing = table.tip != table.head and name is None
    if name is None or table.chair_named(name).user_id != caller.user_id:
        look(table, caller, "review" if reviewing else "inspect")


def has_looked(table: Table, caller: Caller) -> bool:
    looks = table.log_entries(kind="look-as-player", user_id=caller.user_id)
    return any(look.step is not None and look.step > table.head for look in looks)


def order(table: Table, caller: Caller, name: str, text: str) -> order_lists.Receipt:
    table.require_gm(caller)
    chair = order_lists.open_chair(table, caller, table.chair_named(name))
    if not table.engine.simultaneous and table.game.pause != clock.Pause.ABSENCE:
        table.require(Status.RUNNING)  # Before the check, whose answer would tell of a hand.
    receipt = order_lists.check(
        table, chair, chair.orders, order_lists.split_some(text), caller.language
    )
    if receipt.accepted:
        order_lists.store(table, chair, chair.orders, receipt)
        chair.present = True
        table.announce(table.log(caller, "order", name=chair.name, count=len(receipt.accepted)))
        if chair.user_id and chair.user_id != caller.user_id:
            table.whisper(chair.user_id, Phrase("gm-ordered", orders=order_lists.typed(receipt)))
    if receipt.played and table.game.pause == clock.Pause.ABSENCE:
        clock.resume(table, caller)
    # Even a refusal tells what that seat has.
    if receipt.refused and chair.user_id != caller.user_id:
        look(table, caller, "order")
    return receipt


def announce(table: Table, caller: Caller, text: str) -> Phrase:
    table.require_gm(caller)
    users = users_in(table.chairs)
    said = table.log(caller, "announce", text=limits.clean_text(text, limits.NARRATION))
    players = [Phrase("to-players", players=[Person(user) for user in users])] if users else []
    table.announce(said, *players, ping=users)
    return Phrase("done")


def appoint(table: Table, caller: Caller, user_id: int, remove: bool) -> Phrase:
    table.require_gm(caller)
    game, person = table.game, Person(user_id)
    if remove != (user_id in game.gms):
        raise Refusal("is-no-gm" if remove else "is-a-gm-already", player=person)
    if remove and len(game.gms) == 1:
        raise Refusal("last-gm")
    if not remove and len(game.gms) >= limits.GMS:
        raise Refusal("too-many-gms", limit=limits.GMS)
    game.gms = [gm for gm in game.gms if gm != user_id] if remove else [*game.gms, user_id]
    table.announce(table.log(caller, "dismiss" if remove else "appoint", player=person))
    return Phrase("done")


def move(table: Table, caller: Caller, channel_id: int, archive_minutes: int | None) -> Phrase:
    table.require_gm(caller)
    game = table.game
    if channel_id == game.channel_id:
        raise Refusal("already-here")
    lobby.clear_channel(table.session, channel_id)
    moved = table.log(caller, "move", channel=str(channel_id))
    table.send(Words(lines=[moved], elsewhere=True), game.channel_id)
    game.channel_id = game.current_in = channel_id
    game.archive_minutes = archive_minutes
    outbox.retry_now(table, moved=True)
    table.announce(moved)
    if game.status in (Status.RUNNING, Status.PAUSED) and game.unseen is None:
        bulletin = Bulletin(table)
        bulletin.tell(game.opening if table.engine.simultaneous else table.head)
        bulletin.post()
    return Phrase("game-moved", channel=str(channel_id))


def change_settings(table: Table, caller: Caller, changes: Mapping[str, str | int]) -> None:
    table.require_gm(caller)
    table.require(Status.LOBBY, *IN_PLAY)
    game, settings = table.game, table.settings
    for key, given in changes.items():
        value: Arg = given
        if key == "deadline":
            game.schedule = parse_schedule(str(given)).text
            value = table.schedule.describe()
        elif key == "language":
            game.language = str(given)
        elif key == "review":
            settings.review = _review_time(table, str(given))
            value = settings.review or Phrase("setting-off")
        else:
            value = parse_duration(given) if isinstance(given, str) else given
            setattr(settings, key, value)
        table.announce(table.log(caller, "setting", setting=Phrase(f"setting-{key}"), value=value))
    game.settings = settings.model_dump(mode="json")
    if "reminder" in changes and game.status == Status.RUNNING and game.deadline:
        clock.move_deadline(table, game.deadline)


def _review_time(table: Table, text: str) -> timedelta | None:
    if fold(text) in ("off", "no", "false", "0"):
        return None
    if not table.engine.simultaneous:
        raise Refusal("review-needs-deadlines")
    return DEFAULT_REVIEW if fold(text) in ("on", "yes", "true") else parse_duration(text)
