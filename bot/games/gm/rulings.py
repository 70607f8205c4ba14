"""`/gm rule`: the terms are logged first, and the die is rolled only if the player accepts them."""

from typing import Literal

from pydantic import BaseModel

from bot.games import limits
from bot.games.gm import looks, readers, ruling_results
from bot.games.gm.corrections.effects import Effect, NewSecret, edit_steps
from bot.games.open_game import IN_PLAY, Caller, OpenGame
from bot.games.press import petitions
from bot.games.press.entries import author_of
from bot.games.press.petitions import Petition
from bot.games.stored.log import Author, entry_phrase
from bot.games.stored.notices import Words
from bot.games.stored.records import Record, ResolvedStep, kept_private, play
from bot.games.stored.terms import Terms, ruling_label
from bot.games.stored.throws import Chance
from engines.core.phrases import Arg, OpenRefusal, Phrase, Prose, Refusal


class Rule(BaseModel):
    kind: Literal["rule"] = "rule"
    petition: int
    answer: str
    terms: Terms

    def work_out(self, game: OpenGame, caller: Caller) -> Effect:
        """Both outcomes, with no die rolled."""
        terms, record = self.terms, _record(game, caller, self.terms)
        self._petition(game)
        steps = []
        if terms.need_step:
            game.require_open_turn()
            for succeeded in (True, False) if terms.chance else (True,):
                outcome = terms.outcome(game.engine, game.state, succeeded)
                outcome, _ = kept_private(game.engine, game.state, outcome, record)
                steps.append(ResolvedStep(record, outcome.state, outcome.events))
        notes = terms.lines()
        notes += [Phrase("preview-ruling-consent")] if terms.need_consent else []
        notes.append(Phrase("preview-ruling-public" if terms.public else "preview-ruling-secret"))
        summary = Phrase("preview-ruling", number=str(self.petition), name=game.names[terms.seat])
        return Effect(
            summary,
            game.head,
            steps[:1],
            notes,
            readers=_readers(game, terms, steps),
            card=Words(lines=[], prose=self.answer),
            failure=steps[1] if terms.chance else None,
        )

    def make(self, game: OpenGame, caller: Caller, effect: Effect, new_secret: NewSecret) -> Phrase:
        petition, seat = self._petition(game), game.seats[self.terms.seat]
        number = len(game.entries.find(kind="terms")) + 1
        terms = self.terms.model_copy(update={"ruling": number})
        own = game.viewer(caller) == terms.seat
        ruled = game.entries.add(caller, "ruled", {"ruling": str(number), "own": own})
        if not looks.is_referee(game, caller):
            game.announce(entry_phrase(ruled))
        facts: dict[str, Arg] = {
            **terms.facts(terms.lines()),
            "petition": petition.own_number,
            "name": seat.name,
            "answer": Prose(self.answer),
        }
        petition.terms = game.entries.add(
            caller, "terms", facts, seat=seat.number, audience=(seat.number,)
        )
        if not terms.need_consent:
            _settle(game, caller, terms, new_secret)
            return Phrase("ruling-sent")
        if seat.user_id:
            game.send_secretly(seat.user_id, petitions.offer_of(petition))
        return Phrase("ruling-offered")

    def _petition(self, game: OpenGame) -> Petition:
        game.require(*IN_PLAY)
        petition = petitions.all_petitions(game)[self.petition - 1]
        if not petition.is_open:
            raise OpenRefusal("petition-is-closed")
        return petition


def read(
    game: OpenGame,
    caller: Caller,
    petition: str,
    answer: str,
    success: str = "",
    failure: str = "",
    cost: str = "",
    chance: str = "",
    public: bool = False,
) -> Rule:
    """A ruling from what was typed."""
    found = petitions.named(game, caller, petition)
    if failure and not chance:
        raise Refusal("failure-needs-chance")
    typed = {"cost": cost, "success": success, "failure": failure}
    terms = Terms(
        ruling=0,
        seat=found.seat,
        chance=str(Chance.read(chance)) if chance else "",
        public=public,
        **{key: limits.clean_edits(text) for key, text in typed.items() if text},
    )
    return Rule(petition=found.number, answer=limits.clean_prose(answer), terms=terms)


def _readers(game: OpenGame, terms: Terms, steps: list[ResolvedStep]) -> list[Phrase]:
    what, to = Phrase("preview-the-ruling"), None if terms.public else [terms.seat]
    outcomes = [readers.changes_of(game.engine, game.state, step) for step in steps]
    heading, *lines = readers.preview_lines(game, [*outcomes, readers.Changes()][0], what, to)
    if not terms.chance:
        return [heading, *lines]
    _, *on_failure = readers.preview_lines(game, outcomes[1], what, to)
    return [
        heading,
        Phrase("preview-on-success"),
        *lines,
        Phrase("preview-on-failure"),
        *on_failure,
    ]


def accept(game: OpenGame, caller: Caller, ruling: int, new_secret: NewSecret) -> list[Phrase]:
    seat, petition = game.own_seat(caller), petitions.with_ruling(game, ruling)
    game.require_open_turn()
    game.require_not_out(seat)
    if not (petition and petition.terms and petition.is_open and petition.seat == seat.number):
        raise Refusal("terms-are-old")
    terms = Terms.from_facts(petition.terms.facts)
    _require_both_outcomes(game, terms)
    gm = author_of(petition.terms)
    lines = [Phrase("terms-accepted"), *_settle(game, gm, terms, new_secret)]
    petitions.tell_gm(game, petition, *lines)
    return lines


def _require_both_outcomes(game: OpenGame, terms: Terms) -> None:
    """Or a refusal would tell how the die fell. Its cause may be another seat's secret."""
    try:
        if terms.cost:
            game.engine.charge(game.state, terms.cost)
    except Refusal:
        raise Refusal("terms-cannot-be-paid") from None
    try:
        for succeeded in True, False:
            terms.outcome(game.engine, game.state, succeeded)
    except Refusal:
        raise Refusal("terms-no-longer-fit") from None


def _record(game: OpenGame, gm: Author, terms: Terms) -> Record:
    return Record(
        kind="edit",
        cause="ruling",
        terms=terms,
        private=not terms.public,
        dice=ruling_label(game.row.salt),
        secret=len(game.row.secrets) - 1,
        by=gm.name,
        user_id=gm.user_id,
    )


def _settle(game: OpenGame, gm: Author, terms: Terms, new_secret: NewSecret) -> list[Phrase]:
    steps = []
    if terms.need_step:
        steps = [play(game.engine, game.state, _record(game, gm, terms), game.row.secrets)]
    with edit_steps(game, game.head, steps, new_secret) as changes:
        return ruling_results.tell(game, terms, steps[0].record.rolls if steps else (), changes)
