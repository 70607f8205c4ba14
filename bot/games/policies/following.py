"""The ordinary orders that standing ones put into a list, and take out with them."""

from collections.abc import Collection, Sequence

from bot.games import limits
from bot.games.open_game import OpenGame
from bot.store.tables import SeatRow
from engines.core.orders import Order
from engines.core.referee import Line, check_list, read_list, write_list


def newly_given(game: OpenGame, seat: SeatRow, old: Sequence[str]) -> list[Line]:
    """The orders that the standing orders which were not in the `old` list give in this turn.

    Those of older standing orders are not given again, as the player may have removed them.
    """
    engine, view = game.engine, game.view(seat.number)
    before, after = (
        write_list(engine, game.names, engine.follow(view, check_list(engine, view, texts).orders))
        for texts in (old, seat.orders)
    )
    room = limits.ORDERS_PER_TURN - len(seat.orders)
    given = [text for text in after if text not in before and text not in seat.orders][:room]
    lines = check_list(engine, view, [*seat.orders, *given]).lines[len(seat.orders) :]
    return [line for line in lines if line.order and not (line.refusal or line.order.standing)]


def without(
    game: OpenGame, seat: SeatRow, texts: Sequence[str], places: Collection[int]
) -> tuple[list[str], list[str]]:
    """What is left of a list, and what goes: the orders at `places`, and those that they gave."""
    lines = read_list(game.engine, game.names, texts)
    orders = {place: line.order for place, line in enumerate(lines) if line.order}
    standing = {place: order for place, order in orders.items() if order.standing}
    gone = set(places)
    if dropped := gone & standing.keys():
        view = game.view(seat.number)

        def given(start: int, kept: Collection[int]) -> Sequence[Order]:
            earlier = [o for place, o in orders.items() if place < start and not o.standing]
            return game.engine.follow(view, [*earlier, *(standing[place] for place in kept)])

        # A standing order acted on the list above it, which may have raised its units.
        for start in {min(dropped), max(dropped)}:
            now = given(start, [place for place in standing if place not in dropped])
            orphans = [o for o in given(start, standing) if not (o.standing or o in now)]
            gone |= {place for place, o in orders.items() if place > start and o in orphans}
    left = [text for place, text in enumerate(texts) if place not in gone]
    return left, [texts[place] for place in sorted(gone)]
