"""Everything that an export tells is under the seal that the channel was shown."""

import copy
import gzip
import json
import tracemalloc
from pathlib import Path

import pytest
from sqlmodel import select
from typer.testing import CliRunner

from bot.cli.main import app
from bot.games.export import sealing
from bot.games.export.file import read_export
from bot.games.gm import actions
from bot.games.gm.corrections import Edit, End, Rollback
from bot.games.play import turns
from bot.games.press import posts
from bot.games.stored.records import Override
from bot.games.stored.seals import format_1_seal, rules_digest
from bot.reports import export_files
from bot.reports.text.voice import Voice
from bot.store.tables import OutboxItem
from engines.core.phrases import Refusal
from tests.e2e.harness import skirmish
from tests.hosted import PEOPLE, Host, verified

FORMAT_1 = Path(__file__).parents[3] / "fixtures" / "format-1"


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    """A game that finished twice. Steps: 0 begins, 1 ends it, 2 rolls back, 3 edits, 4 ends it."""
    host = Host(f"sqlite:///{tmp_path_factory.mktemp('db')}/game.db")
    host.begin("civilization", skirmish(turn=20))
    host.resolve()
    host.correct(Rollback(turn=20, reason="once more"))
    host.do("Alys", posts.post, f"Beware, <@{PEOPLE['Bors']}>")
    host.do("Gwen", actions.appoint, PEOPLE["Bors"], False)
    host.correct(Edit(text="set Rome wealth 500", reason="a prize"))
    host.resolve()
    host.do("Gwen", actions.announce, "Said after the seal")
    yield host
    host.database.close()


def failure(document):
    with pytest.raises(Refusal) as caught:
        verified(document)
    return Voice().plain(caught.value.phrase)


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(item, (*path, key))
    else:
        yield path, data


def test_it_verifies_with_the_channels_seal_even_with_sorted_keys(twice):
    verdict = verified(twice.export(), sort_keys=True)
    with twice.game() as game:
        notices = game.session.exec(select(OutboxItem.notice).order_by(OutboxItem.id))
        assert verdict.seal in [notice for notice in notices if "dice-revealed" in notice][-1]
    assert not verdict.limits and "after the seal" not in json.dumps(twice.export())


def test_no_value_can_be_changed(twice):
    honest, tried = twice.export(), set()
    for path, value in leaves(honest):
        deep = path[0] in ("ruleset", "position", "personal") or path[0] == "steps"
        kind = tuple(key for key in path[: 3 if deep else None] if isinstance(key, str))
        kind = kind[:1] if path[0] in ("ruleset", "position") else kind
        kind = (path[0], path[-1]) if path[0] == "personal" else kind
        if kind in tried:
            continue
        tried.add(kind)
        forged = holder = copy.deepcopy(honest)
        for key in path[:-1]:
            holder = holder[key]
        if isinstance(value, str):
            holder[path[-1]] = value.replace("2026", "2025") if "2026-" in value else f"{value}x"
        else:
            holder[path[-1]] = not value if isinstance(value, bool) else (value or 0) + 1
        with pytest.raises(Refusal):
            verified(forged)
            pytest.fail(f"{path} is not sealed")
    assert len(tried) > 40


def test_the_known_forgeries_fail(twice):
    honest = twice.export()
    log, steps = honest["log"], honest["steps"]
    first_ending = [step | {"abandoned": step["step"] > 1} for step in steps]
    assert "place" in failure(honest | {"head": 1, "steps": first_ending})
    assert "seats" in failure(honest | {"seats": honest["seats"][::-1]})
    assert "entry 0" in failure(honest | {"log": log[1:]})
    assert "seal" in failure(honest | {"log": log[:-1]})
    assert "entry" in failure(honest | {"log": [*log, log[0]]})
    assert "seal" in failure(honest | {"seal": None, "personal": {}})
    text = json.dumps(honest)
    swapped = text.replace("Rome", "@@").replace("Gaul", "Rome").replace("@@", "Gaul")
    assert "FAILED" in failure(json.loads(swapped))
    assert "@0" in failure(json.loads(text.replace(f"<@{PEOPLE['Bors']}>", f"<@{PEOPLE['Alys']}>")))

    # Claiming an erasure lets no other words in, and a forger's own seals are not the channel's.
    forged = json.loads(text.replace("Beware", "Surrender"))
    [path] = [path for path in forged["personal"] if path.endswith("facts.text")]
    del forged["personal"][path]["salt"]
    assert path in failure(forged)
    resealed = read_export(json.dumps(honest | {"name": "Peace"}).encode())
    assert sealing.game_seal(resealed) != honest["seal"]


