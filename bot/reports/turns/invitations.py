"""What a report says and offers about the orders that are due next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.open_game import OpenGame, users_in
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.reports import parts
from bot.reports.message import Button, Controls
from bot.reports.player import menus
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase


@dataclass(frozen=True)
class Invitation:
    users: list[int]
    rows: Sequence[Controls]
    lines: Sequence[Phrase] = ()
    situation: Sequence[Phrase] = ()


def invitation_to(game: OpenGame, say: Voice, view: Any, step: int) -> Invitation:
    if policy_of(game.engine).keeps_lists:
        return _to_write_lists(game, say, view)
    return _to_move(game, say, view, step)


def _to_write_lists(game: OpenGame, say: Voice, view: Any) -> Invitation:
    buttons = [
        _briefing(game, say),
        _panel(game, say),
        parts.button(game, say, Phrase("button-map"), "map"),
        parts.button(game, say, Phrase("button-ready"), "ready", style="success"),
    ]
    return Invitation(
        users_in(seat for seat in game.seats if seat.awaited),
        [buttons],
        lines=[Phrase("orders-are-open", title=game.engine.title(view.progress.turn))],
    )


def _to_move(game: OpenGame, say: Voice, view: Any, step: int) -> Invitation:
    is_present = game.public_step(step) == game.public_step(game.head)
    menu = game.engine.menu(view, [], "") if is_present else None
    return Invitation(
        users_in(clock.waited_for(game)),
        [*menus.controls(game, say, menu), [_panel(game, say), _briefing(game, say)]],
        situation=game.engine.situation(view),
    )


def _panel(game: OpenGame, say: Voice) -> Button:
    return parts.button(game, say, Phrase("button-mine"), "panel", style="primary")


def _briefing(game: OpenGame, say: Voice) -> Button:
    return parts.button(game, say, Phrase("button-briefing"), "briefing")
