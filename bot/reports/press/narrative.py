"""A turn's posts, events, rulings and rolls, for the history, the briefing and the chronicle."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.open_game import OpenGame
from bot.games.press import profiles, rolls
from bot.games.press.narrative import Item, narrative_of, written
from bot.games.stored.phrases import from_json
from bot.reports import parts
from bot.reports.message import CARD_LIMIT, Button, length
from bot.reports.text.voice import Voice
from engines.core.phrases import Arg, Phrase, Prose
from engines.core.seats import Viewer


@dataclass(frozen=True)
class Told:
    heading: Phrase
    lines: Sequence[Arg] = ()
    """A `Prose` among them is set apart as a quotation."""


def told(item: Item, names: Sequence[str]) -> Told:
    facts, text = item.facts, _quoted(item.text)
    if item.kind == "post":
        return Told(Phrase("post-by", character=signed(item)), text)
    if item.kind == "roll":
        return Told(rolls.roll_phrase(item.by, facts))
    if item.kind == "event":
        title = written(facts, "title")
        if item.audience is None:
            return Told(Phrase("narrative-event", title=title), text)
        to = [names[seat] for seat in item.audience]
        return Told(Phrase("narrative-secret-event", title=title, names=to), text)
    heading = Phrase("narrative-ruling", name=facts["name"], public=item.audience is None)
    asked = _quoted(item.petition.text) if item.petition else []
    answer = [Phrase("ruling-answer"), *_quoted(written(facts, "answer"))]
    return Told(heading, [*asked, *answer, *map(from_json, facts["summary"])])


def signed(item: Item) -> Phrase:
    return profiles.character(item.facts["name"], written(item.facts, "leader"))


def _quoted(text: str) -> list[Arg]:
    return [Prose(text)] if text else []


def text_of(game: OpenGame, say: Voice, item: Item) -> str:
    each = told(item, game.names)
    lines = (say.quotation(ln.text) if isinstance(ln, Prose) else say(ln) for ln in each.lines)
    return "\n".join([say(each.heading), *lines])


def of_turn(game: OpenGame, viewer: Viewer, turn: int) -> list[Item]:
    """What was said in the lobby goes with the first report."""
    first = game.history[0].row.turn
    return [item for item in narrative_of(game, viewer) if max(item.turn, first) == turn]


def page(
    game: OpenGame, say: Voice, viewer: Viewer, turn: int, first: int = 0
) -> tuple[str, list[Button]]:
    """As much as a card holds, from the turn's item `first`, and a button for the rest."""
    texts: list[str] = []
    for place, item in enumerate(of_turn(game, viewer, turn)[first:], first):
        text = text_of(game, say, item)
        if texts and length(parts.paragraphs(*texts, text)) > CARD_LIMIT:
            more = parts.button(game, say, Phrase("button-more"), "narrative", f"{turn}:{place}")
            return parts.paragraphs(*texts), [more]
        texts.append(text)
    return parts.paragraphs(*texts), []
