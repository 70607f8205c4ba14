"""The commands that need neither Discord nor a database."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

Language = Annotated[str, Option(help="The language of the output, such as en or ru.")]
PresetName = Annotated[
    str | None,
    Option(
        "--preset", metavar="NAME", help="A preset, as in /game create. It prevails over a file's."
    ),
]


def resolve(
    file: Annotated[Path, Argument(help="A position file, or - for the standard input.")],
    as_json: Annotated[
        bool, Option("--json", help="Print the next position instead of the report.")
    ] = False,
    as_yaml: Annotated[
        bool, Option("--yaml", help="The same as YAML, to edit and resolve again.")
    ] = False,
    picture: Annotated[
        Path | None, Option("--map", metavar="PNG", help="Also draw the map into this file.")
    ] = None,
    reader: Annotated[
        str | None,
        Option("--for", metavar="NAME", help="Report only what this player, or `public`, may see."),
    ] = None,
    language: Language = "en",
) -> None:
    """Resolve one turn from a position file."""
    from bot.cli.files.resolve import resolve_file
    from bot.cli.terminal import open_terminal

    if as_json and as_yaml:
        raise BadParameter("Give --json or --yaml, but not both.")
    with open_terminal(language) as terminal:
        resolve_file(terminal, file, as_json, picture, reader, as_yaml)


def check(
    file: Annotated[Path, Argument(help="House rules or a position, as YAML or JSON.")],
    game: Annotated[str | None, Option(help="The game, if the file does not show which.")] = None,
    language: Language = "en",
) -> None:
    """Check a file of house rules or a position."""
    from bot.cli.files.check import check_file
    from bot.cli.terminal import open_terminal

    with open_terminal(language) as terminal:
        check_file(terminal, file, game)


def simulate(
    game: Annotated[str, Argument(help="The game's name, as in /game create.")],
    games: Annotated[int, Option(min=1, max=1_000_000, help="How many games to play.")] = 100,
    seed: Annotated[int, Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[int | None, Option(help="Seats in each game: 4 if it allows.")] = None,
    rules: Annotated[Path | None, Option(help="A file of house rules.")] = None,
    preset: PresetName = None,
    levels: Annotated[
        str | None, Option(help="The computer's level in each seat, with commas between.")
    ] = None,
    workers: Annotated[
        int | None, Option(min=1, max=256, help="Processes to use: by default one a core.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="Also write an HTML page with charts by turn.")
    ] = None,
    language: Language = "en",
) -> None:
    """Play computer games, to try out house rules."""
    from bot.cli.simulate.command import run_trial
    from bot.cli.simulate.trial import plan_trial
    from bot.cli.terminal import open_terminal

    with open_terminal(language) as terminal:
        trial = plan_trial(terminal, game, seed, players, levels, rules, preset, bool(report))
        run_trial(terminal, trial, games, workers, as_json, report)
