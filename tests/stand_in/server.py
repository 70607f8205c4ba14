"""The REST API, and the people who use commands. It keeps texts and times, but no files."""

import asyncio
import json
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from aiohttp import web

from tests.stand_in import payloads
from tests.stand_in.gateway import Gateway

NONCE_SECONDS = 180
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
DEFERRALS = (5, 6)


class Request(NamedTuple):
    at: float
    """By `time.monotonic()`."""
    method: str
    path: str
    counts: bool
    """Whether Discord's limit of 50 a second applies."""


@dataclass
class Message:
    id: int
    at: datetime
    body: dict

    @property
    def text(self):
        return text_of(self.body)


@dataclass
class Interaction:
    sent_at: float
    acknowledged_at: float | None = None
    answer: dict | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    def settle(self, body):
        self.answer = self.answer or body
        self.answered.set()

    async def text(self, timeout=60):
        async with asyncio.timeout(timeout):  # Python 3.11's `wait_for` can lose a cancellation.
            await self.answered.wait()
        return text_of(self.answer)


def text_of(body):
    embeds = [embed.get("description", "") for embed in body.get("embeds") or ()]
    return "\n".join([body.get("content") or "", *embeds])


class StandIn:
    def __init__(self):
        self.url = ""
        self.gateway = Gateway()
        self.requests = []
        self.channels = defaultdict(list)
        """A person's direct messages are in the channel that has their id."""
        self.commands = []
        self.ahead = 0.0
        """Seconds by which its clock is ahead."""
        self.errors = defaultdict(list)
        """For a channel, the statuses with which its next posts are refused."""
        self.refusals = []
        """Responses with which the next requests of any kind are refused."""
        self.retry_after = {"retry_after": 0.5, "global": True}
        """The body of a 429."""
        self.on_post = None
        """Awaited when a new message is in its channel, before the bot is told so."""
        self._interactions, self._nonces, self._last_id = {}, {}, 0

    def now(self):
        return datetime.fromtimestamp(time.time() + self.ahead, UTC)

    def texts(self, channel_id, holding=""):
        return [message.text for message in self.channels[channel_id] if holding in message.text]

    def busiest_second(self, stall=0.0):
        """Requests that waited while this process stalled are stamped late, so seem bunched."""
        times = [request.at for request in self.requests if request.counts]
        return max(bisect_left(times, at + 1 - stall) - index for index, at in enumerate(times))

    async def send(self, place, user_id, command, /, focused=None, **options):
        """A command, or with `focused` an autocomplete, in a `place` with a guild and a channel."""
        data = payloads.command_data(command, options, focused)
        return await self._interact(place, user_id, AUTOCOMPLETE if focused else COMMAND, data)

    async def press(self, place, user_id, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        message = payloads.message(self._new_id(), place.channel, {})
        return await self._interact(place, user_id, COMPONENT, data, message=message)

    async def _interact(self, place, user_id, kind, data, **more):
        number = self._new_id()
        event = payloads.interaction(number, kind, data, place.guild, place.channel, user_id) | more
        interaction = self._interactions[event["token"]] = Interaction(time.monotonic())
        await self.gateway.session_for(place.guild).dispatch("INTERACTION_CREATE", event)
        return interaction

    async def ask(self, place, user_id, command, /, **options):
        return await (await self.send(place, user_id, command, **options)).text()

    def application(self):
        app = web.Application(middlewares=[self._door], client_max_size=11 * 2**20)
        messages = "/api/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/api/gateway/bot", self._where_gateway),
                web.get("/api/users/@me", _always(payloads.user(payloads.BOT_ID))),
                web.get("/api/users/{user}", _user),
                web.get("/api/oauth2/applications/@me", _always(payloads.application())),
                web.route("*", "/api/applications/{bot}/commands", self._commands),
                web.post("/api/users/@me/channels", self._open_dm),
                web.get(messages, self._history),
                web.post(messages, self._post),
                web.route("*", messages + "/{message}", self._edit_or_delete),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
                web.post("/api/webhooks/{bot}/{token}", self._answer),
                web.patch("/api/webhooks/{bot}/{token}/messages/@original", self._answer),
            ]
        )
        return app

    @web.middleware
    async def _door(self, request, handler):
        counts = request.path.startswith("/api/") and "token" not in request.match_info
        self.requests.append(Request(time.monotonic(), request.method, request.path, counts))
        if counts and request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
            return _error(401)
        if counts and self.refusals:
            return self.refusals.pop(0)
        try:
            return await handler(request)
        except ConnectionError:  # The bot was killed in mid-request.
            return _error(400)

    def _new_id(self):
        self._last_id = max(self._last_id + 1, payloads.snowflake_at(self.now().timestamp()))
        return self._last_id

    async def _where_gateway(self, request):
        return _json(
            {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": {}}
        )

    async def _commands(self, request):
        if request.method == "PUT":
            ids = {"id": "1", "application_id": str(payloads.BOT_ID)}
            self.commands = [command | ids for command in await request.json()]
        return _json(self.commands)

    async def _open_dm(self, request):
        person = (await request.json())["recipient_id"]
        return _json({"id": str(person), "type": 1, "recipients": [payloads.user(person)]})

    async def _history(self, request):
        channel, query = int(request.match_info["channel"]), request.query
        messages, limit = self.channels[channel], int(query["limit"])
        if "after" in query:
            page = [m for m in messages if m.id > int(query["after"])][:limit]
        else:
            page = [m for m in messages if m.id < int(query.get("before", 2**64))][-limit:]
        return _json([payloads.message(m.id, channel, m.body) for m in reversed(page)])

    async def _post(self, request):
        channel, body = int(request.match_info["channel"]), await _body(request)
        if self.errors[channel]:
            return _error(self.errors[channel].pop(0), self.retry_after)
        message = self._nonces.get(body["nonce"]) if body.get("enforce_nonce") else None
        if message is None or (self.now() - message.at).total_seconds() > NONCE_SECONDS:
            message = self._nonces[body.get("nonce")] = Message(self._new_id(), self.now(), body)
            self.channels[channel].append(message)
            if self.on_post:
                await self.on_post(message)
        return _json(payloads.message(message.id, channel, message.body))

    async def _edit_or_delete(self, request):
        channel, wanted = (int(request.match_info[key]) for key in ("channel", "message"))
        message = next((m for m in self.channels[channel] if m.id == wanted), None)
        if message is None:
            return _error(404)
        if request.method == "DELETE":
            self.channels[channel].remove(message)
            return web.Response(status=204)
        message.body |= await _body(request)
        return _json(payloads.message(message.id, channel, message.body))

    async def _acknowledge(self, request):
        interaction = self._interactions[request.match_info["token"]]
        interaction.acknowledged_at, body = time.monotonic(), await _body(request)
        if body["type"] not in DEFERRALS:
            interaction.settle(body["data"])
        return _json({"interaction": {"id": request.match_info["id"], "type": COMMAND}})

    async def _answer(self, request):
        body = await _body(request)
        self._interactions[request.match_info["token"]].settle(body)
        return _json(payloads.message(self._new_id(), 1, body))


def _json(data, status=200):
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def cloudflare_ban(seconds):
    headers = {"Retry-After": str(seconds)}
    return web.Response(text="<h1>1015</h1>", content_type="text/html", status=429, headers=headers)


def unavailable():
    return _error(503)


def _error(status, limit=None):
    wait = limit if status == 429 else {}
    return _json({"message": "Refused by the stand-in", "code": 0} | wait, status)


async def _user(request):
    return _json(payloads.user(int(request.match_info["user"])))


def _always(data):
    async def handler(request):
        return _json(data)

    return handler


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    # aiohttp's own parser is slow with files, on the cores that the benchmark measures.
    part = (await request.read()).partition(b'name="payload_json"')[2]
    return json.loads(part.partition(b"\r\n\r\n")[2].partition(b"\r\n--")[0])


@asynccontextmanager
async def open_stand_in():
    stand_in = StandIn()
    runner = web.AppRunner(stand_in.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    stand_in.url = f"http://127.0.0.1:{runner.addresses[0][1]}/api"
    try:
        yield stand_in
    finally:
        await runner.cleanup()
