"""`turnkeeper verify` and `turnkeeper chronicle`: what can be done with a game's export."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.terminal import Terminal, read_bytes, write_file
from bot.games.export.document import Export
from bot.games.export.file import MAX_EXPORT_BYTES, read_export
from bot.games.export.findings import Verdict
from bot.games.export.verify import verify
from bot.reports.chronicle import chronicle
from bot.reports.interventions import interventions
from bot.reports.text.voice import Voice
from engines.core.catalogue import engine_named
from engines.core.phrases import Code, Phrase, Refusal


def verify_file(terminal: Terminal, file: Path) -> None:
    """What the GM did comes first, as it is worth reading whatever the verdict."""
    export = _read(terminal, file)
    say = Voice(terminal.language, terminal.engine, export.seats).plain
    with _damage_in("log"):
        print(say.lines(_interventions(export)), flush=True)
    with _damage_in("steps"):
        verdict = verify(export)
    print(say.lines(_verdict(export, verdict)))


def write_chronicle(terminal: Terminal, file: Path, out: Path) -> None:
    export = _read(terminal, file)
    with _damage_in("steps"):
        page = chronicle(export)
    write_file(out, page.encode())
    print(terminal.voice()(Phrase("chronicle-written", file=str(out))))


def _read(terminal: Terminal, path: Path) -> Export:
    export = read_export(_joined(path))
    terminal.engine = engine_named(export.engine).standard()
    return export


def _joined(path: Path) -> bytes:
    """An export that came in parts is named by its first, and the others lie beside it."""
    data, number = read_bytes(path, MAX_EXPORT_BYTES), 2
    while path.suffix == ".001" and (part := path.with_suffix(f".{number:03}")).exists():
        data, number = data + read_bytes(part, max(MAX_EXPORT_BYTES - len(data), 0)), number + 1
    return data


@contextmanager
def _damage_in(where: str) -> Iterator[None]:
    """A changed file can hand an engine what no game could."""
    try:
        yield
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
        raise Refusal("export-is-damaged", where=where, why=repr(error)[:200]) from None


def _interventions(export: Export) -> list[Phrase]:
    lines = [
        Phrase(
            "verify-intervention",
            step=intervention.step or 0,
            turn=intervention.turn,
            what=intervention.phrase,
        )
        for intervention in interventions(export)
    ]
    return (
        [Phrase("verify-interventions"), *lines] if lines else [Phrase("verify-no-interventions")]
    )


def _verdict(export: Export, verdict: Verdict) -> Iterator[Phrase]:
    for entry in export.secrets:
        yield Phrase("verify-commitment", commitment=Code(entry.commitment))
    abandoned = sum(step.abandoned for step in export.steps)
    yield Phrase("verify-passed", steps=verdict.replayed, abandoned=abandoned, rolls=verdict.rolls)
    yield from verdict.limits
    if verdict.seal:
        yield Phrase("verify-compare", seal=Code(verdict.seal))
