"""The gateway: a session for each shard, which replays what was missed when it is resumed."""

from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.stand_in import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass
class Session:
    shard: int
    shard_count: int
    socket: web.WebSocketResponse | None = None
    transport: object = None
    events: list = field(default_factory=list)
    resumes: int = 0
    close_code: int | None = None

    async def dispatch(self, name, data):
        self.events.append({"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data})
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_json(self.events[-1])

    def drop(self):
        """As a network does: with no word of closing."""
        self.socket = None
        self.transport.abort()


class Gateway:
    def __init__(self):
        self.sessions = []
        self.refusal = None
        """A close code, with which to answer every IDENTIFY."""
        self.down = False
        self.turned_away = 0

    @property
    def connected(self):
        return {session.shard for session in self.sessions if session.socket is not None}

    def session_for(self, guild_id):
        return next(
            session
            for session in reversed(self.sessions)
            if (guild_id >> 22) % session.shard_count == session.shard
        )

    async def serve(self, request):
        if self.down:
            self.turned_away += 1
            return web.Response(status=503)
        socket, session = web.WebSocketResponse(), None
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            while (frame := await socket.receive()).type == WSMsgType.TEXT:
                op, data = frame.json()["op"], frame.json()["d"]
                if op == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif op == IDENTIFY and (self.refusal or data["token"] != payloads.TOKEN):
                    await socket.close(code=self.refusal or 4004)
                elif op == IDENTIFY:
                    session = await self._identify(request, socket, data)
                elif op == RESUME:
                    session = await self._resume(request, socket, data)
            if session and frame.type == WSMsgType.CLOSE:
                session.close_code = frame.data
        if session and session.socket is socket:
            session.socket = None
        return socket

    async def _identify(self, request, socket, data):
        session = Session(*data.get("shard", (0, 1)), socket, request.transport)
        self.sessions.append(session)
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [],
            "session_id": str(len(self.sessions) - 1),
            "resume_gateway_url": f"ws://{request.host}/gateway",
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(payloads.BOT_ID), "flags": 0},
        }
        await session.dispatch("READY", ready)
        return session

    async def _resume(self, request, socket, data):
        session, told = self.sessions[int(data["session_id"])], data["seq"]
        while told < len(session.events):
            await socket.send_json(session.events[told])
            told += 1
        session.socket, session.transport = socket, request.transport
        session.resumes += 1
        await session.dispatch("RESUMED", {})
        return session
