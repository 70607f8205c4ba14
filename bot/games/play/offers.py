"""Showing an order to the seat whose agreement it needs. Until then it is secret."""

from pydantic import BaseModel

from bot.games.open_game import Caller, OpenGame
from bot.games.play import order_lists
from bot.games.policies.base import Receipt
from bot.games.stored.notices import Action
from bot.games.stored.phrases import StoredPhrase
from bot.store.tables import SeatRow
from engines.core.orders import Offer
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list


class ShownOffer(BaseModel):
    seat: int
    order: str
    terms: StoredPhrase
    answer: str

    @property
    def mark(self) -> str:
        return order_lists.mark(str(self.seat), self.order)


def unshown(game: OpenGame, seat: SeatRow) -> dict[str, Offer]:
    """The offers in this seat's list that could be shown to a person, by their order's text."""
    view, offers = game.view(seat.number), {}
    for line in game.checked(seat).lines:
        if line.order and not line.refusal and (offer := line.order.offer(view)):
            other = game.seats[offer.to]
            seen = any((o.seat, o.order) == (seat.number, line.text) for o in _shown_to(other))
            answers = any(o.answer == line.text for o in _shown_to(seat))
            if other.user_id and not seen and not answers:
                offers[line.text] = offer
    return offers


def waiting(seat: SeatRow) -> list[ShownOffer]:
    """An offer that was withdrawn still shows: to hide it would reveal the other's list."""
    return [offer for offer in _shown_to(seat) if offer.answer not in seat.orders]


def _shown_to(seat: SeatRow) -> list[ShownOffer]:
    return [ShownOffer.model_validate(offer) for offer in seat.offers]


def show(game: OpenGame, caller: Caller, order_mark: str) -> Phrase:
    seat = order_lists.open_seat(game, caller)
    for text, offer in unshown(game, seat).items():
        other = game.seats[offer.to]
        if order_lists.mark(text) == order_mark and other.user_id:
            [answer] = write_list(game.engine, game.names, [offer.answer])
            shown = ShownOffer(seat=seat.number, order=text, terms=offer.terms, answer=answer)
            other.offers = [*other.offers, shown.model_dump(mode="json")]
            game.send_privately(
                other.user_id,
                Phrase("offer-from", name=seat.name, terms=offer.terms),
                Phrase("offer-needs-both"),
                actions=[Action(verb="accept", label=Phrase("button-accept"), argument=shown.mark)],
            )
            return Phrase("offer-shown", name=other.name)
    raise Refusal("offer-is-gone")


def accept(game: OpenGame, caller: Caller, offer_mark: str) -> Receipt:
    seat = order_lists.open_seat(game, caller)
    for offer in waiting(seat):
        if offer.mark == offer_mark:
            return order_lists.add_own(game, caller, seat, [offer.answer])
    raise Refusal("offer-is-gone")
