"""Showing an order to the seat whose agreement it needs. Until then it is secret."""

from pydantic import BaseModel

from bot.games.open_game import Caller, OpenGame
from bot.games.orders import order_lists
from bot.games.play import turns
from bot.games.policies.base import Receipt
from bot.games.press import letters
from bot.games.stored.notices import Action
from bot.games.stored.phrases import StoredPhrase
from bot.store.tables import SeatRow
from engines.core.dice import Dice
from engines.core.orders import Offer
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list


class ShownOffer(BaseModel):
    seat: int
    order: str
    terms: StoredPhrase
    answer: str
    declined: bool = False

    @property
    def mark(self) -> str:
        return order_lists.mark(str(self.seat), self.order)


def unshown(game: OpenGame, seat: SeatRow) -> dict[str, Offer]:
    """The offers in this seat's list that have not been shown, by their order's text."""
    view, offers = game.view(seat.number), {}
    for line in game.checked(seat).lines:
        if line.order and not line.refusal and (offer := line.order.offer(view)):
            other = game.seats[offer.to]
            seen = any((o.seat, o.order) == (seat.number, line.text) for o in _shown_to(other))
            answers = any(o.answer == line.text for o in _shown_to(seat))
            if not seen and not answers:
                offers[line.text] = offer
    return offers


def waiting(seat: SeatRow) -> list[ShownOffer]:
    """An offer that was withdrawn still shows: to hide it would reveal the other's list."""
    return [
        offer for offer in _shown_to(seat) if not offer.declined and offer.answer not in seat.orders
    ]


def declined_answers(seat: SeatRow) -> set[str]:
    """The orders that would accept what this seat has declined."""
    return {offer.answer for offer in _shown_to(seat) if offer.declined}


def _shown_to(seat: SeatRow) -> list[ShownOffer]:
    return [ShownOffer.model_validate(offer) for offer in seat.offers]


def to_show(game: OpenGame, caller: Caller, order_mark: str) -> tuple[str, Offer]:
    for text, offer in unshown(game, order_lists.open_seat(game, caller)).items():
        if order_lists.mark(text) == order_mark:
            return text, offer
    raise Refusal("offer-is-gone")


def show(game: OpenGame, caller: Caller, order_mark: str, words: str | None = None) -> Phrase:
    """Its `words` are a letter, and are kept with the others."""
    seat, (text, offer) = game.own_seat(caller), to_show(game, caller, order_mark)
    other = game.seats[offer.to]
    [answer] = write_list(game.engine, game.names, [offer.answer])
    shown = ShownOffer(seat=seat.number, order=text, terms=offer.terms, answer=answer)
    other.offers = [*other.offers, shown.model_dump(mode="json")]
    copies = []
    if words is not None:
        letters.writing_seat(game, caller)
        copies = letters.store(game, caller, words, letters.Address([other.number]))
    if not other.user_id:
        accepts = _computer_agrees(game, other, answer)
        key = "computer-accepts" if accepts else "computer-declines"
        return Phrase(key, name=other.name, terms=offer.terms)
    actions = [
        Action(verb="accept", label=Phrase("button-accept"), argument=shown.mark, style="success"),
        Action(verb="decline", label=Phrase("button-decline"), argument=shown.mark, style="danger"),
        *(
            Action(verb="reply", label=Phrase("button-reply"), argument=str(c.number))
            for c in copies
        ),
    ]
    game.send_privately(
        other.user_id,
        Phrase("offer-from", name=seat.name, terms=offer.terms),
        Phrase("offer-needs-both"),
        actions=actions,
        prose=copies[0].text if copies else "",
        seat=seat.number,
    )
    return Phrase("offer-shown", name=other.name)


def _computer_agrees(game: OpenGame, seat: SeatRow, answer: str) -> bool:
    """With the whims that it will have when the turn resolves, so that it keeps its word."""
    engine, whims = game.engine, Dice(game.row.secrets[-1], turns.next_dice(game, game.head))
    level, rng = seat.level or engine.levels[0], whims.whim(str(seat.number))
    orders = engine.computer(game.view(seat.number), rng, level)
    return answer in write_list(engine, game.names, orders)


def _waiting_offer(seat: SeatRow, offer_mark: str) -> ShownOffer:
    for offer in waiting(seat):
        if offer.mark == offer_mark:
            return offer
    raise Refusal("offer-is-gone")


def accept(game: OpenGame, caller: Caller, offer_mark: str) -> Receipt:
    seat = order_lists.open_seat(game, caller)
    return order_lists.add_own(game, caller, seat, [_waiting_offer(seat, offer_mark).answer])


def decline(game: OpenGame, caller: Caller, offer_mark: str) -> Phrase:
    seat = order_lists.open_seat(game, caller)
    offer = _waiting_offer(seat, offer_mark)
    seat.offers = [
        each.model_copy(update={"declined": each.declined or each == offer}).model_dump(mode="json")
        for each in _shown_to(seat)
    ]
    other = game.seats[offer.seat]
    if other.user_id:
        line = Phrase("offer-declined", name=seat.name, terms=offer.terms)
        game.send_privately(other.user_id, line, fallback=None)
    return Phrase("you-declined", name=other.name)


def declined(game: OpenGame, seat: SeatRow) -> list[Phrase]:
    """The answers to this seat's offers, for a player whose direct messages are closed."""
    return [
        Phrase("offer-declined", name=other.name, terms=offer.terms)
        for other in game.seats
        for offer in _shown_to(other)
        if offer.declined and offer.seat == seat.number
    ]
