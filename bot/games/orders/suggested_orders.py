"""Adding to a player's list what the computer would do, from that player's view."""

from random import Random

from bot.games import limits
from bot.games.open_game import Caller, OpenGame
from bot.games.orders import offers, order_lists, undo
from bot.games.play import attendance
from bot.games.policies import policy_of
from engines.core import work
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import check_list, write_list

Reasons = dict[Phrase, list[int]]
"""For each reason, the places in the list of the orders that it explains."""


def are_offered(game: OpenGame) -> bool:
    return policy_of(game.engine).keeps_lists and game.settings.suggestions


def add(game: OpenGame, caller: Caller) -> Reasons:
    seat, engine = order_lists.open_seat(game, caller), game.engine
    if not are_offered(game):
        raise Refusal("suggestions-are-off")
    view, own = game.view(seat.number), game.checked(seat)
    # Not from the game's secret, of which a player's list must show nothing.
    rng = Random(f"{game.row.id} {game.public_step(game.head)} {seat.number}")
    listed = [line.order for line in own.lines if line.order]
    with work.limited(limits.REQUEST_WORK, Refusal("request-too-costly")):
        proposals = list(engine.suggest_orders(view, rng, own.orders))
    proposed = [
        (proposal.reason, order)
        for proposal in proposals
        for order in proposal.orders
        if not (order.hostile or any(map(order.replaces, listed)))
    ][: limits.ORDERS_PER_TURN - len(seat.orders)]
    texts = write_list(engine, game.names, [order for _, order in proposed])
    with work.limited(limits.LIST_WORK, Refusal("list-too-costly")):
        lines = check_list(engine, view, [*seat.orders, *texts]).lines[len(seat.orders) :]
    reasons: Reasons = {}
    orders = list(seat.orders)
    for (reason, _), line in zip(proposed, lines, strict=True):
        if not (line.refusal or line.text in offers.declined_answers(seat)):
            reasons.setdefault(reason, []).append(len(orders))
            orders.append(line.text)
    attendance.mark_present(game, seat)
    with undo.undoable(game, seat):
        seat.orders = orders
    return reasons
