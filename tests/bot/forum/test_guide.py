import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from bot.cli.main import app

GUIDE = (Path(__file__).parents[3] / "docs" / "forum.md").read_text("utf-8")


def test_the_worked_game_plays_as_the_guide_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"`([^`\n]+)`:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL):
        Path(name).write_text(text, "utf-8")
    for command, shown in re.findall(r"^\$ turnkeeper (.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE):
        done = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        assert set(shown.splitlines()) <= set(done.stdout.splitlines()), done.stdout
    assert "OK. Steps replayed: 4" in done.stdout
    sheet = Path("игра/001-turn-2/private/1-Рим.bbcode").read_text("utf-8")
    assert "❌ [i]изучить Философия[/i]" in sheet and "армия 1 в B1" in sheet
    assert "Философия[/i]" not in Path("игра/001-turn-2/report.bbcode").read_text("utf-8")
    assert "<strong>Сенат</strong>" in Path("игра/004-end/chronicle.html").read_text("utf-8")
