"""What a game's clock does when the bot loses the game's rules, its server, or the right time."""

from datetime import timedelta

from bot.games.open_game import OpenGame, Status, users_in
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from engines.core.phrases import Person, Phrase


def pause_without_rules(game: OpenGame) -> None:
    row = game.row
    clock.stop(game, clock.Pause.NOT_INSTALLED)
    gms = [Person(gm) for gm in row.gms]
    game.announce(Phrase("paused-not-installed", gms=gms, kind=row.engine), ping=row.gms)


def resume_with_rules(game: OpenGame) -> None:
    clock.unpause(game)
    clock.leave_fair_time(game)
    clock.tell_awaited(game, Phrase("resumed-installed", deadline=game.row.deadline or game.now))


def pause_without_server(game: OpenGame) -> None:
    """The announcement waits in the outbox until the bot is invited again."""
    if game.row.status in (Status.RUNNING, Status.REVIEW):
        clock.stop(game, clock.Pause.REMOVED)
        users = users_in(game.seats)
        game.announce(
            Phrase("paused-removed", players=[Person(user) for user in users or game.row.gms]),
            ping=users or game.row.gms,
            actions=[Action(verb="resume", label=Phrase("button-resume"))],
        )


def set_back(game: OpenGame, error: timedelta) -> None:
    """The host's clock was ahead by `error`.

    Nothing tells which deadlines were set by the wrong clock. So one moves only if it would
    otherwise cost more than a turn, and never to less than a turn from now.
    """
    row, now = game.row, game.now
    row.shown_at = row.shown_at and min(row.shown_at, now)
    row.posted_at = row.posted_at and min(row.posted_at, now)
    if row.paused_at:
        if row.paused_at > now:
            row.deadline, row.paused_at = now + clock.time_left(game), now
        return
    fresh = game.schedule.deadline_after(now)
    if row.deadline and row.deadline > fresh and error > game.schedule.period:
        clock.move_deadline(game, max(row.deadline - error, fresh))
        clock.tell_awaited(game, Phrase("deadline-after-clock", deadline=row.deadline))
