"""The table in words: the story, the situation, odds, standings and facts."""

from collections.abc import Iterator, Sequence

from engines.age_of_war.menu import move_label, queue_line
from engines.age_of_war.model.events import DieDropped, LineFilled, SiegeLaid
from engines.age_of_war.model.state import Board, BoardView
from engines.age_of_war.orders.forms import easiest_first
from engines.age_of_war.rules.moves import best_against, best_first, moves_against, sieges
from engines.age_of_war.rules.submissions import queued
from engines.age_of_war.text.signs import dice_signs, line_signs, prospect
from engines.core.displays import Fact, Standing
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Arg, Phrase, Term, percent
from engines.core.seats import Seat

_BRIEFED_TARGETS = 3


def story(view: BoardView, events: Sequence[Event]) -> Iterator[Phrase]:
    """One line for each roll, under a line that says whose dice they are."""
    attacker = None
    for event in events:
        if isinstance(event, SiegeLaid):
            attacker = event.seat
        elif isinstance(event, LineFilled | DieDropped) and event.seat != attacker:
            attacker = event.seat
            yield Phrase("story-attacker", name=view.progress.names[attacker])
        if line := event.tell(view):
            yield line


def situation(board: Board) -> Iterator[Phrase]:
    if board.over:
        return
    yield Phrase("situation-dice", name=board.attacker_name, dice=dice_signs(board.state.roll))
    if target := board.state.target:
        yield Phrase(
            "situation-target",
            castle=Term(target),
            lines=line_signs(*board.open_lines(target)),
            chance=percent(best_against(board, target).chance),
        )
    if len(board.centre) == 1:
        yield Phrase("situation-last-castle", castle=Term(board.centre[0]))


def standings(board: Board) -> list[Standing]:
    return [
        Standing(seat, board.tally(seat).score, holdings(board, seat)) for seat in board.ranking
    ]


def holdings(board: Board, seat: Seat) -> Phrase:
    held: list[Arg] = [Phrase("whole-clan", clan=Term(clan)) for clan in board.clans_of(seat)]
    held += map(Term, board.face_up_castles(seat))
    return Phrase("holdings", held=held) if held else Phrase("holdings-none")


def briefing(view: BoardView, orders: Sequence[Order]) -> Iterator[Phrase]:
    board, seat = view.board, view.seat
    yield from situation(board)
    if seat is None or seat not in board.seats:
        return
    yield Phrase(
        "briefing-score",
        points=board.tally(seat).score,
        held=holdings(board, seat),
        centre=len(board.centre),
    )
    if not board.over:
        yield from _clan_races(board, seat)
        yield from all_odds(view)[: 1 + _BRIEFED_TARGETS]
        yield queue_line(queued(orders))


def _clan_races(board: Board, me: Seat) -> Iterator[Phrase]:
    """Whoever is one castle short of a clan."""
    for clan, castles in board.rules.clan_castles.items():
        for seat in board.seats:
            missing = [castle for castle in castles if board.owners.get(castle) != seat]
            if len(missing) == 1 < len(castles):
                yield Phrase(
                    "briefing-your-clan" if seat == me else "briefing-rival-clan",
                    name=board.state.names[seat],
                    clan=Term(clan),
                    castle=Term(missing[0]),
                    points=board.rules.clans[clan],
                )


def all_odds(view: BoardView) -> list[Phrase]:
    """For a waiting player, the chances of a fresh turn; for others, those of this roll."""
    board, seat = view.board, view.waiting_seat
    if seat is not None:
        heading = Phrase("odds-next-turn")
        chances = {castle: board.fresh_chance(castle) for castle in easiest_first(board, seat)}
    elif board.state.target:
        return list(_move_odds(board, board.state.target))
    else:
        seat, heading = board.state.attacker, Phrase("odds-now", name=board.attacker_name)
        chances = {move.castle: move.chance for move in sieges(board)}
    return [heading] + [
        Phrase("odds-castle", castle=Term(castle), prospect=prospect(board, castle, seat, chance))
        for castle, chance in chances.items()
    ]


def castle_odds(board: Board, castle: str) -> Iterator[Phrase]:
    rules = board.rules
    yield Phrase(
        "odds-fresh",
        castle=Term(castle),
        lines=line_signs(*board.lines(castle)),
        centre=percent(rules.fresh_chance(castle)),
        stolen=percent(rules.fresh_chance(castle, stolen=True)),
    )
    if board.face_down(castle):
        yield Phrase("castle-face-down", castle=Term(castle), clan=Term(rules.castles[castle].clan))
    elif castle in board.targets:
        yield from _move_odds(board, castle)


def _move_odds(board: Board, castle: str) -> Iterator[Phrase]:
    yield Phrase("odds-now", name=board.attacker_name)
    for move in best_first(moves_against(board, castle)):
        yield Phrase("odds-move", move=move_label(board, move))


def facts(board: Board) -> Iterator[Fact]:
    state, nothing = board.state, Phrase("fact-nothing")
    yield Fact(Phrase("fact-players"), state.names)
    yield Fact(Phrase("fact-turn"), state.turn)
    yield Fact(Phrase("fact-attacker"), nothing if board.over else board.attacker_name)
    yield Fact(Phrase("fact-dice"), dice_signs(state.roll) or nothing)
    yield Fact(Phrase("fact-target"), Term(state.target) if state.target else nothing)
    yield Fact(Phrase("fact-filled"), line_signs(*state.filled) or nothing)
    for castle in board.rules.castle_names:
        owner = board.owners.get(castle)
        place = Phrase("centre") if owner is None else state.names[owner]
        yield Fact(Phrase("fact-castle", castle=Term(castle)), place)
    for clan in board.rules.clan_castles:
        holder = state.names[board.united[clan]] if clan in board.united else nothing
        yield Fact(Phrase("fact-clan", clan=Term(clan)), holder)
    for seat, name in enumerate(state.names):
        yield Fact(Phrase("fact-score", name=name), board.tally(seat).score)
