"""What a GM can change about a lobby without anyone having to join again."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.games import limits
from bot.games.club import roles
from bot.games.club.lobby import message, seats, waiting
from bot.games.club.roles import Role
from bot.games.open_game import IN_PLAY, Caller, OpenGame, Status
from bot.games.play import lobby, lobby_rules
from bot.store.tables import SeatRow
from engines.core.phrases import Arg, Person, Phrase, Refusal
from engines.core.spelling import fold

FOR_LATECOMERS = {"access", "least_reliability", "takeovers"}
"""The settings that still matter once the game has begun."""


@dataclass(frozen=True)
class Changes:
    name: str | None = None
    pitch: str | None = None
    settings: Mapping[str, str | int] = field(default_factory=dict)
    preset: str | None = None
    options: Mapping[str, str | int] = field(default_factory=dict)
    file: bytes | None = None

    @property
    def of_rules(self) -> bool:
        return bool(self.preset or self.options or self.file is not None)


def change(game: OpenGame, caller: Caller, changes: Changes) -> list[Phrase]:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    in_lobby = game.row.status == Status.LOBBY
    of_lobby = changes.settings.keys() - FOR_LATECOMERS
    if changes.of_rules or changes.name or changes.pitch or of_lobby:
        game.require(Status.LOBBY)
    was_full = in_lobby and seats.room(game) < 1
    if changes.name:
        game.row.name = limits.clean_text(changes.name, limits.GAME_NAME)
    if changes.pitch:
        lobby.set_pitch(game, caller, changes.pitch)
    if changes.of_rules:
        _change_rules(game, caller, changes)
    for key, value in changes.settings.items():
        _change_setting(game, caller, key, value)
    if was_full and seats.room(game) > 0:
        waiting.ask(game, message.JOIN)
    if changes != Changes():
        message.post(game)
    terms = message.admission_lines(game) or [Phrase("lobby-is-open")]
    return [*terms, Phrase("lobby-takeovers", allowed=game.settings.takeovers)]


def _change_setting(game: OpenGame, caller: Caller, key: str, value: str | int) -> None:
    shown: Arg = value
    if key == "seats":
        least, most = max(game.engine.players[0], len(game.seats)), game.engine.players[-1]
        if game.row.position:
            raise Refusal("seats-are-the-positions")
        if not least <= int(value) <= most:
            raise Refusal("seats-out-of-range", least=least, most=most)
    elif key == "access":
        shown = Phrase(f"choice-access-{value}")
    elif isinstance(value, bool):
        shown = Phrase("setting-on" if value else "setting-off")
    game.row.settings = game.row.settings | {key: value}
    setting = Phrase(f"setting-{key.replace('_', '-')}")
    game.announce(game.log(caller, "setting", setting=setting, value=shown))


def _change_rules(game: OpenGame, caller: Caller, changes: Changes) -> None:
    had_position = bool(game.row.position)
    lobby_rules.lay_over(game, changes.preset, changes.options, changes.file)
    if changes.file is not None and (had_position or game.row.position):
        _fit_seats(game)
    game.announce(
        Phrase("preset-changed", gm=Person(caller.user_id)),
        *lobby_rules.preset_lines(game),
        *lobby_rules.option_lines(game),
        details=lobby_rules.house_rule_lines(game),
    )


def _fit_seats(game: OpenGame) -> None:
    """A position names its seats. Each player keeps theirs if it is there, or gets a free one."""
    for seat in seats.empty(game):
        seats.delete(game, seat)
    for expected in roles.holders(game, Role.EXPECTED):
        game.session.delete(expected)
    if not (state := lobby_rules.start_position(game)):
        return
    names = game.engine.progress(state).names
    if len(game.seats) > len(names):
        raise Refusal("preset-too-small", most=len(names), have=len(game.seats))
    while len(game.seats) < len(names):
        seats.add(game, "")
    same = {fold(seat.name): seat for seat in game.seats}
    others = (seat for seat in game.seats if fold(seat.name) not in map(fold, names))
    ordered: list[SeatRow] = [same.get(fold(name)) or next(others) for name in names]
    game.seats[:] = ordered
    for number, seat in enumerate(ordered):
        seat.number, seat.name, seat.named_after = number, names[number], None


def invite(game: OpenGame, caller: Caller, user_id: int) -> Phrase:
    """It also lets back someone who was removed from the lobby."""
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    if seat := game.seat_of(user_id):
        raise Refusal("second-seat", player=Person(user_id), name=seat.name)
    roles.take(game, user_id, Role.REMOVED)
    roles.give(game, user_id, Role.INVITED)
    invited = game.log(caller, "invite", player=Person(user_id))
    game.announce(invited, ping=[user_id], actions=[message.JOIN])
    return Phrase("done")


def keep_out(game: OpenGame, caller: Caller, user_id: int) -> Phrase:
    game.require_gm(caller)
    game.require(Status.LOBBY, *IN_PLAY)
    if roles.has_seat(game, user_id):
        raise Refusal("keep-out-has-a-seat", player=Person(user_id))
    roles.take(game, user_id, Role.INVITED)
    roles.take(game, user_id, Role.WAITING)
    roles.give(game, user_id, Role.REMOVED)
    game.announce(game.log(caller, "keep-out", player=Person(user_id)))
    message.post(game)
    return Phrase("done")
