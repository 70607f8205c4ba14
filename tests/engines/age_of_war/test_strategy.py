import pytest

from engines.age_of_war.orders.forms import Drop, Siege
from engines.age_of_war.strategy import choose
from engines.core.referee import check_list, write_list
from engines.core.selfplay import play
from tests.benchmarks.games.age_of_war_strength import duels
from tests.engines.age_of_war.tables import ENGINE, all_but, position


def choice(*args, **kwargs):
    return choose(ENGINE.view(position(*args, **kwargs), 0).board)


@pytest.mark.parametrize(
    ("rival", "games", "least"), [("at_random", 20, 18), ("easiest_after_the_roll", 60, 33)]
)
def test_beats_simpler_players(rival, games, least):
    assert sum(won for won, _ in duels(rival, games, "test")) >= least


def test_prefers_a_clan_to_an_easier_castle():
    assert choice(aki=["Edo", "Inuyama"]) == Siege("Kiyosu")


def test_ends_the_game_when_ahead_and_not_when_behind():
    dice = "3 3 3 3 D A C"
    assert choice(dice, aki=all_but("Odani", "Gifu"), ben=["Gifu"]) == Siege("Odani")
    assert choice(dice, ben=all_but("Odani")) in map(Siege, ["Azuchi", "Matsumoto", "Gifu"])
    assert choice("3 3 3 3", ben=all_but("Odani", "Gifu"), aki=["Gifu"]) == Drop()


def test_ends_a_game_that_it_can_no_longer_win():
    assert choice("D A C 1 1 1 1", ben=all_but("Kumamoto")) == Siege("Kumamoto")


@pytest.mark.parametrize("players", [2, 6])
def test_plays_legally_and_mostly_in_one_step_a_turn(players):
    first, *steps = play(ENGINE, ["normal"] * players, "legal")
    state = first.outcome.state
    for played in steps:
        texts = write_list(ENGINE, state.names, played.orders[state.attacker])
        view = ENGINE.view(state, state.attacker)
        assert check_list(ENGINE, view, texts).orders == played.orders[state.attacker]
        state = played.outcome.state
        assert ENGINE.state_type.model_validate_json(state.model_dump_json()) == state
        assert ENGINE.read_position(ENGINE.write_position(played.outcome)).state == state
    assert sorted(castle for held in state.castles for castle in held) == sorted(all_but())
    assert len(steps) < 1.3 * state.turn
