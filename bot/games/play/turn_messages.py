"""The messages owed for the steps of one transaction."""

from bot.games.open_game import Status, Table, users_in
from bot.games.play import ending
from bot.games.schedule import clock
from bot.games.stored.notices import Action, Report
from bot.store.tables import Letter
from engines.core.phrases import Person, Phrase
from engines.core.seats import PUBLIC


class Bulletin:
    """Many steps can resolve at once, but each turn has one message, which is sent once."""

    def __init__(self, table: Table, anew: bool = False) -> None:
        """With `anew`, the present turn has no message left to edit."""
        self._table, self._anew = table, anew
        self._first_turn = table.game.turn
        self._movers = {chair.user_id for chair in table.chairs if chair.ready}
        self._last_steps: dict[int, int] = {}
        self.opens = anew
        """Whether a new deadline has begun."""

    def tell(self, serial: int) -> None:
        step = self._table.history[serial].row
        self._last_steps[step.turn] = serial
        if not self._table.engine.simultaneous:
            self._last_steps[step.next_turn] = serial

    def post(self) -> None:
        if not self._last_steps:
            return
        table, game = self._table, self._table.game
        letters = [self._report(turn, serial) for turn, serial in self._last_steps.items()]
        if game.status == Status.OVER:
            ending.reveal(table)
        elif self.opens:
            opener = self._ping() or letters[-1]
            table.session.flush()
            game.unseen = opener.id

    def _report(self, turn: int, serial: int) -> Letter:
        table, engine = self._table, self._table.engine
        # Turns that computers played from start to finish need no picture of their own.
        picture = engine.simultaneous or turn in (self._first_turn, table.game.turn)
        letter = table.send(Report(turn=turn, step=serial, picture=picture))
        if engine.reports_privately(table.view(PUBLIC, serial)):
            for chair in table.chairs:
                if chair.user_id:
                    table.send(Report(turn=turn, step=serial, viewer=chair.seat), chair.user_id)
        return letter

    def _ping(self) -> Letter | None:
        """An edit pings nobody, so a move that passes within one turn needs a message."""
        table = self._table
        users = users_in(clock.waited_for(table))
        same_message = not table.engine.simultaneous and table.game.turn == self._first_turn
        if self._anew or not (same_message and table.game.deadline and set(users) - self._movers):
            return None
        players = [Person(user) for user in users]
        return table.announce(
            Phrase("your-move", players=players, deadline=table.game.deadline),
            ping=users,
            actions=[Action(verb="panel", label=Phrase("button-mine"))],
            replaces="your move",
        )
