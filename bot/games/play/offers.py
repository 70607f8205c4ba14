"""Showing an order to the seat whose agreement it needs. Until then it is secret."""

from pydantic import BaseModel

from bot.games.open_game import Caller, Table
from bot.games.play import order_lists
from bot.games.stored.notices import Action
from bot.games.stored.phrases import StoredPhrase
from bot.store.tables import Chair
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


def unshown(table: Table, chair: Chair) -> dict[str, Offer]:
    """The offers in this seat's list that could be shown to a person, by their order's text."""
    view, offers = table.view(chair.seat), {}
    for line in table.checked(chair).lines:
        if line.order and not line.refusal and (offer := line.order.offer(view)):
            other = table.chairs[offer.to]
            seen = any((o.seat, o.order) == (chair.seat, line.text) for o in _shown_to(other))
            answers = any(o.answer == line.text for o in _shown_to(chair))
            if other.user_id and not seen and not answers:
                offers[line.text] = offer
    return offers


def waiting(chair: Chair) -> list[ShownOffer]:
    """An offer that was withdrawn still shows: to hide it would reveal the other's list."""
    return [offer for offer in _shown_to(chair) if offer.answer not in chair.orders]


def _shown_to(chair: Chair) -> list[ShownOffer]:
    return [ShownOffer.model_validate(offer) for offer in chair.offers]


def show(table: Table, caller: Caller, order_mark: str) -> Phrase:
    chair = order_lists.open_chair(table, caller)
    for text, offer in unshown(table, chair).items():
        other = table.chairs[offer.to]
        if order_lists.mark(text) == order_mark and other.user_id:
            [answer] = write_list(table.engine, table.names, [offer.answer])
            shown = ShownOffer(seat=chair.seat, order=text, terms=offer.terms, answer=answer)
            other.offers = [*other.offers, shown.model_dump(mode="json")]
            table.whisper(
                other.user_id,
                Phrase("offer-from", name=chair.name, terms=offer.terms),
                Phrase("offer-needs-both"),
                actions=[Action(verb="accept", label=Phrase("button-accept"), argument=shown.mark)],
            )
            return Phrase("offer-shown", name=other.name)
    raise Refusal("offer-is-gone")


def accept(table: Table, caller: Caller, offer_mark: str) -> order_lists.Receipt:
    chair = order_lists.open_chair(table, caller)
    for offer in waiting(chair):
        if offer.mark == offer_mark:
            return order_lists.add_own(table, caller, chair, [offer.answer])
    raise Refusal("offer-is-gone")
