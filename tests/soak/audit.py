"""What the players were told and shown, against what the database holds."""

from collections import Counter
from dataclasses import dataclass, field

from bot.games.export.build import export
from bot.games.export.verify import verify
from bot.games.open_game import Status
from bot.games.press import votes
from bot.games.schedule import clock
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase
from tests.stand_in.games import BOB, FIRST_TURN, Place
from tests.stand_in.server import Interaction, text_of

HEADING = "**War · "


class Sent:
    interaction: Interaction | None = None

    @property
    def answer(self):
        return text_of(self.interaction.answer or {}) if self.interaction else ""


@dataclass
class Deed(Sent):
    """Something that adds an entry of this `kind` to the log, if its answer says `done`."""

    kind: str
    done: str
    text: str = ""

    @property
    def accepted(self):
        return self.done in self.answer


@dataclass
class Move(Sent):
    """In a game that is played in turn. It was sent when the game had so many `steps`."""

    seat: int
    orders: list[str]
    steps: int

    @property
    def accepted(self):
        return self.answer.startswith("✅ Move made")


@dataclass
class Given(Sent):
    """An order, and the turns that were open between its sending and its answer."""

    seat: int
    text: str
    first_turn: int
    last_turn: int | None = None

    @property
    def accepted(self):
        return self.answer.startswith("✅")

    @property
    def refused(self):
        return "nothing was changed" in self.answer or self.answer.startswith("❌")


@dataclass
class Match:
    game_id: int
    place: Place
    keeps_lists: bool
    given: list[Given] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)

    def reports(self, stand_in):
        return [m for m in stand_in.channels[self.place.channel] if m.text.startswith(HEADING)]

    def open_turn(self, stand_in):
        return FIRST_TURN + len({m.text.partition("\n")[0] for m in self.reports(stand_in)})


def faults(stand_in, games, matches):
    for match in matches:
        found = [*_deed_faults(stand_in, games, match), *_move_faults(games, match)]
        if match.keeps_lists:
            found += [*_order_faults(games, match), *_turn_faults(stand_in, games, match)]
        if games.game(match.game_id).pause == "fault":
            found.append("it was paused by an error")
        yield from (f"game {match.game_id}: {fault}" for fault in found)
    nonces = Counter(m.body["nonce"] for channel in stand_in.channels.values() for m in channel)
    yield from (f"outbox item {nonce} was posted {n} times" for nonce, n in nonces.items() if n > 1)
    yield from (f"outbox item {item.id} was never delivered" for item in games.outbox())


def end_and_verify(games, match):
    """Only a finished game can be verified. The vote is held with no bot running."""
    if games.game(match.game_id).status != Status.OVER:
        with games.open_game(match.game_id) as game:
            voters = [seat.user_id for seat in clock.still_playing(game)]
        for user_id in voters:
            games.do(games.caller(match.place, user_id), votes.propose, "end")
    with games.open_game(match.game_id) as game:
        verify(export(game))


def _deed_faults(stand_in, games, match):
    with games.open_game(match.game_id) as game:
        logged = {deed.kind: game.entries.find(kind=deed.kind) for deed in match.deeds}
        letters = [str(entry.facts) for entry in logged.get("letter", ())]
    for kind, entries in logged.items():
        done = sum(deed.accepted for deed in match.deeds if deed.kind == kind)
        cut_off = sum(not deed.answer for deed in match.deeds if deed.kind == kind)
        if not done <= len(entries) <= done + cut_off:
            yield f"{kind}: {len(entries)} are logged, of {done} done and {cut_off} cut off"
    for text in (deed.text for deed in match.deeds if deed.kind == "letter"):
        stored, sent = sum(text in facts for facts in letters), len(stand_in.texts(BOB, text))
        if stored != sent or stored > 1 or stand_in.texts(match.place.channel, text):
            yield f"{text!r} is stored {stored} times, and was delivered {sent} times"


def _move_faults(games, match):
    with games.open_game(match.game_id) as game:
        for move in (move for move in match.moves if move.accepted):
            later = (game.history[serial].record for serial in range(move.steps, game.row.steps))
            played = next(
                (step.orders[move.seat] for step in later if move.seat in step.orders), []
            )
            if not set(move.orders) <= set(played):
                yield f"the move {move.orders} was accepted, but {played} was played"


def _order_faults(games, match):
    stored = [games.orders(match.game_id, seat) for seat in (0, 1)]
    for order in match.given:
        turns = [t for t, texts in stored[order.seat].items() for x in texts if x == order.text]
        if len(turns) > (0 if order.refused else 1) or (order.accepted and not turns):
            yield f"{order.text!r} is in turns {turns}, and was answered {order.answer[:60]!r}"
        elif order.accepted and not order.first_turn <= turns[0] <= order.last_turn:
            yield f"{order.text!r} was given in turn {order.first_turn}, but is in {turns[0]}"


def _turn_faults(stand_in, games, match):
    with games.open_game(match.game_id) as game:
        steps = [game.history[serial].row for serial in range(1, game.row.steps)]
        steps = [step for step in steps if step.kind == "turn"]
        turns, times = [step.turn for step in steps], [step.at for step in steps]
        say, title = Voice("en", game.engine), game.engine.title
        owed = [say(Phrase("heading", game="War", title=title(turn))) for turn in turns]
    reports = match.reports(stand_in)
    if turns != list(range(FIRST_TURN, FIRST_TURN + len(turns))):
        yield f"the turns resolved were {turns}"
    if (posted := [report.text.partition("\n")[0] for report in reports]) != owed:
        yield f"the reports posted were {posted}, not {owed}"
    elif any(at < report.at for report, at in zip(reports, times[1:], strict=False)):
        yield "a turn was resolved before the report of the one before it was posted"
