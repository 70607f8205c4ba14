"""Games from other packages: large ones fit, and a faulty one stops no other."""

import shutil

import pytest

from engines.core import catalogue
from tests.e2e.harness import open_world
from tests.tiny_game import EXAMPLE, install

SOURCE = """
from dataclasses import dataclass
from pathlib import Path
from pearls import Dive, Pearls

def dives(count, slash="dive{n}", **more):
    made = []
    for n in range(count):
        own = {"syntax": f"dive{n} {{depth}}", "slash": slash.format(n=n)}
        made.append(dataclass(frozen=True)(type("Dive", (Dive,), own | (more if n >= 20 else {}))))
    return made

def game(name, orders, **more):
    keys = {"name": name, "command": name, "orders": orders, "config": Path(__file__).parent}
    return type(name, (Pearls,), keys | more)

large = game("large", dives(30, top_command="deeper"))
crowded = game("crowded", dives(26))
shouting = game("shouting", dives(1, "Dive!"))
squatter = game("squatter", dives(1), command="civ")
wordy = game("wordy", dives(100))
for n, order in enumerate(wordy.orders):
    order.slash = f"g{n % 5} dive{n}"
choosy = game("choosy", dives(1), options={"turns": [str(n) for n in range(26)]})
twin = game("large", dives(1))
unruly = game("unruly", dives(1))
nothing = 7
"""
GAMES = ["large", "crowded", "shouting", "squatter", "wordy", "choosy"]


@pytest.fixture
def plug_ins(tmp_path, monkeypatch):
    (tmp_path / "many_games.py").write_text(SOURCE)
    (tmp_path / "no_import.py").write_text("import a_library_that_is_missing")
    words = "".join(f"command-dive{n} = Dive\ncommand-g{n} = Dives\n" for n in range(30))
    words += "".join(f"command-g{n % 5}-dive{n} = {'Dive. ' * 15}\n" for n in range(100))
    for name in GAMES:
        shutil.copy(EXAMPLE / "pearls/config/pearls.yaml", tmp_path / f"{name}.yaml")
        folder = tmp_path / "locales" / "en" / name
        shutil.copytree(EXAMPLE / "pearls/config/locales/en/pearls", folder)
        (folder / "more.ftl").write_text(f"{words}create-turns = Turns\n")
    points = {name: f"many_games:{name}" for name in (*GAMES, "twin", "unruly", "nothing")}
    install(tmp_path, monkeypatch, points | {"absent": "no_import:Game"})
    yield
    catalogue.installed.cache_clear()


async def test_a_large_game_fits_and_faulty_ones_are_left_out(
    plug_ins, database_url, monkeypatch, caplog
):
    monkeypatch.setattr("bot.reports.text.voice.missing", lambda key, why: None)
    async with open_world(database_url, monkeypatch) as world:
        await world.begin("large")
        assert list(await world.alice.complete("deeper dive29", "depth"))[:2] == ["1", "2"]
        await world.alice("deeper dive29", depth="2")
        await world.bob("large dive0", depth="1")
        assert [world.seat(name).orders for name in ("Rome", "Gaul")] == [["dive29 2"], ["dive0 1"]]
        assert "/deeper dive29" in await world.alice("help", topic="dive29")
    logged = {r.args[0].split()[0]: r.getMessage() for r in caplog.records if "left out" in r.msg}
    causes = {
        "absent": "a_library_that_is_missing",
        "nothing": "not a subclass of Engine",
        "unruly": "unruly.yaml",
        "twin": "another game is called large",
        "crowded": "25 entries, so `dive25` does not fit: give its order a `top_command`",
        "shouting": "Dive!",
        "squatter": "'civ' is used twice",
        "wordy": "Discord allows 8000",
        "choosy": "25",
    }
    assert logged.keys() == causes.keys()
    assert [logged[name] for name in causes if causes[name] not in logged[name]] == []
    assert list(catalogue.installed())[:1] + list(catalogue.installed())[3:] == [
        "civilization",
        "large",
    ]
