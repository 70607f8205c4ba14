"""`/vote`: opening a vote, and counting it. `motions.py` has what each motion does."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.games.open_game import IN_PLAY, Caller, OpenGame, users_in
from bot.games.press import motions
from bot.games.press.entries import require_allowance, write
from bot.games.press.motions import Motion
from bot.games.schedule import clock
from bot.games.stored.notices import Action
from bot.games.stored.people import is_on_forum
from bot.store.tables import SeatRow
from engines.core.phrases import Person, Phrase, Refusal

LEAST_TIME = timedelta(days=3)


@dataclass
class Vote:
    number: int
    motion: Motion
    mover: int
    until: datetime
    ballots: dict[int, bool] = field(default_factory=dict)
    """By person: a substitute is not bound by a former player's."""


def open_votes(game: OpenGame) -> list[Vote]:
    """A vote was about the game as it then stood, so it does not outlast a rollback."""
    votes: dict[int, Vote] = {}
    for entry in game.entries.of_kinds(("motion", "ballot", "vote-closed", "rollback")):
        facts = entry.facts
        if entry.kind == "motion":
            until = datetime.fromisoformat(facts["until"]["time"])
            motion = Motion.from_facts(facts)
            votes[facts["number"]] = Vote(facts["number"], motion, entry.seat or 0, until)
        elif entry.kind == "ballot":
            votes[facts["number"]].ballots[entry.user_id] = facts["yes"]
        elif entry.kind == "vote-closed":
            del votes[facts["number"]]
        else:
            votes = {n: vote for n, vote in votes.items() if not vote.motion.ends_game}
    return [vote for vote in votes.values() if vote.until > game.now and vote.motion.is_possible]


def propose(game: OpenGame, caller: Caller, kind: str, to: str | None = None) -> Phrase:
    """To move what is already being voted on is to vote for it."""
    seat = _voter(game, caller)
    motion = motions.read(game, seat, kind, to)
    for vote in open_votes(game):
        if vote.motion == motion:
            return _cast(game, caller, vote, True)
    require_allowance(game, caller, "motion")
    number = len(game.entries.find(kind="motion")) + 1
    vote = Vote(number, motion, seat.number, game.now + max(LEAST_TIME, 2 * game.schedule.period))
    facts = {"number": number, "until": vote.until, **motion.facts()}
    write(game, caller, "motion", facts, seat.number)
    return _cast(game, caller, vote, True)


def cast(game: OpenGame, caller: Caller, number: int, yes: bool) -> Phrase:
    _voter(game, caller)
    for vote in open_votes(game):
        if vote.number == number:
            return _cast(game, caller, vote, yes)
    raise Refusal("vote-is-closed")


def _voter(game: OpenGame, caller: Caller) -> SeatRow:
    seat = game.own_seat(caller)
    game.require(*IN_PLAY)
    game.require_not_out(seat)
    if not clock.plays(seat):
        raise Refusal("vote-needs-a-seat")
    return seat


def _cast(game: OpenGame, caller: Caller, vote: Vote, yes: bool) -> Phrase:
    if vote.ballots.get(caller.user_id) != yes:
        require_allowance(game, caller, "ballot")
        write(game, caller, "ballot", {"number": vote.number, "yes": yes}, game.viewer(caller))
        vote.ballots[caller.user_id] = yes
    people = users_in(clock.still_playing(game))
    if _carries(game, vote.motion, {user for user in people if vote.ballots.get(user)}):
        _close(game, caller, vote, "passed")
        if vote.motion.ends_game:
            for other in open_votes(game):
                _close(game, caller, other, "failed")
        motions.carry_out(game, caller, vote.motion)
        return Phrase("vote-passed")
    if not _carries(game, vote.motion, {user for user in people if vote.ballots.get(user, True)}):
        _close(game, caller, vote, "failed")
        return Phrase("vote-failed")
    _post(game, vote, None)
    return Phrase("vote-counted", yes=yes)


def _carries(game: OpenGame, motion: Motion, in_favour: set[int]) -> bool:
    people = set(users_in(clock.still_playing(game)))
    if motion.ends_game:
        return in_favour == people
    people = {user for user in people if not is_on_forum(user)}  # They cannot press a button.
    in_favour = in_favour & people
    # Or in a game of two, a GM who plays could never be overruled.
    others = people - set(game.row.gms)
    overrules = motion.kind == "resume" and bool(others) and others <= in_favour
    return overrules or 2 * len(in_favour) > len(people)


def _close(game: OpenGame, caller: Caller, vote: Vote, result: str) -> None:
    write(game, caller, "vote-closed", {"number": vote.number, "result": result})
    _post(game, vote, Phrase(f"vote-{result}"))


def _post(game: OpenGame, vote: Vote, result: Phrase | None) -> None:
    """The vote has one message, which is edited as it goes on."""
    seats = clock.still_playing(game)
    lines = [Phrase("vote-heading", name=game.names[vote.mover], motion=vote.motion.phrase(game))]
    for yes, key in (True, "vote-for"), (False, "vote-against"):
        if names := [seat.name for seat in seats if vote.ballots.get(seat.user_id or 0) == yes]:
            lines.append(Phrase(key, names=names))
    if result:
        game.announce(*lines, result, edits=f"vote {vote.number}")
        return
    waiting = [user for user in users_in(seats) if user not in vote.ballots]
    if waiting:
        lines.append(Phrase("awaiting", players=[Person(user) for user in waiting]))
    lines.append(Phrase("vote-needs", everyone=vote.motion.ends_game, until=vote.until))
    number = str(vote.number)
    actions = [
        Action(verb="vote-yes", label=Phrase("button-yes"), argument=number, style="success"),
        Action(verb="vote-no", label=Phrase("button-no"), argument=number, style="danger"),
    ]
    game.announce(*lines, ping=waiting, actions=actions, edits=f"vote {vote.number}")
