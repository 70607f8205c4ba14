from itertools import pairwise
from random import Random

import pytest

from engines.civilization.model.events import Battle, Explored, Shortfall, StatusEarned
from engines.civilization.orders import Assimilate, BuildArmy, Claim, Found, Move, Research, Start
from engines.civilization.strategy.shared.draft import MAX_ORDERS
from engines.core.dice import Dice
from engines.core.referee import read_list, write_list
from engines.core.selfplay import play
from tests.engines.civilization.positions import CIV, position, with_rules

CAUTIOUS = {Start, Claim, Research, Assimilate, Found, BuildArmy, Move}


def of_seat(outcome, seat, *kinds):
    return [event for event in outcome.events if isinstance(event, kinds) and event.seat == seat]


@pytest.fixture(scope="module", params=["shared", "private", "off"])
def absences(request):
    """Every turn of some games, played again with one seat left to the caretaker."""
    engine, found = with_rules(fog=request.param, turns=12, size=8), []
    for seed in range(2):
        steps = list(play(engine, ["normal", "easy", "normal"], f"{request.param} {seed}"))
        for number, (before, step) in enumerate(pairwise(steps)):
            state, seat = before.outcome.state, list(step.orders)[number % len(step.orders)]
            view = engine.view(state, seat)
            orders = engine.caretaker(view, Random(seed), [])
            covered, idle = (
                engine.resolve(state, {**step.orders, seat: own}, Dice("absent", str(number)))
                for own in (orders, [])
            )
            found.append((view, orders, covered, idle))
    return found


def test_it_gives_only_cautious_orders_and_all_hold(absences):
    for view, orders, covered, _ in absences:
        assert not covered.refused.get(view.me)
        assert len(orders) <= MAX_ORDERS
    given = {type(order) for _, orders, _, _ in absences for order in orders}
    assert CAUTIOUS - {Move} <= given <= CAUTIOUS


def test_it_starts_no_battle_meets_no_barbarians_and_earns_no_status(absences):
    for view, orders, covered, _ in absences:
        assert not of_seat(covered, view.me, Battle, Explored, StatusEarned)
        moves = [order for order in orders if isinstance(order, Move)]
        assert all(view.tiles[cell].holder == view.me for move in moves for cell in move.to)


def test_it_starves_no_unit(absences):
    for view, _, covered, idle in absences:
        losses = [len(of_seat(outcome, view.me, Shortfall)) for outcome in (covered, idle)]
        assert losses[0] <= losses[1]


def cover(rome, given=(), gaul="", turn=5):
    state = position(f"""
        turn: {turn}
        map: [P P P P D]
        cells:
          A1: {{owner: Rome}}
          B1: {{owner: Rome, city: Roma}}
          E1: {{owner: Gaul, city: Lutetia}}
        nations: {{Rome: {{{rome}}}, Gaul: {{{gaul}}}}}
    """).state
    view = CIV.view(state, 0)
    names = view.progress.names
    orders = [line.order for line in read_list(CIV, names, given)]
    return write_list(CIV, names, CIV.caretaker(view, Random(0), orders))


def test_the_players_orders_come_first_and_are_paid_for_first():
    given = ["auto assimilate", "research fishing"]
    orders = cover("science: 2, culture: 2, units: {1: army C1}", given)
    assert orders == [*given, "assimilate C1"]


def test_it_keeps_the_players_starting_technology():
    assert cover("", ["start fishing"], turn=1) == ["start fishing"]


def test_it_leaves_science_that_a_queue_is_saving():
    rome = "science: 3, techs: [currency, crafts, religion]"
    assert cover(rome) == ["research philosophy"]
    assert cover(rome, ["queue castles"]) == ["queue castles"]


def test_it_leaves_culture_that_is_saved_for_a_polis():
    state = position("""
        turn: 5
        map: [P P P P]
        cells:
          A1: {owner: Rome, city: Roma}
          B1: {polis: farming}
          D1: {owner: Gaul, city: Lutetia}
        nations: {Rome: {culture: 3, at_war: [B1], units: {1: army B1, 2: army C1}}, Gaul: {}}
    """).state
    view = CIV.view(state, 0)
    given = [line.order for line in read_list(CIV, view.progress.names, ["auto assimilate B1"])]
    assert CIV.caretaker(view, Random(0), []) == [Assimilate("C1")]
    assert CIV.caretaker(view, Random(0), given) == given


def test_it_claims_wealth_when_the_armies_need_paying():
    assert cover("treasures: 1") == ["claim philosophy"]
    assert cover("treasures: 1, units: {1: army B1, 2: army B1}") == ["claim wealth"]


def test_it_raises_a_guard_before_a_city():
    rome = "at_war: [Gaul], wealth: 5, production: 1, food: 1"
    assert cover(rome) == ["found A1"]
    assert cover(rome, gaul="units: {1: army C1}") == ["build army B1"]


def test_it_raises_no_guard_that_it_could_not_feed():
    rome = "wealth: 20, production: 1, food: 1, units: {1: army A1, 2: army A1, 3: army A1}"
    assert cover(rome, gaul="units: {1: army C1}") == []


def test_it_brings_in_an_idle_army_but_not_one_on_the_march():
    rome, riders = "units: {1: army A1}", "techs: [horseback_riding], units: {1: army D1}"
    assert cover(rome, gaul=riders) == ["move 1 B1"]
    assert cover(rome, ["march 1 C1"], riders) == ["march 1 C1"]
