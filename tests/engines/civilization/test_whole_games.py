"""Random lists, legal and not, through whole games."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.civilization.model.board import Board
from engines.civilization.model.state import State
from engines.civilization.model.terms import FOGS, RESOURCES
from engines.civilization.orders import ORDERS, Move, Nuke
from engines.civilization.position.validate import validate
from engines.civilization.rules.ledger import Ledger, purse_of
from engines.core.dice import Dice
from engines.core.events import seen_by
from engines.core.seats import PUBLIC, REFEREE, may_see
from tests.engines.civilization.positions import CIV, story, voice, with_rules

NAMES = ["Rome", "Old Gaul", "Русь", "No"]
TECHS = list(CIV.rules.technologies)
ENGINES = {fog: with_rules(fog=fog, size=6, turns=10) for fog in FOGS}
games = given(seed=st.integers(0, 10**6), fog=st.sampled_from(FOGS), nations=st.integers(2, 4))


def random_list(view, rng):
    """Candidates are not checked, so many of these are refused."""
    ledger, orders = Ledger(view), []
    for form in rng.choices([*ORDERS, *[Move] * 8], k=16):
        if form is Move and ledger.units:
            units = rng.sample(list(ledger.units), rng.randint(1, len(ledger.units)))
            order = Move(tuple(units), tuple(rng.choices(view.grid.cells, k=2)))
        elif form is Nuke:
            order = Nuke(rng.choice(view.grid.cells))
        elif candidates := list(form.candidates(ledger)):
            order = rng.choice(candidates)
        else:
            continue
        orders.append(order)
        ledger.attempt(order)
    return orders


def turns(seed, fog, nations):
    """Each state with its lists and their outcome. The nations start rich, so that much happens."""
    engine, rng = ENGINES[fog], Random(seed)
    state = engine.begin(NAMES[:nations], Dice(str(seed), "0")).state
    gifts = [
        f"set {name} {resource} {rng.randrange(60)}"
        for name in NAMES[:nations]
        for resource in RESOURCES
    ]
    gifts += [f"add {name} {t}" for name in NAMES[:nations] for t in rng.sample(TECHS, 15)]
    land = [cell for cell, tile in state.tiles.items() if not tile.sea and not tile.city]
    gifts += [f"add {NAMES[n % nations]} army {cell}" for n, cell in enumerate(rng.sample(land, 9))]
    state = engine.edit(state, "; ".join(gifts)).state
    while not state.over:
        orders = {seat: random_list(engine.view(state, seat), rng) for seat in range(nations)}
        dice = Dice(str(seed), str(state.turn))
        outcome = engine.resolve(state, orders, dice)
        yield engine, state, orders, outcome, dice.rolls
        state = outcome.state


@games
@settings(max_examples=25)
def test_every_position_is_sound(seed, fog, nations):
    for engine, _, _, outcome, _ in turns(seed, fog, nations):
        state, board = outcome.state, Board.whole(engine.rules, outcome.state)
        validate(board)
        assert all(n >= 0 for stocks in state.stocks for n in purse_of(stocks).values())
        for unit in state.units:
            assert board.tiles[unit.cell].sea or not board.enemies(unit.seat, unit.cell)
        for cell, tile in state.tiles.items():
            assert (tile.occupier is None) == (not board.claimants(cell))
        assert State.model_validate_json(state.model_dump_json()) == state
    assert state.over
    assert engine.read_position(engine.write_position(outcome)).state == state


@games
@settings(max_examples=12)
def test_the_forecast_is_what_is_paid(seed, fog, nations):
    for engine, state, orders, outcome, _ in turns(seed, fog, nations):
        for seat, listed in orders.items():
            view = engine.view(state, seat)
            refusals = engine.forecast(view, listed).refusals
            foreseen = {place: r.phrase for place, r in enumerate(refusals) if r}
            assert foreseen == {p: r.phrase for p, r in outcome.refused.get(seat, {}).items()}
            for paid in (e for e in outcome.events if e.kind == "income-paid" and e.seat == seat):
                ledger, stocks = Ledger.after(view, listed), outcome.state.stocks[seat]
                gifts = [e for e in outcome.events if e.kind == "resource-given" and e.to == seat]
                gained = sum(gift.amount for gift in gifts if gift.resource == "wealth")
                gained += ledger.leftovers() + sum(paid.income["wealth"].values())
                assert stocks.wealth == ledger.purse["wealth"] + gained
                assert stocks.science == ledger.purse["science"] + sum(
                    paid.income["science"].values()
                )


@games
@settings(max_examples=8)
def test_the_order_in_which_lists_arrived_changes_nothing(seed, fog, nations):
    for engine, state, orders, outcome, _ in turns(seed, fog, nations):
        stored = State.model_validate_json(state.model_dump_json())
        dice = Dice(str(seed), str(state.turn))
        again = engine.resolve(stored, dict(reversed(orders.items())), dice)
        assert again.state.model_dump_json() == outcome.state.model_dump_json()
        assert again.events == outcome.events


@games
@settings(max_examples=8)
def test_a_nations_stocks_change_nothing_that_others_get(seed, fog, nations):
    for engine, state, _, _, _ in turns(seed, fog, nations):
        richer = replace(state.stocks[0], **dict.fromkeys(("wealth", "culture", "science"), 999))
        other = state.model_copy(update={"stocks": (richer, *state.stocks[1:])})
        for viewer in PUBLIC, *range(1, nations):
            assert engine.view(state, viewer) == engine.view(other, viewer)
        assert engine.view(state, 0) != engine.view(other, 0)
        assert engine.view(state, 1).stocks.keys() == {1}


@games
@settings(max_examples=10)
def test_what_is_out_of_sight_is_not_in_a_view(seed, fog, nations):
    for engine, state, _, _, _ in turns(seed, fog, nations):
        view = engine.view(state, 0)
        hidden = {c: replace(t, rare="tea", barbarians=7) for c, t in state.tiles.items()}
        tiles = {c: t if view.in_sight(c) else hidden[c] for c, t in state.tiles.items()}
        units = [
            u if view.in_sight(u.cell) else u._replace(number=u.number + 99) for u in state.units
        ]
        other = state.model_copy(update={"tiles": tiles, "units": tuple(units)})
        assert engine.view(other, 0) == view


@pytest.mark.parametrize("fog", ["shared", "private"])
def test_events_and_rolls_name_only_cells_that_their_audience_knows(fog):
    # A polis's name is its cell, and wars and treaties are public. A nation knows its own orders.
    exempt = ("war-declared", "treaty-made", "treaty-cancelled", "offer-failed", "bomb-dropped")
    told = set()
    for seed in range(6):
        for engine, _, _, outcome, rolls in turns(seed, fog, 3):
            if outcome.state.over:
                break
            for viewer in PUBLIC, 0, 1:
                view = engine.view(outcome.state, viewer)
                unseen = [f'"{cell}"' for cell in view.grid.cells if cell not in view.tiles]
                for event in seen_by(viewer, outcome.events):
                    text = event.model_dump_json(exclude={"city"})
                    assert event.kind in exempt or not any(cell in text for cell in unseen)
                    told.add(event.kind)
                for roll in rolls[1:]:
                    assert roll.id.split()[1] in view.tiles or not may_see(viewer, roll.audience)
    assert {"battle", "marched", "explored", "city-founded"} <= told


def test_every_event_and_refusal_of_random_play_can_be_told():
    kinds = set()
    for seed in range(4):
        for _, _, _, outcome, _ in turns(seed, "private", 4):
            kinds |= {event.kind for event in outcome.events}
            for language in "en", "ru":
                assert max(map(len, story(outcome, REFEREE, language).splitlines())) < 1900
                say = voice(outcome.state, language)
                assert all(say(r.phrase) for r in outcome.refused.get(0, {}).values())
    assert len(kinds) >= 25
