"""What the players can decide by a vote."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.games.gm.corrections.end import end_by_vote
from bot.games.open_game import Caller, OpenGame, Status
from bot.games.press import profiles
from bot.games.schedule import clock
from bot.games.schedule.schedules import parse_schedule
from bot.store.tables import SeatRow
from engines.core.params import unknown
from engines.core.phrases import Arg, Person, Phrase, Refusal

ENDINGS = ("draw", "concede", "end")
KINDS = (*ENDINGS, "pause", "resume", "gm")


@dataclass(frozen=True)
class Motion:
    kind: str
    winner: int = 0
    """The seat to which the game is conceded."""
    gm: int = 0

    @property
    def ends_game(self) -> bool:
        return self.kind in ENDINGS

    @property
    def is_possible(self) -> bool:
        """The person proposed as GM may have been erased since."""
        return self.kind != "gm" or bool(self.gm)

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> "Motion":
        return cls(facts["motion"], facts["winner"], facts.get("gm", {}).get("person", 0))

    def facts(self) -> dict[str, Arg]:
        facts: dict[str, Arg] = {"motion": self.kind, "winner": self.winner}
        return facts | {"gm": Person(self.gm)} if self.gm else facts

    def phrase(self, game: OpenGame) -> Phrase:
        return Phrase(f"motion-{self.kind}", name=game.names[self.winner], player=Person(self.gm))


def read(game: OpenGame, mover: SeatRow, kind: str, to: str | None) -> Motion:
    if kind not in KINDS:
        raise unknown(kind, KINDS, KINDS)
    if kind == "concede":
        return Motion(kind, winner=_winner(game, mover, to).number)
    if kind == "gm":
        return Motion(kind, gm=_new_gm(game, to))
    if to is not None:
        raise Refusal("vote-takes-no-to")
    if kind == "pause":
        game.require(Status.RUNNING, Status.REVIEW)
    return Motion(kind)


def _winner(game: OpenGame, mover: SeatRow, to: str | None) -> SeatRow:
    rivals = [seat for seat in game.seats if seat is not mover and not game.is_out(seat)]
    if to is None:
        if len(rivals) != 1:
            raise Refusal("concede-to-whom", names=[seat.name for seat in rivals])
        return rivals[0]
    winner = profiles.seat_called(game, to)
    game.require_not_out(winner)
    # Computers have no vote, so a lone player could otherwise award themself the game.
    if winner is mover and not any(map(clock.plays, rivals)):
        raise Refusal("concede-to-yourself")
    return winner


def _new_gm(game: OpenGame, to: str | None) -> int:
    user_id = to and (profiles.mentioned(to) or profiles.seat_called(game, to).user_id)
    if not user_id:
        raise Refusal("vote-which-gm")
    if game.row.gms == [user_id]:
        raise Refusal("is-a-gm-already", player=Person(user_id))
    return user_id


def carry_out(game: OpenGame, caller: Caller, motion: Motion) -> None:
    row = game.row
    lines = [game.log(caller, "vote", motion=motion.phrase(game))]
    if motion.ends_game:
        still_in = [seat.number for seat in game.seats if not game.is_out(seat)]
        winners = {"draw": still_in, "concede": [motion.winner], "end": []}[motion.kind]
        end_by_vote(game, caller, motion.kind, winners, lines[0])
        return
    if motion.kind == "gm":
        row.gms, row.overruled_in = [motion.gm], None
    elif motion.kind == "resume":
        lines += _restart_clock(game)
    elif row.status != Status.PAUSED:
        clock.stop(game, clock.Pause.VOTE)
    game.announce(*lines, ping=[motion.gm] if motion.gm else [])


def _restart_clock(game: OpenGame) -> list[Phrase]:
    """At most one turn's time is left, by the deadlines from before a playing GM changed them."""
    row, settings, lines = game.row, game.settings, []
    if row.pause in (None, clock.Pause.GM):
        row.overruled_in = row.turn
        lines.append(Phrase("clock-overruled"))
    agreed = settings.agreed_schedule
    if agreed and parse_schedule(agreed).period < game.schedule.period:
        row.schedule = agreed
        lines.append(Phrase("schedule-is", schedule=game.schedule.describe()))
    settings.review = settings.review and min(settings.review, game.schedule.period)
    settings.extension = settings.extension and min(settings.extension, game.schedule.period)
    row.settings = settings.model_dump(mode="json")
    if row.status == Status.PAUSED:
        clock.unpause(game)
    latest = game.schedule.deadline_after(game.now)
    deadline = min(row.deadline or latest, latest)
    clock.move_deadline(game, deadline)
    return [Phrase("deadline-is", deadline=deadline), *lines]
