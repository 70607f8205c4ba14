"""Phase 2: wars and cancellations, then peace, then alliances and trade."""

from engines.civilization.model.events import OfferFailed, TreatyCancelled, TreatyMade, WarDeclared
from engines.civilization.model.state import Party
from engines.civilization.orders.diplomacy import MATCHING, TREATIES, polis_accepts
from engines.civilization.rules.turn import Turn
from engines.core.seats import Seat


def diplomacy(turn: Turn) -> None:
    _break_off(turn)
    _answer_offers(turn, ("peace",))
    _answer_offers(turn, TREATIES)


def _break_off(turn: Turn) -> None:
    def stands(party: Party) -> bool:
        """A polis may be gone: since phase 1, or since it was last seen."""
        return isinstance(party, int) or turn.board.tiles[party].polis is not None

    lists = turn.plans.items()
    wars = [(seat, party) for seat, plans in lists for party in plans.wars if stands(party)]
    cancellations = [
        (seat, party, treaty)
        for seat, plans in lists
        for party, treaty in plans.cancellations
        if stands(party)
    ]
    # All are blamed before any treaty ends, since each order counts as its author's.
    for seat, party in wars:
        turn.blame(seat, party, TREATIES)
    for seat, party, treaty in cancellations:
        turn.blame(seat, party, [treaty])
    for seat, party, treaty in cancellations:
        turn.end_treaty(seat, party, treaty)
        turn.news.tell(TreatyCancelled(seat=seat, party=party, treaty=treaty))
    for seat, party in wars:
        turn.start_war(seat, party)
        turn.news.tell(WarDeclared(seat=seat, party=party))
    if wars:
        turn.settle_all()


def _answer_offers(turn: Turn, treaties: tuple[str, ...]) -> None:
    made: set[tuple[Party, Party, str]] = set()
    for seat, plans in turn.plans.items():
        for (party, treaty), terms in plans.offers.items():
            if treaty not in treaties or (party, seat, treaty) in made:
                continue
            if _agreed(turn, seat, party, treaty, terms):
                made.add((seat, party, treaty))
                _make(turn, seat, party, treaty, terms)
            else:
                turn.news.whisper(OfferFailed(seat=seat, party=party, treaty=treaty), seat)
    if made and "peace" in treaties:
        turn.settle_all()


def _agreed(turn: Turn, seat: Seat, party: Party, treaty: str, terms: str | None) -> bool:
    # A war declared in this turn still stands here: only those at war before could order peace.
    if isinstance(party, str):
        return polis_accepts(turn.board, party, seat, treaty, terms)
    theirs = turn.plans[party].offers
    if (seat, treaty) not in theirs or theirs[seat, treaty] != MATCHING[terms]:
        return False
    return treaty == "peace" or not turn.board.at_war(seat, party)


def _make(turn: Turn, seat: Seat, party: Party, treaty: str, terms: str | None) -> None:
    if treaty == "peace":
        turn.board.set_war(seat, party, False)
    else:
        turn.board.make_treaty(seat, party, treaty, terms)
    if terms == "give" and isinstance(party, int):
        seat, party = party, seat
    turn.news.tell(TreatyMade(seat=seat, party=party, treaty=treaty, one_way=terms is not None))
