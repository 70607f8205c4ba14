"""The costliest legal games that we could build, and what their players ask for."""

from string import ascii_uppercase as COLUMNS

CELLS = [f"{column}{row}" for row in range(1, 27) for column in COLUMNS]
RICH = {"wealth": 10**6, "food": 10**4}
OPEN_LAND = [" ".join("P" * 26)] * 26
# Walls of sea with a gap at alternate ends, so that every route has to be searched for.
MAZE = [
    " ".join("P" * 26 if row % 2 == 0 else "S" * 25 + "P" if row % 4 == 1 else "P" + "S" * 25)
    for row in range(25)
]


def position(rows, rome, gaul, **more):
    def nation(cells):
        return RICH | {"units": {n: f"army {cell}" for n, cell in enumerate(cells, 1)}}

    return {
        "engine": "civilization",
        "turn": 2,
        "map": rows,
        "cells": {
            "A1": {"owner": "Rome", "city": "Roma"},
            "Z1": {"owner": "Gaul", "city": "Paris"},
        },
        "nations": {"Rome": nation(rome) | more, "Gaul": nation(gaul)},
    }


def long_routes():
    return position(OPEN_LAND, CELLS[26:126], ["Z1"])


def maze():
    return position(MAZE, [cell for cell in CELLS[52:] if int(cell[1:]) % 2][:100], ["Z1"])


def great_armies(each=6000):
    return position(OPEN_LAND, ["B1"] * each, ["C1"] * each, at_war=["Gaul"])


def long_move(number):
    """To and fro across the map. Its last unit is its own, so that it replaces no other order."""
    return f"move {'1,' * 99}{number % 99 + 2} {CELLS[number]} " + " ".join(["A1 Z26"] * 27)


def long_march(number):
    halts = (f"{COLUMNS[(number + n) % 26]}{25 if n % 2 else 3}" for n in range(20))
    return f"march {number + 1} {' '.join(halts)}"


ENDLESS_SIEGE = {"castles": {"Edo": {"lines": ["DDDDDDD"]}}}


def intricate_castles(standard):
    """The most dice, and five different lines in every castle, for the solver."""
    lines = ["A", "C", "D", "1", "2", "3", "4", "AC", "AD", "CD"]
    castles = {
        name: {"lines": [lines[(n + step * (n % 3 + 1)) % 7] for step in range(5)]}
        for n, name in enumerate(standard["castles"])
    }
    return {"dice": 9, "castles": castles}
