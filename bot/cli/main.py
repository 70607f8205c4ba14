"""The commands. Each imports its work only when it runs, so that `--help` is quick."""

import typer

from bot.cli.demo.command import demo
from bot.cli.files import export_commands, file_commands
from bot.cli.forum import commands as forum_commands
from bot.cli.host import operator_commands

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def turnkeeper() -> None:
    """The game master of play-by-post games, on Discord or a forum."""


app.command()(operator_commands.run)
app.command()(demo)
app.command()(operator_commands.backup)
app.command()(operator_commands.restore)
app.command()(operator_commands.doctor)
app.command()(operator_commands.export)
app.command()(operator_commands.erase)
app.command()(file_commands.resolve)
app.command()(file_commands.check)
app.command()(file_commands.simulate)
app.command()(export_commands.verify)
app.command()(export_commands.chronicle)
app.add_typer(forum_commands.app, name="forum")
