import json
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image
from typer.testing import CliRunner

from bot.cli.demo import launch
from bot.cli.main import app
from engines.core.catalogue import engine_named


def short_rules(game):
    """Whole standard games take a quarter of a minute each."""
    if game == "age-of-war":
        rules, kept = engine_named(game).standard().rules, ("Mori", "Shimazu")
        standard = yaml.safe_load((engine_named(game).config / f"{game}.yaml").read_bytes())
        return {
            "clans": {clan: None for clan in rules.clans if clan not in kept},
            "castles": {n: None for n, c in standard["castles"].items() if c["clan"] not in kept},
        }
    if game == "hector-achilles":
        return {"rounds": 1, "broken_at": 2, "troops": {1: None, 2: None, 3: None}}
    return {"turns": 4}


@pytest.fixture
def run(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)

    def run(command, rules=None):
        Path("rules.yaml").write_text(yaml.safe_dump(rules))
        result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
        assert not [record for record in caplog.records if record.levelname == "ERROR"]
        return result

    return run


@pytest.mark.parametrize(
    ("game", "language"), [("civilization", "en"), ("age-of-war", "ru"), ("hector-achilles", "en")]
)
def test_a_whole_game_is_played_and_kept(run, game, language):
    options = f"--game {game} --language {language} --rules rules.yaml"
    result = run(f"demo --headless --seed 3 --out out {options}", short_rules(game))
    assert result.exit_code == 0 and re.search(r"^1\. \w+: \d", result.stdout, re.MULTILINE)
    assert run("verify out/export.json").exit_code == 0
    assert f'<html lang="{language}">' in Path("out/chronicle.html").read_text("utf-8")

    steps = json.loads(Path("out/export.json").read_bytes())["steps"]
    assert sum("replaces" in step for step in steps) == 1
    assert not any(step.get("refused") for step in steps)
    assert len({step["at"][:10] for step in steps}) > 1, "a deadline passed"
    for step in steps:
        assert Image.open(f"out/turn-{step['turn']:02}.png").format == "PNG"

    transcript = Path("out/transcript.md").read_text("utf-8")
    scene = ("/post text:", "/letter to:", "/petition text:", "/gm event title:", "2d6>=8`")
    assert [each for each in scene if each not in transcript] == []
    for typed in "/order text:", f"/{engine_named(game).command} ", "/gm override":
        assert f"`{typed}" in transcript
    assert "@Alice" in transcript and not re.search(r"<(@|#|t:)\d", transcript)
    links = re.findall(r"\]\(([^)]+)\)$", transcript, re.MULTILINE)
    assert len(links) > 3 and all(Path("out", link).exists() for link in links)


def test_the_seed_decides_the_game_even_of_another_package(run, tiny_game):
    def export(seed, out):
        assert run(f"demo --headless --game pearls --seed {seed} --out {out}").exit_code == 0
        return Path(out, "export.json").read_bytes()

    assert export(1, "a") == export(1, "b") != export(2, "c")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game civilisation", "civilization"),
        ("--rules rules.yaml --game civilization", "turnz"),
        ("--out rules.yaml/folder", "rules.yaml"),
    ],
)
def test_a_wrong_option_gets_one_line(run, options, cause):
    result = run(f"demo --headless {options}", {"turnz": 3})
    assert result.exit_code == 1
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1


def test_without_simcord_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setattr(launch, "find_spec", lambda name: None)
    result = run("demo")
    assert result.exit_code == 1 and '".[demo]"' in result.stderr


@pytest.mark.parametrize(
    ("options", "preset"),
    [([], "balanced"), (["--preset", "short"], "short"), (["--game", "age-of-war"], "classic")],
)
def test_the_browser_demo_opens_on_the_recommended_preset(monkeypatch, options, preset):
    opened = []

    async def host(script, port):
        opened.append(script.preset)

    monkeypatch.setattr("bot.cli.demo.browser.host", host)
    assert CliRunner().invoke(app, ["demo", *options]).exit_code == 0
    assert opened == [preset]
