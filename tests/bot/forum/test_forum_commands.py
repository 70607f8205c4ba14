import json
import re
from pathlib import Path

import bbcode
import pytest
import yaml
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from bot.cli.main import app
from engines.core.decoding import decode_prose
from tests.e2e.harness import skirmish
from tests.tiny_game import tiny_game  # noqa: F401

NAMES = ["../[url=x]*a*", "<i>[/b]CON"]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*args, post=None, code=0):
    done = CliRunner().invoke(app, list(args), input=post, catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done.output


def forum(command, *args, **options):
    return run("forum", command, "g", *args, **options)


def latest(name):
    return next(max(Path("g").glob("0*")).glob(name)).read_text("utf-8")


def begin(gaul="--seat=Gaul"):
    Path("p.yaml").write_text(yaml.safe_dump(skirmish(), sort_keys=False))
    return forum("new", "--game=civilization", "--seat=Rome", gaul, "--rules=p.yaml")


def assert_sound_bbcode(text):
    parser, opened = bbcode.Parser(), []
    for kind, tag, _, _ in parser.tokenize(text):
        if kind == parser.TOKEN_TAG_START:
            assert tag in ("b", "i", "s", "quote")
            opened.append(tag)
        elif kind == parser.TOKEN_TAG_END:
            assert opened.pop() == tag
    assert not opened
    assert not re.search(r"\[i\]/[a-z]|<@|<t:|\*\*", text), "it speaks of Discord"


@pytest.mark.parametrize("game", ["civilization", "age-of-war", "hector-achilles", "pearls"])
def test_every_game_plays_and_verifies_and_names_stay_text(game, tiny_game):  # noqa: F811
    forum("new", "--game", game, *(f"--seat={name}" for name in NAMES))
    first = latest("report.bbcode")
    forum("orders", NAMES[0], "-", post="We [b]shall[/b] [url=x]see[/url], [quote")
    assert "caretaker played" in forum("turn", "--format", "html")
    assert "&lt;i&gt;[/b]CON" in latest("report.html") and "<i>" not in latest("report.html")
    forum("report", "--format", "markdown")
    assert "../[url=x]*a*" in MarkdownIt().render(latest("report.md"))
    assert not json.loads(forum("export"))["secrets"][0].get("secret")
    forum("end")
    export = forum("export")
    assert json.loads(export)["secrets"][0]["commitment"] in first
    assert "OK" in run("verify", "-", post=export)
    assert "over" in forum("turn", code=1)
    for file in Path("g").rglob("*.bbcode"):
        assert_sound_bbcode(file.read_text("utf-8"))
    sheets = {file.name for file in Path().rglob("*.bbcode") if file.name != "report.bbcode"}
    assert sheets == {"1-url-x-a.bbcode", "2-i-b-CON.bbcode"}


def test_posts_corrections_and_secrets():
    begin()
    forum("orders", "Rome", "-", post="First thoughts.\nBuild an army in Roma.")
    told = forum("orders", "rome", "-", post="Second thoughts.\nmove 1 B1\nbuild armee A1")
    assert "replaces" in told and "not understood" in told
    assert "empty" in forum("orders", "Rome", "-", post=" \n", code=1)
    assert "Rome" in forum("orders", "Roma", "-", post="x", code=1)
    assert "plain text" in forum("orders", "Rome", "-", post=b"PK\3\4\0" + b"x" * 99, code=1)
    forum("orders", "Gaul", "-", post="Gaul sleeps.")
    assert "Nothing was changed" in forum("edit", "set Gaul wealth 5", "--dry-run")
    forum("edit", "set Gaul wealth 4321", "--reason", "a hoard", "--private")
    assert "a hoard" in latest("private/2*.bbcode")
    forum("event", "Omen", "A raven speaks", "--to", "Gaul")
    assert [file.stem for file in Path("g").glob("002-event/**/*.bbcode")] == ["2-Gaul"]
    forum("event", "Too late", "--effects", "set Rome wealth +1", "--turn", "5")
    forum("edit", "rename Rome Latium")
    told = forum("turn")
    assert "caretaker" not in told and "Too late did not happen" in told
    assert "Second thoughts." in latest("report.bbcode") and "armee" in latest("private/1*.bbcode")
    assert "army 2" not in latest("private/1*.bbcode")
    for file in [*Path("g").glob("*/report.*"), *Path("g").glob("*/private/1*.bbcode")]:
        assert not re.search("4321|hoard|raven|First", file.read_text("utf-8"))
    assert "armee" not in forum("export")

    assert "--reason" in forum("override", "barbarians B1", "7", code=1)
    forum("rollback", "4", "again")
    assert "Gaul · has not posted" in (status := forum("status")) and "Rome · has posted" in status
    forum("turn")
    forum("end", "--winners", "Gaul")
    assert "OK" in run("verify", "-", post=forum("export"))


def test_a_post_copied_as_html_is_read_and_what_it_hides_is_not_published():
    begin()
    post = (
        "<blockquote>war Gaul</blockquote><p>Rome &amp; her <em>people</em>.</p>[hide]a plot[/hide]"
        "<details><summary>Orders</summary>army 1 -&gt; B1<br><s>war Gaul</s></details>"
    )
    told = forum("orders", "Rome", "-", post=post)
    assert "move 1 B1" in told and "accepted: 1. Not accepted: 0" in told
    assert "Rome & her *people*." in (export := forum("export")) and "plot" not in export


def test_the_receipt_has_all_that_is_published_and_the_sheet_has_what_was_withheld():
    begin()
    story = "The elders sat long by the fire, and spoke of the days when the river was wide. " * 2
    post = f"{story}Nobody came.\n\nSned the legoin to B1.\n[list][*]reserch currency[/list]"
    told = forum("orders", "Rome", "-", post=post)
    assert f"│ {story}Nobody came.\n" in told and "[*]" not in told
    assert "Neither played nor published:\n  ❓ “Sned the legoin to B1.”" in told
    forum("turn")
    assert "legoin" in latest("private/1*.bbcode") and "legoin" not in forum("export")


def test_a_story_too_long_to_check_is_withheld_and_the_marked_orders_count(monkeypatch):
    monkeypatch.setattr("engines.core.reading.posts.MAX_POST_STEPS", 3000)
    monkeypatch.setattr("bot.games.forum.pasted.MAX_POST_STEPS", 3000)
    begin()
    told = forum(
        "orders", "Rome", "-", post="Orders:\nmove 1 B1\n\n**Story**\n" + "Rain came.\n" * 40
    )
    assert "accepted: 1." in told and re.search(r"and \d+ more", told)


def test_a_private_message_gives_only_orders_and_a_story_leaves_them():
    begin()
    forum("orders", "Rome", "-", post="move 1 B1")
    assert "earlier post are dropped" in forum("orders", "Rome", "-", post="Cato laughs.")
    told = forum("orders", "Rome", "-", "--private", post="I shall betray them.\n\nmove 1 B1")
    assert "Nothing of it is published" in told and "Cato laughs." in forum("export")
    forum("orders", "Rome", "-", "--story", post="War with Gaul! [spoiler]A plot.[/spoiler]")
    assert "not both" in forum("orders", "Rome", "-", "--story", "--private", post="x", code=1)
    forum("turn")
    assert "“War with Gaul!”" in (report := latest("report.bbcode")) and "B1" in report
    assert not re.search("betray|plot|Cato", forum("export"))


def test_a_computer_seat_is_not_awaited_and_gets_no_sheet():
    seats = "--game=civilization", "--seat=Rome", "--computer=Gaul"
    assert "easy" in forum("new", *seats, "--level=genius", code=1)
    assert "Waiting for Rome." in begin("--computer=Gaul")
    forum("orders", "Rome", "-", post="move 1 B1")
    told = forum("turn")
    assert "caretaker" not in told and "1-Rome" in told and "2-Gaul" not in told
    assert "Gaul · computer" in forum("status")


def test_an_order_is_found_at_the_end_of_a_long_story():
    begin()
    story = "The elders sat long by the fire, and spoke of the days when the river was wide.\n\n"
    assert "accepted: 1." in forum("orders", "Rome", "-", post=story * 150 + "Move 1 to B1.")
    posts = [entry for entry in json.loads(forum("export"))["log"] if entry["kind"] == "post"]
    assert str(posts).count("the river was wide") == 150


def test_a_preview_gives_only_the_technologies_that_differ():
    begin()
    forum("edit", "add Rome crafts")
    told = forum("edit", "add Rome sailing; add Rome fishing", "--dry-run")
    assert re.search(r"Rome: technologies: \+ \w+, \+ \w+\n", told) and "crafts" not in told


def test_a_roll_is_overridden():
    begin()
    forum("orders", "Rome", "-", post="move 1 B1")
    forum("turn")
    result = "4+3" if "barbarians B1 = 3+4" in forum("rolls") else "3+4"
    forum("override", "barbarians B1", result, "--reason", "a cocked die")
    assert "corrected" in latest("report.bbcode") and "a cocked die" in latest("report.bbcode")


def test_a_move_waits_for_the_turn_and_can_be_replaced():
    mover = re.search(
        r"Waiting for (\w+)", forum("new", "--game=age-of-war", "--seat=A", "--seat=B")
    )
    forum("orders", mover[1], "-", post="queue Edo")
    assert "none of it" in forum("orders", mover[1], "-", post="drop\nsiege Atlantis")
    assert f"Waiting for {mover[1]}" in forum("status")
    forum("orders", mover[1], "-", post="drop")
    assert "caretaker" not in forum("turn")
    assert f"Waiting for {mover[1]}" in forum("status")
    assert len(json.loads(forum("export"))["steps"]) == 2


def test_a_command_that_fails_loses_nothing(monkeypatch):
    assert "no game" in forum("turn", code=1)
    assert "--seat" in forum("new", "--game=age-of-war", "--seat=A", code=1)
    assert not Path("g").exists()
    begin()
    assert "already has" in forum("new", "--game=age-of-war", "--seat=A", "--seat=B", code=1)

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        assert "No space left" in forum("turn", code=1)
    assert "Turn 4" in forum("status")
    assert sorted(file.name for file in Path("g").iterdir()) == ["000-start", "game.db"]
    assert "exists" in forum("move-out", "p.yaml", code=1)
    forum("move-out", "moving")
    assert "has moved" in forum("end", code=1)
    forum("move-in", "moving")
    assert "Turn 4" in forum("turn")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866"])
def test_a_post_is_read_however_it_was_saved(encoding):
    assert decode_prose("Строю армию\r\nв Риме".encode(encoding)) == "Строю армию\nв Риме"
    assert decode_prose("“Café” – fine".encode("cp1252")) == "“Café” – fine"


def test_the_next_position_as_yaml_is_the_json_and_resolves_again():
    position = json.dumps(skirmish(orders={"Rome": ["move 1 B1"]}))
    text = run("resolve", "-", "--yaml", post=position)
    as_json = run("resolve", "-", "--json", post=position)
    assert json.loads(json.dumps(yaml.safe_load(text))) == json.loads(as_json)
    assert "\n- P P P P P\n" in text
    assert run("resolve", "-", post=text) == run("resolve", "-", post=as_json)
