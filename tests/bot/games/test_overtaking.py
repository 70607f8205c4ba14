"""On SQLite a turn is worked out before the file is locked, so commands go on meanwhile."""

from contextlib import closing

import pytest

from bot.games.play import order_lists, turns
from tests.stand_in.games import ALICE, FIRST_TURN, Games, distinct_order, place


@pytest.mark.parametrize(("ordered_in", "tries", "orders"), [(1, 2, 1), (2, 1, 0)])
def test_only_an_order_in_the_same_game_has_the_turn_worked_out_again(
    sqlite_url, monkeypatch, ordered_in, tries, orders
):
    with closing(Games(sqlite_url)) as games:
        game_id, _ = games.begin(place(1)), games.begin(place(2))
        games.run_out_of_time(game_id)
        play, played = turns.play, []

        def play_while_alice_orders(*arguments):
            if not played:
                games.do(
                    games.caller(place(ordered_in), ALICE), order_lists.give, distinct_order(7)
                )
            played.append(arguments)
            return play(*arguments)

        monkeypatch.setattr(turns, "play", play_while_alice_orders)
        games.service.advance(game_id, games.now())
        assert len(played) == tries and games.game(game_id).steps == 2
        assert games.orders(game_id, 0)[FIRST_TURN].count(distinct_order(7)) == orders
        assert len(games.outbox()) == 1
