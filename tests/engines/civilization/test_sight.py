from engines.civilization.model.state import Unit
from engines.core.events import seen_by
from engines.core.seats import PUBLIC, may_see
from tests.engines.civilization.positions import CIV, resolved, story

RAID = """
turn: 4
map: [P P P P P P P P]
cells: {A1: {owner: Rome, city: Roma}, H1: {owner: Gaul, city: Lutetia}}
nations:
  Rome: {wealth: 9, techs: [transport], units: {1: army A1}}
  Gaul: {wealth: 9, units: {1: army D1}}
orders: {Rome: [move 1 C1 A1]}
rolls: {barbarians B1: 7, barbarians C1: 7}
"""


def test_a_cell_that_was_passed_by_is_remembered_under_private_fog():
    view = CIV.view(resolved(RAID + "fog: private")[0].state, 0)
    assert list(view.tiles) == ["A1", "B1", "C1", "D1"]
    assert view.remembered == {"C1": (), "D1": (Unit(1, 1, "army", "D1"),)}
    assert list(view.units) == ["A1"]


def test_each_nation_hears_of_what_it_saw_and_the_public_of_nothing():
    outcome, rolls = resolved(RAID + "fog: private")
    assert "B1" in story(outcome, 0)
    assert "C1" in story(outcome, 1) and "B1" not in story(outcome, 1)
    assert [event.kind for event in seen_by(PUBLIC, outcome.events)] == ["initiative-rolled"]
    assert [roll.id for roll in rolls if may_see(1, roll.audience)][1:] == ["barbarians C1"]
    assert not CIV.view(outcome.state, PUBLIC).tiles


def test_a_cell_once_seen_stays_live_under_shared_fog():
    view = CIV.view(resolved(RAID + "fog: shared")[0].state, PUBLIC)
    assert list(view.tiles) == ["A1", "B1", "C1", "D1", "E1", "G1", "H1"]
    assert not view.remembered and not view.stocks


def test_published_scores_leave_out_wealth_until_the_end():
    assert CIV.view(resolved(RAID)[0].state, 0).scores == (7, 4)
    assert CIV.view(resolved(RAID.replace("turn: 4", "turn: 20"))[0].state, 0).scores == (8, 5)
