from random import Random

from engines.age_of_war.orders.forms import Drop, Queue, Siege
from engines.core.dice import Dice
from tests.engines.age_of_war.tables import ENGINE, all_but, position


def follow(state, *castles):
    return ENGINE.follow(ENGINE.view(state, 0), [Queue(castles)] if castles else [])


def test_the_first_castle_still_open_is_besieged():
    state = position(aki=["Gifu"], ben=["Kumamoto", "Edo"])
    assert follow(state, "Gifu", "Kumamoto", "Edo", "Odani", "Edo") == [
        Siege("Edo"),
        Queue(("Odani", "Edo")),
    ]
    assert follow(state, "Gifu", "Kumamoto") == []


def test_a_queue_waits_while_another_castle_is_the_target():
    state = position("D A 1 1", target="Gifu", filled="C")
    assert follow(state, "Edo") == [Queue(("Edo",))]
    assert follow(state, "Edo", "Gifu") == [Siege("Gifu"), Queue(("Edo",))]


def test_an_opening_roll_without_a_choice_is_played_unasked():
    assert follow(position()) == []
    assert follow(position("A A A A A A A", aki=all_but("Odani"))) == [Drop()]


def test_two_queues_cannot_pass_a_castle_to_and_fro_for_ever():
    state, lists = position(), [[Queue(("Gifu",) * 3)]] * 2
    for number in range(10):
        orders = ENGINE.follow(ENGINE.view(state, state.attacker), lists[state.attacker])
        if not orders:
            break
        lists[state.attacker] = orders[1:]
        state = ENGINE.resolve(state, {state.attacker: orders[:1]}, Dice("s", str(number))).state
    assert 2 < state.turn <= 7


def test_the_caretaker_moves_and_keeps_the_queue():
    view = ENGINE.view(position("D A 1 1", target="Gifu", filled="C"), 0)
    assert ENGINE.caretaker(view, Random(0), [Queue(("Edo",))]) == [Siege("Gifu"), Queue(("Edo",))]
    assert ENGINE.caretaker(view, Random(0), [Drop()]) == [Drop()]
