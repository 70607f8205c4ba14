"""The commands. Each imports its work only when it runs, so that `--help` is quick."""

import typer

from bot.cli import file_commands

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def turnkeeper() -> None:
    """The game master of play-by-post games on Discord."""


app.command()(file_commands.resolve)
app.command()(file_commands.check)
app.command()(file_commands.simulate)
