"""`/game export`: the file in sizes that Discord takes, built once for as long as it holds."""

import gzip
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Lock

from cachetools import LRUCache

from bot.games.export.build import export, fingerprint
from bot.games.open_game import OpenGame, Status
from bot.reports.message import File, Message
from bot.reports.text.voice import Voice
from engines.core.phrases import Phrase, Refusal

FILE_LIMIT = 9 * 2**20
MOST_PARTS = 5
COSTLY_BYTES = 2**20
REBUILD_AFTER = timedelta(minutes=5)
"""How long a running game waits between two costly exports, however often it changes."""


@dataclass(frozen=True)
class _Built:
    fingerprint: str
    files: list[File]
    """None, if it is too large even in parts."""
    costly_until: datetime


_lock = Lock()
_built: LRUCache[tuple[object, int], _Built] = LRUCache(
    64 * 2**20, getsizeof=lambda built: 1000 + sum(len(file.data) for file in built.files)
)


def export_messages(game: OpenGame, say: Voice) -> list[Message]:
    files, over = _files(game), game.row.status == Status.OVER
    if not files:
        raise Refusal("export-needs-the-host", game=str(game.row.id))
    lines = [Phrase("export-whole" if over else "export-public")]
    if len(files) > 1:
        lines.append(Phrase("export-in-parts", count=len(files), first=files[0].name))
    return [Message(say.lines(lines), files=files[:1]), *(Message(files=[f]) for f in files[1:])]


def _files(game: OpenGame) -> list[File]:
    key, now = (game.session.get_bind(), game.row.id), fingerprint(game)
    with _lock:
        built = _built.get(key)
    if built and built.fingerprint == now:
        return built.files
    if built and game.now < built.costly_until and game.row.status != Status.OVER:
        raise Refusal("export-too-soon", time=built.costly_until)
    data = export(game).to_bytes()
    wait = REBUILD_AFTER if len(data) > COSTLY_BYTES else timedelta(0)
    files = in_parts("export.json", data)
    built = _Built(now, files if len(files) <= MOST_PARTS else [], game.now + wait)
    with _lock:
        _built[key] = built
    return built.files


def in_parts(name: str, data: bytes) -> list[File]:
    """Gzipped if it has to be, and cut up if that is not enough."""
    if len(data) <= FILE_LIMIT:
        return [File(name, data)]
    data = gzip.compress(data, compresslevel=6, mtime=0)
    if len(data) <= FILE_LIMIT:
        return [File(f"{name}.gz", data)]
    return [
        File(f"{name}.gz.{number:03}", data[start : start + FILE_LIMIT])
        for number, start in enumerate(range(0, len(data), FILE_LIMIT), 1)
    ]
