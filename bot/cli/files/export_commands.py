"""The commands that read a game's export."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bot.cli.files.file_commands import Language

ExportFile = Annotated[Path, Argument(help="The file from /game export.")]


def verify(export: ExportFile, language: Language = "en") -> None:
    """Check every roll and step of a finished game, and list what its GM did."""
    from bot.cli.files.exports import verify_file
    from bot.cli.terminal import open_terminal

    with open_terminal(language) as terminal:
        verify_file(terminal, export)


def chronicle(
    export: ExportFile,
    out: Annotated[Path, Option(metavar="FILE", help="The page to write.")] = Path(
        "chronicle.html"
    ),
) -> None:
    """Make one HTML page that tells a finished game, in the game's language."""
    from bot.cli.files.exports import write_chronicle
    from bot.cli.terminal import open_terminal

    with open_terminal("en") as terminal:
        write_chronicle(terminal, export, out)
