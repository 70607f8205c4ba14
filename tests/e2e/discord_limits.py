"""The limits that Discord enforces and simcord does not."""

import re
import time
from datetime import timedelta
from json import dumps

import discord
from simcord.backend.errors import BackendError

from tests.e2e.discord_behaviour import Behaviour

FILE_BYTES = 10 * 2**20
NONCE_MEMORY = timedelta(minutes=5)
ACK_SECONDS = 3
CHANNEL_TYPES = {0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15}
NAME = re.compile(r"[-_\w]{1,32}")


def check_command(command, depth=0):
    """Gives its characters, counting each field's longest translation."""
    names = [command["name"], *(command.get("name_localizations") or {}).values()]
    texts = [command["description"], *(command.get("description_localizations") or {}).values()]
    assert all(NAME.fullmatch(name) and name == name.lower() for name in names), names
    assert all(1 <= len(text) <= 100 for text in texts), texts
    options, choices = command.get("options") or [], command.get("choices") or []
    assert len(options) <= 25 and len(choices) <= 25, names
    assert not (choices and command.get("autocomplete")), names
    for locale in {None, *(key for o in options for key in o.get("name_localizations") or {})}:
        shown = [(o.get("name_localizations") or {}).get(locale, o["name"]) for o in options]
        assert len(set(shown)) == len(shown), shown
    assert set(command.get("channel_types", ())) <= CHANNEL_TYPES, names
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True), names
    size = max(map(len, names)) + max(map(len, texts))
    for choice in choices:
        labels = [choice["name"], *(choice.get("name_localizations") or {}).values()]
        assert all(1 <= len(label) <= 100 for label in labels), labels
        size += max(map(len, labels)) + len(str(choice["value"]))
    size += sum(check_command(option, depth + 1) for option in options)
    assert depth or size <= 8000, (names, size)
    return size


def check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= len(choice["name"]) <= 100 and 1 <= len(choice["value"]) <= 100, choice


def check_message(message):
    """A client shows a mention that does not ping as a raw id, and half a span as a backtick."""
    embeds = message.get("embeds") or []
    assert not re.search(r"<@!?\d+>", dumps(embeds)), embeds
    pinged = map(str, (message.get("allowed_mentions") or {}).get("users", ()))
    assert {*re.findall(r"<@!?(\d+)>", message.get("content") or "")} <= {*pinged}, message
    for text in (message.get("content"), *(embed.get("description") for embed in embeds)):
        assert re.sub(r"\\.|`[^`]*`", "", text or "").count("`") == 0, text


class Limits:
    """Stands between the client and simcord. The bot would swallow an assertion, so it is kept."""

    def __init__(self, dispatch):
        self._dispatch = dispatch
        self.faults = []
        self.behaviour = Behaviour()
        self.after_request = lambda method, path: None
        self.started = None
        self._nonces = {}

    def __call__(self, backend, method, path, *, json=None, files=None, **rest):
        try:
            self._check(method, path, json, files or [])
        except AssertionError as fault:
            self.faults.append(fault)
        self.behaviour.check(backend, method, path, json)
        channel = re.fullmatch(r"/channels/(\d+)/messages", path) if method == "POST" else None
        if channel:
            self._check_permissions(backend, int(channel[1]), json, files)
            seen = self._nonces.get(json.get("nonce"))
            if seen and discord.utils.utcnow() - seen[0] < NONCE_MEMORY:
                return seen[1]
        if method == "GET" and path.endswith("/messages") and "after" in rest["params"]:
            # Discord gives the first messages after that one, where simcord gives the latest.
            every = self._dispatch(backend, method, path, params=rest["params"] | {"limit": 10**6})
            return every[-int(rest["params"]["limit"]) :]
        answer = self._dispatch(backend, method, path, json=json, files=files, **rest)
        if channel and json.get("enforce_nonce"):
            self._nonces[json["nonce"]] = discord.utils.utcnow(), answer
        self.after_request(method, path)
        return answer

    def _check(self, method, path, json, files):
        if method == "PUT" and path.endswith("/commands"):
            for command in json:
                check_command(command)
                # Without these, commands also appear where the bot is absent.
                assert command["integration_types"] == [0] and command["contexts"] in ([0], [0, 1])
        if path.endswith("/callback"):
            # CPU time, so that a busy test machine cannot fail this.
            assert self.started is None or time.process_time() - self.started < ACK_SECONDS
            if json["type"] == 8:
                check_choices(json["data"]["choices"])
        for file in files:
            assert len(file.fp.getvalue()) <= FILE_BYTES, file.filename
        if isinstance(json, dict):
            check_message(json.get("data") or json)
            assert len(str(json.get("nonce", ""))) <= 25
            assert not json.get("allowed_mentions", {}).get("parse"), json

    def _check_permissions(self, backend, channel_id, json, files):
        channel = backend.get_channel(channel_id)
        if channel.guild_id is None:
            return
        bits = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel_id)
        allowed = discord.Permissions(bits)
        if (files and not allowed.attach_files) or (json.get("embeds") and not allowed.embed_links):
            raise BackendError(403, 50013, "Missing Permissions")
