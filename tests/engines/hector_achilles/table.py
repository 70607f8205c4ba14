"""Setting up positions, and playing them as the bot does: by text."""

from functools import cache

from bot.reports.text.voice import Voice
from engines.core.amendments import amend
from engines.core.dice import Dice
from engines.core.grammar import split_orders
from engines.core.referee import check_list, resolve_step
from engines.core.selfplay import play
from engines.hector_achilles import ENGINE

STANDARD = ENGINE.standard()
A, T = 0, 1
PILES = {"1": 7, "2": 7, "3": 7, "reserve": 12}


def with_rules(**changes):
    return ENGINE(ENGINE.rules_type.model_validate(amend(ENGINE, changes)))


EACH_ROUND = with_rules(tile_turns="each_round")


def cards(text):
    return text.split(", ") if text else []


class Game:
    def __init__(self, engine=STANDARD, **position):
        self.engine, self.state = engine, engine.read_position(position).state
        self.events = []

    @property
    def mover(self):
        return self.state.progress.awaited[0]

    def view(self, viewer):
        return self.engine.view(self.state, viewer)

    def send(self, text, **fixed):
        dice = Dice("test", "1", {name.replace("_", " "): v for name, v in fixed.items()})
        outcome = resolve_step(self.engine, self.state, {self.mover: split_orders(text)}, dice)
        assert not outcome.refused
        self.state, self.events = outcome.state, outcome.events
        return self

    def refusal(self, text, seat=None):
        """The key of the first refusal, on which forecast and resolution must agree."""
        seat, texts = self.mover if seat is None else seat, split_orders(text)
        lines = check_list(self.engine, self.view(seat), texts).lines
        foreseen = {place: line.refusal.phrase for place, line in enumerate(lines) if line.refusal}
        outcome = resolve_step(self.engine, self.state, {seat: texts}, Dice("test", "1"))
        assert {place: why.phrase for place, why in outcome.refused[seat].items()} == foreseen
        assert (outcome.state, list(outcome.events)) == (self.state, [])
        speak(self.engine, foreseen.values())
        return next(iter(foreseen.values())).key

    def event(self, kind):
        return next((event for event in self.events if event.kind == kind), None)

    def sizes(self, seat):
        return dict(self.view(None).camps[seat].piles)

    def fates(self):
        return self.state.battle.fate(A), self.state.battle.fate(T)


def skirmish(engine=STANDARD, achaeans=(), trojans=(), **position):
    """Round 1 of the middle armies, with green towards the Achaeans, who are to move."""
    own = {"played": ["green 2"], "hand": cards("red 1, green 3, blue 4, blue 4"), "hero": "aias"}
    theirs = {"played": ["red 3"], "hand": cards("red 1, red 2, purple 4, blue 1"), "hero": "paris"}
    return Game(
        engine,
        battle={"army": 2, "tile": cards("green, yellow, purple, blue")},
        achaeans={"piles": PILES} | own | dict(achaeans),
        trojans={"piles": PILES} | theirs | dict(trojans),
        **position,
    )


def last_move(achaeans=(), trojans=(), engine=STANDARD, **position):
    """The Trojans hold one troop: blue 1 loses 12–4 with totals of 12 and 8."""
    own = {"played": cards("green 1, green 2, green 2, green 3, green 4"), "hand": []}
    theirs = {"played": cards("purple 4, red 1, red 1, blue 1"), "hand": ["blue 1"]}
    return skirmish(engine, own | dict(achaeans), theirs | dict(trojans), **position)


@cache
def recorded(seed, levels=("normal", "random"), engine=STANDARD):
    return list(play(engine, levels, str(seed)))


def speak(engine, phrases):
    """In both languages, so that a missing message fails the test. Gives the English."""
    phrases = list(phrases)
    Voice("ru", engine, ["A", "T"]).lines(phrases)
    return Voice("en", engine, ["A", "T"]).lines(phrases)
