import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.main import app
from tests.e2e.harness import skirmish

PAGE = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text("utf-8")
HOUSE_RULES, *_ = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
POSITION = """\
engine: civilization
turn: 3
map: [P M F P P]
cells:
  A1: {owner: Rome, city: Roma}
  E1: {owner: Gaul, city: Lutetia}
nations:
  Rome: {wealth: 2, production: 1, food: 1}
  Gaul: {}
rules:
  prices: {army: {wealth: 2}}
orders:
  Rome: [build army A1, move 1 B1]
rolls:
  barbarians B1: 7
seed: any text
"""
ODD_NAME = "[bold]Рим🦀"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in a folder in which `text` is the file `f`."""
    monkeypatch.chdir(tmp_path)

    def run(command, text=""):
        Path("f").write_text(text, "utf-8")
        return CliRunner().invoke(app, command.split(), catch_exceptions=False)

    return run


def test_the_next_position_keeps_rules_and_seed_and_can_be_fed_back(run):
    first = run("resolve f --json", POSITION.replace("Gaul", f"'{ODD_NAME}'")).stdout
    assert json.loads(first)["nations"]["Rome"]["units"] == {"1": "army B1"}
    second = json.loads(run("resolve f --json", first).stdout)
    assert (second["turn"], list(second["nations"])) == (5, ["Rome", ODD_NAME])
    assert second["rules"] == {"prices": {"army": {"wealth": "2"}}}
    assert second["seed"] == "any text"


def test_a_finished_game_comes_back_as_it_is(run):
    last = run("resolve f --json", POSITION.replace("turn: 3", "turn: 20")).stdout
    assert json.loads(last)["over"]
    assert json.loads(run("resolve f --json", last).stdout) == json.loads(last)
    assert "The game is over. The winner is Rome." in run("resolve f", last).stdout


def test_the_report_has_refusals_rolls_standings_and_a_map(run):
    text = POSITION.replace("move 1 B1", "move 1 B1, reserch crafts")
    report = run("resolve f --map map.png", text).stdout
    assert "Rome, order 3 (reserch crafts): I don't know “reserch”" in report
    assert "barbarians B1 (2d6): 4+3, fixed" in report
    assert re.search(r"Standings\nRome: \d+\nGaul: \d+", report)
    assert Image.open("map.png").format == "PNG"
    assert "reserch" in run("resolve f --for rome", text).stdout
    assert "reserch" not in run("resolve f --for public", text).stdout


def test_any_terminal_can_show_the_report():
    done = subprocess.run(
        [sys.executable, "-c", "from bot.cli.main import app; app()", "resolve", "-"],
        input=POSITION.replace("Gaul", f"'{ODD_NAME}'").encode("utf-16"),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert b"[bold]Rim:crab:" in done.stdout, done.stderr


def test_check_prints_what_the_page_shows(run):
    assert f"```text\n{run('check f', HOUSE_RULES).stdout}```" in PAGE
    assert f"```\n{run('check f', HOUSE_RULES.replace('army:', 'armi:')).stderr}```" in PAGE
    assert "4 изменения" in run("check f --language ru", HOUSE_RULES).stdout


def test_check_lists_a_positions_bad_orders(run):
    result = run("check f", POSITION.replace("move 1", "move 2"))
    assert result.exit_code == 0
    assert "at turn 3, for Rome, Gaul" in result.stdout
    assert "would be refused:\nRome, order 2" in result.stdout


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("resolve nowhere", "", "Cannot read nowhere"),
        ("check .", "", "Cannot read ."),
        ("check f", "", "The file is empty"),
        ("check f --language xx", "turns: 3", "Choose from en, ru"),
        ("check f --game age-of-war", HOUSE_RULES, "This file is for civilization"),
        ("resolve f", HOUSE_RULES, "Line 2, turns: Unknown key"),
        ("resolve f", POSITION.replace("B1: 7", "B1: 13"), "Line 15, rolls.barbarians B1"),
        ("resolve f --map no/map.png", POSITION, "Cannot write"),
        ("resolve f --for Roma", POSITION, "Did you mean Rome?"),
        ("simulate civilisation", "", "Did you mean civilization?"),
        ("simulate civilization --preset shrot", "", "Did you mean short?"),
        ("check f", "turns: 5\npreset: balnced", "Line 2, preset: I don't know “balnced”"),
        ("simulate civilization --report no/where.html", "", "no/where.html"),
        ("simulate civilization --players 9", "", "for 2 to 8 players"),
        ("simulate civilization --levels xyzzy", "", "I don't know “xyzzy”"),
        ("simulate civilization --rules f", POSITION, "is a position"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_line(run, command, text, cause):
    result = run(command, text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


def test_simulate_depends_on_the_seed_and_not_on_the_cores(run, tiny_game):
    def figures(options):
        command = f"simulate pearls --games 30 --players 3 --rules f --json {options}"
        return json.loads(run(command, "turns: 2").stdout)

    alone = figures("--seed 1 --workers 1")
    assert alone == figures("--seed 1 --workers 2")
    assert alone["score"] != figures("--seed 2 --workers 1")["score"]
    assert sum(seat["wins"] for seat in alone["wins_by_seat"]) == pytest.approx(30, abs=0.01)
    assert alone["turns"]["max"] == 2


def test_simulate_reports_wins_by_starting_technology(run):
    result = run("simulate civilization --games 2 --players 2 --rules f --workers 1", "turns: 2")
    for words in "turns: 2 instead of 20", "Seat", "Opening", "95% interval", "Length in turns":
        assert words in result.stdout
    assert "100%" in result.stderr


def test_simulate_tells_the_pace_warns_and_writes_a_page(run):
    rules = "preset: short\nturns: 4\nsize: 6\neras: {modern: {science: 1000}}"
    command = "simulate civilization --games 2 --players 2 --rules f --workers 1 --json"
    found = json.loads(run(f"{command} --report page.html", rules).stdout)
    assert (found["preset"], found["pace"]["last_turn"]) == ("short", 4)
    assert found["pace"]["last_era_turn"] is None
    assert "nobody reaches the modern era" in found["warnings"][0]
    page = Path("page.html").read_text("utf-8")
    assert "nobody reaches the modern era" in page and "Most technologies known" in page
    assert page.count("<polyline") >= 7 and "http" not in page.replace("http-equiv", "")
    assert json.loads(run(f"{command} --preset classic", rules).stdout)["preset"] == "classic"


@pytest.mark.parametrize("named", ["preset: Short", "rules: {preset: short}"])
def test_a_resolved_position_keeps_its_preset(run, named):
    text = f"{named}\nturn: 9\nmap: [P P]\ncells: {{A1: {{owner: A}}, B1: {{owner: B}}}}\n"
    following = run("resolve f --json", text + "nations: {A: {}, B: {}}").stdout
    assert "over" not in json.loads(following)
    assert json.loads(run("resolve f --json", following).stdout)["over"]


def test_a_standing_order_in_a_position_is_told_of_and_not_dropped_in_silence(run):
    position = json.dumps(skirmish(orders={"Rome": ["research crafts", "march 1 C2"]}))
    told = run("resolve f", position).stdout
    assert "standing order is not followed" in told and "march 1 C2" in told
    done = run("resolve f --json", position)
    assert not json.loads(done.stdout)["nations"]["Rome"].get("refused")
    assert "march 1 C2" in done.stderr