def test_a_roll_that_the_host_fixed_on_an_ordinary_step_is_caught(monkeypatch):
    def cheat(engine, state, record, secrets, play=turns.play):
        quiet = {"was": "", "result": "", "by": "", "user_id": 0, "reason": "", "secret": False}
        record.overrides = [Override(roll="initiative", typed="Gaul", **quiet)]
        return play(engine, state, record, secrets)

    host = Host()
    host.begin("civilization", skirmish(turn=20))
    monkeypatch.setattr(turns, "play", cheat)
    host.resolve()
    assert host.export()["steps"][1]["rolls"][0]["fixed"]
    assert "step 1 (turn 20). It does not use the dice" in failure(host.export())


def test_an_entry_that_is_never_public_changes_no_export(tmp_path):
    def export_after(whisper):
        host = Host()
        host.service.new_secret = host.service.new_salt_key = lambda: "0" * 64
        host.begin("civilization", skirmish())
        host.do("Alys", whisper)
        early = host.export()
        host.correct(End(reason="bed"))
        return early, host.export()

    def whisper(**options):
        return lambda game, by: game.entries.add(by, "note", {"text": "hush"}, **options)

    plain = export_after(lambda *_: None)
    assert export_after(whisper(audience=(0,), ever_public=False)) == plain
    early, late = export_after(whisper(audience=(0,)))
    assert early == plain[0] and "hush" in json.dumps(late) and verified(late).seal


@pytest.mark.parametrize("file", sorted(FORMAT_1.glob("*.gz")), ids=lambda file: file.name)
def test_format_1_passes_sorted_and_says_what_it_cannot_vouch_for(file):
    old = json.loads(gzip.decompress(file.read_bytes()))
    verdict = verified(old, sort_keys=True)
    assert verdict.seal == old["steps"][-1]["seal"]
    assert "the times, the log" in Voice().plain.lines(verdict.limits)
    assert "seats" in failure(old | {"seats": old["seats"][::-1]})
    # Once a step claims an erasure, a seal that was merely copied in must not be shown.
    anonymous = json.loads(json.dumps(old).replace("Rome", "Anonymous1"))
    assert verified(anonymous).seal is None
    old["steps"][0]["engine_version"] = 0
    assert "version 0" in failure(old)


def test_a_format_1_position_with_house_rules_passes_sorted():
    added = {name: {"era": "ancient"} for name in ("zithers", "abaci", "masks")}
    host = Host()
    host.begin("civilization", skirmish(turn=20, rules={"technologies": added}))
    host.resolve()
    old = host.export() | {"format": 1}
    for key in ("seal", "personal", "key_order", "engine_version"):
        del old[key]
    seal = rules_digest(old["ruleset"])
    for step, read in zip(old["steps"], read_export(json.dumps(old).encode()).steps, strict=True):
        del step["format"]
        seal = step["seal"] = format_1_seal(seal, step["parent"], read.stored_record, step["state"])
    assert verified(old, sort_keys=True).seal == seal


@pytest.mark.parametrize(("steps", "pack"), [(100_000, True), (100_000, False), (40_000, False)])
def test_empty_steps_are_refused_cheaply(steps, pack):
    data = json.dumps({"turnkeeper": "export", "format": 1, "steps": [{}] * steps}).encode()
    tracemalloc.start()
    with pytest.raises(Refusal):
        read_export(gzip.compress(data) if pack else data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * 2**20


def test_a_large_export_is_built_once_and_comes_in_parts_or_from_the_host(
    twice, tmp_path, monkeypatch
):
    def run(*arguments):
        return CliRunner().invoke(app, arguments, env={"DATABASE_URL": str(twice.database.url)})

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(export_files, "FILE_LIMIT", 4000)
    with twice.game() as game:
        first, again = (export_files.export_messages(game, Voice()) for _ in range(2))
        assert len(first) > 1 and first[0].files[0] is again[0].files[0]
        for [file] in (message.files for message in first):
            Path(file.name).write_bytes(file.data)
        export_files._built.clear()
        monkeypatch.setattr(export_files, "MOST_PARTS", 1)
        with pytest.raises(Refusal, match="needs-the-host"):
            export_files.export_messages(game, Voice())
    assert twice.export()["seal"] in run("verify", "export.json.gz.001").stdout
    assert run("export", "1").exit_code == 0
    assert json.loads(Path("export.json").read_bytes()) == twice.export()
    assert "no game 2" in run("export", "2").stderr
    assert "is a game's export" in run("resolve", "export.json").stderr
    assert twice.database.file.stat().st_mode & 0o077 == 0


def test_changing_a_running_game_does_not_buy_a_costly_export_again(monkeypatch):
    monkeypatch.setattr(export_files, "COSTLY_BYTES", 100)
    host = Host()
    host.begin("civilization", skirmish())

    def ask():
        with host.game() as game:
            return export_files.export_messages(game, Voice())[0].files[0].data

    ask()
    host.do("Alys", posts.post, "Hear me")
    with pytest.raises(Refusal, match="too-soon"):
        ask()
    host.now += export_files.REBUILD_AFTER
    assert b"Hear me" in ask()
