import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from engines.civilization.model.events import Battle, BombDropped, Charged, Marched, Occupied
from engines.civilization.model.grid import XY
from engines.civilization.model.state import Memory, Tile, Unit, Work
from engines.civilization.orders.move import Move
from engines.civilization.orders.nuke import Nuke
from engines.civilization.picture import palette, pieces, scene
from engines.civilization.picture.area import Window, overview, zoom
from engines.civilization.picture.labels import place_labels
from engines.civilization.picture.legend import SIGNS, signs_in
from engines.civilization.picture.page import draw_cells, empty_sheet
from engines.core.events import seen_by
from engines.core.phrases import Refusal
from engines.core.seats import PUBLIC, REFEREE
from engines.core.selfplay import play
from tests.engines.civilization.positions import CIV, position, voice, with_rules

START = {
    "turn": 5,
    "map": ["P P P P P P P P P P P P"] * 12,
    "cells": {"B2": {"owner": "Rome", "city": "Roma"}, "K11": {"owner": "Gaul", "city": "Lutetia"}},
    "nations": {"Rome": {"units": {1: "army B2"}, "bombs": 1}, "Gaul": {}},
}
BATTLE = Battle(seat=0, cell="D4", attackers=(), defenders=(), duels=(), won=True)
TILES = [
    *(Tile(terrain) for terrain in ("plains", "forest", "mountains", "desert", "tundra", "sea")),
    *(Tile("plains", city="F6", polis=kind) for kind in ("military", "trade", "farming")),
    Tile("plains", city="F6", polis="military", armies=2),
    Tile("plains", rare="gold"),
    Tile("plains", radioactive=True),
    Tile("plains", barbarians=1),
    Tile("plains", owner=0),
    Tile("plains", owner=1),
    Tile("plains", occupier=0),
    Tile("plains", owner=1, occupier=0),
    Tile("plains", owner=0, city="F6"),
    Tile("plains", owner=0, city="F6", wonder="pyramids"),
    Tile("plains", owner=0, city="F6", capital=True),
    Tile("plains", owner=0, city="Ostia"),
    Tile("plains", owner=0, city="北京"),
]


def drawn_cells(scene, window):
    sheet = empty_sheet(scene, window)
    draw_cells(sheet, palette.blank((sheet.width, sheet.height), palette.BLOOD))
    return sheet


def state_with(tiles=(), **changes):
    state = position(START).state
    return state.model_copy(update={"fog": "off", "tiles": state.tiles | dict(tiles), **changes})


def compose(view, events, orders):
    return scene.compose(view, events, orders, voice(state_with()))


def picture(state, viewer=PUBLIC, language="en", **options):
    return CIV.picture(CIV.view(state, viewer), voice(state, language), **options)


def opened(drawn):
    return Image.open(io.BytesIO(drawn.png))


def sheet_of(state, viewer=PUBLIC, events=(), orders=()):
    return drawn_cells(compose(CIV.view(state, viewer), events, orders), Window(0, 0, 12, 12))


def cell_of(sheet, cell):
    left, top = sheet.corner(XY[cell])
    part = sheet.image.crop((left, top, left + sheet.size, top + sheet.size))
    return palette.with_palette(part).convert("RGB")


def changed_cells(first, second):
    cells = state_with().grid.cells
    return {cell for cell in cells if cell_of(first, cell) != cell_of(second, cell)}


def told_apart_in_small_greys(images, pixels):
    greys = [image.convert("L").resize((pixels, pixels), Image.Resampling.BOX) for image in images]
    return all(
        ImageChops.difference(*pair).getextrema()[1] >= 24 for pair in combinations(greys, 2)
    )


