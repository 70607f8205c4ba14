"""A game that one version of an engine stored opens, plays on and verifies in the next."""

import gzip
import json
from pathlib import Path

import pytest
from pydantic import BaseModel, computed_field

from bot.games.gm.corrections import End
from bot.games.stored.upgrade import read_engine, read_events, read_state
from bot.reports.text.voice import Voice
from engines.civilization import ENGINE as CIVILIZATION
from engines.core import catalogue
from engines.core.dice import Dice
from engines.core.displays import Forecast, Standing
from engines.core.engine import Engine, Outcome
from engines.core.events import Event
from engines.core.forms import FileModel
from engines.core.phrases import Phrase, Refusal
from engines.core.seats import Progress, View
from tests.hosted import Host, verified

FORMAT_1 = Path(__file__).parents[3] / "fixtures" / "format-1"


class Rules(FileModel):
    sides: int


class Purse(BaseModel):
    turn: int = 1
    names: tuple[str, ...]
    gold: int = 0


class Dug(Event):
    gold: int

    def tell(self, view):
        return Phrase("done")


class Mine(Engine):
    name = command = "mine"
    simultaneous, players, orders = True, range(2, 3), ()
    rules_type, state_type, events = Rules, Purse, (Dug,)

    @classmethod
    def standard_as_written(cls):
        return {"sides": 6}

    def begin(self, names, dice):
        return Outcome(self.state_type(names=names))

    def progress(self, state):
        return Progress(state.turn, state.names, (0, 1))

    def resolve(self, state, orders, dice):
        (found,) = dice.throw("dig", sides=self.rules.sides)
        after = Purse(turn=state.turn + 1, names=state.names, gold=state.gold + found)
        return Outcome(after, [Dug(gold=found)])

    def view(self, state, viewer):
        return View(seat=viewer, progress=self.progress(state))

    def forecast(self, view, orders):
        return Forecast([])

    def computer(self, view, rng, level):
        return []

    def standings(self, view):
        return [Standing(0, 0), Standing(1, 0)]


class PricedRules(Rules):
    shovel: int


class Wallet(BaseModel):
    turn: int = 1
    names: tuple[str, ...]
    coins: int = 0


class Found(Event):
    coins: int


class RenamedMine(Mine):
    """`gold` is now `coins`, and digging has a price."""

    version = 2
    rules_type, state_type, events = PricedRules, Wallet, (Found,)

    @classmethod
    def upgrade(cls, part, data, version):
        if part == "ruleset":
            data["shovel"] = 0
        elif part == "state":
            data["coins"] = data.pop("gold")
        elif data["kind"] == "dug":
            data = {"kind": "found", "facts": {"coins": data["facts"]["gold"]}}
        return data

    def resolve(self, state, orders, dice):
        found = dice.throw("dig", sides=self.rules.sides)[0] - self.rules.shovel
        after = Wallet(turn=state.turn + 1, names=state.names, coins=state.coins + found)
        return Outcome(after, [Found(coins=found)])


class RicherMine(RenamedMine):
    """The same step resolves differently."""

    version = 3

    @classmethod
    def upgrade(cls, part, data, version):
        return super().upgrade(part, data, version) if version == 1 else data

    def resolve(self, state, orders, dice):
        return super().resolve(state.model_copy(update={"coins": state.coins + 9}), orders, dice)


@pytest.fixture
def release(monkeypatch):
    return lambda engine: monkeypatch.setitem(catalogue.installed(), engine.name, engine)


def said(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return Voice().plain(caught.value.phrase)


def test_a_game_lives_through_a_renamed_key_a_new_price_and_a_new_rule(release):
    release(Mine)
    host = Host()
    host.begin("mine")
    host.resolve()
    with host.game() as game:
        gold = game.state.gold

    release(RenamedMine)
    with host.game() as game:
        assert (game.state.coins, game.engine.rules.shovel) == (gold, 0)
        assert game.history[1].events == [Found(coins=gold)]
    host.resolve()
    host.correct(End(reason="bed"))
    export = host.export()
    assert "gold" in export["steps"][1]["state"] and "coins" in export["steps"][2]["state"]
    verdict = verified(export)
    assert (verdict.replayed, verdict.limits, verdict.seal) == (3, [], export["seal"])

    release(RicherMine)
    verdict = verified(export)
    assert (verdict.replayed, verdict.rolls, verdict.seal) == (1, 2, export["seal"])
    assert "could not be replayed: 2" in Voice().plain.lines(verdict.limits)
    export["steps"][2]["state"]["coins"] += 1
    assert "step 2 (turn 2). It does not match its seal" in said(verified, export)
    export["steps"][1]["rolls"][0]["result"] = "7"
    assert "dig = 7" in said(verified, export)

    release(Mine)
    assert "stored by version 2" in said(verified, host.export())


def test_an_earlier_version_number_excuses_nothing(release):
    release(Mine)
    host = Host()
    host.begin("mine")
    release(RenamedMine)
    host.resolve()
    host.correct(End(reason="bed"))
    export = host.export()
    step = export["steps"][1]
    step["engine_version"], step["state"]["gold"] = 1, step["state"].pop("coins")
    assert "does not match its seal" in said(verified, export)


def test_format_1_verifies_after_a_version_rises_and_a_change_is_still_caught(monkeypatch):
    monkeypatch.setattr(CIVILIZATION, "version", CIVILIZATION.version + 1)
    old = json.loads(gzip.decompress((FORMAT_1 / "civilization.json.gz").read_bytes()))
    assert verified(old).replayed == len(old["steps"])
    old["steps"][2]["state"]["stocks"][0]["wealth"] = 999
    assert "step 2 " in said(verified, old)


def test_an_unknown_stored_key_is_named_at_any_depth():
    engine, version = CIVILIZATION.standard(), CIVILIZATION.version
    state = engine.begin(["Rome", "Gaul"], Dice("", "")).state.model_dump(mode="json")
    state["stocks"][1]["gold"] = 3
    assert "stocks.1.gold" in said(read_state, engine, json.dumps(state), version)
    rules = engine.rules.model_dump(mode="json")
    rules["start"]["mana"] = 1
    assert "start.mana" in said(read_engine, CIVILIZATION, json.dumps(rules), version)
    mine = Mine.standard()
    assert "dug.ore" in said(
        read_events, mine, [{"kind": "dug", "facts": {"gold": 1, "ore": 1}}], 1
    )
    assert "dragon" in said(read_events, mine, [{"kind": "dragon", "facts": {}}], 1)
    assert "shovel" in said(read_engine, RenamedMine, '{"sides": 6}', 2)


def test_a_computed_field_is_no_unknown_key():
    class Counted(Purse):
        @computed_field
        def double(self) -> int:
            return 2 * self.gold

    engine, state = Mine(Rules(sides=6)), Counted(names=(), gold=2)
    engine.state_type = Counted
    assert read_state(engine, state.model_dump_json(), 1) == state
