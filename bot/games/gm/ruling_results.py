"""Logging and telling a ruling that has taken effect."""

from collections.abc import Sequence

from bot.games.gm import readers
from bot.games.gm.readers import Changes
from bot.games.open_game import OpenGame
from bot.games.press import petitions, profiles
from bot.games.press.entries import SECTION, author_of, write
from bot.games.press.narrative import excerpt, written
from bot.games.press.petitions import Petition
from bot.games.stored.log import GM_ACTS
from bot.games.stored.notices import Words
from bot.games.stored.terms import Terms
from engines.core.dice import Roll
from engines.core.phrases import Arg, Phrase, Prose


def tell(
    game: OpenGame, terms: Terms, rolls: Sequence[Roll], changes: Changes, again: bool = False
) -> list[Phrase]:
    """Gives the result as its player may read it. It is told `again` after an override."""
    petition = petitions.with_ruling(game, terms.ruling)
    assert petition and petition.terms
    gm, answer = author_of(petition.terms), written(petition.terms.facts, "answer")
    result, name = terms.result_lines(rolls), game.names[terms.seat]
    if terms.public and not again:
        _publish(game, petition, terms)
    facts: dict[str, Arg] = {**terms.facts(result), "name": name, "answer": Prose(answer)}
    game.entries.add(
        gm,
        "ruling",
        facts,
        # Otherwise the entry of its terms says it all.
        section=GM_ACTS if terms.public or terms.need_consent else SECTION,
        seat=terms.seat,
        audience=None if terms.public else (terms.seat,),
    )
    heading = Phrase(
        "ruling-corrected" if again else "ruling-made", petition=excerpt(petition.text)
    )
    if terms.public:
        by = profiles.character(name, written(petition.entry.facts, "leader"))
        heading = Phrase("ruling-public", by=gm.name, character=by, petition=Prose(petition.text))
    card = Words(lines=[heading], prose=answer, details=result)
    if terms.public and (user_id := game.seats[terms.seat].user_id):
        card.ping = [user_id]
        card.lines += readers.mentions(card.ping)
    to = None if terms.public else [terms.seat]
    readers.send(game, readers.outgoing(game, gm, changes, card, to))
    return result


def _publish(game: OpenGame, petition: Petition, terms: Terms) -> None:
    """A copy without its number, which would tell how many others its seat has made."""
    facts: dict[str, Arg] = {"ruling": terms.ruling, "text": Prose(petition.text)}
    write(game, author_of(petition.entry), "petition-published", facts, terms.seat)


def tell_of_rollback(game: OpenGame, turn: int) -> None:
    """Call it before the rollback is logged."""
    for petition in petitions.all_petitions(game):
        user_id = game.seats[petition.seat].user_id
        if petition.state == "ruled" and petition.ruled_in >= turn and user_id:
            undone = Phrase("ruling-undone", petition=excerpt(petition.text))
            game.send_secretly(user_id, Words(lines=[undone]))