def test_every_kind_of_cell_differs_without_colour_at_phone_size():
    cells = [cell_of(sheet_of(state_with({"F6": tile})), "F6") for tile in TILES]
    assert told_apart_in_small_greys(cells, 400 // 14)


def test_emblems_differ_in_shape(monkeypatch):
    monkeypatch.setattr(pieces, "side_colour", lambda side: palette.PAPER)
    shields = []
    for side in pieces.POLIS, pieces.BARBARIANS, *range(8):
        shields.append(palette.with_palette(palette.blank((40, 40), palette.GRASS)))
        pieces.army.__wrapped__(side, 40).stamp(shields[-1], 20, 20)
    assert told_apart_in_small_greys(shields, 16)


def test_stacks_show_kind_count_and_every_nation():
    stacks = [
        [(0, "army")],
        [(0, "fleet")],
        [(1, "army")],
        [(0, "army")] * 2,
        [(0, "army")] * 3,
        [(0, "army"), (1, "army")],
        [(0, "army"), (0, "fleet")],
    ]
    cells = set()
    for stack in stacks:
        units = tuple(Unit(seat, n, kind, "F6") for n, (seat, kind) in enumerate(stack, 1))
        cells.add(cell_of(sheet_of(state_with(units=units)), "F6").tobytes())
    assert len(cells) == len(stacks)


def test_unit_numbers_are_drawn_for_their_owner_alone():
    one, other = (state_with(units=(Unit(0, number, "army", "F6"),)) for number in (1, 7))
    assert picture(one, 0) != picture(other, 0)
    assert picture(one, 1) == picture(other, 1)


@pytest.mark.parametrize(
    ("event", "cells"),
    [
        (Marched(seat=0, numbers=(1,), path=("D4", "E4", "E5")), {"D4", "E4", "E5"}),
        (Charged(seat=0, origin="D4", cell="D5"), {"D4", "D5"}),
        (BATTLE, {"D4"}),
        (BombDropped(seat=0, cell="G7"), {"G7"}),
    ],
)
def test_events_are_marked_where_they_happened(event, cells):
    state = state_with()
    changed = changed_cells(sheet_of(state), sheet_of(state, events=[event]))
    assert (
        cells <= changed <= {near for cell in cells for near in state.grid.neighbours[cell]} | cells
    )


def test_a_late_map_shows_what_changed_hands_and_leaves_routine_moves_to_their_owner():
    cells = state_with().grid.cells
    towns = {cell: Tile("plains", owner=int(XY[cell][0] > 5), city=cell) for cell in cells}
    state = state_with(towns | {"H5": Tile("plains", owner=1, occupier=0, city="H5")})
    events = [Marched(seat=0, numbers=(n,), path=(f"A{n}", f"B{n}")) for n in range(1, 13)]
    events += [Marched(seat=0, numbers=(20,), path=("F5", "G5", "H5"))]
    events += [Occupied(seat=0, cell=cell, owner=1, city=cell) for cell in ("G5", "H5")]
    public, own = (sheet_of(state, viewer, events) for viewer in (PUBLIC, 0))
    assert public.crowded and public.scene.captures == [XY["H5"]]
    assert {end for _, _, end in public.scene.steps} == {XY["G5"], XY["H5"]}
    assert len(own.scene.steps) == 14
    assert list(place_labels(public)) == [XY["H5"]]
    name = public.scene.name(XY["H5"])
    assert "from F3 to J7;" in picture(state, area=name).alt
    assert "Changed hands: H5." in picture(state, events=events).alt
    assert len(place_labels(drawn_cells(public.scene, Window(5, 2, 5, 5)))) == 25


def test_plans_follow_the_route_and_leave_out_refused_orders():
    state = state_with({"C2": Tile("sea")})
    orders = [Move((1,), ("H8",)), Move((1,), ("D2",)), Move((9,), ("A1",)), Nuke("K11")]
    plans = compose(CIV.view(state, 0), (), orders).plans
    assert plans == [[XY[cell] for cell in ("B2", "B1", "C1", "D1", "D2")], [XY["K11"]]]
    assert {"C1", "D2", "K11"} <= changed_cells(sheet_of(state, 0), sheet_of(state, 0, (), orders))
    assert "Your targets: D2, K11." in picture(state, 0, orders=orders).alt
    assert picture(state, PUBLIC, orders=orders) == picture(state, PUBLIC)


def test_what_is_out_of_sight_changes_nothing():
    hidden = {"D2": Tile("sea"), "D3": Tile("plains", city="D3", polis="trade")}
    fogged = {"fog": "private", "memories": ({}, {})}
    assert picture(state_with(hidden, **fogged), 0) == picture(state_with(**fogged), 0)
    assert picture(state_with(hidden), 0) != picture(state_with(), 0)


def test_remembered_cells_are_dimmed():
    memory = Memory(Tile("plains"), (Unit(1, 1, "army", "F6"),))
    past = sheet_of(state_with(fog="private", memories=({"F6": memory}, {})), 0)
    live = sheet_of(state_with(units=memory.units), 0)
    then, now = (
        ImageStat.Stat(cell_of(sheet, "F6").convert("L")).mean[0] for sheet in (past, live)
    )
    assert then < 0.8 * now
    assert {"remembered", "unseen", "army"} <= set(signs_in(past))


def test_a_little_explored_map_is_shown_closer():
    for viewer, window in (0, Window(0, 0, 7, 7)), (PUBLIC, Window(0, 0, 12, 12)):
        view = CIV.view(state_with(fog="private", memories=({}, {})), viewer)
        assert overview(compose(view, (), ()), view.grid) == window
        assert f"A1 to {window.last}" in CIV.picture(view, voice(state_with())).alt


@pytest.mark.parametrize(
    ("area", "first", "last"),
    [
        ("F6", "D4", "H8"),
        (" с4 ", "A2", "E6"),
        ("L12", "H8", "L12"),
        ("A1-F6", "A1", "F6"),
        ("f2 b7", "B2", "F7"),
        ("B2 – B2", "B2", "B2"),
        ("ROME", "A1", "E5"),
        ("lutetia", "H8", "L12"),
    ],
)
def test_areas(area, first, last):
    assert f"from {first} to {last};" in picture(state_with(), area=area).alt


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("area", "key"),
    [
        ("M1", "map-area-outside"),
        ("A1-Z26", "map-area-outside"),
        ("A1 B2 C3", "map-area-unknown"),
        ("Z99", "map-area-unknown"),
        ("-", "map-area-unknown"),
        ("Romme", "map-area-misspelt"),
        ("Gaul", "map-area-unseen"),
        ("Lutetia", "map-area-unknown"),
    ],
)
def test_bad_areas_are_refused_without_telling_what_is_hidden(area, key, language):
    state = state_with(fog="private", memories=({}, {}))
    with pytest.raises(Refusal) as refused:
        zoom(CIV.view(state, 0), area)
    assert refused.value.key == key
    assert "K11" not in voice(state, language)(refused.value.phrase)


