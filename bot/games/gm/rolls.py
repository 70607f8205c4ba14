"""The rolls that a GM can override, and the turns that they belong to."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame
from bot.games.stored.history import Entry
from engines.core import roll_words
from engines.core.dice import Roll
from engines.core.engine import AnyEngine
from engines.core.spelling import fold


def last_rolled(game: OpenGame) -> tuple[Entry, list[Entry]]:
    """The latest step with dice, and the edits made since."""
    entry, edits = game.history[game.tip], []
    while entry.row.kind in ("edit", "rollback") and entry.row.parent is not None:
        if entry.row.kind == "edit":
            edits.append(entry)
        elif entry.record.rolls:
            break
        entry = game.history[entry.row.parent]
    return entry, edits[::-1]


def recent_rolls(game: OpenGame) -> list[Roll]:
    """Those of the last step, and of the rulings since."""
    entry, edits = last_rolled(game)
    return [roll for each in (entry, *edits) for roll in each.record.rolls]


def step_with_roll(game: OpenGame, name: str) -> tuple[Entry, list[Entry]]:
    """As `last_rolled`, unless the roll is that of a ruling since."""
    entry, edits = last_rolled(game)
    for place, edit in enumerate(edits):
        if find_roll(game, edit.record.rolls, name):
            return edit, edits[place + 1 :]
    return entry, edits


def find_roll(game: OpenGame, rolls: Sequence[Roll], name: str) -> Roll | None:
    """By its name in any language."""
    names = {fold(each).removesuffix(" #1") for each in (name, in_english(game, name))}
    return next((roll for roll in rolls if fold(roll.id) in names), None)


def in_english(game: OpenGame, text: str) -> str:
    return roll_words.in_english(game.engine, text, game.names)


def turn_of(engine: AnyEngine, roll_id: str, turn: int, next_turn: int) -> int:
    """For a roll of a step that began in `turn` and led to `next_turn`."""
    return next_turn if roll_id in engine.opening_rolls else turn


def fixed_in_turn(game: OpenGame, turn: int, last: int, entries: Sequence[Entry]) -> list[Roll]:
    """The overridden rolls of a report that tells `entries` and ends with the step `last`."""
    opener = entries[0].row.parent if entries else last
    if game.engine.opening_rolls and opener is not None:
        entries = [game.history[opener], *entries]
    return [
        roll
        for entry in entries
        if entry.record.overrides
        for roll in entry.record.rolls
        if roll.fixed and turn_of(game.engine, roll.id, entry.row.turn, entry.row.next_turn) == turn
    ]
