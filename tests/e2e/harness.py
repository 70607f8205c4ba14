"""The real client on simcord. Every test that touches Discord goes through here."""

import json
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count

import simcord
import yaml
from simcord.http import router

import bot
from tests.e2e.discord_limits import Limits
from tests.e2e.lock_guard import guard_write_lock

DAY = timedelta(days=1)
HOUR = timedelta(hours=1)


def text_of(message):
    cards = (text for embed in message.embeds for text in (embed.title, embed.description) if text)
    return "\n".join([message.content, *cards])


def components_of(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [component for row in rows for component in row["components"]]


def labels_of(message):
    return [part["label"] for part in components_of(message) if "label" in part]


class Answer:
    """All that one interaction got back."""

    def __init__(self, result):
        assert result.acknowledged
        self.result = result
        self.messages = [message for message in (result.response, *result.followups) if message]
        self.text = "\n".join(map(text_of, self.messages))

    @property
    def message(self):
        return self.messages[-1]

    @property
    def box(self):
        """The field of the text box that it opened."""
        [row] = self.result.modal["components"]
        return row.get("component") or row["components"][0]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text


class Person:
    def __init__(self, world, actor):
        self.world, self.actor, self.id = world, actor, actor.id
        self.locale = "en-US"

    async def _act(self, action, /, *args, **options):
        world = self.world
        world.locale, world.limits.started = self.locale, time.process_time()
        return await action(*args, **options)

    async def __call__(self, command, /, at=None, **options):
        channel = at or self.world.channel
        answer = Answer(await self._act(self.actor.slash, channel, command, **options))
        assert answer.messages and all(message.ephemeral for message in answer.messages)
        return answer

    async def complete(self, command, option, typed="", /, **filled):
        channel = self.world.channel
        choices = await self._act(
            self.actor.autocomplete, channel, command, option, typed, **filled
        )
        return {choice["value"]: choice["name"] for choice in choices}

    async def click(self, message, label, part=None):
        """`label` may be any part of a button's label, or of a select's option."""
        message = message.message if isinstance(message, Answer) else message
        actor, parts = self._actor_at(message), [part] if part else components_of(message)
        for part in sorted(parts, key=lambda part: part.get("label") != label):
            if label in part.get("label", ""):
                return Answer(await self._act(actor.click, message, custom_id=part["custom_id"]))
            for option in part.get("options", ()):
                if label in option["label"]:
                    values, custom_id = [option["value"]], part["custom_id"]
                    return Answer(
                        await self._act(actor.select, message, values, custom_id=custom_id)
                    )
        raise AssertionError(f"no {label!r} in {parts}, under {text_of(message)!r}")

    def _actor_at(self, message):
        channel_id = getattr(message, "channel_id", None) or message.channel.id
        in_dm = self.world.env.backend.get_channel(channel_id).guild_id is None
        return self.actor.user if in_dm else self.actor

    async def submit(self, shown, text, on=None):
        actor = self._actor_at(on) if on else self.actor
        values = {shown.box["custom_id"]: text}
        return Answer(await self._act(actor.submit_modal, shown.result, values))

    async def open_box(self, command, /, **options):
        return Answer(await self._act(self.actor.slash, self.world.channel, command, **options))

    async def confirm(self, command, /, **options):
        return await self.click(await self(command, **options), "Confirm")

    @property
    def dms(self):
        return self.actor.user.dm_channel.history()


class World:
    def __init__(self, env, url, limits, secrets):
        self.env, self.url, self.limits, self._secrets = env, url, limits, secrets
        self.locale, self.discord = "en-US", limits.behaviour
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("war")
        self.gm, self.alice, self.bob, self.carol = map(
            self.person, ("gm", "alice", "bob", "carol")
        )
        self._tap(env.bot)

    def person(self, name, guild=None, **options):
        return Person(self, (guild or self.guild).add_member(self.env.create_user(name), **options))

    def _tap(self, client):
        client.runtime.service.new_secret = lambda: f"{next(self._secrets):064x}"
        client.runtime.service.new_salt_key = lambda: "key"
        parsers = client._connection.parsers
        parse = parsers["INTERACTION_CREATE"]
        parsers["INTERACTION_CREATE"] = lambda data: parse(data | {"locale": self.locale})

    @property
    def client(self):
        return self.env.bot

    @property
    def service(self):
        return self.client.runtime.service

    @property
    def now(self):
        return self.env.now()

    def open_game(self, game_id=1):
        return self.service.reading(game_id, self.now)

    def game(self, game_id=1):
        with self.open_game(game_id) as game:
            return game.row

    def seat(self, name):
        with self.open_game() as game:
            return game.seat_named(name)

    def posts(self, holding="", channel=None):
        history = (channel or self.channel).history()
        return [m for m in history if not m.flags.ephemeral and holding in text_of(m)]

    def last(self, holding=""):
        return self.posts(holding)[-1]

    def pinged(self, holding):
        """Who the latest message with that text was allowed to ping."""
        sent = [r.json for r in self.env.http_requests if r.method == "POST" and r.json]
        payload = [p for p in sent if holding in (p.get("content") or "")][-1]
        return {int(user) for user in payload["allowed_mentions"].get("users", ())}

    def file(self, message, name=""):
        [attachment] = [a for a in message.attachments if name in a.filename]
        return self.env.backend.cdn.get(attachment.url)

    async def export(self):
        return json.loads(self.file((await self.gm("game export")).message))

    async def wait(self, span):
        await self.env.advance_time(span.total_seconds())
        await self.tick()

    async def tick(self):
        with self.env.time_context():
            await self.client.tick()
        await self.env.settle()

    async def restart(self, after=timedelta(0)):
        old = self.service.database
        await self.env.advance_time(after.total_seconds())
        await self.env.restart_bot(bot.create_bot(self.url))
        old.close()
        self._tap(self.client)

    async def begin(self, game="civilization", computers=0, players=None, **options):
        """Alice plays Rome and Bob plays Gaul, unless `players` maps people to other names."""
        if "position" in options:
            text = yaml.safe_dump(options.pop("position"), sort_keys=False)
            options["rules"] = ("position.yaml", text.encode())
        assert "is open" in await self.gm("game create", game=game, **options)
        players = {self.alice: "Rome", self.bob: "Gaul"} if players is None else players
        for person, name in players.items():
            assert "You play" in await person("game join", name=name)
        if computers:
            await self.gm("game add-computer", count=computers)
        assert "has begun" in await self.gm("game start")

    async def finish_turn(self, *people):
        for person in people or (self.alice, self.bob):
            await person("ready")


@asynccontextmanager
async def open_world(url, monkeypatch):
    limits = Limits(router.dispatch)
    guard_write_lock(monkeypatch, limits.faults)
    monkeypatch.setattr(router, "dispatch", limits)
    async with simcord.run(bot.create_bot(url), settle_timeout=60) as env:
        world = World(env, url, limits, count(1))
        try:
            yield world
        finally:
            world.service.database.close()
    assert not limits.faults, limits.faults


def skirmish(**changes):
    """A small position at turn 4, with unexplored land between two nations."""
    position = {
        "engine": "civilization",
        "turn": 4,
        "map": ["P P P P P", "P F M F P"],
        "cells": {
            "A1": {"owner": "Rome", "city": "Roma"},
            "E1": {"owner": "Gaul", "city": "Paris"},
        },
        "nations": {
            "Rome": {
                "wealth": 7,
                "production": 3,
                "food": 1,
                "science": 2,
                "units": {1: "army A1"},
            },
            "Gaul": {"wealth": 31, "science": 2, "units": {1: "army E1"}},
        },
    }
    return position | changes
