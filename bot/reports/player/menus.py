"""An engine's menu as buttons and selects."""

from collections.abc import Sequence

from bot.games.open_game import Caller, OpenGame
from bot.games.orders.order_lists import mark, open_seat
from bot.reports.message import BUTTONS_LIMIT, OPTIONS_LIMIT, Controls, Option, Select
from bot.reports.parts import button, tag
from bot.reports.text.voice import Voice
from engines.core.displays import Choice, Menu
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list

PAGE = "page "
PAGE_SIZE = OPTIONS_LIMIT - 1


def choice_mark(game: OpenGame, choice: Choice) -> str:
    """A component carries only this. The choice is looked up again when it is touched."""
    return mark(choice.path, *write_list(game.engine, game.names, choice.orders))


def chosen(
    game: OpenGame, caller: Caller, path: str, wanted: Sequence[str]
) -> tuple[Choice, list[str]]:
    """What was touched, as one choice, and its orders as text."""
    seat, engine = open_seat(game, caller), game.engine
    menu = engine.menu(game.view(seat.number), game.checked(seat).orders, path)
    for row in menu.rows if menu else ():
        found = {key: each for each in row.choices if (key := choice_mark(game, each)) in wanted}
        if found and found.keys() == set(wanted) and (len(found) == 1 or row.combine):
            picked = list(found.values())
            choice = row.combine(picked) if row.combine and len(picked) > 1 else picked[0]
            return choice, write_list(engine, game.names, choice.orders)
    raise Refusal("choice-is-gone" if seat.awaited else "someone-elses-move")


def controls(
    game: OpenGame, say: Voice, menu: Menu | None, path: str = "", page: int = 0
) -> list[Controls]:
    rows: list[Controls] = []
    for place, row in enumerate(menu.rows if menu else ()):
        choices = {choice_mark(game, choice): choice for choice in row.choices}
        several = row.combine is not None and len(choices) > 1
        if several or len(choices) > BUTTONS_LIMIT or any(c.note for c in choices.values()):
            label = Phrase("select-several", label=row.label) if several else row.label
            options, pick = _options(say, choices, page), tag(game, "pick", f"{place}::{path}")
            rows.append(Select(say.plain(label), pick, options, several))
        elif choices:
            rows.append(
                [
                    button(game, say, choice.label, "pick", f"{place}:{key}:{path}", "primary")
                    for key, choice in choices.items()
                ]
            )
    return rows


def _options(say: Voice, choices: dict[str, Choice], page: int) -> list[Option]:
    options = [
        Option(say.plain(choice.label), key, say.plain(choice.note) if choice.note else None)
        for key, choice in choices.items()
    ]
    return paged(say, options, page)


def paged(say: Voice, options: list[Option], page: int) -> list[Option]:
    if len(options) <= OPTIONS_LIMIT:
        return options
    pages = -(-len(options) // PAGE_SIZE)
    page %= pages
    more = say.plain(Phrase("more-choices", page=page + 1, pages=pages))
    return [*options[page * PAGE_SIZE :][:PAGE_SIZE], Option(more, f"{PAGE}{page + 1}")]
