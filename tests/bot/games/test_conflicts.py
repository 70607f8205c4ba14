"""On SQLite a turn is worked out before the file is locked, so other games go on meanwhile."""

from contextlib import closing

import pytest

from bot.games import preferences
from bot.games.orders import order_lists
from bot.games.play import turns
from tests.stand_in.games import ALICE, FIRST_TURN, GM, Games, distinct_order, place


def order_in(number):
    return lambda games: games.do(
        games.caller(place(number), ALICE), order_lists.give, distinct_order(7)
    )


def write_in_the_log(games):
    games.do(games.caller(place(1), GM), lambda game, gm: game.log(gm, "look", at="a hand"))


def change_a_preference(games):
    games.service.prefer(games.caller(place(1), ALICE), "ru", None)


@pytest.mark.parametrize(
    ("meanwhile", "tries", "orders"),
    [
        (order_in(1), 2, 1),
        (order_in(2), 1, 0),
        (write_in_the_log, 2, 0),
        (change_a_preference, 2, 0),
    ],
)
def test_a_turn_is_worked_out_again_only_if_what_it_read_has_changed(
    sqlite_url, monkeypatch, meanwhile, tries, orders
):
    with closing(Games(sqlite_url)) as games, closing(Games(sqlite_url)) as other_process:
        game_id, _ = games.begin(place(1)), games.begin(place(2))
        games.run_out_of_time(game_id)
        advance, tried = turns.advance, []

        def advance_while_another_writes(game):
            game.log_entries(), preferences.of(game.session, ALICE)
            advance(game)
            tried.append(game)
            if len(tried) == 1:
                meanwhile(other_process)

        monkeypatch.setattr(turns, "advance", advance_while_another_writes)
        games.service.advance(game_id, games.now())
        assert len(tried) == tries and games.game(game_id).steps == 2
        assert games.orders(game_id, 0)[FIRST_TURN].count(distinct_order(7)) == orders
        assert games.game(game_id).pending_report == max(item.id for item in games.outbox())
