from engines.core import simulation
from engines.core.simulation import (
    Band,
    GameResult,
    bands,
    pace_figures,
    play_out,
    summarise,
    win_rate,
)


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


def test_pace_takes_medians_and_shares_and_what_mostly_never_happens_stays_never():
    def game(era, leader, scores):
        pace = {"era": era, "late": None if era else 3, "leader": leader}
        return GameResult(2, True, (0,), (1,), (None,), pace, [{"score": n} for n in scores])

    games = [game(4, 1, [1, 2, 3]), game(6, 0, [2, 9]), game(None, 0.5, [3])]
    assert pace_figures(games, {"leader"}) == {"era": 6, "late": None, "leader": 0.5}
    assert bands(games) == {"score": [Band(1, 2, 3), Band(2, 5.5, 9)]}


def test_a_game_is_measured_once_for_each_of_its_turns(tiny_game):
    game = play_out(tiny_game.standard(), ["normal"] * 2, "1", charted=True)
    assert len(game.points) == tiny_game.standard().rules.turns
    assert game.points[-1]["best_score"] == max(game.scores)
