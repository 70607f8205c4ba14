"""One turn, from the closed lists to the next opening."""

from collections.abc import Mapping, Sequence

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.state import State
from engines.civilization.rules.audiences import Audiences
from engines.civilization.rules.ledger import Ledger
from engines.civilization.rules.phases.bombs import bombs
from engines.civilization.rules.phases.deliveries import deliveries
from engines.civilization.rules.phases.diplomacy import diplomacy
from engines.civilization.rules.phases.ending import end_turn
from engines.civilization.rules.phases.home import check, home, roll_initiative
from engines.civilization.rules.phases.intrigue import intrigue
from engines.civilization.rules.phases.movement import movement
from engines.civilization.rules.phases.next_turn import open_turn
from engines.civilization.rules.phases.wonders import report_wonders_passed, wonders
from engines.civilization.rules.phases.world_events import foretell, strike
from engines.civilization.rules.sight import Visibility, recorded, sights
from engines.civilization.rules.turn import Turn
from engines.core.dice import Dice
from engines.core.engine import Outcome
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.seats import Seat


def resolve(
    rules: Ruleset, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice
) -> Outcome[State]:
    visibility = Visibility(rules, state)
    ledgers = {seat: Ledger(visibility.unscored(seat)) for seat in range(len(state.nations))}
    checked = {seat: check(ledgers[seat], orders[seat]) for seat in sorted(orders)}
    refused = {seat: refusals for seat, refusals in checked.items() if refusals}
    if state.over:
        return Outcome(state, (), refused)

    turn = Turn(visibility.board.copy(), state, dice)
    roll_initiative(turn)
    home(turn, ledgers)
    diplomacy(turn)
    intrigue(turn)
    bombs(turn)
    movement(turn)
    deliveries(turn)
    wonders(turn)
    turn.punish_traitors()
    end_turn(turn)
    if not turn.over:
        strike(turn)
        open_turn(turn)
        report_wonders_passed(turn)
        foretell(turn)
    return Outcome(*_report(turn, visibility), refused)


def _report(turn: Turn, at_start: Visibility) -> tuple[State, list[Event]]:
    """Record what each nation has seen in the turn, and tell it that much."""
    start = turn.at_start
    all_known = start.fog == "off" or (
        start.fog == "shared" and len(start.seen) == len(start.tiles)
    )
    glimpsed = [] if all_known else sights(turn.board, turn.passed)
    if start.fog == "private":
        glimpsed = [now | then for now, then in zip(glimpsed, at_start.sights, strict=True)]
    state = recorded(turn.state(), turn.board, glimpsed)
    return state, turn.news.publish(Audiences(state, glimpsed))
