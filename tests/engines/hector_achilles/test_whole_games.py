from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.core.referee import read_list, write_list
from engines.core.selfplay import play
from engines.hector_achilles import ENGINE
from engines.hector_achilles.position.integrity import verify
from tests.benchmarks.games.hector_achilles_strength import WithStubbornPlayer, match
from tests.engines.hector_achilles.table import EACH_ROUND, STANDARD, recorded, speak, with_rules

RULESETS = [
    STANDARD.rules,
    EACH_ROUND.rules,
    with_rules(rounds=1, broken_at=1, troops={"2": None, "3": 0, "4": 0}, stalemate=2).rules,
    with_rules(rounds=6, broken_at=6, troops={"7": 1}, favours=0, shame_markers=1).rules,
]
LEVELS = st.sampled_from(["random", "stubborn", "normal"])


def troops_of(state, seat):
    side, line = state.sides[seat], state.battle.lines[seat] if state.battle else ()
    places = [*side.piles.values(), side.hand, side.lost, side.discarded, side.deserted]
    return Counter([troop for place in places for troop in place] + [p.troop for p in line])


def heroes_of(state, seat):
    side, line = state.sides[seat], state.battle.lines[seat] if state.battle else ()
    return sorted(filter(None, [*side.heroes, *side.fallen, side.hero, *(p.hero for p in line)]))


@settings(max_examples=20)
@given(st.sampled_from(RULESETS), LEVELS, LEVELS, st.integers(0, 10**6))
def test_every_card_is_in_one_place_and_every_game_ends(rules, first, second, seed):
    troops_in_play = [2 * len(rules.deck)]
    for step in play(WithStubbornPlayer(rules), [first, second], str(seed)):
        state = step.outcome.state
        assert not step.outcome.refused
        assert step.outcome.events or state.battle.stage == "action"
        verify(state, rules)
        for seat in 0, 1:
            assert troops_of(state, seat) == Counter(rules.deck)
            assert heroes_of(state, seat) == list(rules.heroes_of(seat))
        if state.turn > len(troops_in_play):
            # Why it must end: troops never come back, and only so many battles can cost none.
            left = sum(len(pile) for side in state.sides for pile in side.piles.values())
            assert left <= troops_in_play[-1]
            troops_in_play.append(left)
            assert troops_in_play.count(left) <= rules.stalemate
    assert state.over


@pytest.mark.parametrize("engine", [STANDARD, EACH_ROUND])
def test_states_events_and_orders_survive_storage(engine):
    for step in recorded(3, engine=engine):
        state = step.outcome.state
        assert ENGINE.state_type.model_validate_json(state.model_dump_json()) == state
        for event in step.outcome.events:
            assert type(event) in ENGINE.events
            assert type(event).model_validate_json(event.model_dump_json()) == event
        for orders in step.orders.values():
            lines = read_list(engine, ["A", "T"], write_list(engine, ["A", "T"], orders))
            assert [line.order for line in lines] == list(orders)


def test_a_whole_game_can_be_told_in_both_languages():
    for step in recorded(2, ("normal", "normal")):
        view = STANDARD.view(step.outcome.state, -1)
        text = speak(STANDARD, STANDARD.story(view, step.outcome.events) + STANDARD.situation(view))
        assert "{" not in text
    assert "wins the war" in text


@pytest.mark.parametrize("opponent", ["random", "stubborn"])
def test_the_computer_beats_random_play(opponent):
    assert match(opponent, 10)["wins"] >= 9
