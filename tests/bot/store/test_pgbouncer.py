from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from bot.games.orders import order_lists
from bot.games.play import lobby
from tests.stand_in.games import ALICE, GM, PLAYERS, Games, distinct_order, place


def test_games_start_and_play_at_once_through_a_transaction_pooler(pgbouncer_url):
    def play(where):
        game_id = games.create(where)
        for user_id, name in PLAYERS.items():
            games.do(games.caller(where, user_id), lobby.join, name)
        games.do(games.caller(where, GM), lobby.start, "salt")
        with games.service.changing(game_id, games.now()) as game:
            game.row.pending_report = None
        games.do(games.caller(where, ALICE), order_lists.give, distinct_order(0))
        games.run_out_of_time(game_id)
        games.service.advance(game_id, games.now())
        return games.orders(game_id, 0)

    with closing(Games(pgbouncer_url)) as games, ThreadPoolExecutor(8) as threads:
        played = list(threads.map(play, map(place, range(8))))
    assert played == [{2: [distinct_order(0)], 3: []}] * 8
