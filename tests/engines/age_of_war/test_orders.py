import pytest

from engines.age_of_war.orders.forms import Drop, Fill, Queue, Siege
from engines.core.dice import Dice
from engines.core.grammar import write
from engines.core.referee import resolve_step
from tests.engines.age_of_war.tables import ENGINE, all_but, position, refusal, said

FRESH = position("D A A C 3 2 1", aki=["Gifu"], ben=["Kumamoto", "Edo"])
ATTACKING = position("D A 2 1", target="Kiyosu", filled="C 3")


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("FILL edo ca", Fill("Edo", "AC")),
        ("fill Edo archer + cavalry", Fill("Edo", "AC")),
        ("fill Edo 🏹🐎", Fill("Edo", "AC")),
        ("fill Odani ⚔️10", Fill("Odani", "10")),
        ("fill 4 infantry", Fill(None, "4")),
        ("fill Bitchu Matsuyama", Fill("Takahashi")),
        ("заполнить эдо лк", Fill("Edo", "AC")),
        ("заполнить даймё", Fill(None, "D")),
        ("сброс", Drop()),
        ("осада Китаносе", Siege("Kitanosho")),
        ("queue edo,gifu edo", Queue(("Edo", "Gifu", "Edo"))),
    ],
)
def test_reading_and_writing(text, order):
    assert ENGINE.grammar.read(text, ENGINE.context([])) == order
    for context in ENGINE.context([]), ENGINE.context([], "ru"):
        assert ENGINE.grammar.read(write(order, context), context) == order


@pytest.mark.parametrize(
    ("state", "order", "why"),
    [
        (FRESH, "fill Inuyama AA", None),
        (FRESH, "fill Gassantoda", None),
        (FRESH, "fill 6", None),
        (FRESH, "fill Edo D", None),
        (FRESH, "fill", "fill-which"),
        (FRESH, "fill Inuyama", "fill-which"),
        (FRESH, "fill DD", "fill-nothing-anywhere"),
        (FRESH, "fill Odani", "fill-nothing"),
        (FRESH, "fill Odani D", "fill-not-open"),
        (FRESH, "fill Odani 10", "fill-short"),
        (FRESH, "fill Odani 1 0", "order-extra-words"),
        (FRESH, "fill Odani X", "line-unknown"),
        (FRESH, "fill Gifu D", "castle-yours"),
        (FRESH, "siege Kumamoto", "castle-face-down"),
        (FRESH, "siege Gifo", "word-misspelt"),
        (FRESH, "siege", "siege-which"),
        (FRESH, "queue Gifu", "castle-yours"),
        (FRESH, "queue Gifu, Edo", None),
        (FRESH, "queue Edo, Odany, Kiyosu", "word-misspelt"),
        (FRESH, "queue" + " Edo" * 16, "too-many-items"),
        (ATTACKING, "fill A", None),
        (ATTACKING, "siege", None),
        (ATTACKING, "fill 3", "fill-not-open"),
        (ATTACKING, "fill Gifu D", "target-fixed"),
        (ATTACKING, "siege Gifu", "target-fixed"),
        (position("D A C"), "siege Odani", "siege-hopeless"),
        (position(ben=all_but()), "drop", "war-over"),
    ],
)
def test_refusals(state, order, why):
    assert refusal(state, order) == why


def test_one_move_for_each_roll():
    assert refusal(FRESH, "drop", "drop") == "one-move-a-roll"
    assert refusal(FRESH, "queue Edo", "drop") is None


def test_a_waiting_player_may_only_queue():
    assert refusal(FRESH, "queue Gifu", seat=1) is None
    assert refusal(FRESH, "drop", seat=1) == "out-of-turn"
    outcome = resolve_step(ENGINE, FRESH, {1: ["drop"]}, Dice("s", "1"))
    assert (outcome.state, outcome.refused[1][0].key) == (FRESH, "out-of-turn")


def test_suggestions_are_legal_and_show_the_odds():
    view = ENGINE.view(ATTACKING, 0)
    lines = Fill.suggest("line", {}, view, [])
    assert [line.value for line in lines] == ["D", "A"]
    assert said([lines[0].note]) == ["Kiyosu: 👑 · 66.5%"]  # 1 - (5/6) ** 6
    assert [castle.value for castle in Siege.suggest("castle", {}, view, [])] == ["Kiyosu"]
    waiting = ENGINE.view(FRESH, 1)
    assert not Siege.suggest("castle", {}, waiting, [])
    notes = {each.value: each.note for each in Queue.suggest("castles", {}, waiting, [])}
    assert said([notes["Gifu",]]) == ["78.7% · 1 point, from Aki"]
    assert ("Edo",) not in notes
