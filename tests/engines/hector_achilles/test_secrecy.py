"""Two states that differ only in what a viewer may not know look the same to that viewer."""

from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.reports.text.voice import Voice
from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.grammar import parts
from engines.core.referee import check_list
from engines.core.seats import PUBLIC, may_see
from engines.hector_achilles.position.integrity import verify
from tests.engines.hector_achilles.table import EACH_ROUND, STANDARD, A, T, recorded, skirmish

PROBES = ["swap", "retreat", "attack 1", "fate green", "deploy red 1", "favour hero", "turn left"]
PROBES += [f"{verb} {troop}" for verb in ("discard", "play") for troop in STANDARD.rules.deck[::6]]


@st.composite
def moments(draw):
    """An engine, a state in one of its games, and the step that followed."""
    engine, seed = draw(st.sampled_from([(STANDARD, 3), (EACH_ROUND, 3), (STANDARD, 4)]))
    steps = recorded(seed, engine=engine)
    at = draw(st.integers(0, len(steps) - 2))
    return engine, steps[at].outcome.state, steps[at + 1]


def redeal(state, seat, rng, keep_hand=False):
    """The hidden cards of one side change places, and every count stays."""
    side = state.sides[seat]
    places = {"deserted": side.deserted, **side.piles}
    if not keep_hand:
        places |= {"hand": side.hand, "discarded": side.discarded}
    troops = [troop for place in places.values() for troop in place]
    rng.shuffle(troops)
    dealt = {name: tuple(troops.pop() for _ in place) for name, place in places.items()}
    piles = {pile: dealt.pop(pile) for pile in side.piles}
    swaps_hero = side.hero and not keep_hand
    heroes = [*side.heroes, side.hero] if swaps_hero else [*side.heroes]
    rng.shuffle(heroes)
    hero = heroes.pop() if swaps_hero else side.hero
    return state.with_side(seat, side.but(piles=piles, heroes=tuple(heroes), hero=hero, **dealt))


def everything_shown(engine, state, viewer):
    view = engine.view(state, viewer)
    shown = [view, engine.situation(view), engine.briefing(view, []), engine.standings(view)]
    shown += [list(engine.facts(view)), engine.odds(view, [], None)]
    shown += [list(engine.suggest_edits(view, "move trojans "))]
    shown += [engine.menu(view, [], path) for path in ("", "discard", "swap-")]
    shown += [engine.picture(view, Voice("en", engine, view.progress.names).plain)]
    for form in engine.orders:
        shown += [list(form.suggest(p.field, {}, view, [])) for p in parts(form) if p.field]
    if viewer is not PUBLIC:
        for checked in (check_list(engine, view, [probe]) for probe in PROBES):
            refusal = checked.lines[0].refusal
            shown += [refusal and refusal.phrase, checked.forecast]
        shown += [engine.computer(view, Random(1), level) for level in engine.levels]
    return shown


@settings(max_examples=20)
@given(moments(), st.sampled_from([A, T]), st.booleans(), st.integers())
def test_a_sides_hidden_cards_change_nothing_for_others(moment, seat, public, seed):
    engine, state, _ = moment
    twin, viewer = redeal(state, seat, Random(seed)), PUBLIC if public else 1 - seat
    verify(twin, engine.rules)
    assert engine.view(twin, -1) != engine.view(state, -1)
    assert everything_shown(engine, twin, viewer) == everything_shown(engine, state, viewer)


@settings(max_examples=10)
@given(moments(), st.integers())
def test_a_player_does_not_know_the_order_of_its_own_piles(moment, seed):
    engine, state, _ = moment
    seat = state.progress.awaited[0]
    twin = redeal(state, seat, Random(seed), keep_hand=True)
    assert twin != state
    assert everything_shown(engine, twin, seat) == everything_shown(engine, state, seat)


def witnessed(engine, state, orders, viewer):
    dice = Dice("secret", "1")
    outcome = engine.resolve(state, orders, dice)
    rolls = [roll for roll in dice.rolls if may_see(viewer, roll.audience)]
    return engine.view(outcome.state, viewer), seen_by(viewer, outcome.events), rolls


@settings(max_examples=60)
@given(moments(), st.booleans(), st.integers())
def test_a_step_shows_only_the_cards_that_the_rules_turn_up(moment, of_mover, seed):
    engine, state, step = moment
    (mover,) = step.orders
    seat = mover if of_mover else 1 - mover
    kinds = {event.kind for event in step.outcome.events}
    assume(not kinds & {"vanguard-turned", "hero-shown"})
    assume(not (of_mover and kinds >= {"troop-drawn", "troop-played"}))
    twin = redeal(state, seat, Random(seed), keep_hand=of_mover)
    for viewer in PUBLIC, 1 - seat:
        seen = witnessed(engine, state, step.orders, viewer)
        assert witnessed(engine, twin, step.orders, viewer) == seen


def test_others_cannot_tell_which_troop_was_discarded_or_which_were_kept():
    one = skirmish().send("discard red 1; play green 3")
    hand = {"hand": ["purple 2", "green 3", "red 4", "brown 1"], "hero": "menelaus"}
    two = skirmish(achaeans=hand).send("discard purple 2; play green 3")
    assert seen_by(T, one.events) == seen_by(T, two.events)
    assert seen_by(A, one.events) != seen_by(A, two.events)


def test_only_the_tile_is_rolled_in_public():
    rolls = [roll for step in recorded(3) for roll in step.rolls]
    assert {roll.id for roll in rolls if roll.audience != ()} == {"fate tile"}
    assert any(roll.id.startswith("shuffle") for roll in rolls)
