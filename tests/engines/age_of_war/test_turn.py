import pytest

from engines.age_of_war.rules.moves import best_against
from engines.core.dice import Dice
from engines.core.referee import resolve_step
from tests.engines.age_of_war.tables import ENGINE, all_but, house, kinds, position, step


def scores(state):
    return {standing.seat: standing.score for standing in ENGINE.standings(ENGINE.view(state, 0))}


def test_the_first_player_is_rolled_for():
    state = ENGINE.begin(["Aki", "Ben", "Cho"], Dice("s", "0", {"first player": "cho"})).state
    assert ENGINE.progress(state).awaited == (2,)
    assert len(state.roll) == 7
    after = step(state, "siege Gifu").state
    assert (after.turn, after.attacker, len(after.roll)) == (2, 0, 7)


def test_a_line_takes_the_fewest_dice_and_fixes_the_target():
    state = step(position("1 1 1 1 2 3 C"), "fill Matsuyama 4", "D 3 2 1 1").state
    assert (state.target, state.filled) == ("Matsuyama", ("4",))
    assert state.roll == ("D", "3", "2", "1", "1")


def test_a_die_may_be_dropped_although_a_line_could_be_filled():
    state = step(position(), "drop", "D A C 1 2 3").state
    assert (state.turn, state.target, len(state.roll)) == (1, None, 6)


def test_the_last_line_takes_the_castle():
    outcome = step(position("3 3 3 1 D D D"), "fill Odani")
    assert outcome.state.castles == (("Odani",), ())
    assert (outcome.state.turn, outcome.state.attacker) == (2, 1)


def test_stealing_needs_a_daimyo_more():
    state = step(position("3 3 3 1 D D D", ben=["Odani"]), "fill Odani 10", "D A A").state
    assert state.castles == ((), ("Odani",))
    outcome = step(state, "fill D")
    assert outcome.state.castles == (("Odani",), ())
    assert outcome.events[-1].loser == 1


def test_a_whole_clan_scores_its_own_points():
    state = position("C 1", aki=["Matsuyama", "Edo"], target="Marugame", filled="DD")
    assert scores(state)[0] == 2 + 3
    outcome = step(state, "fill")
    assert kinds(outcome)[-1] == "clan-united"
    assert scores(outcome.state)[0] == 4 + 3


def test_moves_without_a_choice_are_made_in_the_same_step():
    state = position("D 1 1 1 1 1 1")
    outcome = step(state, "fill Inuyama D", "1 1 1 1 1 1", "A C C C C", "D D D D", "1 2 3", "A A")
    assert kinds(outcome) == ["line-filled", *["die-dropped"] * 4, "line-filled", "castle-taken"]


def test_a_turn_ends_as_soon_as_it_cannot_succeed():
    dice = Dice("s", "1", {"roll of 4": "D D 1 1"})
    outcome = resolve_step(
        ENGINE, position("A 1 1 1 1", target="Edo", filled="3"), {0: ["drop"]}, dice
    )
    assert kinds(outcome) == ["die-dropped", "attack-failed"]
    assert [roll.id for roll in dice.rolls] == ["roll of 4", "opening roll"]
    assert (outcome.state.attacker, outcome.state.target, outcome.state.filled) == (1, None, ())


def test_dropping_the_last_die_ends_the_turn():
    outcome = step(position("C", target="Marugame", filled="DD"), "drop")
    assert kinds(outcome) == ["die-dropped", "attack-failed"]
    assert outcome.state.castles == ((), ())


def test_nobody_is_made_to_end_the_game():
    state = position("D 1", ben=all_but("Marugame"), target="Marugame", filled="DD")
    state = step(state, "drop", "C").state
    assert ENGINE.progress(state).awaited == (0,)
    outcome = step(state, "fill")
    progress = ENGINE.progress(outcome.state)
    assert (progress.over, progress.winners, progress.awaited) == (True, (1,), ())
    assert kinds(outcome)[-1] == "game-ended"


@pytest.mark.parametrize(
    ("clans", "aki", "ben", "winners"),
    [
        ("{X: 3, Y: 2}", "K, L", "M, N", (0,)),
        ("{X: 2, Y: 9}", "K, L", "M", (0,)),
        ("{X: 2, Y: 2}", "K, L", "M, N", (0, 1)),
    ],
)
def test_the_score_then_castles_decide(clans, aki, ben, winners):
    engine = small_game(clans, "XXYY")
    players = {"Aki": aki, "Ben": ben, "Cho": "" if "N" in ben else "N"}
    assert engine.progress(engine.read_position({"players": players}).state).winners == winners


def test_then_clans_decide():
    engine = small_game("{X: 4, Y: 9}", "XXYYY")
    state = engine.read_position({"players": {"Aki": "M, N", "Ben": "K, L", "Cho": "O"}}).state
    assert [standing.score for standing in engine.standings(engine.view(state, 0))] == [4, 4, 2]
    assert engine.progress(state).winners == (1,)


def small_game(clans, members):
    """Castles K, L, M… of two points each, in place of the standard ones."""
    entries = [f"{name}: null" for name in ENGINE.rules.castles]
    entries += [
        f"{n}: {{clan: {c}, points: 2, lines: D}}" for n, c in zip("KLMNO", members, strict=False)
    ]
    return house(f"clans: {clans}\ncastles: {{{', '.join(entries)}}}")


def test_sieges_succeed_as_often_as_the_solver_says():
    state, tries = position("D D 1 1 2 C C", ben=["Kiyosu"]), 800
    promised = best_against(ENGINE.view(state, 0).board, "Kiyosu").chance
    outcomes = [
        resolve_step(ENGINE, state, {0: ["siege Kiyosu"]}, Dice("s", str(n))) for n in range(tries)
    ]
    assert {outcome.state.turn for outcome in outcomes} == {2}
    taken = sum("castle-taken" in kinds(outcome) for outcome in outcomes)
    assert taken / tries == pytest.approx(promised, abs=0.045)


def test_overriding_one_roll_of_a_siege_keeps_the_others():
    def rolls(fixed):
        dice = Dice("s", "1", fixed)
        resolve_step(ENGINE, position(), {0: ["siege Gifu"]}, dice)
        return {roll.id: roll.result for roll in dice.rolls}

    before, after = rolls({}), rolls({"roll of 6": "1 1 1 1 1 1"})
    assert after["roll of 6"] != before["roll of 6"]
    assert [after[key] for key in ("roll of 5", "opening roll")] == [
        before[key] for key in ("roll of 5", "opening roll")
    ]
