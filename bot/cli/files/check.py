"""`turnkeeper check`: whether a game could start from a file."""

from pathlib import Path

from bot.cli.files.resolve import refused_orders, resolve_position, unfollowed_orders
from bot.cli.terminal import Terminal, read_file
from engines.core.catalogue import engine_named
from engines.core.house_rules import differences, game_of, read_setup
from engines.core.phrases import Phrase
from engines.core.presets import CLASSIC


def check_file(terminal: Terminal, file: Path, game_name: str | None) -> None:
    document = read_file(file)
    game = engine_named(game_name) if game_name else game_of(document)
    terminal.engine = game.standard()
    setup = read_setup(game, document)
    terminal.engine = setup.engine
    changes = differences(setup.engine, with_options=True, preset=setup.preset)
    preset = [] if setup.preset == CLASSIC else [Phrase("cli-preset", preset=setup.preset)]
    if setup.position is None:
        lines = [*preset, Phrase("cli-valid-rules", game=game.name, count=len(changes)), *changes]
        print("\n".join(map(terminal.voice(), lines)))
        return
    resolution = resolve_position(setup.engine, setup.position, document)
    turn = setup.engine.progress(setup.position.state).turn
    lines = [Phrase("cli-valid-position", game=game.name, turn=turn, names=resolution.names)]
    lines += [*preset, *changes]
    if refused := refused_orders(resolution):
        lines += [Phrase("cli-would-be-refused"), *refused]
    lines += unfollowed_orders(resolution)
    print("\n".join(map(terminal.voice(resolution.names), lines)))
