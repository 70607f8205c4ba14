"""What a player waits for in a late turn, in CPU time: from the database to the message's text."""

from bot.games.open_game import Caller
from bot.games.orders import list_edits, order_lists, suggested_orders
from bot.games.service import GameService
from bot.reports import parts
from bot.reports.player import panel, suggestions
from tests.benchmarks.population import now, open_database, player, populate
from tests.benchmarks.stopwatch import Stopwatch
from tests.stand_in.games import place

WARM_UP = 2


class Player:
    """The one with the longest list."""

    def __init__(self, service, game_id):
        with service.reading(game_id, now()) as game:
            seat = max(game.seats, key=lambda seat: len(seat.orders))
            self.orders, where = list(seat.orders), place(game_id)
            user = player(game_id, seat.number)
        self.service, self.caller = service, Caller(user, "", where.guild, where.channel, now())

    def read(self, look, earlier=None):
        with self.service.reading(self.caller, now(), earlier) as game:
            return look(game, parts.voice_for(game))

    def change(self, use_case, *args):
        return self.service.apply(self.caller, now(), lambda g: use_case(g, self.caller, *args))

    def panel(self, earlier=None, **shown):
        def render(game, say):
            return panel.panel(game, say, game.own_seat(self.caller), **shown)

        assert self.read(render, earlier).card

    def order(self, text):
        receipt, game = self.change(order_lists.give, text)
        assert receipt.accepted
        self.panel(game, lead=panel.receipt_lines(receipt))

    def complete_text(self, typed):
        assert self.read(lambda game, say: suggestions.order_text(game, say, self.caller, typed))

    def complete_option(self, slash, field):
        def look(game, say):
            pairs = suggestions.order_option(game, say, self.caller, slash, field, {})
            return suggestions.best(pairs, "")

        assert self.read(look)

    def suggest(self):
        reasons, game = self.change(suggested_orders.add)
        assert reasons
        self.panel(game, suggested=reasons)


def _play(person, watch):
    with watch("panel_ms"):
        person.panel()
    with watch("empty_autocomplete_ms"):
        person.complete_text("")
    with watch("move_autocomplete_ms"):
        person.complete_text("move ")
    with watch("option_autocomplete_ms"):
        person.complete_option("move", "to")
    person.change(list_edits.clear)
    person.change(order_lists.give_chosen, person.orders[:-1])
    with watch("order_command_ms"):
        person.order(person.orders[-1])
    person.change(list_edits.clear)
    with watch("suggest_ms"):
        person.suggest()


def measure(folder, preset, games=10):
    """`/order` gives the last order of a list, and Suggest orders fills an empty one."""
    watch = Stopwatch()
    with open_database(f"sqlite:///{folder}/waits-{preset}.db") as database:
        populate(database, WARM_UP + games, preset=preset)
        service = GameService(database)
        for game_id in range(1, WARM_UP + games + 1):
            _play(Player(service, game_id), watch if game_id > WARM_UP else Stopwatch())
    return watch.medians()
