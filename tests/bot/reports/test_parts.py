from bot.reports.parts import places
from engines.core.displays import Standing
from engines.core.seats import Progress


def test_equal_scores_share_a_place_unless_one_of_them_won():
    ranked = [Standing(2, 9), Standing(0, 9), Standing(1, 4)]
    for winners, expected in ((), [1, 1, 3]), ((2,), [1, 2, 3]), ((0, 2), [1, 1, 3]):
        progress = Progress(1, ("a", "b", "c"), (), winners=winners)
        assert [place for place, _ in places(progress, ranked)] == expected
