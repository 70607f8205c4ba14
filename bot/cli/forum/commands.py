"""The arguments of each subcommand. Its work is imported only when it runs."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from bot.cli.files.file_commands import PresetName

app = Typer(no_args_is_help=True, help="Run a game on a forum, with no Discord.")


class FormatName(StrEnum):
    BBCODE = "bbcode"
    MARKDOWN = "markdown"
    HTML = "html"


Dir = Annotated[Path, Argument(metavar="DIR", help="The game's folder.")]
Format = Annotated[
    FormatName | None,
    Option("--format", help="The markup to write. By default bbcode, or the one given to `new`."),
]
GmName = Annotated[str | None, Option("--gm", metavar="NAME", help="The GM's name in reports.")]
Reason = Annotated[str | None, Option("--reason", help="Why. The players will read it.")]
ReasonAfter = Annotated[str | None, Argument(metavar="[REASON]", help="The same as --reason.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask, even in a terminal.")]
DryRun = Annotated[bool, Option("--dry-run", help="Only show what would change.")]


def _command(work: Callable[..., None]) -> None:
    @wraps(work)
    def with_utf8(**arguments: Any) -> None:
        work(**{name: _as_utf8(value) for name, value in arguments.items()})

    app.command()(with_utf8)


def _as_utf8(value: Any) -> Any:
    """In an ASCII locale, Python leaves the other letters of an argument undecoded."""
    if isinstance(value, list):
        return [_as_utf8(item) for item in value]
    if isinstance(value, str):
        return value.encode(errors="surrogateescape").decode(errors="replace")
    return value


@_command
def new(
    folder: Dir,
    game: Annotated[str, Option(help="Which game, such as civilization.")],
    seat: Annotated[list[str], Option(metavar="NAME", help="A player's seat. Give one for each.")],
    computer: Annotated[
        list[str] | None, Option(metavar="NAME", help="A seat that the computer plays.")
    ] = None,
    level: Annotated[str | None, Option(help="How well the computer plays, such as easy.")] = None,
    preset: PresetName = None,
    rules: Annotated[
        Path | None, Option(metavar="FILE", help="House rules, or a position to start from.")
    ] = None,
    language: Annotated[str, Option(help="The game's language, such as en or ru.")] = "en",
    name: Annotated[str | None, Option(help="A name for the game.")] = None,
    gm: GmName = None,
    form: Format = None,
) -> None:
    """Begin a game, and write its first post."""
    from bot.cli.forum import play

    play.new(folder, game, seat, computer or [], level, preset, rules, language, name, gm, form)


@_command
def orders(
    folder: Dir,
    seat: Annotated[str, Argument(help="Whose post it is.")],
    file: Annotated[Path, Argument(help="The post as pasted, or - for the standard input.")],
    private: Annotated[
        bool, Option("--private", help="A private message: take its orders, and publish nothing.")
    ] = False,
    story: Annotated[
        bool, Option("--story", help="A public post: publish it, and leave the seat's orders.")
    ] = False,
) -> None:
    """Read a player's post. Giving it again replaces it."""
    from bot.cli.forum import play

    play.orders(folder, seat, file, private, story)


@_command
def turn(folder: Dir, form: Format = None) -> None:
    """Resolve the turn, and write its report and each seat's private sheet."""
    from bot.cli.forum import play

    play.turn(folder, form)


@_command
def report(folder: Dir, form: Format = None) -> None:
    """Write the latest report and sheets again."""
    from bot.cli.forum import play

    play.report(folder, form)


@_command
def status(folder: Dir) -> None:
    """Show who has posted, and the standings."""
    from bot.cli.forum import play

    play.show_status(folder)


@_command
def rolls(folder: Dir) -> None:
    """List the rolls that `override` can change."""
    from bot.cli.forum import play

    play.show_rolls(folder)


