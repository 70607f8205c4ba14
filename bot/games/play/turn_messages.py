"""The messages owed for the steps of one transaction."""

from bot.games.gm import readers
from bot.games.open_game import OpenGame, Status, users_in
from bot.games.play import ending
from bot.games.policies import policy_of
from bot.games.schedule import clock
from bot.games.stored.notices import Action, Report
from bot.store.tables import OutboxItem
from engines.core.phrases import Person, Phrase
from engines.core.seats import PUBLIC

_PING_SLOT = "your move"


def withdraw_ping(game: OpenGame) -> None:
    """Take down the last "Your move", which a correction has made untrue."""
    may_have_one = not game.is_installed or policy_of(game.engine).edits_report
    if may_have_one and game.row.head is not None:
        game.announce(replaces=_PING_SLOT)


def latest_report(game: OpenGame) -> Report:
    policy = policy_of(game.engine)
    step = game.history[policy.latest_report_step(game)].row
    turns = policy.turns_reporting(step)
    return Report(turn=step.turn if game.progress.over else turns[-1], step=step.serial)


class TurnMessages:
    """Many steps can resolve at once, but each turn has one message, which is sent once."""

    def __init__(self, game: OpenGame, anew: bool = False) -> None:
        """With `anew`, the present turn has no message left to edit."""
        self._game, self._policy, self._anew = game, policy_of(game.engine), anew
        self._first_turn = game.row.turn
        self._movers = {seat.user_id for seat in game.seats if seat.ready}
        self._last_steps: dict[int, int] = {}
        self.cards: readers.Outgoing = []
        """Events of the turns that have opened, to follow the reports."""
        self.opens = anew
        """Whether a new deadline has begun."""

    def tell(self, serial: int, first_turn: int = 0) -> None:
        step = self._game.history[serial].row
        for turn in self._policy.turns_reporting(step):
            if turn >= first_turn:
                self._last_steps[turn] = serial

    def send(self) -> None:
        if not self._last_steps:
            return
        game, row = self._game, self._game.row
        if self._anew:
            withdraw_ping(game)
        items = [self._report(turn, serial) for turn, serial in self._last_steps.items()]
        readers.send(game, self.cards)
        if row.status == Status.OVER:
            ending.reveal(game)
        elif self.opens:
            game.hold_turn_for(self._ping() or items[-1])

    def _report(self, turn: int, serial: int) -> OutboxItem:
        game, engine = self._game, self._game.engine
        # Turns that computers played from start to finish need no picture of their own.
        picture = not self._policy.edits_report or turn in (self._first_turn, game.row.turn)
        item = game.send(Report(turn=turn, step=serial, picture=picture))
        if engine.reports_privately(game.view(PUBLIC, serial)):
            for seat in game.seats:
                if seat.user_id:
                    game.send(Report(turn=turn, step=serial, viewer=seat.number), seat.user_id)
        return item

    def _ping(self) -> OutboxItem | None:
        """An edit pings nobody, so a move that passes within one turn needs a message."""
        game = self._game
        users = users_in(clock.waited_for(game))
        same_message = self._policy.edits_report and game.row.turn == self._first_turn
        if self._anew or not (same_message and game.row.deadline and set(users) - self._movers):
            return None
        players = [Person(user) for user in users]
        return game.announce(
            Phrase("your-move", players=players, deadline=game.row.deadline),
            ping=users,
            actions=[Action(verb="panel", label=Phrase("button-mine"))],
            replaces=_PING_SLOT,
        )
