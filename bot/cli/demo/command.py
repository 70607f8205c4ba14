"""The options of `turnkeeper demo`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from bot.cli.files.file_commands import Language, PresetName


def demo(
    game: Annotated[str | None, Option(help="The game's name, as in /game create.")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same dice.")] = None,
    rules: Annotated[Path | None, Option(help="A file of house rules, or a position.")] = None,
    preset: PresetName = None,
    port: Annotated[int, Option(min=0, max=65535, help="The page's port: 0 is any free one.")] = 0,
    headless: Annotated[
        bool, Option("--headless", help="Play a whole game with simulated people instead.")
    ] = False,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where --headless leaves its files: by default, demo-game."),
    ] = None,
    language: Language = "en",
) -> None:
    """Try the bot on an offline Discord, in your browser. It needs no token."""
    from bot.cli.demo.launch import launch
    from bot.cli.terminal import open_terminal

    with open_terminal(language) as terminal:
        out = out or (Path("demo-game") if headless else None)
        launch(terminal, game, seed, rules, preset, port, out)
