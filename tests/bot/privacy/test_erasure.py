"""Erasure leaves nothing of a person, and everyone else's games whole."""

import json
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import JSON, BigInteger
from sqlmodel import SQLModel, select
from typer.testing import CliRunner

from bot.cli.main import app
from bot.games import upkeep
from bot.games.export.file import read_export
from bot.games.gm import actions, events, previews, rulings
from bot.games.gm.corrections import Edit, End, OverrideRoll
from bot.games.play import lobby, turns
from bot.games.press import letters, notes, petitions, posts, profiles, rolls, votes
from bot.games.privacy import retention, traces
from bot.games.privacy.erasure import erase_person
from bot.games.privacy.retention import DataPolicy
from bot.games.stored.history import unpack
from bot.reports import parts, status
from bot.reports.chronicle import chronicle
from bot.reports.outbox.notices import render_notice
from bot.reports.text.voice import Voice
from bot.store.tables import Game
from tests.e2e.harness import skirmish
from tests.hosted import PEOPLE, Host, verified

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "turnkeeper.db"

REWRITTEN = """game.gms chair.user_id chair.owner
    chair.named_after chair.former chair.barred chair.orders
    chair.undo chair.offers logentry.user_id logentry.facts seal.personal letter.recipient"""
IMPERSONAL = """game.guild_id game.channel_id game.current_in game.settings game.secrets game.unseen
    game.last_message_id game.hidden_steps chair.unread chair.muted logentry.audience letter.id
    letter.guild_id letter.sent letter.sending letter.sending_after letter.left_out
    leagueupdate.guild_id posted.channel_id posted.message_ids"""


def test_erasure_knows_every_column_that_could_hold_a_user_id():
    """A new one must be erased in `bot/games/privacy`, or hold no id. Then list it above."""
    unknown = {
        f"{table.name}.{column.name}"
        for table in SQLModel.metadata.sorted_tables
        if table.name in ("chair", "logentry") or "user_id" not in table.c  # Else rows are deleted.
        for column in table.c
        if isinstance(column.type, BigInteger | JSON)
    }
    assert unknown - {*REWRITTEN.split(), *IMPERSONAL.split()} == set()


def everything_in(host):
    """Every table with its steps unpacked, and the bytes of the database's files."""
    with host.database.reading() as session:
        tables = SQLModel.metadata.sorted_tables
        cells = [c for t in tables for row in session.connection().execute(t.select()) for c in row]
    text = " ".join(unpack(c).decode() if isinstance(c, bytes) else repr(c) for c in cells)
    file = host.database.file
    files = file.parent.glob(f"{file.name}*") if file else ()
    return text.encode() + b"".join(file.read_bytes() for file in files)


def assert_gone(host, user_id, *words):
    stored = everything_in(host)
    assert user_id.to_bytes(8, "big") not in stored
    assert [
        word for word in (str(user_id), *words) if word.lower().encode() in stored.lower()
    ] == []


def assert_all_is_shown(host, game_id):
    with host.game(game_id) as game:
        assert status.gm_log(game, parts.voice_for(game)) and status.status(
            game, parts.voice_for(game)
        )
        for item in traces.outbox_items(game)[-12:]:
            if '"words"' in item.notice:
                render_notice(game, item)


@pytest.fixture
def host(request):
    host = Host(request.getfixturevalue(getattr(request, "param", "sqlite_url")))
    yield host
    host.database.close()


def test_a_player_and_a_gm_are_erased_from_finished_running_and_unstarted_games(host):
    alys, gwen = PEOPLE["Alys"], PEOPLE["Gwen"]
    for engine in ("civilization", "hector-achilles", "age-of-war"):
        host.begin(
            engine, names=(None, "Gaul"), **({"size": 6} if engine == "civilization" else {})
        )
        host.do("Alys", profiles.change, None, "Queen Zenobia")
        host.do("Alys", posts.post, "The xylophones advance")
        host.do("Alys", letters.send, "A quince for you", "Gaul")
        host.do("Alys", petitions.submit, "I want a zeppelin")
        host.do("Alys", rolls.roll, "2d6", "for the quagga")
        host.do("Alys", notes.rewrite, "Betray the yak")
        host.do("Bors", posts.post, f"I defy <@{alys}>")
        host.do("Gwen", actions.appoint, alys, False)
        host.resolve()
        if engine == "civilization":
            host.correct(host.do("Gwen", events.read, "An ibex", "A wombat", "", None, 9))
            host.do("Bors", votes.propose, "gm", f"<@{gwen}>")
            host.correct(Edit(text="set ALYS wealth 9", reason="an okapi"))
            with host.game() as game:
                last = game.history[1].record.rolls[0].result.split(", ")[-1]
            host.correct(OverrideRoll(roll="initiative", result=last, reason="a narwhal"))
            host.correct(
                host.do("Gwen", rulings.read, "1", "A tapir", "set Alys wealth 1", "", "", "", True)
            )
            host.correct(End(reason="a dugong"))
    host.game_id += 1
    host.service.create(host.caller("Gwen"), host.now, lobby.Plan("civilization"))
    host.do("Alys", lobby.join, None)
    host.do("Gwen", previews.propose, End(reason="a dugong"))
    host.service.prefer(host.caller("Alys"), "ru", "dm")
    seal = host.export(1)["seal"]
    with host.database.reading() as session:
        copy = json.dumps(traces.copy_for(session, alys))
    written = "Zenobia", "xylophones", "quince", "zeppelin", "quagga", "Betray the"
    assert all(word in copy for word in written) and "defy" not in copy

    erased = erase_person(host.service, host.now, alys, ["Alys"])
    assert (erased.game_ids, erased.names_kept) == ([1, 2, 3, 4], [])
    assert_gone(host, alys, "Alys", *written)
    with host.game(2) as game:
        assert game.seats[0].vacant and game.names == ["Anonymous1", "Gaul"]
    for host.game_id in (2, 3):
        host.resolve()
        host.correct(End(reason="a dugong"))
        assert verified(host.export()).seal

    erase_person(host.service, host.now, gwen)
    assert_gone(host, gwen, "Gwen", "okapi", "narwhal", "dugong", "ibex", "wombat", "tapir")
    for game_id in (1, 2, 3):
        assert "that were erased" in Voice().lines(verified(host.export(game_id)).limits)
        assert_all_is_shown(host, game_id)
    assert_all_is_shown(host, 4)
    assert verified(host.export(1)).seal == seal
    assert "I defy" in chronicle(read_export(json.dumps(host.export(1)).encode()))


