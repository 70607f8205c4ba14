"""The commands for whoever hosts the bot."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

if TYPE_CHECKING:
    from bot.cli.host.settings import Settings

_ID: Any = {"min": 2**22, "max": 2**63 - 1}
ShardIds = Annotated[
    str | None, Option(metavar="0,1", help="This process's shards. Needs PostgreSQL.")
]
ShardCount = Annotated[str | None, Option(metavar="N", help="How many shards there are in all.")]


def run(shards: ShardIds = None, shard_count: ShardCount = None) -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or .env."""
    with _operating(shards=shards, shard_count=shard_count) as settings:
        settings.token()  # The commonest mistake need not wait for Discord's library to load.
        from bot.cli.host.run import run_bot

        run_bot(settings)


def backup(file: Annotated[Path, Argument(help="The SQLite file to write.")]) -> None:
    """Copy the database into one file. It is safe while the bot runs."""
    from bot.store.backup import back_up
    from bot.store.database import Database

    with _operating() as settings, closing(Database(settings.database)) as database:
        print(f"Backed up {_games(back_up(database, file))} to {file}.")


def restore(file: Annotated[Path, Argument(help="A file that `backup` wrote.")]) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from bot.store import backup
    from bot.store.database import Database

    with _operating() as settings, closing(Database(settings.database)) as database:
        print(f"Restored {_games(backup.restore(file, database))} into {database}.")


def export(
    game: Annotated[int, Argument(min=1, max=2**31 - 1, help="The game's number.")],
    out: Annotated[Path, Option(metavar="FILE", help="The file to write.")] = Path("export.json"),
) -> None:
    """Write what /game export gives, whatever its size. It is safe while the bot runs."""
    from bot.cli.host.stored_games import write_export

    with _operating() as settings:
        write_export(settings, game, out)
    print(f"Exported game {game} to {out}.")


def erase(
    user: Annotated[int | None, Option(metavar="ID", help="A person to erase.", **_ID)] = None,
    server: Annotated[
        int | None, Option(metavar="ID", help="A server whose games to delete.", **_ID)
    ] = None,
    name: Annotated[
        list[str] | None, Option(help="A Discord name that the person has used.")
    ] = None,
) -> None:
    """Erase a person's data, or delete a server's games. It cannot be undone."""
    from bot.cli.host import stored_games

    with _operating() as settings:
        print(stored_games.erase(settings, user, server, name or []))


def doctor(shards: ShardIds = None, shard_count: ShardCount = None) -> None:
    """Check the token, the database and the games. Exits with 1 if the bot is unhealthy."""
    from bot.cli.host.doctor import diagnose

    with _operating(shards=shards, shard_count=shard_count) as settings:
        findings = list(diagnose(settings))
    print(*findings, sep="\n")
    raise Exit(int(any(finding.verdict == "FAIL" for finding in findings)))


@contextmanager
def _operating(**options: str | None) -> Iterator["Settings"]:
    """A fault in the set-up ends the command with one line."""
    from bot.cli.host.settings import SetupError, load_settings
    from bot.store.database import StoreError

    umask = os.umask(0o077)  # A database holds the dice secrets and everyone's orders.
    try:
        yield load_settings(**options)
    except (SetupError, StoreError) as error:
        print(error, file=sys.stderr)
        raise Exit(1) from None
    finally:
        os.umask(umask)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
