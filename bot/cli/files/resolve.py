"""`turnkeeper resolve`: one step from a position file."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.cli.terminal import Terminal, read_file, write_file
from bot.reports.position_yaml import position_yaml
from engines.core.dice import Dice, Roll
from engines.core.documents import Document
from engines.core.engine import AnyEngine, Outcome, Position
from engines.core.events import seen_by
from engines.core.faults import located
from engines.core.house_rules import entry, game_of, read_position_file
from engines.core.params import SeatName
from engines.core.phrases import Invalid, Phrase, Refusal, Typed
from engines.core.reading.positions import Placed, resolve_typed
from engines.core.seats import PUBLIC, REFEREE, Viewer, may_see
from engines.core.spelling import fold


@dataclass(frozen=True)
class Resolution:
    engine: AnyEngine
    position: Position[Any]
    outcome: Outcome[Any]
    rolls: Sequence[Roll]
    standing: Placed = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return self.engine.progress(self.outcome.state).names


def resolve_file(
    terminal: Terminal,
    file: Path,
    as_json: bool,
    picture: Path | None,
    reader: str | None,
    as_yaml: bool = False,
) -> None:
    document = read_file(file)
    game = game_of(document)
    terminal.engine = game.standard()
    terminal.engine, position = read_position_file(game, document)
    resolution = resolve_position(terminal.engine, position, document)
    viewer = _viewer(resolution, reader)
    if picture:
        write_file(picture, _draw(terminal, resolution, viewer))
    if as_json or as_yaml:
        after = _next_position(resolution, document)
        text = position_yaml(after) if as_yaml else json.dumps(after, indent=2) + "\n"
        sys.stdout.buffer.write(text.encode())  # `print` would respell names for some terminals.
        for line in unfollowed_orders(resolution, viewer):
            print(terminal.voice(resolution.names)(line), file=sys.stderr)
    else:
        print("\n".join(map(terminal.voice(resolution.names), _report(resolution, viewer))))


def resolve_position(engine: AnyEngine, position: Position[Any], document: Document) -> Resolution:
    """A game that is over stays as it is."""
    progress = engine.progress(position.state)
    if progress.over:
        return Resolution(engine, position, Outcome(position.state), ())
    dice = Dice(position.seed, str(progress.turn), position.rolls)
    with located(document):
        try:
            outcome, standing = resolve_typed(engine, position.state, position.orders, dice)
        except Refusal as refusal:  # Only a fixed roll that is impossible stops a step.
            name = str(refusal.phrase.args.get("roll", "")).partition(" #")[0]
            raise Invalid(["rolls", name], refusal.key, **refusal.phrase.args) from None
    return Resolution(engine, position, outcome, dice.rolls, standing)


def refused_orders(resolution: Resolution, viewer: Viewer = REFEREE) -> list[Phrase]:
    return [
        Phrase(
            "cli-refused-order",
            name=resolution.names[seat],
            place=place + 1,
            order=Typed(resolution.position.orders[seat][place][:100]),
            why=refusal.phrase,
        )
        for seat, refusals in resolution.outcome.refused.items()
        if may_see(viewer, (seat,))
        for place, refusal in refusals.items()
    ]


def unfollowed_orders(resolution: Resolution, viewer: Viewer = REFEREE) -> list[Phrase]:
    """They are valid, so the next position does not list them as refused."""
    why, names = Phrase("cli-standing-order"), resolution.names
    return [
        Phrase("cli-refused-order", name=names[seat], place=place + 1, order=Typed(text), why=why)
        for seat, orders in resolution.standing.items()
        if may_see(viewer, (seat,))
        for place, text in orders
    ]


def _viewer(resolution: Resolution, reader: str | None) -> Viewer:
    if reader is None:
        return REFEREE
    context = resolution.engine.context(resolution.names)
    seat = SeatName().read(reader, context)
    if seat is None and fold(reader) != "public":
        raise SeatName().complaint(reader, context)
    return PUBLIC if seat is None else seat


def _next_position(resolution: Resolution, document: Document) -> dict[str, Any]:
    kept = {key: entry(document, key) for key in ("preset", "rules")}
    kept["seed"] = resolution.position.seed
    return (
        {"engine": resolution.engine.name}
        | resolution.engine.write_position(resolution.outcome)
        | {key: value for key, value in kept.items() if value}
    )


def _draw(terminal: Terminal, resolution: Resolution, viewer: Viewer) -> bytes:
    engine, outcome = resolution.engine, resolution.outcome
    view, say = engine.view(outcome.state, viewer), terminal.voice(resolution.names)
    picture = engine.picture(view, say, seen_by(viewer, outcome.events))
    if picture is None:
        raise Refusal("cli-no-picture")
    return picture.png


def _report(resolution: Resolution, viewer: Viewer) -> Iterator[Phrase | str]:
    engine, outcome, names = resolution.engine, resolution.outcome, resolution.names
    view = engine.view(outcome.state, viewer)
    yield engine.title(engine.progress(resolution.position.state).turn)
    yield from engine.story(view, seen_by(viewer, outcome.events))
    yield from _section(Phrase("cli-refused"), refused_orders(resolution, viewer))
    if unfollowed := unfollowed_orders(resolution, viewer):
        yield ""
        yield from unfollowed
    rolls = [
        Phrase("cli-roll", roll=roll.id, die=roll.die, result=roll.result, fixed=roll.fixed)
        for roll in resolution.rolls
        if may_see(viewer, roll.audience)
    ]
    yield from _section(Phrase("cli-rolls"), rolls)
    standings = [
        Phrase("cli-standing", name=names[standing.seat], score=standing.score)
        for standing in engine.standings(view)
    ]
    yield from _section(Phrase("cli-standings"), standings)
    if view.progress.over:
        winners = [names[seat] for seat in view.progress.winners]
        yield from ("", Phrase("cli-game-over", count=len(winners), winners=winners))


def _section(heading: Phrase, lines: Sequence[Phrase]) -> Sequence[Phrase | str]:
    return ["", heading, *lines] if lines else []