on_both = pytest.mark.parametrize("host", ["sqlite_url", "postgres_url"], indirect=True)


@on_both
def test_a_name_that_the_dice_depend_on_is_kept_and_said_to_be(host, tiny_game):
    host.service.new_secret = lambda: "0" * 64  # Under another name, a die may fall alike.
    host.begin("pearls", names=(None, "Gaul"))
    host.correct(End(reason="bed"))
    assert erase_person(host.service, host.now, PEOPLE["Alys"]).names_kept == ["Alys"]
    assert_gone(host, PEOPLE["Alys"])
    assert verified(host.export()).seal


def test_the_host_erases_a_gm_from_format_1_games(tmp_path):
    host = Host(url := f"sqlite:///{shutil.copy(FORMAT_1, tmp_path)}")
    with host.game(1) as game:
        [gm] = game.row.gms

    def end(game):
        end, caller = End(reason="bed"), host.caller("Bors")
        end.make(game, caller, end.work_out(game, caller), None)

    def end_under_format_1(game):
        game.row.status, game.row.revealed = "over", len(game.row.secrets)
        game.log(host.caller("Bors"), "end", reason="bed")

    host.service.apply(1, host.now, end)
    host.service.apply(2, host.now, end_under_format_1)
    seal = verified(host.export(1)).seal
    result = CliRunner().invoke(app, ["erase", "--user", str(gm)], env={"DATABASE_URL": url})
    assert "were in: 3" in result.stdout
    assert_gone(host, gm, "a prize", "a slip", "cocked die", "still in the outbox")
    assert verified(host.export(1)).seal == seal
    verdict = verified(host.export(2))
    assert "no seal vouches" in Voice().lines(verdict.limits)
    host.service.apply(3, host.now, lambda game: turns.play_on(game, forced=True))
    host.service.apply(3, host.now, end)
    assert verified(host.export(3)).seal
    host.database.close()


@on_both
def test_games_are_deleted_only_when_and_where_the_host_says(host):
    def kept_after(days, **policy):
        retention.sweep(host.service, host.now + timedelta(days), DataPolicy(**policy))
        with host.database.reading() as session:
            return list(session.exec(select(Game.id).order_by(Game.id)))

    for host.guild_id in (1 << 22, 2 << 22, 3 << 22, 4 << 22):
        host.begin("civilization", skirmish())
        host.do("Alys", notes.rewrite, "Betray the yak")
    host.correct(End(reason="bed"))
    for guild_id in (1 << 22, 2 << 22):
        upkeep.leave_server(host.service, host.now, guild_id)
    upkeep.rejoin_servers(host.service, host.now, {2 << 22})
    month = timedelta(30)
    assert (
        kept_after(9999) == kept_after(29, keep_finished=month, keep_removed=month) == [1, 2, 3, 4]
    )
    assert kept_after(31, keep_removed=month) == [2, 3, 4]
    assert kept_after(31, keep_finished=month) == [2, 3]
    upkeep.rejoin_servers(host.service, host.now, {3 << 22}, complete=True)
    assert kept_after(31, keep_removed=month) == [3]
    env = {"DATABASE_URL": host.database.url.render_as_string(hide_password=False)}
    assert "either" in CliRunner().invoke(app, ["erase"], env=env).stderr
    assert (
        "deleted: 1" in CliRunner().invoke(app, ["erase", "--server", str(3 << 22)], env=env).stdout
    )
    assert_gone(host, PEOPLE["Alys"], "Betray the", "Roma")
