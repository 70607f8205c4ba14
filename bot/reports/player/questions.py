"""Asking which of several readings of a typed order or time was meant."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_datetime

from bot.games.open_game import OpenGame
from bot.games.policies.base import Receipt
from bot.games.schedule.days_and_times import UnclearTime
from bot.games.schedule.moments import possible_deadlines
from bot.games.schedule.schedules import Calendar
from bot.reports import parts
from bot.reports.message import Button, Message, length
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase, Typed
from engines.core.reading.failures import Question

_MOST_QUESTIONS = 4
_ID_LIMIT = 100


def choices_in(receipt: Receipt) -> list[Sequence[Sequence[str]]]:
    refusals = (line.refusal for line in receipt.refused)
    return [each.choices for each in refusals if isinstance(each, Question) and each.choices]


def ask(
    game: OpenGame, say: Voice, receipt: Receipt, lead: Sequence[Phrase], for_seat: str = ""
) -> Message:
    """A row of buttons for each question. `for_seat` is the seat for which a GM gave the orders."""
    questions = choices_in(receipt)[:_MOST_QUESTIONS]
    seat = str(game.seat_named(for_seat).number) if for_seat else ""
    verb = "meant" if len(questions) == 1 else "meant-too"
    rows = [[_button(game, say, verb, seat, texts) for texts in each] for each in questions]
    # A reading that no button can hold is in the message, to be typed.
    rows = [[button for button in row if length(str(button.tag)) <= _ID_LIMIT] for row in rows]
    distinct = {button.tag: button for row in rows for button in row}
    rows = [[each for each in row if distinct[each.tag] is each] for row in rows]
    back = [] if for_seat else [parts.button(game, say, Phrase("button-back"), "panel")]
    return Message(say.lines(lead), rows=[row for row in (*rows, back) if row])


def ask_deadline(game: OpenGame, say: Voice, question: UnclearTime) -> Message:
    choices = possible_deadlines(question, game.now, game.schedule.zone)
    buttons = (_deadline_button(game, say, choice) for choice in choices)
    row = [button for button in buttons if length(str(button.tag)) <= _ID_LIMIT]
    return Message(say.lines([question.phrase]), rows=[row] if row else [])


def _deadline_button(game: OpenGame, say: Voice, choice: datetime | Calendar) -> Button:
    if isinstance(choice, Calendar):
        typed = f"every {choice.text}"
        return parts.button(game, say, choice.describe(), "meant-time", typed, "primary")
    label = format_datetime(choice, "EEE d MMM, HH:mm", locale=say.locale)
    return parts.button(game, say, label, "meant-time", f"<t:{choice.timestamp():.0f}>", "primary")


def _button(game: OpenGame, say: Voice, verb: str, seat: str, texts: Sequence[str]) -> Button:
    label = [Typed(text) for text in texts]
    return parts.button(game, say, label, verb, f"{seat}:{';'.join(texts)}", "primary")
