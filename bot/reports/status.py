"""How games stand: `/game status`, `/game list`, `/gm log` and the settings."""

from collections.abc import Sequence

from bot.games.club import spectators
from bot.games.club.lobby import message as lobby_message
from bot.games.club.lobby import waiting as waiting_list
from bot.games.club.people.hours import clock_time
from bot.games.delivery_errors import trouble_lines
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.play import ending, handovers, lobby_rules
from bot.games.play.results import result_of
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.games.stored.log import entry_phrase
from bot.games.stored.people import is_on_forum
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, Message, clip
from bot.reports.text.voice import Voice
from bot.reports.turns.result import verdict
from bot.store.tables import Game, Preference, SeatRow
from engines.core import config
from engines.core.catalogue import installed
from engines.core.phrases import Arg, Person, Phrase
from engines.core.seats import PUBLIC


def created(game: OpenGame, say: Voice) -> Message:
    return Message(say.lines([Phrase("you-created"), *lobby_message.schedule_lines(game)]))


def joined(game: OpenGame, say: Voice, caller: Caller, answer: Phrase) -> Message:
    """Someone who has to wait is offered the computers' seats."""
    free = [] if game.seat_of(caller.user_id) else handovers.computer_seats(game)
    buttons = [
        parts.button(game, say, clip(seat.name, 80), "take-over", seat.name)
        for seat in free[:BUTTONS_LIMIT]
    ]
    if not buttons:
        return Message(say(answer))
    return Message(say.lines([answer, Phrase("takeover-offer")]), rows=[buttons])


def status(game: OpenGame, say: Voice) -> Message:
    row = game.row
    started = row.head is not None
    title = Phrase("status-lobby" if row.status == Status.LOBBY else "status-never-began")
    if started:
        title = game.engine.title(row.turn)
    lines = [Phrase("heading", game=game.title, title=title), parts.clock_line(game)]
    if row.status in (Status.RUNNING, Status.PAUSED):
        if clock.time_left(game).total_seconds() > 0:
            lines.append(Phrase("status-time-left", left=clock.time_left(game)))
        if waiting := clock.waited_for(game):
            lines.append(Phrase("awaiting", players=[seat.name for seat in waiting]))
    if started and row.status == Status.OVER:
        lines += verdict(result_of(game), game.names)
    lines += trouble_lines(game)
    about = [
        Phrase("status-gms", gms=[Person(gm) for gm in row.gms]),
        *lobby_rules.preset_lines(game),
        Phrase("schedule-is", schedule=game.schedule.describe()),
        Phrase(f"letters-{game.settings.letters}"),
        *spectators.lines(game),
        *([] if row.status == Status.OVER else waiting_list.lines(game)),
        ending.dice_line(game),
    ]
    seats = [_seat(game, seat) for seat in game.seats] or [Phrase("status-no-seats")]
    if row.status == Status.LOBBY and game.seats:
        seats = [*lobby_message.player_lines(game), *lobby_message.admission_lines(game)]
    return Message(
        say.lines(lines),
        parts.paragraphs(say.lines(seats), say.lines(about)),
        say.lines(parts.standings(game, game.view(PUBLIC))) if started else "",
    )


def _seat(game: OpenGame, seat: SeatRow) -> Phrase:
    who: Arg = Phrase("seat-computer" if seat.level else "seat-empty")
    if seat.user_id:
        who = Phrase("forum-person") if is_on_forum(seat.user_id) else Person(seat.user_id)
    if seat.leader:
        who = Phrase("status-leader", leader=seat.leader, who=who)
    return Phrase("status-seat", name=seat.name, who=who, state=_seat_state(game, seat))


def _seat_state(game: OpenGame, seat: SeatRow) -> str:
    if game.row.head is None or game.row.status == Status.OVER:
        return "seated"
    states = {
        "out": seat.number in game.progress.out,
        "offered": seat.vacant,
        "seated": bool(seat.level),
        "away": clock.is_away(game, seat),
        "ready": seat.ready,
        "awaited": seat.awaited and game.row.under_review is None,
    }
    return next((state for state, holds in states.items() if holds), "seated")


def game_title(game: Game, language: str) -> str:
    engine = installed().get(game.engine)
    kind = Voice(language, engine.standard()).plain(Phrase("game-name")) if engine else game.engine
    return f"{game.name} ({kind})" if game.name else kind


def game_list(say: Voice, games: Sequence[Game]) -> Message:
    lines = [
        Phrase(
            "list-game",
            game=game_title(game, say.language),
            channel=str(game.channel_id),
            status=game.status,
            turn=game.turn,
            deadline=game.deadline or "",
        )
        for game in games
    ]
    hint = Phrase("archive-hint")
    if not lines:
        return Message(say.lines([Phrase("no-games"), hint]))
    return Message(card=parts.paragraphs(say.lines(lines), say(hint)))


def gm_log(game: OpenGame, say: Voice) -> Message:
    lines = [
        Phrase("log-line", turn=entry.turn, what=entry_phrase(entry))
        for entry in game.log_entries()
    ]
    return Message(card=say.lines(lines)) if lines else Message(say(Phrase("log-is-empty")))


def game_settings(game: OpenGame, say: Voice) -> Message:
    settings = game.settings
    values: dict[str, Arg] = {
        "deadline": game.schedule.describe(),
        "language": language_name(game.row.language),
        "review": settings.review or Phrase("setting-off"),
        "reminder": clock.reminder_lead(game),
        "extensions": settings.extensions,
        "extension": clock.longest_extension(game),
        "away": settings.away,
        "letters": Phrase(f"choice-letters-{settings.letters}"),
    }
    if policy_of(game.engine).keeps_lists:
        values["suggestions"] = Phrase("setting-on" if settings.suggestions else "setting-off")
    lines = [
        Phrase("setting-is", setting=Phrase(f"setting-{key}"), value=value)
        for key, value in values.items()
    ]
    lines.append(Phrase("next-deadlines", deadlines=game.schedule.upcoming(game.now)))
    return Message(say.lines(lines))


def language_name(language: str) -> str:
    return Voice(language).plain(Phrase("language-name"))


def own_settings(preference: Preference, client_language: str | None) -> Message:
    language = preference.language
    say = Voice(language or client_language or config.DEFAULT_LANGUAGE)
    shown = language_name(language) if language else Phrase("choice-language-auto")
    reminders = Phrase(f"choice-reminders-{preference.reminders}")
    lines, zone = [Phrase("own-settings", language=shown, reminders=reminders)], preference.zone
    if preference.digest_due:
        time = f"{clock_time(preference.digest_minute):%H:%M}"
        lines.append(Phrase("own-digest", time=time, zone=zone or "UTC"))
    if preference.quiet_from is not None and preference.quiet_until is not None:
        start, end = (
            f"{clock_time(m):%H:%M}" for m in (preference.quiet_from, preference.quiet_until)
        )
        lines.append(Phrase("own-quiet", start=start, end=end, zone=zone or "UTC"))
    if zone and len(lines) == 1:
        lines.append(Phrase("own-zone", zone=zone))
    return Message(say.lines(lines))
