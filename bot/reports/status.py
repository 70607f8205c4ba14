"""How games stand: `/game status`, `/game list`, `/gm log` and the settings."""

from collections.abc import Sequence

import config
from bot.games.open_game import Status, Table, log_phrase
from bot.games.outbox import trouble_phrase
from bot.games.play import lobby
from bot.games.schedule import clock
from bot.reports import parts
from bot.reports.message import Post
from bot.reports.text.voice import Voice
from bot.store.tables import Chair, Game, Preference
from engines.core.catalogue import installed
from engines.core.dice import commitment
from engines.core.phrases import Arg, Code, Person, Phrase
from engines.core.seats import PUBLIC


def created(table: Table, say: Voice) -> Post:
    return Post(say.lines([Phrase("you-created"), *lobby.schedule_lines(table)]))


def status(table: Table, say: Voice) -> Post:
    game = table.game
    started = game.head is not None
    title = Phrase("status-lobby" if game.status == Status.LOBBY else "status-never-began")
    if started:
        title = table.engine.title(game.turn)
    lines = [Phrase("heading", game=table.title, title=title), parts.clock_line(table)]
    if game.status in (Status.RUNNING, Status.PAUSED):
        if clock.time_left(table).total_seconds() > 0:
            lines.append(Phrase("status-time-left", left=clock.time_left(table)))
        if waiting := clock.waited_for(table):
            lines.append(Phrase("awaiting", players=[chair.name for chair in waiting]))
    if started and table.progress.over:
        lines.append(parts.verdict(table.view(PUBLIC)))
    if game.trouble:
        lines += [trouble_phrase(game.trouble), Phrase("trouble-holds")]
    about = [
        Phrase("status-gms", gms=[Person(gm) for gm in game.gms]),
        Phrase("schedule-is", schedule=table.schedule.describe()),
        Phrase("dice-commitment", commitment=Code(commitment(game.secrets[-1]))),
    ]
    seats = [_seat(table, chair) for chair in table.chairs] or [Phrase("status-no-seats")]
    return Post(
        say.lines(lines),
        parts.paragraphs(say.lines(seats), say.lines(about)),
        say.lines(parts.standings(table, table.view(PUBLIC))) if started else "",
    )


def _seat(table: Table, chair: Chair) -> Phrase:
    who: Arg = Phrase("seat-computer" if chair.level else "seat-empty")
    if chair.user_id:
        who = Person(chair.user_id)
    return Phrase("status-seat", name=chair.name, who=who, state=_seat_state(table, chair))


def _seat_state(table: Table, chair: Chair) -> str:
    if table.game.head is None or table.game.status == Status.OVER:
        return "seated"
    states = {
        "out": chair.seat in table.progress.out,
        "offered": chair.offered,
        "seated": bool(chair.level),
        "away": clock.is_away(table, chair),
        "ready": chair.ready,
        "awaited": chair.awaited and table.game.under_review is None,
    }
    return next((state for state, holds in states.items() if holds), "seated")


def game_title(game: Game, language: str) -> str:
    engine = installed().get(game.engine)
    kind = Voice(language, engine.standard()).plain(Phrase("game-name")) if engine else game.engine
    return f"{game.name} ({kind})" if game.name else kind


def game_list(say: Voice, games: Sequence[Game]) -> Post:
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
    return Post(card=say.lines(lines)) if lines else Post(say(Phrase("no-games")))


def gm_log(table: Table, say: Voice) -> Post:
    lines = [
        Phrase(
            "log-line", turn=entry.turn, what=log_phrase(entry.kind, entry.user_name, entry.facts)
        )
        for entry in table.log_entries()
    ]
    return Post(card=say.lines(lines)) if lines else Post(say(Phrase("log-is-empty")))


def game_settings(table: Table, say: Voice) -> Post:
    settings = table.settings
    values: dict[str, Arg] = {
        "deadline": table.schedule.describe(),
        "language": language_name(table.game.language),
        "review": settings.review or Phrase("setting-off"),
        "reminder": clock.reminder_lead(table),
        "extensions": settings.extensions,
        "extension": clock.longest_extension(table),
        "away": settings.away,
    }
    lines = [
        Phrase("setting-is", setting=Phrase(f"setting-{key}"), value=value)
        for key, value in values.items()
    ]
    lines.append(Phrase("next-deadlines", deadlines=table.schedule.upcoming(table.now)))
    return Post(say.lines(lines))


def language_name(language: str) -> str:
    return Voice(language).plain(Phrase("language-name"))


def own_settings(preference: Preference, client_language: str | None) -> Post:
    language = preference.language
    say = Voice(language or client_language or config.DEFAULT_LANGUAGE)
    shown = language_name(language) if language else Phrase("choice-language-auto")
    reminders = Phrase(f"choice-reminders-{preference.reminders}")
    return Post(say(Phrase("own-settings", language=shown, reminders=reminders)))
