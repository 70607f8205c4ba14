"""What the commands that work on files share: reading them, and failing in one line."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import typer

from engines.core import config
from engines.core.documents import MAX_FILE_BYTES, Document, read_document
from engines.core.engine import AnyEngine
from engines.core.params import unknown
from engines.core.phrases import Refusal, Say


@dataclass
class Terminal:
    """A command sets `engine` once it knows the game, whose words a refusal may need."""

    language: str
    engine: AnyEngine | None = None

    def voice(self, names: tuple[str, ...] = ()) -> Say:
        # Fluent and Babel are slow to load, and JSON needs neither.
        from bot.reports.text.voice import Voice

        return Voice(self.language, self.engine, names).plain


@contextmanager
def open_terminal(language: str) -> Iterator[Terminal]:
    """Any text can be printed inside it, and a refusal ends the command."""
    codecs.register_error("transliterate", _transliterate)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="transliterate")
    terminal = Terminal(config.DEFAULT_LANGUAGE)
    try:
        known = {code.lower(): code for code in config.LANGUAGES}
        if language.lower() not in known:
            raise unknown(language, config.LANGUAGES, config.LANGUAGES)
        terminal.language = known[language.lower()]
        yield terminal
    except Refusal as refusal:
        print(terminal.voice()(refusal.phrase), file=sys.stderr)
        raise typer.Exit(1) from None


def read_file(path: Path) -> Document:
    return read_document(read_bytes(path))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Up to one byte past `limit`, so that too large a file shows. `-` is the standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal("cli-cannot-read", file=str(path), why=str(error.strerror)) from None


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Refusal("cli-cannot-write", file=str(path), why=str(error.strerror)) from None


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    if not isinstance(error, UnicodeEncodeError):
        raise error
    return anyascii(error.object[error.start : error.end]), error.end
