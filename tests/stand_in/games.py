"""Games set up and looked at below the Discord layer, beside a bot that may be running."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

from sqlmodel import delete, select

from bot.games.open_game import Caller
from bot.games.play import lobby
from bot.games.service import GameService
from bot.store.database import Database
from bot.store.schema import migrate
from bot.store.tables import OutboxItem

GM, ALICE, BOB = (800_000_000_000_000_000 + number for number in (1, 2, 3))
PLAYERS = {ALICE: "Rome", BOB: "Gaul"}
FIRST_TURN = 2
_RICH = {"wealth": 10**8, "food": 1000}
POSITION = {
    "engine": "civilization",
    "turn": FIRST_TURN,
    "map": ["P P P P P", "P F M F P"],
    "cells": {"A1": {"owner": "Rome", "city": "Roma"}, "E1": {"owner": "Gaul", "city": "Paris"}},
    "nations": {"Rome": _RICH, "Gaul": _RICH},
}


class Place(NamedTuple):
    guild: int
    channel: int


def place(number):
    """Each has a server of its own, on shard `number % 4` of 4."""
    return Place((2**37 + number) << 22, 700_000_000_000_000_000 + number)


def distinct_order(number):
    """One that always holds in `POSITION`, and is stored as it is written."""
    return f"convert {2 * number + 2} wealth culture"


class Games:
    def __init__(self, url, now=lambda: datetime.now(UTC)):
        self.url, self.database, self.now = url, Database(url), now
        self.service = GameService(self.database)
        migrate(self.database)

    def close(self):
        self.database.close()

    def caller(self, where, user_id):
        return Caller(user_id, "someone", where.guild, where.channel, self.now())

    def do(self, caller, use_case, *arguments):
        return self.service.apply(caller, self.now(), lambda t: use_case(t, caller, *arguments))[0]

    def create(self, where, gm=GM, engine="civilization", **plan):
        file = json.dumps(POSITION).encode() if engine == "civilization" else None
        plan = lobby.Plan(engine, **{"name": "War", "file": file} | plan)
        return self.service.create(self.caller(where, gm), self.now(), plan)

    def begin(self, where, **plan):
        """A game in its first turn, whose first messages count as delivered."""
        game_id = self.create(where, **plan)
        with self.service.changing(game_id, self.now()) as game:
            for user_id, name in PLAYERS.items():
                lobby.join(game, self.caller(where, user_id), name)
            lobby.start(game, self.caller(where, GM), "salt")
        with self.service.changing(game_id, self.now()) as game:
            game.session.exec(delete(OutboxItem).where(OutboxItem.game_id == game_id))
            game.row.pending_report = None
        return game_id

    def run_out_of_time(self, game_id):
        """The deadline is now. Rome counts as present, so the game does not pause."""
        with self.service.changing(game_id, self.now()) as game:
            game.row.deadline, game.row.remind_at = self.now(), None
            game.seats[0].present = True

    @contextmanager
    def open_game(self, game_id):
        with self.service.reading(game_id, self.now()) as game:
            yield game

    def game(self, game_id):
        with self.open_game(game_id) as game:
            return game.row

    def forget_outbox(self):
        with self.database.writing() as session:
            session.exec(delete(OutboxItem))

    def outbox(self):
        with self.database.reading() as session:
            return list(session.exec(select(OutboxItem)))

    def orders(self, game_id, seat):
        """A seat's orders in each turn, the open one included."""
        with self.open_game(game_id) as game:
            steps = [game.history[serial] for serial in range(1, game.row.steps)]
            steps = [step for step in steps if step.row.kind == "turn"]
            given = {step.row.turn: step.record.orders.get(seat, []) for step in steps}
            return {game.row.turn: game.seats[seat].orders} | given
