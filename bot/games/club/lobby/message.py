"""The lobby's one message, which is edited as people come and go."""

from bot.games.club.league.records import reliabilities
from bot.games.club.lobby import admission, seats, waiting
from bot.games.open_game import OpenGame, Status, users_in
from bot.games.play import ending, lobby_rules
from bot.games.press.narrative import written
from bot.games.stored.notices import Action
from bot.games.stored.people import is_on_forum
from engines.core.phrases import Arg, Person, Phrase

JOIN = Action(verb="join", label=Phrase("button-join"))


def post(game: OpenGame) -> None:
    if game.row.status != Status.LOBBY or not game.is_installed:
        return
    title = kind = Phrase("game-name")
    if game.row.name:
        title = Phrase("named-game", name=game.row.name, kind=kind)
    least, most = game.engine.players[0], seats.most(game)
    details = [
        *lobby_rules.preset_lines(game),
        *schedule_lines(game),
        *lobby_rules.option_lines(game),
        *([Phrase("from-a-position", names=game.names)] if game.row.position else []),
        Phrase(f"letters-{game.settings.letters}"),
        *admission_lines(game),
        *player_lines(game),
        *waiting.lines(game),
        ending.dice_line(game),
        *lobby_rules.house_rule_lines(game),
    ]
    game.announce(
        Phrase("game-created", game=title, gm=Person(next(iter(game.row.gms), 0))),
        Phrase("how-to-join", least=least, most=most),
        prose=pitch(game),
        details=details,
        actions=[JOIN],
        choices=lobby_rules.preset_choices(game),
        edits="lobby",
    )


def pitch(game: OpenGame) -> str:
    """It is kept in the log, so that it is erased with its author."""
    entries = game.entries.find(kind="pitch")
    return written(entries[-1].facts) if entries else ""


def schedule_lines(game: OpenGame) -> list[Phrase]:
    return [
        Phrase("schedule-is", schedule=game.schedule.describe()),
        Phrase("next-deadlines", deadlines=game.schedule.upcoming(game.now)),
    ]


def admission_lines(game: OpenGame) -> list[Phrase]:
    settings, lines = game.settings, []
    if settings.access == admission.BY_INVITATION:
        lines.append(Phrase("lobby-by-invitation"))
    elif settings.least_reliability:
        lines.append(Phrase("lobby-least-reliability", least=settings.least_reliability))
    if settings.auto_start and game.row.status == Status.LOBBY:
        lines.append(Phrase("lobby-starts-when-full", seats=seats.most(game)))
    return lines


def player_lines(game: OpenGame) -> list[Phrase]:
    known = reliabilities(game.session, game.row.guild_id, users_in(game.seats))
    expected = seats.expected_in(game)
    lines = []
    for seat in game.seats:
        if is_on_forum(seat.user_id):
            lines.append(Phrase("lobby-seat", name=seat.name, who=Phrase("forum-person")))
        elif seat.user_id:
            who: Arg = Person(seat.user_id)
            if seat.leader:
                who = Phrase("status-leader", leader=seat.leader, who=who)
            record = known[seat.user_id].phrase
            lines.append(Phrase("lobby-player", name=seat.name, player=who, reliability=record))
        elif seat.level:
            lines.append(Phrase("lobby-seat", name=seat.name, who=Phrase("seat-computer")))
        elif user_id := expected.get(seat.name):
            lines.append(Phrase("lobby-expected", name=seat.name, player=Person(user_id)))
        else:
            lines.append(Phrase("lobby-seat", name=seat.name, who=Phrase("seat-empty")))
    return lines
