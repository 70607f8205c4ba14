"""The controls that change a list, and the warnings that some of them answer."""

from collections.abc import Sequence

from bot.games.open_game import OpenGame
from bot.games.orders import list_edits, offers, suggested_orders, undo
from bot.games.orders.order_lists import mark
from bot.reports import parts
from bot.reports.message import BUTTONS_LIMIT, Button, Controls, Option, Select, clip
from bot.reports.player import menus
from bot.reports.player.list_lines import groups
from bot.reports.text.voice import Voice
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase, Typed
from engines.core.planning import Advice

MOST_WARNINGS = 4
MOST_WITH_TIPS = 2
MEND_LABEL = 40


def shown_advice(game: OpenGame, seat: SeatRow, tips: bool) -> list[Advice]:
    """Tips only fill the room that warnings leave."""
    advice = game.engine.advice(game.view(seat.number), game.checked(seat).orders)
    urgent = [each for each in advice if each.urgent][:MOST_WARNINGS]
    room = max(MOST_WITH_TIPS - len(urgent), 0) if tips else 0
    return urgent + [each for each in advice if not each.urgent][:room]


def mend_buttons(
    game: OpenGame, say: Voice, seat: SeatRow, advice: Sequence[Advice]
) -> list[Button]:
    failing = [place for place, line in enumerate(game.checked(seat).lines) if line.refusal]
    mends = {list_edits.mend_mark(game, each.mend): each.mend for each in advice if each.mend}
    labels = {key: say.plain(Phrase("button-mend", how=mend.label)) for key, mend in mends.items()}
    buttons = [
        Button(clip(label, MEND_LABEL), parts.tag(game, "mend", key))
        for key, label in labels.items()
    ]
    if failing:
        label, named = Phrase("button-remove-refused"), list_edits.item(seat, failing)
        buttons.insert(0, parts.button(game, say, label, "remove", named))
    return buttons


def offer_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    """Where room is short, the first are those without which no treaty is made."""
    first, later = [], []
    for shown in offers.waiting(seat):
        name = game.names[shown.seat]
        label = Phrase("button-accept-from", name=name, terms=shown.terms)
        first.append(parts.button(game, say, label, "accept", shown.mark, "success"))
        label = Phrase("button-decline-from", name=name)
        later.append(parts.button(game, say, label, "decline", shown.mark))
    for text, offer in offers.unshown(game, seat).items():
        other = game.seats[offer.to]
        label = Phrase("button-show-offer", name=other.name, terms=offer.terms)
        first.append(parts.button(game, say, label, "show", mark(text)))
        if other.user_id and game.settings.letters != "off":
            label = Phrase("button-offer-words", name=other.name)
            later.append(parts.button(game, say, label, "show-with-words", mark(text)))
    return [*first, *later][:BUTTONS_LIMIT]


def undo_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    if not undo.earlier_lists(game, seat):
        return []
    return [parts.button(game, say, Phrase("button-undo"), "undo", mark(*seat.orders))]


def clear_buttons(game: OpenGame, say: Voice, seat: SeatRow) -> list[Button]:
    button = parts.button(game, say, Phrase("button-clear"), "clear", style="danger")
    return [button] if seat.orders else []


def list_rows(
    game: OpenGame, say: Voice, seat: SeatRow, advice: Sequence[Advice], page: int, room: int
) -> list[Controls]:
    """At most `room` rows, which is two or more. Ready is in the last."""
    if seat.ready:
        main = [parts.button(game, say, Phrase("button-not-ready"), "not-ready")]
    else:
        main = [parts.button(game, say, Phrase("button-ready"), "ready", style="success")]
    if suggested_orders.are_offered(game):
        main.append(parts.button(game, say, Phrase("button-suggest"), "suggest", style="primary"))
    main += undo_buttons(game, say, seat)
    main.append(parts.button(game, say, Phrase("button-map"), "map"))
    main.append(parts.button(game, say, Phrase("button-edit"), "edit"))
    if len(seat.orders) > 1:
        main.append(parts.button(game, say, Phrase("button-reorder"), "arrange"))
    main += clear_buttons(game, say, seat)
    main, spare = main[:BUTTONS_LIMIT], main[BUTTONS_LIMIT:]
    urgent = mend_buttons(game, say, seat, [each for each in advice if each.urgent])
    offered, every = offer_buttons(game, say, seat), mend_buttons(game, say, seat, advice)
    # One place is kept for an offer, which can be answered nowhere else on the panel.
    free = BUTTONS_LIMIT - len(spare)
    pressing = [*urgent[: free - bool(offered)], *offered, *every[len(urgent) :]][:free]
    removal = _removal(game, say, seat, page)
    rows: list[Controls] = [row for row in (removal, [*pressing, *spare], main) if row]
    return rows[-room:]


def order_options(say: Voice, seat: SeatRow, chosen: int | None = None) -> list[Option]:
    return [
        Option(
            f"{place + 1}. {say.plain(Typed(text))}",
            list_edits.item(seat, [place]),
            chosen=place == chosen,
        )
        for place, text in enumerate(seat.orders)
    ]


def _removal(game: OpenGame, say: Voice, seat: SeatRow, page: int) -> Select | None:
    whole = [
        Option(say.plain(group.label), list_edits.item(seat, group.places))
        for group in groups(game, seat, range(len(seat.orders)))
        if len(group.places) > 1
    ]
    options = menus.paged(say, [*whole, *order_options(say, seat)], page)
    label, tag = say.plain(Phrase("select-remove")), parts.tag(game, "remove")
    return Select(label, tag, options, several=True) if options else None
