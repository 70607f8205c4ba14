import pytest

from engines.core.grammar import write
from engines.core.referee import check_list
from tests.engines.civilization.positions import CIV
from tests.engines.civilization.seated import Seated

RICH = "{wealth: 900, production: 300, food: 300, units: {1: army B1}}"


def test_counts_ranges_and_whole_stacks_do_what_single_orders_do():
    grouped, singly = Seated(RICH), Seated(RICH)
    grouped.play("build 5 armies A1", "move all A1 to A2", "move 3-5 B1")
    singly.play(*["build army A1"] * 5, "move 2,6 A2", "move 3,4,5 B1")
    assert grouped.state == singly.state


@pytest.mark.parametrize(
    ("text", "stored", "russian"),
    [
        ("Построить 5 армий А1", "build 5 armies A1", "создать 5 армий A1"),
        ("build 2 army A1", "build 2 armies A1", "создать 2 армии A1"),
        ("создать 21 флот A1", "build 21 fleets A1", "создать 21 флот A1"),
        ("move 1, 10–13 14 to A2", "move 1,10-14 A2", "идти 1,10-14 A2"),
        ("march 1-3 A2", "march 1,2,3 A2", "поход 1,2,3 A2"),
        ("идти всем В1 на А2", "move all B1 to A2", "идти все B1 в A2"),
        ("move ALL b1 a1 a2", "move all B1 to A1 A2", "идти все B1 в A1 A2"),
    ],
)
def test_they_are_read_and_written_in_both_languages(text, stored, russian):
    [line] = check_list(CIV, Seated().view, [text]).lines
    assert (line.text, write(line.order, CIV.context((), "ru"))) == (stored, russian)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("build armi A1", "Did you mean build army"),
        ("build", "build army CELL"),
        ("build 0 armies A1", "1 to 100"),
        ("build 100 armies A1;" * 2 + "build 1 army A1", "At most 200 units"),
        ("give Gaul 890 wealth; build 5 armies A1", "Building 5 armies costs 15 wealth"),
        ("move 13-10 A2", "not a range"),
        ("move 1-999999 A2", "the most is 100"),
        ("move 1-2 A2", "no unit 2"),
        ("move all C1 to A2", "no units at C1"),
        ("move all to A2", "comes the cell"),
        ("march all B1 to A2", "by their numbers"),
    ],
)
def test_a_wrong_one_is_told_why(text, said):
    rome = Seated(RICH)
    assert said in rome.say(check_list(CIV, rome.view, text.split(";")).lines[-1].refusal.phrase)
