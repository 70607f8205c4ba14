"""Writes docs/commands.md from the code: `python -m tests.docs.reference`."""

from pathlib import Path

from typer.main import get_command

from bot.chat.commands import all_commands
from bot.cli.main import app
from bot.reports.text.voice import Voice
from engines.core.grammar import usage
from engines.core.phrases import Phrase
from tests.tiny_game import built_in

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
INTRODUCTION = """\
# Commands and orders

This page is generated from the code. An option in [brackets] may be left out. Prices are those of
the standard rules; in a game, `/help` gives its own."""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |" for row in lines)


def signature(command):
    ordered = sorted(command.parameters, key=lambda parameter: not parameter.required)
    options = [p.name if p.required else f"[{p.name}]" for p in ordered]
    return f"`/{' '.join([*command.path, *options])}`"


def slash_sections(commands):
    say, titles = Voice(), {"game": "Games", "gm": "The GM", "forum": "With a forum"}
    own = [command for command in commands if command.engine is None]
    for title in "Players", *titles.values():
        group = [command for command in own if titles.get(command.path[0], "Players") == title]
        rows = [[signature(c), say(Phrase("-".join(["command", *c.path])))] for c in group]
        yield f"## {title}\n\n{table(['Command', 'Does'], rows)}"


def order_section(engine, commands):
    say, context = Voice("en", engine), engine.context(())
    slashes = {c.path[1:]: signature(c) for c in commands if c.engine is engine}
    rows = [
        [
            f"`{usage(form, context)}`",
            slashes[tuple(form.slash.split())],
            " ".join(say(form.help(engine.rules)).split()),
        ]
        for form in engine.orders
    ]
    return f"## {say(Phrase('game-name'))}\n\n{table(['As text', 'As a command', 'Does'], rows)}"


def leaves(group, path=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from leaves(command, f"{name} ")
        else:
            yield path + name, command


def terminal_section():
    def shown(parameter):
        name = (
            parameter.opts[0]
            if parameter.opts[0].startswith("-")
            else (parameter.metavar or parameter.name).strip("[]").upper()
        )
        return name if parameter.required else f"[{name}]"

    rows = [
        [f"`{' '.join(['turnkeeper', name, *map(shown, c.params)])}`", c.help.partition("\n")[0]]
        for name, c in leaves(get_command(app))
    ]
    return f"## The command line\n\n{table(['Command', 'Does'], rows)}"


def reference():
    commands = all_commands()
    orders = [order_section(engine.standard(), commands) for engine in built_in().values()]
    return (
        "\n\n".join([INTRODUCTION, *slash_sections(commands), *orders, terminal_section()]) + "\n"
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
