"""Writing what the outbox holds into a numbered folder: a post for the thread, and the sheets."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.export.build import export
from bot.games.forum import seats
from bot.games.open_game import OpenGame, Status
from bot.games.schedule.clock import Pause
from bot.games.stored.notices import NOTICE, Words
from bot.games.stored.people import FORUM_GM
from bot.reports.forum import thread
from bot.reports.forum.files import Format, for_seat, for_thread
from bot.reports.forum.voice import forum_voice
from bot.reports.message import File
from bot.store.rows import find_rows
from bot.store.tables import OutboxItem, SeatRow

PRIVATE = "private"


def publish(game: OpenGame, home: Path, label: str, form: Format) -> list[Path]:
    """Gives the files that it wrote. With nothing new for anyone, it writes none."""
    game.save()
    game.row.pending_report = None
    items = find_rows(game.session, OutboxItem, "id", game_id=game.row.id)
    new = [item for item in items if not item.sent]
    public = [item for item in new if not item.recipient]
    readers = {item.recipient for item in new}
    if public:
        # The items of the latest post are kept, so that it can be written again.
        for item in items:
            if item.sent and not item.recipient:
                game.session.delete(item)
        for item in public:
            item.sent = [game.row.turn]
    told = [seat for seat in seats.on_forum(game) if public or seat.user_id in readers]
    if game.row.pause == Pause.MOVED:
        told = []
    return _write(home, label, list(_files(game, public, told, form)))


def publish_again(game: OpenGame, home: Path, form: Format) -> list[Path]:
    items = find_rows(game.session, OutboxItem, "id", game_id=game.row.id, recipient=0)
    public = [item for item in items if item.sent]
    return _write(home, "again", list(_files(game, public, seats.on_forum(game), form)))


def take_notes_for_gm(game: OpenGame) -> list[Words]:
    """Such as that a scheduled event could not happen."""
    items = find_rows(game.session, OutboxItem, "id", game_id=game.row.id, recipient=FORUM_GM)
    for item in items:
        game.session.delete(item)
    return [Words.model_validate_json(item.notice) for item in items]


def _files(
    game: OpenGame, public: list[OutboxItem], told: list[SeatRow], form: Format
) -> Iterator[File]:
    if public:
        notices = [NOTICE.validate_json(item.notice) for item in public]
        post = thread.post_of(game, forum_voice(game, form.markup), notices)
        yield from for_thread(game, form, post)
    if public and game.row.status == Status.OVER:
        from bot.reports.chronicle import chronicle  # Jinja is loaded only when a game ends.

        document = export(game)
        yield File("export.json", document.to_bytes())
        yield File("chronicle.html", chronicle(document).encode())
    for seat in told:
        seats.collect_mail(game, seat)
        yield from (File(f"{PRIVATE}/{own.name}", own.data) for own in for_seat(game, form, seat))


def _write(home: Path, label: str, files: Sequence[File]) -> list[Path]:
    """Whole or not at all, and never over an earlier folder, which may not be posted yet."""
    if not files:
        return []
    numbers = (re.match(r"([0-9]{3,6})-", each.name) for each in home.iterdir())
    number = max((int(found[1]) + 1 for found in numbers if found), default=0)
    target = home / f"{number:03}-{label}"
    with TemporaryDirectory(dir=home, prefix=".") as scratch:
        draft = Path(scratch) / "folder"
        draft.mkdir()
        (draft / PRIVATE).mkdir(0o700)
        for file in files:
            (draft / file.name).write_bytes(file.data)
        draft.rename(target)
    return [target / file.name for file in files]
