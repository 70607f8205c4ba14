"""Games played through the use cases alone, which is much quicker than through Discord."""

import json
from datetime import UTC, datetime, timedelta

from bot.games.export.build import export
from bot.games.export.file import read_export
from bot.games.export.verify import verify
from bot.games.gm import actions, previews
from bot.games.open_game import Caller
from bot.games.play import lobby
from bot.games.service import GameService
from bot.store.database import Database
from bot.store.schema import migrate

PEOPLE = {name: 810_000_000_000_000_001 + n for n, name in enumerate(["Gwen", "Alys", "Bors"])}


class Host:
    """Gwen is the GM. Each game has a channel of its own, and `game_id` is the latest."""

    def __init__(self, url="sqlite://"):
        self.database, self.now = Database(url), datetime(2026, 1, 2, tzinfo=UTC)
        self.service, self.game_id, self.guild_id = GameService(self.database), 0, 7 << 22
        migrate(self.database)

    def caller(self, who):
        return Caller(PEOPLE[who], who, self.guild_id, self.game_id, self.now)

    def do(self, who, use_case, *arguments):
        """Every report counts as delivered at once."""
        self.now += timedelta(seconds=1)

        def work(game):
            game.row.pending_report = None
            return use_case(game, self.caller(who), *arguments)

        return self.service.apply(self.game_id, self.now, work)[0]

    def begin(self, engine, file=None, names=("Rome", "Gaul"), **options):
        self.game_id += 1
        file = file and json.dumps(file).encode()
        plan = lobby.Plan(engine, name="War", file=file, options=options)
        self.game_id = self.service.create(self.caller("Gwen"), self.now, plan)
        for who, name in zip(("Alys", "Bors"), names, strict=True):
            self.do(who, lobby.join, name)
        self.do("Gwen", lobby.start, "salt")

    def resolve(self):
        self.do("Gwen", actions.resolve)

    def correct(self, correction):
        preview = self.do("Gwen", previews.propose, correction)
        self.do("Gwen", previews.confirm, preview.token, self.service.new_secret)

    def game(self, game_id=None):
        return self.service.reading(game_id or self.game_id, self.now)

    def export(self, game_id=None):
        with self.game(game_id) as game:
            return json.loads(export(game).to_bytes())


def verified(document, **saving):
    return verify(read_export(json.dumps(document, **saving).encode()))
