"""The host's commands that work on the games in the database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.host.settings import Settings, SetupError
from bot.cli.terminal import open_terminal, write_file
from bot.games.export.build import export
from bot.games.open_game import OpenGame
from bot.games.privacy.erasure import erase_person
from bot.games.privacy.retention import erase_server
from bot.games.service import GameService
from bot.store.database import Database
from bot.store.schema import migrate, require_existing
from bot.store.tables import Game


def write_export(settings: Settings, game_id: int, out: Path) -> None:
    with _service(settings) as service, service.database.reading() as session:
        if (row := session.get(Game, game_id)) is None:
            raise SetupError(f"There is no game {game_id} in {service.database}.")
        write_file(out, export(OpenGame(session, row, datetime.now(UTC))).to_bytes())


def erase(settings: Settings, user: int | None, server: int | None, names: list[str]) -> str:
    if (user is None) == (server is None):
        raise SetupError("Give either --user ID or --server ID.")
    with _service(settings) as service:
        if user is None:
            return f"Games deleted: {erase_server(service, server or 0)}. Backups still hold them."
        erased = erase_person(service, datetime.now(UTC), user, names)
    kept = "".join(f" The seat {name} keeps its name." for name in erased.names_kept)
    return f"Erased. Games that they were in: {len(erased.game_ids)}.{kept} Backups still hold it."


@contextmanager
def _service(settings: Settings) -> Iterator[GameService]:
    with closing(Database(settings.database)) as database, open_terminal("en"):
        require_existing(database)
        migrate(database)
        yield GameService(database)
