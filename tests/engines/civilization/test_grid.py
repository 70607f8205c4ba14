from hypothesis import given, settings
from hypothesis import strategies as st

from engines.civilization.model.grid import MAX_SIDE, grid_of, region, spread

GRID = grid_of(MAX_SIDE, 3)
some_cells = st.sets(st.sampled_from(GRID.cells), max_size=40)


@settings(derandomize=True, max_examples=60)
@given(start=some_cells, barred=some_cells)
def test_a_region_spreads_to_every_cell_that_a_walk_reaches(start, barred):
    reached = start - barred
    while beyond := {n for cell in reached for n in GRID.neighbours[cell]} - barred - reached:
        reached |= beyond
    assert spread(region(start), GRID.whole & ~region(barred)) == region(reached)


def test_a_region_does_not_spread_round_the_edge_of_the_map():
    assert spread(region(["Z1"]), region(["Z1", "A2"])) == region(["Z1"])
    assert spread(region(["A2"]), region(["Z1", "A2"])) == region(["A2"])
