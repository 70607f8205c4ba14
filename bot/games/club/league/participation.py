"""A row for each person in each game, so that `/me` and the league never search the games."""

import hashlib
from datetime import datetime
from enum import StrEnum

from bot.games.open_game import OpenGame, Status
from bot.games.play.results import result_of
from bot.games.stored.people import is_on_forum
from bot.store.club_tables import LeagueUpdate, Participation
from bot.store.rows import rows_now
from bot.store.tables import SeatRow
from engines.core.seats import REFEREE


class Stage(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    COUNTED = "counted"
    """It is in the server's ratings."""


def record(game: OpenGame) -> bool:
    """Called before every commit. Gives whether the game's people or its result have changed."""
    row, people = game.row, _people(game)
    over = row.status == Status.OVER
    phase = f"over at {row.steps}" if over else "lobby" if row.head is None else "playing"
    digest = digest_of(phase, row.gms, [[*seat.former, seat.user_id] for seat in game.seats])
    if digest == row.recorded:
        return False
    is_old, row.recorded = row.recorded is None, digest
    if is_old and row.head is not None and game.is_installed:
        _count_past_turns(game)
    had_finished = False
    for part in rows_now(game.session, Participation, "user_id", game_id=row.id):
        had_finished |= part.stage != Stage.OPEN
        if part.user_id not in people and part not in game.session.new:
            game.session.delete(part)
    for seat in game.seats:
        keep_attendance(game, seat)
    parts = [_part(game, user_id, seat) for user_id, seat in people.items()]
    for part in parts:
        part.stage, part.place, part.won = Stage.FINISHED if over else Stage.OPEN, None, False
        part.ended_at = (part.ended_at or _end_time(game, is_old)) if over else None
    if over and row.head is not None and game.is_installed:
        _place(game, parts)
    if over or had_finished:
        game.session.add(LeagueUpdate(guild_id=row.guild_id, afresh=had_finished or is_old))
    return True


def digest_of(phase: str, gms: list[int], seats: list[list[int | None]]) -> str:
    return hashlib.sha256(repr((phase, gms, seats)).encode()).hexdigest()[:16]


def keep_attendance(game: OpenGame, seat: SeatRow) -> None:
    """A seat counts its player's turns, as it is written anyway. They move here when it is left."""
    if seat.user_id and not is_on_forum(seat.user_id) and seat.turns_given + seat.turns_missed:
        part = _part(game, seat.user_id, seat.number)
        part.turns_given += seat.turns_given
        part.turns_missed += seat.turns_missed
    seat.turns_given = seat.turns_missed = 0


def _people(game: OpenGame) -> dict[int, int | None]:
    """Each with the seat that they hold or held."""
    people: dict[int, int | None] = dict.fromkeys(game.row.gms)
    for seat in game.seats:
        people |= {user: seat.number for user in (*seat.former, seat.user_id) if user}
    return {user: number for user, number in people.items() if not is_on_forum(user)}


def _part(game: OpenGame, user_id: int, number: int | None) -> Participation:
    row = game.row
    found = rows_now(game.session, Participation, "user_id", game_id=row.id, user_id=user_id)
    part = found[0] if found else None
    if part is None:
        part = Participation(game_id=row.id, user_id=user_id, guild_id=row.guild_id)
        game.session.add(part)
    part.engine, part.seat = row.engine, number
    if part.from_start is None and number is not None and row.head is not None:
        seat = game.seats[number]
        part.from_start = seat.former[0] == user_id if seat.former else seat.since == 0
    return part


def _end_time(game: OpenGame, is_old: bool) -> datetime:
    if not is_old:
        return game.now
    times = [entry.at for entry in game.entries.find(kind="end")]
    if game.row.head is not None and game.is_installed:
        times.append(game.history[game.head].row.at)
    return max(times, default=game.row.created_at)


def _place(game: OpenGame, parts: list[Participation]) -> None:
    """A game that was stopped without winners has no places, nor has one that came in a file."""
    result = result_of(game)
    if (result.how != "rules" and not result.winners) or game.entries.find(kind="moved-in"):
        return
    scores = {each.seat: each.score for each in game.engine.standings(game.view(REFEREE))}
    keys = [
        (1, 0) if seat.number in result.winners else (0, scores.get(seat.number, 0))
        for seat in game.seats
    ]
    for part in parts:
        if part.seat is None:
            continue
        seat = game.seats[part.seat]
        if part.user_id == (seat.owner or seat.user_id) or (part.from_start and game.is_out(seat)):
            part.place = 1 + sum(key > keys[part.seat] for key in keys)
            part.won = part.seat in result.winners and result.how != "draw"
        elif part.from_start:  # Or leaving would be a way out of a loss.
            part.place = len(keys) + 1


def _count_past_turns(game: OpenGame) -> None:
    """The first release counted no attendance, but its steps say when the caretaker played."""
    hurried = {entry.step for entry in game.entries.find(kind="resolve")}
    turns: set[tuple[int, int, bool]] = set()
    for link in game.history.line(game.head):
        if link.kind != "turn":
            continue
        step = game.history[link.serial].record
        for number in step.orders:
            stand_in = step.stand_ins.get(number)
            missed = stand_in == "caretaker" and link.parent not in hurried
            if link.serial >= game.seats[number].since and (missed or stand_in is None):
                turns.add((number, link.turn, missed))
    for seat in game.seats:
        own = [missed for number, _, missed in turns if number == seat.number]
        seat.turns_given, seat.turns_missed = own.count(False), own.count(True)
