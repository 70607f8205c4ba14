"""Ledgers that are shared within a view."""

from itertools import islice, pairwise

from engines.civilization import ENGINE
from engines.civilization.rules.ledger import Ledger
from engines.core.selfplay import play


def contents(ledger):
    board = ledger.board
    own = {k: v for k, v in vars(ledger).items() if k not in ("board", "router", "units")}
    return own, board.tiles, board.stacks, board.nations, dict(ledger.units)


def test_entering_orders_in_a_copy_leaves_the_shared_ledger_alone():
    engine, entered = ENGINE.standard(), 0
    for before, played in pairwise(islice(play(engine, ["normal"] * 3, "ledger"), 9)):
        for seat, orders in played.orders.items():
            view = engine.view(before.outcome.state, seat)
            shared, fresh = Ledger.shared(view, orders[:1]), Ledger(view)
            all(map(fresh.attempt, orders[:1]))
            assert contents(shared) == contents(fresh)
            own = Ledger.after(view, orders[:1])
            entered += sum(map(own.attempt, orders[1:]))
            assert contents(shared) == contents(fresh)
            sum(map(fresh.attempt, orders[1:]))
            assert contents(own) == contents(fresh)
    assert entered > 50