@pytest.mark.parametrize("rows", [["P M F"], ["P", "S", "T"], ["P " * 25 + "D"], ["P"] * 26])
def test_odd_shapes(rows):
    cells = {"A1": {"owner": "Rome", "city": "A city with a very long name"}}
    state = position({"turn": 2, "map": rows, "cells": cells, "nations": {"Rome": {}, "Gaul": {}}})
    drawn = picture(state.state, REFEREE)
    assert opened(drawn).width == 1024
    assert "Rome: land 1, units 0, cities at A1." in drawn.alt


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_sign_has_its_words(language):
    tiles = dict(zip(state_with().grid.cells[36:], TILES, strict=False))
    units = (Unit(0, 1, "army", "B2"), Unit(0, 2, "fleet", "A1"))
    view = CIV.view(state_with(tiles, units=units), 0)
    known = {cell: tile for cell, tile in view.tiles.items() if cell != "L12"}
    nations = replace(view.nations[0], works=(Work("library", "B2", 1),)), view.nations[1]
    view = replace(view, nations=nations, tiles=known, remembered={"L11": ()})
    events = [BATTLE, BombDropped(seat=0, cell="G7"), Charged(seat=0, origin="D3", cell="D4")]
    events.append(Occupied(seat=0, cell="B2", owner=1, city="Roma"))
    orders = [Move((1,), ("C2",))]
    assert signs_in(drawn_cells(compose(view, events, orders), Window(0, 0, 12, 12))) == list(SIGNS)
    alt = CIV.picture(view, voice(state_with(), language), events, orders).alt
    assert all(cell in alt for cell in ("D4", "G7", "C2"))


def test_the_most_crowded_map_keeps_within_discords_limits():
    engine = with_rules(size=26, fog="off")
    state = next(play(engine, ["easy"] * 8, "1")).outcome.state
    cells = state.grid.cells
    state = state.model_copy(
        update={
            "tiles": {
                c: Tile("forest", owner=n % 8, city=f"Град {n}") for n, c in enumerate(cells)
            },
            "nations": tuple(replace(nation, name="Щ" * 32) for nation in state.nations),
            "units": tuple(
                Unit(seat, number, ("army", "fleet")[number % 2], "A1")
                for seat in range(8)
                for number in range(1, 300)
            ),
        }
    )
    events = [BATTLE.model_copy(update={"cell": cell}) for cell in cells]
    drawn = picture(state, 0, "ru", events=events)
    assert 700 < len(drawn.alt) <= 1024
    assert drawn.alt.endswith(".")
    assert len(drawn.png) < 500_000


def played(seed):
    engine = with_rules(fog="private")
    *_, last = islice(play(engine, ["easy"] * 4, seed), 6)
    state = last.outcome.state
    return engine.picture(engine.view(state, 0), voice(state), seen_by(0, last.outcome.events)).png


def test_the_same_bytes_in_any_thread_and_in_a_fresh_process():
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(played, "1212"))
    assert drawn[:2] == drawn[2:]
    assert drawn[0] != drawn[1]
    script = (
        "import sys; from tests.engines.civilization.test_picture import played;"
        "sys.stdout.buffer.write(played('1'))"
    )
    fresh = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert fresh == drawn[0]
