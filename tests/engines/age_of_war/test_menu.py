import pytest

from engines.age_of_war.orders.forms import Drop, Fill, Queue, Siege
from engines.core.referee import write_list
from tests.engines.age_of_war.tables import CASTLES, ENGINE, all_but, position, said


def choices(state, viewer, orders=()):
    menu = ENGINE.menu(ENGINE.view(state, viewer), orders, "")
    return [choice for row in menu.rows for choice in row.choices]


@pytest.mark.parametrize(
    "state",
    [
        position(aki=["Gifu"], ben=["Kumamoto", "Edo"]),
        position("D A 3"),
        position("A C 2 1", target="Edo", filled="AC"),
    ],
)
def test_offers_exactly_the_legal_moves(state):
    lines = {line for castle in CASTLES for line in ENGINE.rules.lines(castle, stolen=True)}
    tried = [Drop(), *map(Siege, CASTLES), *(Fill(c, line) for c in CASTLES for line in lines)]
    view = ENGINE.view(state, 0)
    legal = [order for order in tried if ENGINE.forecast(view, [order]).refusals == [None]]
    offered = [choice.orders[0] for choice in choices(state, None)]
    assert sorted(offered, key=repr) == sorted(legal, key=repr)
    assert choices(state, 0) == choices(state, None)


def test_a_fixed_target_gives_buttons_with_chances():
    buttons = choices(position("D A 1", target="Gifu", filled="C"), 0)
    assert not any(button.note for button in buttons)
    assert said(button.label for button in buttons) == [
        "Gifu: 👑 · 42.1%",
        "Gifu: 🏹 · 42.1%",
        "Siege Gifu · 42.1%",
        "Drop a die · 9.3%",
    ]


def test_warns_of_ending_the_game_in_defeat():
    notes = said(choice.note for choice in choices(position(ben=all_but("Gifu")), 0)[:1])
    assert notes == ["1 point, ends the game in defeat"]


def test_a_waiting_player_adds_to_the_queue_until_a_choice_cannot_hold_it():
    orders = [Queue(("Edo",))]
    while offered := choices(position(), 1, orders):
        assert offered[-1].orders[0].castles[:-1] == orders[0].castles
        orders = offered[-1].orders
        assert len(write_list(ENGINE, [], orders)[0]) <= 100
    assert len(orders[0].castles) > 6
