"""What the players were told and shown, against what the database holds."""

from collections import Counter
from dataclasses import dataclass, field

from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase
from tests.stand_in.games import FIRST_TURN, Place
from tests.stand_in.server import Interaction, text_of

HEADING = "**War · "


@dataclass
class Given:
    """An order, and the turns that were open between its sending and its answer."""

    seat: int
    text: str
    first_turn: int
    last_turn: int | None = None
    interaction: Interaction | None = None

    @property
    def answer(self):
        return text_of(self.interaction.answer or {}) if self.interaction else ""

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
    given: list[Given] = field(default_factory=list)

    def reports(self, stand_in):
        return [m for m in stand_in.channels[self.place.channel] if m.text.startswith(HEADING)]

    def open_turn(self, stand_in):
        return FIRST_TURN + len({m.text.partition("\n")[0] for m in self.reports(stand_in)})


def faults(stand_in, games, matches):
    for match in matches:
        for fault in (*_order_faults(games, match), *_turn_faults(stand_in, games, match)):
            yield f"game {match.game_id}: {fault}"
    nonces = Counter(m.body["nonce"] for channel in stand_in.channels.values() for m in channel)
    yield from (f"outbox item {nonce} was posted {n} times" for nonce, n in nonces.items() if n > 1)
    yield from (f"outbox item {item.id} was never delivered" for item in games.outbox())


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
        turns, times = [step.turn for step in steps], [step.at for step in steps]
        say, title = Voice("en", game.engine), game.engine.title
        owed = [say(Phrase("heading", game="War", title=title(turn))) for turn in turns]
        if game.row.pause == "fault":
            yield "it was paused by an error"
    reports = match.reports(stand_in)
    if turns != list(range(FIRST_TURN, FIRST_TURN + len(turns))):
        yield f"the turns resolved were {turns}"
    if (posted := [report.text.partition("\n")[0] for report in reports]) != owed:
        yield f"the reports posted were {posted}, not {owed}"
    elif any(at < report.at for report, at in zip(reports, times[1:], strict=False)):
        yield "a turn was resolved before the report of the one before it was posted"
