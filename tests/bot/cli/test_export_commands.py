import gzip
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from tests.exports import eventful


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in a folder in which `data` is the file `f`."""
    monkeypatch.chdir(tmp_path)

    def run(command, data):
        Path("f").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return CliRunner().invoke(app, command.split(), catch_exceptions=False)

    return run


@pytest.fixture
def export():
    return json.loads(eventful()[1])


def test_verify_passes_and_lists_what_the_gm_did(run, export):
    result = run("verify f", gzip.compress(eventful()[1]))
    assert result.exit_code == 0
    assert "OK. Steps replayed: 6 (abandoned: 2)" in result.stdout
    assert export["seal"] in result.stdout
    reasons = ["a false start", "a cocked die", "time to sleep"]
    assert sorted(reasons, key=result.stdout.index) == reasons
    assert "Step 4, turn 1: ⚖️ GM gm overrode initiative" in result.stdout


def test_verify_lists_changes_that_were_cut_from_the_log(run, export):
    told = run("verify f", export | {"log": []}).stdout
    assert "a false start" in told and "a cocked die" in told


def test_verify_names_the_step_that_was_changed(run, export):
    export["steps"][3]["orders"]["0"] = ["start crafts"]
    result = run("verify f", export)
    assert result.exit_code == 1 and "FAILED at step 3" in result.stderr
    assert "OK." not in result.stdout


def test_an_unfinished_game_has_interventions_but_no_verdict_or_chronicle(run):
    result = run("verify f", eventful()[0])
    assert result.exit_code == 1 and "a cocked die" in result.stdout
    assert "not over" in result.stderr
    result = run("chronicle f --out page.html", eventful()[0])
    assert result.exit_code == 1 and "not over" in result.stderr
    assert not Path("page.html").exists()


def test_chronicle_writes_the_page(run, export):
    assert run("chronicle f --out page.html", export).exit_code == 0
    assert export["secrets"][0]["secret"] in Path("page.html").read_text("utf-8")


@pytest.mark.parametrize("command", ["verify f", "chronicle f"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda export: export.clear(),
        lambda export: export.update(engine="chess"),
        lambda export: export.update(head=99),
        lambda export: export.update(ruleset={}),
        lambda export: export["steps"][0].update(parent=0),
        lambda export: export["steps"][0].update(state={}),
        lambda export: export["steps"][0]["events"][0].update(kind="dragon"),
        lambda export: export["log"][0].update(facts={"text": {}}),
    ],
)
def test_a_damaged_export_gets_one_line(run, export, command, damage):
    damage(export)
    result = run(command, export)
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize("command", ["verify nowhere", "chronicle f --out nowhere/page.html"])
def test_a_missing_file_or_folder_is_named(run, export, command):
    result = run(command, export)
    assert result.exit_code == 1 and "nowhere" in result.stderr
