from engines.core import simulation
from engines.core.simulation import GameResult, play_out, summarise, win_rate


def test_the_interval_is_wilsons():
    half, none = win_rate([1] * 50 + [0] * 50), win_rate([0] * 10)
    assert (half.low, half.rate, half.high) == (0.4038, 0.5, 0.5962)
    assert (none.low, none.high) == (0, 0.2775)


def test_a_shared_win_is_split_between_seats_and_openings():
    summary = summarise(
        [
            GameResult(10, True, (0,), (9, 3), ("sailing", "crafts")),
            GameResult(20, True, (0, 1), (4, 4), ("crafts", None)),
        ]
    )
    assert [seat.wins for seat in summary.wins_by_seat] == [1.5, 0.5]
    by_opening = {word: (won.played, won.wins) for word, won in summary.wins_by_opening.items()}
    assert by_opening == {"crafts": (2, 0.5), "sailing": (1, 1)}
    assert (summary.shared_wins, summary.score.mean, summary.score_gap.max) == (1, 5, 6)
    assert summary.turns.median == 15


def test_an_endless_game_is_given_up(tiny_game, monkeypatch):
    monkeypatch.setattr(simulation, "MAX_STEPS", 3)
    game = play_out(tiny_game.standard(), ["normal"] * 2, "1")
    assert (game.finished, game.winners, game.turns) == (False, (), 3)
