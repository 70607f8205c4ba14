"""One turn, in CPU time: its adjudication, its map, and all of it from the database and back."""

from statistics import median

from bot.games.service import GameService
from bot.reports import parts
from bot.reports.turns.turn_report import present_events
from bot.runtime import bursts, deliveries
from engines.core.dice import Dice
from engines.core.referee import resolve_step
from engines.core.seats import PUBLIC
from tests.benchmarks.population import (
    NATIONS,
    ORIGINALS,
    TURN,
    now,
    open_database,
    populate,
    set_deadline,
)
from tests.benchmarks.stopwatch import Stopwatch


def adjudicate(service, game_id, watch):
    """From the text of the lists to the next state and the events. Gives how many orders."""
    with service.reading(game_id, now()) as game:
        engine, state = game.engine, game.state
        lists = {seat.number: seat.orders for seat in game.seats}
    orders = sum(map(len, lists.values()))
    with watch("order", per=orders):
        outcome = resolve_step(engine, state, lists, Dice("benchmark", str(game_id)))
    assert not outcome.refused, "a refused order would cost less than a real one"
    return orders


def draw(service, game_id, watch):
    service.advance(game_id, now())
    with service.reading(game_id, now()) as game:
        say, events = parts.voice_for(game), present_events(game, PUBLIC)
        with watch("map"):
            parts.picture(game, say, game.view(PUBLIC), events)


def whole_turn(service, game_id, watch, name="turn"):
    with watch(name):
        delivery = deliveries.advance(service, game_id, now())
    assert (
        f"Turn {TURN + 1}" in delivery.rendered.messages[0].text
        and delivery.rendered.messages[-1].files
    )


def measure(folder, games=ORIGINALS // 4, between=lambda: None, preset="classic"):
    """Each figure that draws has `games` of its own, and as many others fill the caches first.

    `between` is called after each round, to time something else at the same speed of the machine.
    """
    warm_up, drawn, played, thought = (range(1 + n * games, 1 + (n + 1) * games) for n in range(4))
    watch = Stopwatch()
    with (
        open_database(f"sqlite:///{folder}/people.db") as people,
        open_database(f"sqlite:///{folder}/computers.db") as computers,
    ):
        for database, seats in (people, 0), (computers, NATIONS):
            populate(database, 4 * games, computers=seats, preset=preset)
            set_deadline(database, 4 * games, now())
        service = GameService(people)
        for game_id in warm_up:
            whole_turn(service, game_id, Stopwatch())
        orders = []
        for first, second, third in zip(drawn, played, thought, strict=True):
            orders += [adjudicate(service, game_id, watch) for game_id in (first, third)]
            draw(service, first, watch)
            whole_turn(service, second, watch)
            whole_turn(GameService(computers), third, watch, "thinking")
            between()
        for game_id in thought:
            bursts.rehearse(service, game_id, now())
        for game_id in thought:
            whole_turn(service, game_id, watch, "rehearsed")
    ms = watch.medians()
    return {
        "orders_per_turn": median(orders),
        "order_us": ms["order"] * 1000,
        "map_ms": ms["map"],
        "turn_ms": ms["turn"],
        "rehearsed_turn_ms": ms["rehearsed"],
        "turn_with_computers_ms": ms["thinking"],
    }
