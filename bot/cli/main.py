"""The commands. Each imports its work only when it runs, so that `--help` is quick."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def turnkeeper() -> None:
    """The game master of play-by-post games on Discord."""
