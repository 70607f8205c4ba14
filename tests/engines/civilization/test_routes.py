from hypothesis import given, settings
from hypothesis import strategies as st

from engines.civilization.model.grid import grid_of
from engines.civilization.model.state import Tile
from engines.civilization.rules.routes import Router

GRID = grid_of(5, 4)
cells = st.sampled_from(GRID.cells)


def by_the_rules(start, goal, seas):
    """Distances from the goal; then each step takes the first neighbour that is nearer."""
    away = {} if goal in seas else {goal: 0}
    for steps in range(len(GRID.cells)):
        for cell in [cell for cell in away if away[cell] == steps]:
            away |= {n: steps + 1 for n in GRID.neighbours[cell] if n not in {*away, *seas}}
    if start not in away:
        return None
    route = [start]
    while route[-1] != goal:
        here = route[-1]
        route.append(next(n for n in GRID.neighbours[here] if away.get(n) == away[here] - 1))
    return tuple(route[1:])


@given(start=cells, goal=cells, seas=st.sets(cells, max_size=8))
@settings(max_examples=300)
def test_a_route_is_the_first_of_the_shortest(start, goal, seas):
    seas -= {start}
    router = Router(GRID, {cell: Tile("sea" if cell in seas else "plains") for cell in GRID.cells})
    assert router.route(start, [goal], "army", ships=False) == by_the_rules(start, goal, seas)


def test_neighbours_are_up_left_right_down():
    assert GRID.neighbours["B2"] == ("B1", "A2", "C2", "B3")
