"""What must hold, whatever people do."""

import json

from sqlmodel import select

from bot.games.export.build import export
from bot.games.open_game import Status
from bot.games.schedule import clock
from bot.store.tables import OutboxItem


def check_the_way_forward(game):
    row = game.row
    assert row.pause != clock.Pause.FAULT
    assert (row.status == Status.PAUSED) == bool(row.pause) == bool(row.paused_at)
    if row.head is None or row.status == Status.OVER:
        return
    assert not game.progress.over
    assert row.deadline
    owed = game.session.exec(select(OutboxItem.id).where(OutboxItem.recipient == 0)).all()
    assert row.pending_report is None or row.pending_report in owed
    assert row.status == Status.PAUSED or row.due_at or row.pending_report
    for seat in game.seats:
        assert seat.user_id or seat.level, "a seat that nobody plays and nobody can take"
        assert seat.awaited == (seat.number in game.progress.awaited)


class Secrets:
    def __init__(self, world):
        self.world, self.published, self.checked = world, set(), 0

    def note_what_is_public(self, game):
        row = game.row
        if row.head is not None:
            self.published |= {link.serial for link in game.history.line(row.head)}
        if row.status == Status.OVER:
            self.published |= set(range(row.steps))

    def check(self, game):
        row = game.row
        self.note_what_is_public(game)
        if row.status == Status.OVER:
            return
        public = export(game)
        published = set(map(game.public_step, self.published))
        # A turn that was overridden in review is published along with its last version.
        for step in reversed(public.steps):
            if step.step in published:
                published.add(step.replaces)
        for step in public.steps:
            assert not (step.orders or step.state)
            assert step.step in published or not (step.rolls or step.events)
        assert row.secrets[-1] not in json.dumps(public.model_dump(mode="json"))
        sent = self.world.env.http_requests[self.checked :]
        self.checked += len(sent)
        assert not [request for request in sent if row.secrets[-1] in str(request.json)]


def check_lists_were_played(game, head, lists):
    for serial in range(game.row.steps if head is None else head + 1, game.row.steps):
        entry = game.history[serial]
        if (entry.row.parent, entry.row.kind, entry.row.at) == (head, "turn", game.now):
            for seat, (user, orders) in lists.items():
                if seat in entry.record.orders and game.seats[seat].user_id == user:
                    assert entry.record.orders[seat] == orders