@_command
def override(
    folder: Dir,
    roll: Annotated[str, Argument(help="Which roll, as `rolls` names it.")],
    result: Annotated[str, Argument(help="What it should be.")],
    why: ReasonAfter = None,
    reason: Reason = None,
    form: Format = None,
    yes: Yes = False,
    dry_run: DryRun = False,
) -> None:
    """Change one roll of the last turn, and resolve it again."""
    from bot.cli.forum.corrections import Correcting

    Correcting(folder, form, yes, dry_run).override(roll, result, reason or why)


@_command
def edit(
    folder: Dir,
    changes: Annotated[
        str | None, Argument(metavar="TEXT", help="Changes, with ; between them.")
    ] = None,
    text: Annotated[str | None, Option(help="The same as TEXT.")] = None,
    reason: Reason = None,
    private: Annotated[
        bool, Option("--private", help="Keep the reason for those whom the edit concerns.")
    ] = False,
    form: Format = None,
    yes: Yes = False,
    dry_run: DryRun = False,
) -> None:
    """Change the present position."""
    from bot.cli.forum.corrections import Correcting

    Correcting(folder, form, yes, dry_run).edit(text or changes or "", reason, private)


@_command
def event(
    folder: Dir,
    title: Annotated[str, Argument(help="The event's title.")],
    story: Annotated[str | None, Argument(metavar="[TEXT]", help="What happens.")] = None,
    text: Annotated[str | None, Option(help="The same as TEXT.")] = None,
    effects: Annotated[str, Option(help="Changes to the position, as in `edit`.")] = "",
    to: Annotated[str | None, Option(help="The only seats to be told, with commas.")] = None,
    turn: Annotated[int | None, Option(min=1, max=100_000, help="The turn that it opens.")] = None,
    reason: Annotated[str | None, Option(help="A last paragraph for the text.")] = None,
    form: Format = None,
    yes: Yes = False,
    dry_run: DryRun = False,
) -> None:
    """Tell an event, with its effects, now or as a later turn opens."""
    from bot.cli.forum.corrections import Correcting

    told = "\n\n".join(filter(None, [story, text, reason]))
    Correcting(folder, form, yes, dry_run).event(title, told, effects, to, turn)


@_command
def rollback(
    folder: Dir,
    turn: Annotated[int, Argument(min=0, max=100_000, help="The turn to open again.")],
    why: ReasonAfter = None,
    reason: Reason = None,
    form: Format = None,
    yes: Yes = False,
    dry_run: DryRun = False,
) -> None:
    """Go back to the opening of a turn, with new dice."""
    from bot.cli.forum.corrections import Correcting

    Correcting(folder, form, yes, dry_run).rollback(turn, reason or why)


@_command
def end(
    folder: Dir,
    reason: Reason = None,
    winners: Annotated[str, Option(help="Who wins, with commas between.")] = "",
    form: Format = None,
    yes: Yes = False,
    dry_run: DryRun = False,
) -> None:
    """End the game as it stands, and reveal the dice's secret."""
    from bot.cli.forum.corrections import Correcting

    Correcting(folder, form, yes, dry_run).end(reason, winners)


@_command
def export(folder: Dir) -> None:
    """Print the export, for `verify` and `chronicle`. Until the end it has only what is public."""
    from bot.cli.forum import play

    play.print_export(folder)


@_command
def move_out(
    folder: Dir, file: Annotated[Path, Argument(help="The file to write.")], form: Format = None
) -> None:
    """Stop the game here, and write it into a file for /forum move-in on Discord."""
    from bot.cli.forum import moving

    moving.move_out(folder, file, form)


@_command
def move_in(
    folder: Dir,
    file: Annotated[Path, Argument(help="The file from /forum move-out on Discord.")],
    gm: GmName = None,
    form: Format = None,
) -> None:
    """Go on with a game that was moved out."""
    from bot.cli.forum import moving

    moving.move_in(folder, file, gm, form)
